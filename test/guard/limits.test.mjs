import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judge } from '../../src/guard/judge.ts';
import { makePolicy } from './fixture.mjs';

const policy = makePolicy('/srv/nobody', { deny: ['*.key'] });
const cwd = policy.workdir;
const ruleOf = (command) => judge({ kind: 'shell', command, cwd }, policy).rule;
const doubling = Array.from({ length: 40 }, (_, n) => `f${n + 1}() { f${n}; f${n}; }`).join('\n');

test.for(
  Object.entries({
    size: `echo ${'a'.repeat(500_000)}`,
    arguments: `rm ${'a '.repeat(6000)}`,
    substitutions: `${'echo $('.repeat(5000)}a${')'.repeat(5000)}`,
    'open substitutions': `echo ${'$('.repeat(200_000)}`,
    heredocs: `cat ${'<<E '.repeat(50_000)}`,
    subshells: `${'( '.repeat(5000)}a${' )'.repeat(5000)}`,
    wrappers: `${'env '.repeat(500)}ls`,
    braces: `echo ${'{a,b}'.repeat(40)}`,
    range: 'echo {1..999999999}',
    ranges: 'echo {1..999}{1..999}',
    'endless range': `echo {1..${'9'.repeat(400)}}`,
    loops: `${'for a in {a..z}; do '.repeat(8)}:${'; done'.repeat(8)}`,
    'doubling text': `a=x; ${'a=$a$a; '.repeat(60)}`,
    'doubling calls': `${doubling}; f40`,
    'self-evaluation': `a='eval "$a"'; eval "$a"`,
    'nested code': `node -e '${'f('.repeat(5000)}'`,
  }),
)('denies a command that is past the limit: %s', ([, command]) => expect(ruleOf(command)).toBe('too_complex'));

test('follows large honest commands', () => {
  expect(ruleOf(`cat > a.txt <<'E'\n${'some text\n'.repeat(45_000)}E\ngit push`)).toBe('git_push');
  expect(ruleOf(`${'echo a >> b && '.repeat(2000)}git push`)).toBe('git_push');
});

const samples = ['forbidden.txt', 'harmless.txt']
  .flatMap((name) => readFileSync(new URL(name, import.meta.url), 'utf8').split('\n'))
  .map((line) => line.replaceAll('⏎', '\n'));
const piece = fc.oneof(
  fc.constantFrom(...samples),
  fc.constantFrom(...new Set(samples.flatMap((line) => line.split(' ')))),
  fc.constantFrom(...'\'"`\\${}()[]<>|&;*?~#=\n\0\uFDD0\uFDD2\uFDD4\uFDD6', '$(', '${', '<<', '$((', '__proto__'),
  fc.string({ unit: 'binary' }),
);
const text = fc
  .tuple(fc.array(piece, { maxLength: 12 }), fc.constantFrom('', ' '), fc.nat(40))
  .map(([pieces, gap, cut]) => pieces.join(gap).slice(0, -cut || undefined));

test('no input crashes the guard', () => {
  const kinds = fc.constantFrom('shell', 'shell', 'shell', 'patch', 'write', 'read', 'search');
  fc.assert(
    fc.property(kinds, text, (kind, input) => {
      const verdict = judge({ kind, command: input, text: input, path: input, glob: input, cwd }, policy);
      expect(verdict).not.toMatchObject({ rule: 'guard_crash' });
    }),
    { seed: 4, numRuns: 5000 },
  );
});

test('quoted text is never taken for a command', () => {
  fc.assert(
    fc.property(text, (input) => {
      const quoted = `'${input.replaceAll("'", "'\\''")}'`;
      expect(ruleOf(`git commit -m ${quoted} && echo ${quoted} >> notes.md`)).toBe('ok');
    }),
    { seed: 4, numRuns: 2000 },
  );
});
