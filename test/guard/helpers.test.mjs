import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isDeniedPath } from '../../src/guard/denied-paths.ts';
import { simpleCommands } from '../../src/shell/commands.ts';
import { Budget } from '../../src/shell/limits.ts';
import { Shell } from '../../src/shell/shell.ts';
import { maskSecrets } from '../../src/system/secrets/mask.ts';

describe('isDeniedPath', () => {
  test.for(['.env', 'a/.Env.local', 'a/secrets/b', '.git', 'a/.git/b', 'a.PEM', 'id_rsa.pub', '.npmrc', '.aws/a'])(
    'denies %s',
    (path) => expect(isDeniedPath(path, [`!${path}`])).toBe(true),
  );

  test.for([
    '.env.example',
    '.env.test.Sample',
    '.envrc',
    'a.env',
    'secrets.ts',
    '.gitignore',
    '.github/a',
    'a.pem.md',
  ])('allows %s', (path) => expect(isDeniedPath(path, [])).toBe(false));

  test.for([
    ['*.key', 'a/.b.KEY', 'a.keys'],
    ['vault/', 'a/vault/b', 'vaults/b'],
    ['/vault', 'vault/b', 'a/vault/b'],
    ['./db/*.sql', 'db/a.sql', 'a/db/a.sql'],
    ['db/**', 'db/a/b', 'a/db/b'],
    ['**/prod/*.{yml,json}', 'prod/a.json', 'prod/a.ts'],
    ['a+(b)', 'ab', 'b'],
  ])('reads %s like a .gitignore line', ([glob, denied, allowed]) => {
    expect([isDeniedPath(denied, [glob]), isDeniedPath(allowed, [glob])]).toEqual([true, false]);
  });
});

test.for([
  ['API_KEY=abc123 npm test', 'API_KEY=*** npm test'],
  ['export DB_PASSWORD="a b"; ls', 'export DB_PASSWORD=***; ls'],
  ['login --token abc --quiet', 'login --token *** --quiet'],
  ['curl -H "Authorization: Bearer abc.def.ghi" -u me:pw x', 'curl -H "Authorization: Bearer ***" -u me:*** x'],
  ['{"client_secret": "abc"}', '{"client_secret": ***}'],
  ['postgres://me:pw@db/a', 'postgres://me:***@db/a'],
  [`echo ghp_${'a'.repeat(36)} AKIA${'A'.repeat(16)}`, 'echo *** ***'],
  [
    '-----BEGIN PRIVATE KEY-----\nabc\n-----END PRIVATE KEY-----',
    '-----BEGIN PRIVATE KEY-----***-----END PRIVATE KEY-----',
  ],
  ['cat secrets/token.txt http://a:80/b', 'cat secrets/token.txt http://a:80/b'],
])('masks %s', ([text, masked]) => expect(maskSecrets(text)).toBe(masked));

test('simpleCommands lists nested commands in source order', () => {
  expect(simpleCommands(`CI='1' npm "run" a > log && echo "$(date -u)"`)).toEqual([
    { argv: ['npm', 'run', 'a'], isLiteral: true, env: { CI: '1' }, hasRedirects: true },
    { argv: ['echo', '$(date -u)'], isLiteral: false, env: {}, hasRedirects: false },
    { argv: ['date', '-u'], isLiteral: true, env: {}, hasRedirects: false },
  ]);
  expect(['echo "a', 'echo $(if)'].map(simpleCommands)).toEqual([undefined, undefined]);
});

test('words expand as they do in bash', () => {
  const parts = [
    'a',
    '/',
    '\\ ',
    '"b c"',
    "'$V'",
    '""',
    '$V/',
    '"$V"',
    '${V}',
    '${U:-d}',
    '${P%.*}',
    '${P##*/}',
    '${P/x/y}',
  ];
  const word = fc
    .tuple(
      fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 4 }),
      fc.constantFrom('', '{e,f}', '{1..3}', '{g,{h,"i,"}}'),
    )
    .map(([chosen, braces]) => `${chosen.join('')}-${braces}`);
  const setup = 'V="v w"; P=x/y.tar.gz';
  for (const words of fc.sample(fc.array(word, { minLength: 20, maxLength: 20 }), { seed: 4, numRuns: 20 })) {
    const script = `${setup}; printf '%s\\n' ${words.join(' ')}`;
    const observer = { onProgram: ({ argv }) => `${argv.slice(2).join('\n')}\n` };
    const scope = { cwd: '/', variables: new Map(), functions: new Map(), pushedDirs: [] };
    expect(new Shell(observer, new Budget()).runScript(script, scope, '')).toBe(
      execFileSync('bash', ['-c', script], { encoding: 'utf8', env: { PATH: process.env.PATH } }),
    );
  }
});
