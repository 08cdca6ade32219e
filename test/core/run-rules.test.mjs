// The rules on specs, plans, claims, reviews and levels.
import { expect, test } from 'vitest';
import { agentIsNotBlocked, backlogIsEmpty } from '../../src/core/rules/claims.ts';
import { userHasConfirmed } from '../../src/core/rules/confirmation.ts';
import { ledgerIsIntact, specIsUnchanged } from '../../src/core/rules/integrity.ts';
import { planCoversSpec, planIsApproved } from '../../src/core/rules/plan.ts';
import { findingsAreReported, nothingWasEdited } from '../../src/core/rules/report-level.ts';
import { planIsReviewed, reviewIsClosed } from '../../src/core/rules/review.ts';
import { sweepsAreDry } from '../../src/core/rules/sweeps.ts';
import { ask, finding, SPEC, started } from './records.mjs';

const tickets = (job) => ({ need: 'tickets', assignment: expect.objectContaining({ job }) });
const reviewed = (settings) => started({ settings: { assurance: 'standard', ...settings } }).green();
const DEFECT = { findings: [finding('defect')] };

test('ledgerIsIntact', () => {
  expect(ask(ledgerIsIntact, started())).toEqual([]);
  expect(ask(ledgerIsIntact, started().add('damage_found', { detail: 'line 2' }))).toEqual(['record_integrity']);
});

test('specIsUnchanged: an accepted text becomes the spec, so a change back is asked about too', () => {
  const run = started({ spec: SPEC }).add('spec_read', { spec: { ...SPEC, digest: 'edited', criteria: [] } });
  const reasons = specIsUnchanged(run.state);
  expect(reasons).toMatchObject([{ code: 'spec_changed', lines: ['- AC-1: It adds.'] }]);
  expect(ask(specIsUnchanged, run.accept(reasons))).toEqual([]);
  expect(ask(specIsUnchanged, run.add('spec_read', { spec: SPEC }))).toEqual(['spec_changed']);
});

test.each([
  [{}, []],
  [{ blocked: { cause: 'auth', needs: 'a key' } }, ['blocked']],
  [{ problem: 'bad YAML' }, ['notes_invalid']],
])('agentIsNotBlocked: %j', (claims, codes) => {
  expect(ask(agentIsNotBlocked, started().look().add('claimed', claims))).toEqual(codes);
});

test("backlogIsEmpty: the agent cannot drop the user's task by leaving it off its list", () => {
  const run = started().add('task_added', { id: 'T1', text: 'more' }).look();
  expect(ask(backlogIsEmpty, run.add('claimed', { backlog: [] }))).toEqual(['backlog_open']);
  expect(ask(backlogIsEmpty, run.add('claimed', { closedTasks: ['T1'] }))).toEqual([]);
});

test('planCoversSpec: there must be a plan, with a row for each criterion', () => {
  const run = started({ spec: SPEC });
  expect(ask(planCoversSpec, run)).toEqual(['plan_invalid']);
  expect(planCoversSpec(run.plan().state)).toMatchObject([{ lines: ['AC-1 has no entry: It adds.'] }]);
  expect(ask(planCoversSpec, run.plan({}))).toEqual([]);
  expect(ask(planCoversSpec, run.add('planned', { problems: ['bad YAML'] }))).toEqual(['plan_invalid']);
});

test.each([
  [{}, false, { need: 'preflight' }],
  [{}, {}, []],
  [{}, { plain: [] }, ['command_unapproved']],
  [{}, { tools: [{ command: 'go version', problem: 'not found' }] }, ['tool_unavailable']],
  [{ settings: { approvedChecks: 10 } }, {}, ['budget_unapproved']],
  [{ limits: { checks: 1 } }, {}, ['budget_too_low']],
])('planIsApproved: %j, %j', (start, found, answer) => {
  expect(ask(planIsApproved, started({ spec: SPEC, ...start }).plan({ baseline: {} }, {}, found))).toEqual(answer);
});

test('planIsReviewed: under strict, the steps are listed and read before any work', () => {
  expect(ask(planIsReviewed, reviewed())).toEqual([]);
  const run = started({ settings: { assurance: 'strict' } }).look('base');
  expect(ask(planIsReviewed, run)).toEqual(['plan_invalid']);
  expect(ask(planIsReviewed, run.add('claimed', { backlog: [{ text: 'one' }] }))).toEqual(tickets('plan'));
  expect(ask(planIsReviewed, run.issue('plan').answer({ findings: [finding('question')] }))).toEqual(['plan_question']);
});

test('reviewIsClosed: a defect is fixed, the fix is read, and then the whole change again', () => {
  const run = reviewed();
  expect(ask(reviewIsClosed, run)).toEqual(tickets('candidate'));
  expect(ask(reviewIsClosed, run.issue('candidate'))).toEqual(['review_pending']);
  expect(ask(reviewIsClosed, run.answer(DEFECT))).toEqual(['finding_open']);
  expect(ask(reviewIsClosed, run.look('fixed').audit({ checkFilesSinceReview: ['a.test.js'] }))).toEqual([
    'reason_needed',
  ]);
  expect(ask(reviewIsClosed, run.audit())).toEqual(tickets('fixes'));
  expect(ask(reviewIsClosed, run.issue('fixes').answer({ earlier: { F1: 'fixed' } }))).toEqual(tickets('cumulative'));
  expect(ask(reviewIsClosed, run.issue('cumulative').answer())).toEqual([]);
});

test('reviewIsClosed: a question goes to the user, strict adds a challenge, and five rounds are the limit', () => {
  const answered = (settings, verdict) => reviewed(settings).issue('candidate').answer(verdict);
  const asked = (isBlocking) => answered({}, { findings: [{ ...finding('question'), isBlocking }] });
  expect([ask(reviewIsClosed, asked(true)), ask(reviewIsClosed, asked(false))]).toEqual([['review_question'], []]);
  expect(ask(reviewIsClosed, answered({ assurance: 'strict' }))).toEqual(tickets('challenge'));
  const run = answered({}, DEFECT);
  for (const tree of 'abcd')
    run
      .look(tree)
      .issue('fixes')
      .answer({ earlier: { F1: 'open' } });
  expect(ask(reviewIsClosed, run)).toEqual(['review_limit']);
});

test('reviewIsClosed: the gate gives a program two tries, and stops when files move under three readers', () => {
  const fail = (run, moved) =>
    run.add('ticket_unfinished', { id: run.state.rounds.at(-1).tickets[0], why: 'no', moved });
  const run = reviewed({ roles: { reviewer: { cli: 'codex' } } }).issue('candidate');
  expect(ask(reviewIsClosed, fail(run))).toMatchObject({ need: 'verdict' });
  expect(ask(reviewIsClosed, fail(run))).toEqual(['reviewer_unavailable']);
  const unsteady = reviewed();
  for (const tree of 'abc') fail(unsteady.look(tree).issue('candidate'), ['server.log']);
  expect(ask(reviewIsClosed, unsteady)).toEqual(['tree_unsteady']);
});

test('sweepsAreDry: two dry sweeps in a row, on the tree as it stands', () => {
  const run = started({ settings: { sweep: 'until-dry' } }).green();
  expect(ask(sweepsAreDry, run.issue('sweep'))).toEqual(['sweep_pending']);
  expect(ask(sweepsAreDry, run.answer())).toEqual(tickets('sweep'));
  expect(ask(sweepsAreDry, run.issue('sweep').answer())).toEqual([]);
  expect(ask(sweepsAreDry, run.look('newer'))).toEqual(tickets('sweep'));
});

test('userHasConfirmed: a red check, a reviewer or the user must vouch for the goal', () => {
  expect(ask(userHasConfirmed, started().green())).toEqual([]);
  const run = started({ base: 'pass' }).green();
  expect(ask(userHasConfirmed, run)).toEqual(['confirmation_needed']);
  expect(ask(userHasConfirmed, run.issue('candidate').answer({ isGoalMet: false }))).toEqual(['confirmation_needed']);
  expect(ask(userHasConfirmed, run.issue('cumulative').answer())).toEqual([]);
  const manual = started({ spec: SPEC }).plan({ kind: 'manual', command: undefined }).look();
  expect(ask(userHasConfirmed, manual.issue('candidate').answer())).toEqual(['confirmation_needed']);
});

test('nothingWasEdited: at level report, neither the files nor HEAD may move', () => {
  const run = started({ settings: { level: 'report' } });
  expect(ask(nothingWasEdited, run.look('base'))).toEqual([]);
  expect(ask(nothingWasEdited, run.look('new'))).toEqual(['source_changed']);
  expect(ask(nothingWasEdited, run.add('looked', { tree: 'base', head: 'later' }))).toEqual(['source_changed']);
  expect(ask(nothingWasEdited, started().look('new'))).toEqual([]);
});

test('findingsAreReported: the report names each finding', () => {
  const run = started({ settings: { level: 'report' } })
    .look('base')
    .issue('sweep')
    .answer(DEFECT);
  expect(ask(findingsAreReported, run)).toEqual(['report_missing']);
  expect(ask(findingsAreReported, run.add('claimed', { findingsReport: 'F10 only' }))).toEqual(['report_missing']);
  expect(ask(findingsAreReported, run.add('claimed', { findingsReport: 'F1: off by one' }))).toEqual([]);
});
