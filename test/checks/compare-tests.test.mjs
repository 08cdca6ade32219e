import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findLostTests, findNewTests } from '../../src/evidence/checks/compare-tests.ts';

const result = (status) => (name, more) => ({ runner: 'jest', file: 'a.js', name, status, ...more });
const [passed, failed, skipped] = ['passed', 'failed', 'skipped'].map(result);
const unloaded = result('errored')('a.js', { isWholeFile: true });

test.each([
  ['a fix, with a new test', [failed('a'), skipped('b')], [passed('a'), passed('c')], []],
  [
    'each fate',
    [failed('a'), passed('b'), passed('c')],
    [skipped('a'), failed('b')],
    ['a skipped', 'b failed', 'c vanished'],
  ],
  ['one of two equal names', [passed('a'), failed('a')], [passed('a')], ['a vanished']],
  ['a move to another file', [failed('a')], [passed('a', { file: 'b.js' })], []],
  ['a move that skips', [passed('a')], [skipped('a', { file: 'b.js' })], ['a skipped']],
  [
    'a namesake that was there before',
    [failed('a'), skipped('a', { file: 'b.js' })],
    [passed('a', { file: 'b.js' })],
    ['a vanished'],
  ],
  ['a move from jest to vitest', [passed('cart adds "x"')], [passed("cart > adds 'x'", { runner: 'vitest' })], []],
  [
    'a move from unittest to pytest, in a renamed module',
    [passed('tests.test_a.Cart.test_add', { runner: 'unittest', file: 'tests/test_a.py' })],
    [passed('Cart::test_add', { runner: 'pytest', file: 'tests/test_b.py' })],
    [],
  ],
  ['a renamed suite', [passed('a::rounds_half_up')], [passed('b::rounds_half_up')], []],
  ['a short title in another suite', [passed('add > works')], [passed('sub > works')], ['add > works vanished']],
  ['a dummy in its place', [failed('takes 10% off')], [passed('takes 11% off')], ['takes 10% off vanished']],
  ['a time in the name', [failed('at 2024-01-02T03:04:05.678Z')], [passed('at 2025-11-12T13:14:15.161Z')], []],
  ['random values', [passed('id k3j9x0a is 0.482913')], [passed('id 7hq2mz is 0.0912734')], []],
  ['a dummy for a random name', [failed('at 1700000000000')], [passed('dummy')], ['at 1700000000000 vanished']],
  ['a random name, skipped', [failed('at 1700000000000')], [skipped('at 1700000000001')], ['at 1700000000000 skipped']],
  ['a file that now loads', [unloaded], [passed('a')], []],
  ['a file that is gone', [unloaded], [passed('a', { file: 'b.js' })], ['a.js vanished']],
  ['a file that loads and skips', [unloaded], [skipped('a')], ['a.js skipped']],
  ['a file that exits early', [unloaded], [passed('a'), unloaded], ['a.js failed']],
  ['a file passing for its tests', [failed('a')], [passed('a.js', { isWholeFile: true })], ['a vanished']],
  ['a file skipped as a whole', [failed('a')], [skipped('a.js', { isWholeFile: true })], ['a skipped']],
])('%s', (_, expected, actual, lost) => {
  expect(findLostTests(expected, actual).map(({ test, fate }) => `${test.name} ${fate}`)).toEqual(lost);
});

test('as many tests are lost as were taken away, in any order', () => {
  const names = fc.array(fc.constantFrom('a', 'b', 'case 1', 'case 2', 'at 1700000000000'));
  const counts = (kept, dropped) => {
    const expected = [...dropped, ...kept].map((name) => failed(name));
    const actual = kept.toReversed().map((name) => passed(name));
    expect(
      findLostTests(expected, actual)
        .map(({ test }) => test.name)
        .sort(),
    ).toEqual(dropped.toSorted());
  };
  fc.assert(fc.property(names, names, counts), { seed: 1 });
});

test('where tests are counted, a new skip is seen by its name and a lost test by the count', () => {
  const named = (name, status) => ({ runner: 'tap', file: '', name, status });
  const rest = (count) => ({ ...named('further tests', 'passed'), count });
  const before = [named('a', 'passed'), named('old', 'skipped'), rest(10)];
  const lost = (...now) =>
    findLostTests(before, [named('old', 'skipped'), ...now]).map(({ test, fate }) => `${fate} ${test.name}`);
  expect(lost(named('b', 'passed'), rest(10))).toEqual([]);
  expect(lost(named('z', 'skipped'), rest(10))).toEqual(['skipped z']);
  expect(lost(rest(9))).toEqual(['vanished 2 of 11 tests']);
});

test('a test that only moved is not new', () => {
  const script = passed('c.js', { file: 'c.js', isWholeFile: true });
  const now = [passed('a', { file: 'b.js' }), skipped('old'), skipped('new'), script];
  expect(findNewTests([passed('a'), skipped('old')], now)).toEqual([skipped('new'), script]);
});
