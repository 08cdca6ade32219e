import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FLAGS } from '../../src/gate/typed/flags.ts';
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
])('%j', (line, expected) => {
  expect(split(line)).toEqual(expected);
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
        expect(pieces.join('')).toContain(split(pieces.join(''))[0]);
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
