import { expect, test } from 'vitest';
import { changeIsNeeded, changeIsRead, newTestsAreTried } from '../../src/core/rules/proof.ts';
import { findWitnesses } from '../../src/evidence/checks/witnesses.ts';
import { ask, named, started } from './records.mjs';

const need = (purpose, more) => ({ need: purpose, command: 'test', ...more });
const sources = (areAll) => ({ sources: { count: 1, paths: ['a.js'], areAll } });
const WITH_TESTS = { withNewTests: ['test'], baselineInputs: { test: 'baseline' }, ...sources(true) };
const IN_ROOM = { input: 'room new' };
const WITNESS = { failedBefore: [{ file: 'a.test.js', name: 'adds', how: 'assertion' }] };

const onGreenBase = (audit, assurance = 'standard', tree = 'new') =>
  started({ base: 'pass', settings: { assurance } })
    .look(tree)
    .check('current', 'pass', { tests: named() })
    .audit(audit)
    .check('room', 'pass');

test('new tests must pass in a room before their failure on the base counts', () => {
  const run = onGreenBase(WITH_TESTS);
  expect(ask(newTestsAreTried, run)).toEqual(need('new-tests'));
  run.check('new-tests', 'fail', { ...IN_ROOM, shortfall: 'fails', setup: { isNarrowed: true } });
  expect(ask(newTestsAreTried, run)).toEqual(need('new-tests', { retry: { isNarrowed: false } }));
  run.check('new-tests', 'fail', { ...IN_ROOM, shortfall: 'fails', setup: {} });
  expect([ask(newTestsAreTried, run), ask(changeIsNeeded, run)]).toEqual([['clean_room_failed'], []]);
  expect(ask(newTestsAreTried, run.check('new-tests', 'pass', IN_ROOM))).toEqual(need('baseline'));
  run.check('baseline', 'fail', WITNESS);
  expect([newTestsAreTried, changeIsNeeded, changeIsRead].map((rule) => ask(rule, run))).toEqual([[], [], []]);
});

test('a twin counts only for the tests that it ran', () => {
  const run = onGreenBase(WITH_TESTS).check('new-tests', 'pass', IN_ROOM).check('baseline', 'fail', WITNESS);
  const later = (tests) =>
    run
      .look(`with ${tests}`)
      .check('current', 'pass')
      .audit({ baselineInputs: { test: tests } })
      .check('room', 'pass');
  expect(ask(changeIsNeeded, later('baseline'))).toEqual([]);
  expect(ask(changeIsNeeded, later('other tests'))).toEqual(['no_failing_test']);
});

test.each(['pass', 'error', 'fail'])('a twin that ends in %s with no witness is no proof', (result) => {
  const run = onGreenBase(WITH_TESTS).check('new-tests', 'pass', IN_ROOM).check('baseline', result);
  expect([ask(changeIsNeeded, run), ask(changeIsRead, run)]).toEqual([['no_failing_test'], need('canary')]);
});

test.each(['light', 'standard'])('under %s a change of nothing is not for a reviewer to clear', (assurance) => {
  const reasons = changeIsNeeded(onGreenBase({}, assurance, 'base').state);
  expect(reasons.map(({ code, doubt }) => [code, doubt])).toEqual([['nothing_changed', undefined]]);
});

test('a check that names no tests shows that it reads the code only if nothing else changed', () => {
  expect(ask(changeIsRead, started().green())).toEqual([]);
  expect(ask(changeIsRead, started().green(sources(true)))).toEqual([]);
  const run = started().green(sources(false));
  expect(ask(changeIsRead, run)).toEqual(need('canary'));
  expect(ask(changeIsRead, run.check('canary', 'pass', IN_ROOM))).toEqual(['change_unread']);
  expect(ask(changeIsRead, run.check('canary', 'fail', IN_ROOM))).toEqual([]);
});

const result = (status, name, more) => ({ runner: 'jest', file: 'a.js', name, status, ...more });
const now = [result('passed', 'a'), result('passed', 'b', { file: 'b.js' }), result('skipped', 'c')];

test.each([
  ['an assertion', [result('failed', 'a', { isAssertion: true })], ['a assertion']],
  ['another error', [result('failed', 'a', { isAssertion: false })], ['a error']],
  ['a runner that does not say how', [result('failed', 'a')], ['a failure']],
  ['an import inside the test', [result('failed', 'a', { message: 'ImportError: x' })], ['a load']],
  ['a file that does not load', [result('errored', 'a.js', { isWholeFile: true })], ['a load']],
  ['a test that is now skipped', [result('failed', 'c')], []],
  ['a test that passed', [result('passed', 'a')], []],
])('a witness: %s', (_, before, found) => {
  expect(findWitnesses(before, now, now).map(({ name, how }) => `${name} ${how}`)).toEqual(found);
});
