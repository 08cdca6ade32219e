import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FLAGS, readFlags } from '../../src/gate/typed/flags.ts';
import { splitTypedLine } from '../../src/gate/typed/line.ts';
import { parseDuration } from '../../src/gate/typed/values.ts';
import { InputError } from '../../src/system/errors.ts';

const SEEDED = { seed: 20261, numRuns: 500 };

function split(line) {
  const { text, flags } = splitTypedLine(line, Object.keys(FLAGS));
  return [text, ...flags.map(({ name, value }) => `${name}=${value}`)];
}

test.each([
  ['fix it --until "npm test"', ['fix it', 'until=npm test']],
  ['fix it --until=“npm test” --FOR 2 hours', ['fix it', 'until=npm test', 'for=2 hours']],
  ['fix it —until ‘npm test’', ['fix it', 'until=npm test']],
  ['fix it\r\n--until npm test\r\n--max-passes=2\r\n', ['fix it', 'until=npm test', 'max-passes=2']],
  ["don't break the users' carts --until 'npm test'", ["don't break the users' carts", 'until=npm test']],
  ["fix the '90s theme --until 'npm test'", ["fix the '90s theme", 'until=npm test']],
  ['the 5" screen --until "npm test"', ['the 5" screen', 'until=npm test']],
  ['a stray ` here --until `npm test`', ['a stray ` here', 'until=npm test']],
  ['add "a --dry-run flag" and `b --force`', ['add "a --dry-run flag" and `b --force`']],
  ['see\n```\nnpm ci --force\n```\n--name x', ['see\n```\nnpm ci --force\n```', 'name=x']],
  ['well -- i-- and x--y, -v — done', ['well -- i-- and x--y, -v — done']],
  [
    'x --until "npm test -- --grep \\"a b\\"" --until `test "$(cat n)" = 1`',
    ['x', 'until=npm test -- --grep "a b"', 'until=test "$(cat n)" = 1'],
  ],
  ['x --until "npm test" --may-edit-tests', ['x', 'until=npm test', 'may-edit-tests=undefined']],
  ['fix it --until npm test\nNever run `git clean -fd`', ['fix it\nNever run `git clean -fd`', 'until=npm test']],
  ['a --until "npm test"\r\n\r\nIt\'s "--odd" --for 1h', ['a\nIt\'s "--odd"', 'until=npm test', 'for=1h']],
  ['a --worktree\n"Cart" is wrong', ['a\n"Cart" is wrong', 'worktree=undefined']],
  ['a --until\nNever run `rm x`', ['a\nNever run `rm x`', 'until=undefined']],
  ['a --until\n"npm test"', ['a', 'until=npm test']],
  [
    'a --until go test ./... && pytest -k "a and b" 2>&1 | tail',
    ['a', 'until=go test ./... && pytest -k "a and b" 2>&1 | tail'],
  ],
  ['修复折扣--until "npm test"', ['修复折扣', 'until=npm test']],
  ['修复“--force”选项。——until“npm test”--for 2h。', ['修复“--force”选项。', 'until=npm test', 'for=2h']],
  ['サーバーnameを直す　ーーuntil　「npm test」。', ['サーバーnameを直す', 'until=npm test']],
  ['直す－－ｍａｘ－ｐａｓｓｅｓ＝3－－until＂make＂', ['直す', 'max-passes=3', 'until=make']],
  ['แก้ส่วนลด--until npm test', ['แก้ส่วนลด', 'until=npm test']],
  ['修复--untill "x"', ['修复', 'untill=x']],
  ['fix it.--until"npm test" ––level: report', ['fix it.', 'until=npm test', 'level=report']],
  ['corrige --until «npm test»', ['corrige', 'until=npm test']],
  ['make it fast—for now, on a low-level path', ['make it fast—for now, on a low-level path']],
])('%j', (line, expected) => {
  expect(split(line)).toEqual(expected);
});

test.each([
  ['a --until npm test `git clean -fd`', /not clear where the check ends/],
  ['a --until npm test "$(rm x)"', /not clear where the check ends/],
  ['a --until npm test; rm is banned', /not clear where the check ends/],
  ['a --until npm test -> README.md', /not clear where the check ends/],
  ['a --until npm test passes', /not clear where the check ends/],
  ['a --until npm test. Keep it small', /not clear where the check ends/],
  ['a --until npm test不要改测试', /not clear where the check ends/],
  ['a --until npm test &&\nnpm run lint', /and the next line/],
  ['a --until npm test\nsh lint.sh', /and the next line/],
  ['a --until "npm test\nNever run `rm x` on the 5"', /never closed on its line/],
  ['a --until ```\nnpm test\n```', /one pair of quotes/],
  ['a --until 「npm test」で確認', /comes more text: で確認/],
  ['fix it--until npm test', /may be a flag or part of your text/],
  ['fix it (--worktree)', /may be a flag or part of your text/],
  ['问题——name 字段为空', /may be a flag or part of your text/],
])('%j is refused', (line, message) => {
  expect(() => split(line)).toThrow(message);
});

test('a flag with two values is refused, and digits may be full-width', () => {
  const read = (line) => readFlags(splitTypedLine(line, Object.keys(FLAGS)), Object.keys(FLAGS));
  expect(() => read('a --level report --level edit')).toThrow('--level is given twice, as report and as edit');
  expect(() => read('a --level report --assurance strict')).toThrow('nothing to review');
  expect(read('a --max-passes ２０ --until b --until c')).toEqual({ limits: { passes: 20 }, until: ['b', 'c'] });
});

test('prose with no flag in it comes back verbatim, whatever follows', () => {
  const word = fc.constantFrom(
    'fix',
    "it's",
    "cats'",
    '(a)',
    '[b]',
    '$(c)',
    '`d e`',
    '"f g"',
    "'h'",
    '*',
    'é',
    '\n',
    '$HOME',
    '\\',
  );
  const command = fc.string({ minLength: 1 }).filter((text) => text.trim() !== '');
  fc.assert(
    fc.property(fc.array(word), command, (words, until) => {
      const goal = words.join(' ').trim();
      expect(split(`${goal} --until "${until.replace(/["\\$`]/g, '\\$&')}" --for=1h`)).toEqual([
        goal,
        `until=${until}`,
        'for=1h',
      ]);
    }),
    SEEDED,
  );
});

test('any line is split, or refused as bad input', () => {
  const piece = fc.constantFrom('--until', '--x', ' ', '=', '"', "'", '`', '“', '\\', 'a', '\n');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      try {
        for (const prose of split(pieces.join(''))[0].split('\n')) expect(pieces.join('')).toContain(prose);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    SEEDED,
  );
});

test('a duration needs units that mean something', () => {
  expect(['2h', '1h30m', '90 Minutes', '1.5H', '1d'].map((text) => parseDuration('it', text) / 60_000)).toEqual([
    120, 90, 90, 90, 1440,
  ]);
  for (const text of ['2', '0s', '-1h', '2 bananas', '1h30', '1,5h', '99d', ''])
    expect(() => parseDuration('it', text)).toThrow(InputError);
});
