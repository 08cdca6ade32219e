// The five lines that open every account of a run.

import { commandsOf } from '../core/criteria.ts';
import { levelOf } from '../core/levels.ts';
import { count, describeResult, some } from '../core/phrases.ts';
import { freshTrial } from '../core/proof.ts';
import { describeProof, describeTestCounts } from '../core/proof-words.ts';
import { describeUnrunSuite } from '../core/rules/plan.ts';
import { baseCheck, checksOf, freshCheck, isAboutNow, type RecordedCheck, type RunState } from '../core/state.ts';
import { wholeReview } from '../core/tickets.ts';
import { oneLine } from '../system/text/plain.ts';
import { remarksOn } from './remarks.ts';
import { describeReview, notObserved } from './review.ts';
import { standingsOf } from './standing.ts';
import type { RunView } from './view.ts';

/** A page shows each clause on a line of its own, and plain text runs them together. */
const CLAUSE_BREAK = ';\n';

export function summaryOf(run: RunView, prefix: string): { label: string; text: string }[] {
  const { state } = run;
  return [
    { label: 'Changed', text: changed(state) },
    { label: 'Checked', text: checked(state) },
    {
      label: 'To review',
      text:
        some(remarksOn(state), undefined, 4, CLAUSE_BREAK) ||
        (state.phase === 'done' ? 'nothing was waived or left open' : 'nothing was waived'),
    },
    {
      label: 'Remaining limits',
      text: remainingLimits(state).join(CLAUSE_BREAK) || 'done means that these checks passed, no more',
    },
    { label: 'Next step', text: nextStep(run, prefix) },
  ];
}

export function summarize(run: RunView, prefix: string): string[] {
  return summaryOf(run, prefix).map(({ label, text }) => oneLine(`${label}: ${text}`, 800));
}

function changed({ audit, look }: RunState): string {
  if (audit?.look !== look) return 'not counted until the checks pass; donegate diff shows the work so far';
  const { count: total, paths } = audit.changed;
  return total === 0 ? 'no file' : `${count(total, 'file')}: ${some(paths, total, 5)}`;
}

function checked(state: RunState): string {
  const criteria = standingsOf(state).filter(({ isOptional }) => !isOptional);
  const driven = criteria.filter(({ scenario }) => scenario !== undefined).map(({ evidence }) => evidence);
  const results = [...new Set([...commandsOf(state), ...state.commands])].map((command) => {
    const check = checksOf(state, command, 'base', 'current', 'extra').at(-1);
    if (!isAboutNow(state, check)) return `${command}: not run on this tree`;
    return `${command}: ${describeResult(check)}${inCleanCopy(state, check)}`;
  });
  const met = criteria.filter(({ standing }) => standing === 'met');
  const manual = met.filter(({ kind }) => kind === 'manual').length;
  const total =
    state.spec && state.spec.criteria.filter(({ isOptional }) => !isOptional).length + state.commands.length;
  const overall =
    total === undefined
      ? []
      : [`${met.length} of ${total} criteria have evidence${manual > 0 ? `, ${manual} by your word` : ''}`];
  const checks = results.length > 2 ? [`${count(results.length, 'command')} (see donegate report)`] : results;
  return (
    [
      ...overall,
      ...checks,
      ...describeProof(state),
      ...describeTestCounts(state),
      ...driven,
      ...describeReview(state),
    ].join(CLAUSE_BREAK) || 'nothing, since the run has no check'
  );
}

/** A room has other tests than the working directory, so its own count is given where that differs. */
function inCleanCopy(state: RunState, check: RecordedCheck): string {
  const room = freshCheck(state, check.command, 'room');
  if (room?.result !== 'pass') return '';
  const passed = room.tests?.passed;
  if (passed === undefined || passed === check.tests?.passed)
    return `, also in a clean copy${testsInRoom(state, check)}`;
  const trial = freshTrial(state, check.command, 'new-tests');
  const added = trial?.tests && !trial.shortfall ? `, and ${trial.tests.passed} there with the new ones` : '';
  return `, ${passed} in a clean copy${testsInRoom(state, check)}${added}`;
}

function testsInRoom(state: RunState, { command, tests }: RecordedCheck): string {
  const before = baseCheck(state, command)?.tests;
  const areAllNew = tests && !(before && before.passed + before.failed + before.errored > 0);
  const isOriginal = state.audit?.oracle.every(({ isFree }) => isFree);
  const kinds = [
    ...(areAllNew ? [] : [`the ${isOriginal ? 'original' : 'changed'} tests`]),
    ...(state.settings.holdout ? ['the hold-outs'] : []),
  ];
  return kinds.length > 0 ? ` with ${kinds.join(' and ')}` : '';
}

export function remainingLimits(state: RunState): string[] {
  const commands = commandsOf(state);
  const nameless = commands.filter((command) => {
    const last = checksOf(state, command, 'base', 'current').at(-1);
    return last && !last.tests;
  });
  const warnings = state.spec?.warnings ?? [];
  return [
    ...describeUnrunSuite(state),
    ...notObserved(state),
    ...(commands.length > 0 && !state.settings.holdout && !wholeReview(state)
      ? ['code fitted to the visible tests would pass too']
      : []),
    ...(state.plan && !wholeReview(state) ? ["the agent chose each criterion's check"] : []),
    ...(warnings.length > 0 ? [some(warnings, undefined, 1)] : []),
    ...(nameless.length > 0 ? [`${some(nameless)} named no tests`] : []),
  ];
}

function nextStep({ name, state }: RunView, prefix: string): string {
  const { phase, delivery, worktree, settings } = state;
  if (phase === 'running') return 'none, the agent is at work';
  if (phase === 'waiting') return `answer what ${prefix}status asks`;
  if (phase !== 'done') return 'keep or revert the changes; they are not proved';
  if (!levelOf(settings).mayEdit) return `read the findings, with donegate report ${name}`;
  if (delivery) return delivery.detail;
  if (state.audit?.changed.count === 0) return 'none, since nothing was changed';
  return worktree
    ? `read the branch ${worktree.branch}, then bring it in with donegate harvest ${name}`
    : 'read the diff, then commit it';
}
