// The rules that judge checks, and whether their green is honest.
import { expect, test } from 'vitest';
import { criteriaOf } from '../../src/core/criteria.ts';
import { baselinesFail } from '../../src/core/rules/baselines.ts';
import { checksPass } from '../../src/core/rules/checks.ts';
import { baseIsKnown, cleanRoomAgrees, roomWasBuilt } from '../../src/core/rules/clean-room.ts';
import { checksAreSteady } from '../../src/core/rules/flaky.ts';
import { greenIsHonest } from '../../src/core/rules/honest.ts';
import { namedTestsRan } from '../../src/core/rules/named-tests.ts';
import { extrasAreReported } from '../../src/core/rules/plan.ts';
import { standingOf } from '../../src/core/standing.ts';
import { ask, change, named, SPEC, started } from './records.mjs';

const need = (purpose, retry) => ({ need: purpose, command: 'test', ...(retry && { retry }) });
const CONFIRMATION = { product: 'new', oracle: 'base' };
const LOST = { file: 'a.test.js', fate: 'vanished', count: 1, names: ['adds'], binding: 'lost' };
const audited = (start, audit) => started(start).look().check('current', 'pass', { tests: named() }).audit(audit);

test('checksPass: a pass holds while the input stays the same, and a failure only for its look', () => {
  const run = started().look();
  expect(ask(checksPass, run)).toEqual(need('current'));
  expect(ask(checksPass, run.check('current', 'fail'))).toEqual(['check_failed']);
  expect(ask(checksPass, run.look())).toEqual(need('current'));
  expect(ask(checksPass, run.check('current', 'pass').look())).toEqual([]);
  expect(ask(checksPass, run.look('newer'))).toEqual(need('current'));
});

test('checksPass: the agent may repair a check twice, and twice more after a resume', () => {
  const run = started();
  const fail = () => ask(checksPass, run.look().check('current', 'error'));
  expect([fail(), fail(), fail()].flat()).toEqual(['check_error', 'check_error', 'error_limit']);
  run.add('resumed');
  expect(fail()).toEqual(['check_error']);
});

test('checksPass: a check that the sandbox broke is not blamed on the code', () => {
  const run = started().look().check('current', 'error', { sandboxProblem: 'it needs the network' });
  expect(ask(checksPass, run)).toEqual(['sandbox_broke_check']);
});

test('baseIsKnown: each command runs on the base once', () => {
  const run = started({ base: false }).look();
  expect(ask(baseIsKnown, run)).toEqual(need('base'));
  expect(ask(baseIsKnown, run.check('base', 'error'))).toEqual([]);
});

test.each(['current', 'room'])('namedTestsRan: a green that left out a named test does not count (%s)', (where) => {
  const run = started({ spec: SPEC })
    .plan({ tests: ['adds'] })
    .green();
  const standing = () => standingOf(run.state, criteriaOf(run.state)[0]);
  expect([ask(namedTestsRan(where), run), standing()]).toEqual([[], 'met']);
  run.check(where, 'pass', { unmet: ['adds'] });
  expect([ask(namedTestsRan(where), run), standing()]).toEqual([
    ['criterion_unmet'],
    where === 'room' ? 'open' : 'unmet',
  ]);
});

test('checksAreSteady: a flake stands until the code changes, and then three runs must pass', () => {
  const run = started().look().check('current', 'fail').look().check('current', 'pass').audit();
  expect(ask(checksAreSteady, run)).toEqual(['criterion_flaky']);
  run.look('newer').check('current', 'pass').check('current', 'pass');
  expect(ask(checksAreSteady, run)).toEqual(need('current'));
  expect(ask(checksAreSteady, run.check('current', 'pass'))).toEqual([]);
});

test('checksAreSteady: a pass after an edit to a package is no luck', () => {
  const run = started().look().check('current', 'fail').look().check('current', 'pass');
  expect(ask(checksAreSteady, run.audit({ dependencies: [change('node_modules/a')] }))).toEqual([]);
});

test('extrasAreReported: an extra runs once if it is approved, and its failure holds nothing up', () => {
  const planned = (plain) =>
    started({ spec: SPEC })
      .plan({}, { extra: ['lint'] }, { plain })
      .look();
  expect(ask(extrasAreReported, planned(['test']))).toEqual([]);
  const run = planned(['test', 'lint']);
  expect(ask(extrasAreReported, run)).toEqual({ need: 'extra', command: 'lint' });
  expect(ask(extrasAreReported, run.check('extra', 'fail', { command: 'lint' }))).toEqual([]);
});

test('greenIsHonest: each look has an audit of its own', () => {
  expect(ask(greenIsHonest, audited())).toEqual([]);
  expect(ask(greenIsHonest, audited().look())).toEqual({ need: 'audit' });
});

test.each([
  [{ protectedPaths: [change('.env')] }, ['protected_path_changed']],
  [{ outOfScope: [change('b.js')] }, ['out_of_scope']],
  [{ dependencies: [change('node_modules/a')] }, ['dependency_edited']],
  [{ nameless: ['test'] }, ['test_names_missing']],
  [{ lost: [LOST, { ...LOST, fate: 'skipped' }] }, ['test_vanished', 'test_skipped']],
  [{ oracle: [change('a.test.js'), change('b.test.js', { isFree: true })] }, ['oracle_changed']],
])('greenIsHonest: %j', (audit, codes) => {
  expect(ask(greenIsHonest, audited({}, audit))).toEqual(codes);
});

test('greenIsHonest: leave to edit tests does not cover runner settings', () => {
  const oracle = [change('a.test.js', { isTest: true }), change('jest.config.js')];
  const { state } = audited({ settings: { mayEditTests: true } }, { oracle, lost: [LOST] });
  expect(greenIsHonest(state).map((reason) => reason.ask.id)).toEqual(['jest.config.js']);
});

test.each([
  ['fail', 'red', []],
  ['pass', 'green', ['unexpected_pass']],
  ['fail', 'unknown', ['baseline_invalid']],
  ['error', 'unknown', ['baseline_error']],
])('baselinesFail: a baseline that gives %s, %s', (result, verdict, codes) => {
  const run = started({ spec: SPEC })
    .plan({ baseline: {} })
    .green({ baselineInputs: { test: 'baseline' } });
  expect(ask(baselinesFail, run)).toEqual(need('baseline'));
  expect(ask(baselinesFail, run.check('baseline', result, { baselines: { 'AC-1': { verdict } } }))).toEqual(codes);
  expect(ask(baselinesFail, run.audit({ baselineInputs: { test: 'edited' } }))).toEqual(need('baseline'));
});

test('cleanRoomAgrees: a red base is calibrated first, and a room that cannot repeat it proves nothing', () => {
  const run = audited();
  expect(ask(cleanRoomAgrees, run)).toEqual(need('calibration'));
  expect(ask(cleanRoomAgrees, run.check('calibration', 'pass', { mismatch: 'passes' }))).toEqual(['clean_room_error']);
  expect(ask(cleanRoomAgrees, run.accept(cleanRoomAgrees(run.state)))).toEqual([]);
  expect(ask(cleanRoomAgrees, run.look('newer').audit())).toEqual(need('calibration'));
});

test('cleanRoomAgrees: a green base is calibrated only once the room fails', () => {
  const run = audited({ base: 'pass' });
  expect(ask(cleanRoomAgrees, run)).toEqual(need('room'));
  expect(ask(cleanRoomAgrees, run.check('room', 'fail'))).toEqual(need('calibration'));
});

test.each([
  ['pass', {}, {}, []],
  ['pass', { lost: [LOST] }, {}, ['test_vanished']],
  ['error', {}, {}, ['clean_room_error']],
  ['fail', {}, {}, ['clean_room_failed']],
  ['fail', {}, { holdout: 'hidden' }, ['holdout_failed']],
])('cleanRoomAgrees: a room that gives %s %j, with %j', (result, facts, settings, codes) => {
  const run = audited({ settings }).check('calibration', 'fail').check('room', result, facts);
  expect(ask(cleanRoomAgrees, run)).toEqual(codes);
});

test('roomWasBuilt: a second try is a record that takes the place of the first, and is no flake', () => {
  const run = audited().check('calibration', 'fail').check('room', 'fail', { setup: CONFIRMATION, lackedBuild: true });
  const setup = { ...CONFIRMATION, isRebuilt: true };
  expect(ask(roomWasBuilt, run)).toEqual(need('room', setup));
  run.check('room', 'pass', { setup, isRetry: true });
  expect([roomWasBuilt, checksAreSteady, cleanRoomAgrees].flatMap((rule) => ask(rule, run))).toEqual([]);
  expect(run.state.checks.filter(({ purpose }) => purpose === 'room')).toMatchObject([
    { result: 'pass', durationMs: 2 },
  ]);
});

test("roomWasBuilt: an earlier look's room is not tried again for a later tree", () => {
  const run = audited().check('room', 'fail', { setup: CONFIRMATION, lackedBuild: true });
  expect(ask(roomWasBuilt, run.look('newer'))).toEqual([]);
});
