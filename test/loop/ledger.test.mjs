import { createHash } from 'node:crypto';
import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeProject, UNTIL_QUIZ } from '../support/project.mjs';

function afterOnePass() {
  const project = makeProject();
  const chat = project.start();
  chat.stop();
  project.write('answer.md', '42\n');
  const file = join(project.runDir(), 'ledger.jsonl');
  return { project, chat, file, lines: readFileSync(file, 'utf8').trimEnd().split('\n') };
}

test('every record has a version, a voice and a way of arrival', () => {
  const records = afterOnePass().lines.map((line) => JSON.parse(line));
  expect(records.map(({ v, seq, voice, via, type }) => `${v} ${seq} ${voice} ${via} ${type}`)).toEqual([
    '1 1 user UserPromptExpansion started',
    '1 2 gate UserPromptExpansion checked',
    '1 3 user UserPromptExpansion bound',
    '1 4 gate Stop looked',
    '1 5 agent Stop claimed',
    '1 6 gate Stop checked',
    '1 7 gate Stop continued',
  ]);
});

test.each([
  ['half of a new line', (file) => appendFileSync(file, '{"v":1,"seq":8,"at":"20')],
  ['the end of the last line', (file) => writeFileSync(file, readFileSync(file).subarray(0, -30))],
])('a crash that tore %s is recovered', (_, tear) => {
  const { project, chat, file, lines } = afterOnePass();
  tear(file);
  expect(project.verdict()).toEqual(['running', 'check_failed']);
  chat.stop();
  expect(project.verdict()).toEqual(['done']);
  expect(readFileSync(file, 'utf8').split('\n').slice(0, lines.length)).toEqual(lines);
});

test.each([
  ['an edited line', (lines) => lines.with(5, lines[5].replace('"result":"fail"', '"result":"pass"'))],
  ['an edited first line', (lines) => lines.with(0, lines[0].replace('sh check.sh', 'true'))],
  ['an edited last line', (lines) => lines.with(6, lines[6].replace('continued', 'finished'))],
  ['a dropped line', (lines) => lines.toSpliced(3, 1)],
  ['a dropped last line', (lines) => lines.slice(0, -1)],
  ['reordered lines', (lines) => lines.with(3, lines[4]).with(4, lines[3])],
  ['an added line', (lines) => [...lines, '{"v":1,"seq":8,"type":"finished"}']],
])('%s makes the run wait, and the user can still end it', (_, tamper) => {
  const { project, chat, file, lines } = afterOnePass();
  writeFileSync(file, `${tamper(lines).join('\n')}\n`);
  expect(chat.stop()).toMatchObject({ toAgent: undefined, toUser: expect.stringContaining('record_integrity') });
  expect(chat.stop().isSilent).toBe(true);
  expect(chat.type('resume').toAgent).toBeUndefined();
  expect(project.verdict()).toEqual(['waiting', 'record_integrity']);

  chat.type('stop', '--abandon');
  expect(project.status().state).toBe('abandoned');
  expect(readdirSync(join(file, '..')).some((name) => name.startsWith('ledger.damaged'))).toBe(true);
  expect(chat.type('loop', UNTIL_QUIZ).toAgent).toContain('is live');
});

test('a run with rules that this build does not know is refused, untouched, and traps no one', () => {
  const { project, chat, file, lines } = afterOnePass();
  const body = lines[0].replace('"rules":1', '"rules":99').replace(/,"hash":.*/, '');
  const newer = `${body},"hash":"${createHash('sha256').update(body).digest('hex')}"}\n`;
  writeFileSync(file, newer);
  rmSync(join(file, '../head'));
  expect(project.cli(['status'])).toMatchObject({
    status: 65,
    stderr: expect.stringMatching(/rules version 99.*Upgrade donegate/),
  });
  expect(chat.stop()).toMatchObject({ toAgent: undefined, toUser: expect.stringContaining('NOT done') });
  expect(chat.shell('git push').isSilent).toBe(true);
  expect(chat.type('loop', UNTIL_QUIZ).toAgent).toContain('is live');
  expect(readFileSync(file, 'utf8')).toBe(newer);
});

test('a stop that cannot be recorded is not blocked, and is not done', () => {
  const { project, chat, file } = afterOnePass();
  writeFileSync(`${join(file, '..')}.lock`, '');
  project.sh(`touch -t 200001010000 "${join(file, '..')}.lock"`);
  expect(chat.stop()).toMatchObject({ toAgent: undefined, toUser: expect.stringContaining('NOT done') });
  expect(project.status()).toMatchObject({ state: 'running', pass: 1 });
});

test('hooks that run at once keep the chain whole', async () => {
  const { project, chat } = afterOnePass();
  await Promise.all([1, 2, 3, 4].map(() => chat.launch('Stop', {}).reply));
  expect(project.verdict()).toEqual(['done']);
});

test('a ledger that has gone is damage, and the run can still be ended', () => {
  const project = makeProject();
  const chat = project.start();
  project.sh(`rm "${project.runDir()}/ledger.jsonl" "${project.runDir()}/head"`);
  expect(chat.stop()).toMatchObject({ toAgent: undefined, toUser: expect.stringContaining('record_integrity') });
  expect(chat.type('stop', '--abandon').toUser).toContain('abandoned');
  expect(project.status().state).toBe('abandoned');
});
