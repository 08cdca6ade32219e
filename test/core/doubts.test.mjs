// Who settles a doubt, and which questions hold a run.
import { expect, test } from 'vitest';
import { decide } from '../../src/core/decide.ts';
import { HOOKS, recheckProfile } from '../../src/core/profiles.ts';
import { reviewIsClosed } from '../../src/core/rules/review.ts';
import { termsOf } from '../../src/core/tickets.ts';
import { patternOf } from '../../src/system/text/globs.ts';
import { finding, started } from './records.mjs';

const doubt = (kind, id = 'test/a.js', binding = 'one') => ({
  code: 'oracle_changed',
  detail: `${id} changed`,
  doubt: kind,
  ask: { id, binding },
});
const ok = (more) => ({ id: 'D1', isOk: true, why: 'as asked', words: '', isQuotation: false, ...more });
const QUOTED = ok({ isQuotation: true });

/** A run in which one rule gives `run.reasons`, and the review follows. */
function doubting(reasons, assurance = 'standard') {
  const run = started({ settings: { assurance } }).look();
  const next = () => decide(run.state, { ...HOOKS, rules: [() => run.reasons, reviewIsClosed] });
  return Object.assign(run, {
    reasons,
    next,
    step: () => [next().need ?? next().step, ...(next().reasons ?? []).map(({ code }) => code)],
    told: (tree = run.state.tree) => run.add('continued', { reasons: next().reasons }).look(tree),
    review(verdict) {
      const { state, records } = run;
      const round = { ...next().assignment, tree: state.tree, terms: termsOf(state), tickets: [`R${records.length}`] };
      return run.add('tickets_issued', { round }).answer(verdict);
    },
  });
}

test.each([
  ['judge_changed', 'standard', [QUOTED], 'finish'],
  ['judge_changed', 'standard', [ok()], 'wait'],
  ['judge_changed', 'standard', [], 'wait'],
  ['judge_changed', 'strict', [QUOTED], 'wait'],
  ['unknown_file', 'standard', [ok()], 'finish'],
  ['unknown_file', 'strict', [QUOTED], 'wait'],
  ['new_tests', 'strict', [ok()], 'finish'],
  ['unread_code', 'standard', [ok()], 'finish'],
  ['unread_code', 'standard', [ok({ id: 'D2' })], 'wait'],
])('%s under %s goes straight to the reviewer, and with %j comes to %s', (kind, assurance, rulings, step) => {
  const run = doubting([doubt(kind)], assurance);
  expect(run.next().assignment).toMatchObject({ job: 'candidate', doubts: [{ id: 'D1', kind }] });
  run.review({ rulings });
  if (assurance === 'strict') run.review();
  expect(run.next().step).toBe(step);
});

test('with no reviewer, a doubt is for the user', () => {
  const run = doubting([doubt('judge_changed')], 'light');
  expect([run.step()[0], run.told().step()[0]]).toEqual(['continue', 'wait']);
  const { state, reasons } = doubting([doubt('no_proof')]);
  expect(decide(state, { ...recheckProfile([]), rules: [() => reasons] }).step).toBe('wait');
});

test('reasons with one ask are one doubt, and a ruling clears nothing that only the user can', () => {
  const lost = { ...doubt('judge_changed'), code: 'test_vanished' };
  const skipped = { ...doubt(), code: 'test_skipped' };
  const run = doubting([doubt('judge_changed'), lost, skipped, doubt('new_tests', 'b.js')]).told();
  expect(run.next().assignment.doubts.map(({ details }) => details.length)).toEqual([2, 1]);
  expect(run.review({ rulings: [QUOTED, ok({ id: 'D2' })] }).step()).toEqual(['wait', 'test_skipped']);
});

test('a ruling lapses with the content, and when the user says more', () => {
  const run = doubting([doubt('judge_changed')]).review({ rulings: [QUOTED] });
  run.reasons = [doubt('judge_changed', 'test/a.js', 'two')];
  expect(run.next().assignment.job).toBe('cumulative');
  expect(run.review({ rulings: [QUOTED] }).step()).toEqual(['finish']);
  expect(run.add('resumed', { words: 'leave the tests alone' }).review().step()).toEqual(['wait', 'oracle_changed']);
});

test('an upheld doubt comes with the defects, once, and a later reviewer cannot clear the same content', () => {
  const run = doubting([doubt('judge_changed')]).review({
    rulings: [ok({ isOk: false })],
    findings: [finding('defect')],
  });
  expect(run.step()).toEqual(['continue', 'doubt_upheld', 'finding_open']);
  run.told('fixed').review({ earlier: { F1: 'fixed' } });
  expect(run.review({ rulings: [QUOTED] }).step()).toEqual(['wait', 'oracle_changed']);
  expect(run.accept(run.reasons).step()).toEqual(['finish']);
});

test('ending the review clears no doubt', () => {
  const run = doubting([doubt('judge_changed')]).accept([{ ask: { id: 'review', binding: 'new' } }]);
  expect(run.step()).toEqual(['wait', 'oracle_changed']);
});

test('the agent is asked for proof once, whatever it then tries', () => {
  const run = doubting([doubt('no_proof', 'proof')]);
  expect(run.step()[0]).toBe('continue');
  run.told('other').reasons = [doubt('no_proof', 'proof', 'two')];
  expect(run.step()).toEqual(['tickets']);
});

test.each([
  ['test', doubt('judge_changed'), true],
  ['tes', doubt('judge_changed'), false],
  ['*.js', doubt(), true],
  ['test/*.ts', doubt('judge_changed'), false],
  ['**', { ...doubt(), code: 'protected_path_changed' }, false],
  ['**', doubt('unread_code', 'unread'), false],
  ['**', { code: 'confirmation_needed', ask: { id: 'goal', binding: '' } }, false],
])('consent to %s in advance covers %j: %s', (id, reason, isCovered) => {
  const { state } = started().add('edits_accepted', { place: { id, pattern: patternOf(id) } });
  expect(HOOKS.isWaived(state, reason)).toBe(isCovered);
});

test("the agent's reason may cover a glob", () => {
  const run = doubting([doubt('judge_changed'), doubt('judge_changed', 'other.js')], 'light');
  run.add('claimed', { explanations: { 'test/**': 'moved' }, patterns: { 'test/**': patternOf('test/**') } });
  expect(run.next().reasons.map(({ ask }) => ask.id)).toEqual(['other.js']);
});

test.each([
  ['standard', true, [false], []],
  ['standard', false, [false], ['F1']],
  ['standard', false, [false, true], ['F2']],
  ['standard', true, [true], ['F1']],
  ['strict', true, [false], ['F1']],
])('under %s, with the goal met: %s, of questions that block %j the run waits for %j', (level, isGoalMet, all, ids) => {
  const findings = all.map((isBlocking) => ({ ...finding('question'), isBlocking }));
  const run = doubting([], level).review({ isGoalMet, findings });
  if (level === 'strict') run.review();
  expect((run.next().reasons ?? []).map(({ ask }) => ask.id)).toEqual(ids);
});

test('an obstacle does not bring the user a doubt that the reviewer has yet to see', () => {
  expect(doubting([doubt('judge_changed'), { code: 'blocked' }]).step()).toEqual(['wait', 'blocked']);
});
