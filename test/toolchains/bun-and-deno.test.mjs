// Output as bun 1.5 and deno 2.9 print it.
import { expect, test } from 'vitest';
import { BUN_FORMAT } from '../../src/toolchains/javascript/bun.ts';
import { DENO_FORMAT } from '../../src/toolchains/javascript/deno.ts';

function read({ sign, isPartial, parse }, text) {
  expect(sign.test(text)).toBe(true);
  if (isPartial([text])) return 'partial';
  const { tests, broken } = parse([text]);
  return [...tests, ...broken].map(
    ({ status, file, name, isAssertion }) => `${status} ${file}: ${name}${isAssertion ? '!' : ''}`,
  );
}

const BUN = `bun test v1.5.0 (9749a871a)

a.test.ts:
error: expect(received).toBe(expected)

(fail) g > h > bad [5.32ms]
(skip) g > sk
(todo) g > td
TypeError: x
(fail) g > thr [0.65ms]
(pass) top

b.test.ts:

# Unhandled error between tests
-------------------------------
error: Cannot find module './nope' from '/shop/b.test.ts'
-------------------------------

2 tests failed:
(fail) g > h > bad [5.32ms]
(fail) g > thr [0.65ms]

 1 pass
Ran 6 tests across 2 files. [56.00ms]
`;

test('bun names each test once, and a file that does not load', () => {
  expect(read(BUN_FORMAT, BUN)).toEqual([
    'failed a.test.ts: g > h > bad!',
    'skipped a.test.ts: g > sk',
    'skipped a.test.ts: g > td',
    'failed a.test.ts: g > thr',
    'passed a.test.ts: top',
    'errored b.test.ts: b.test.ts',
  ]);
});

test('bun gives no names where it leaves some out, and a run that stops short is broken', () => {
  expect(read(BUN_FORMAT, BUN.replace('(pass) top\n', ''))).toBe('partial');
  expect(read(BUN_FORMAT, 'bun test v1.5.0\n\na.test.ts:\n(pass) top\n')).toEqual([
    'passed a.test.ts: top',
    'errored : bun',
  ]);
});

const DENO_END = `
 ERRORS 

st ... two => ./a_test.ts:1:162
error: AssertionError: y

FAILED | 1 passed (1 step) | 1 failed (18ms)
`;
const DENO_TESTS = [
  'passed a_test.ts: st > one',
  'failed a_test.ts: st > two!',
  'failed a_test.ts: st',
  'skipped a_test.ts: sk',
];

test('deno names tests and steps, but not what they print', () => {
  const text = `running 2 tests from ./a_test.ts
st ...
------- output -------
hi ... ok (1ms)
----- output end -----
  one ... ok (0ms)
  two ... FAILED (1ms)
st ... FAILED (due to 1 failed step) (2ms)
sk ... ignored (0ms)
Uncaught error from ./b_test.ts FAILED
${DENO_END}`;
  expect(read(DENO_FORMAT, text)).toEqual([...DENO_TESTS, 'errored b_test.ts: b_test.ts']);
});

test('deno gives the same names with --parallel, and none with dots', () => {
  const text = `./a_test.ts => st ... one ... ok (0ms)
./a_test.ts => st ... two ... FAILED (1ms)
./a_test.ts => st ... FAILED (due to 1 failed step) (1ms)
./a_test.ts => sk ... ignored (0ms)
${DENO_END}`;
  expect(read(DENO_FORMAT, text)).toEqual(DENO_TESTS);
  expect(read(DENO_FORMAT, `.!,\n${DENO_END}`)).toBe('partial');
});
