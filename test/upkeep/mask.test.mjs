import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findEnvFiles, secretsIn } from '../../src/system/secrets/env-files.ts';
import { maskerFor, maskerOf, noteSecrets } from '../../src/system/secrets/known.ts';
import { makeScratch } from '../support/project.mjs';

const maskWith = (...lines) =>
  maskerFor(lines.flatMap((line) => secretsIn({ name: line.split('=')[0], value: line.replace(/^.*?=/, '') })));

test.for([
  ['DATABASE_URL=postgres://app:s3cr%40t-pw@db/shop', 'login s3cr@t-pw or s3cr%40t-pw at db', 'login *** or *** at db'],
  ['DSN=Server=db;Pwd=tulip77;', 'refused tulip77', 'refused ***'],
  ['HOOK_URL=https://chat.test/hooks/a1b2c3d4e5f6a7b8c9', 'POST /hooks/a1b2c3d4e5f6a7b8c9', 'POST /hooks/***'],
  ['SMTP_PASS=tulip', 'tulip, but not tulips', '***, but not tulips'],
  ['STRIPE=someMixedWords', `x${btoa('someMixedWords').slice(0, -1)} someMixedWords`, 'x*** ***'],
  ['KEY=pässwörd"1', JSON.stringify('pässwörd"1'), '"***"'],
  ['KEY=correct-horse-battery', 'got correct-horse-b… and correct-horses', 'got ***… and correct-horses'],
])('a value of %s is masked', ([line, text, masked]) => expect(maskWith(line)(text)).toBe(masked));

test('secrets that overlap leave no part of either', () => {
  expect(maskWith('A_KEY=first-shared', 'B_KEY=shared-second')('a first-shared-second b')).toBe('a *** b');
});

test.for([
  'PORT=3000',
  'NODE_ENV=development',
  'LOG_LEVEL=verbose',
  'HOST=127.0.0.1',
  'AWS_REGION=us-east-1',
  'BASE_URL=http://localhost:3000/api',
  'UPLOADS=./var/uploads',
  'TOKEN_TTL=360000',
  'APP_NAME=Corner Shop',
  'POSTGRES_PASSWORD=postgres',
])('the setting %s is left in text', (line) => {
  const text = `it runs with ${line.replace(/^.*?=/, '')} set`;
  expect(maskWith(line)(text)).toBe(text);
});

test.for([
  'const token = lexer.next(); if (token === end) return',
  'interface Login { password: string; apiKey: Uint8Array }',
  'SyntaxError: Unexpected token: }',
  'connect(user=user, password=password)',
  'const API_KEY = process.env.API_KEY',
  'GITHUB_TOKEN=$GITHUB_TOKEN npm_config_update_notifier=false docker run -u 1000:1000',
  'belongs_to :shop, foreign_key: "shop_id"',
  '{ password: "Password is required" }',
  'tokenizer: rejects bearer authentication, tokens: 1200',
  "if (pem.startsWith('-----BEGIN PRIVATE KEY-----')) return parse(pem);",
])('code and prose stay whole: %s', (text) => expect(maskWith()(text)).toBe(text));

test.for([
  ['mysql password=tulip -e x', 'mysql password=*** -e x'],
  ['password: hunter2', 'password: ***'],
  ['GET /a?token=9f8e7d6c5b4a&b=1', 'GET /a?token=***&b=1'],
  ['redis://:p@ss@cache:6379', 'redis://:***@cache:6379'],
  ['cut at ghp_A1b2C3…', 'cut at ***…'],
])('the shape of %s is masked', ([text, masked]) => expect(maskWith()(text)).toBe(masked));

test('a later search lists only the folders that changed, and finds a new .env file in one', () => {
  const root = join(makeScratch(), 'shop');
  for (const folder of ['api/config', 'web']) mkdirSync(join(root, folder), { recursive: true });
  expect(findEnvFiles(root).listings.size).toBe(0);

  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 60_000);
  onTestFinished(() => clock.mockRestore());
  const { listings } = findEnvFiles(root);
  const [config, web] = [join(root, 'api/config'), join(root, 'web')];
  // As if it had been listed long ago, and not within this tick of the file system's clock.
  listings.get(config).changedAt -= 10_000;
  writeFileSync(join(config, '.env'), '');

  const later = findEnvFiles(root, listings);
  expect(later.files).toEqual([join(config, '.env')]);
  expect(later.listings.get(web)).toBe(listings.get(web));
});

test('a run in a large project notes a secret that comes and goes between its stops', () => {
  const scratch = makeScratch();
  const run = { workdir: join(scratch, 'shop'), dir: join(scratch, 'run') };
  for (let at = 0; at < 250; at++) mkdirSync(join(run.workdir, `part-${at}`), { recursive: true });
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 60_000);
  noteSecrets(run);
  clock.mockRestore();

  const file = join(run.workdir, 'part-7/.env');
  writeFileSync(file, 'SMTP_PASS=tulip77\n');
  noteSecrets(run);
  rmSync(file);
  expect(maskerOf(run)('refused tulip77')).toBe('refused ***');
});
