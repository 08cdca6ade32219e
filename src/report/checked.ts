// What proves the work, and what no one observed.
import { commandsOf } from '../core/criteria.ts';
import { count, describeResult, some } from '../core/phrases.ts';
import { freshTrial } from '../core/proof.ts';
import { caveatsOf, describeProof } from '../core/proof-words.ts';
import { describeUnrunSuite } from '../core/rules/plan.ts';
import { baseCheck, checksOf, freshCheck, isAboutNow, type RecordedCheck, type RunState } from '../core/state.ts';
import { wholeReview } from '../core/tickets.ts';
import { describeReview, notObserved } from './review.ts';
import { standingsOf } from './standing.ts';

export function describeEvidence(state: RunState, shown: number): string[] {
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
  const overall = `${met.length} of ${total} criteria have evidence${manual > 0 ? `, ${manual} by your word` : ''}`;
  return [
    ...(total === undefined ? [] : [overall]),
    ...describeProof(state, shown),
    ...driven,
    ...results,
    ...describeReview(state),
  ];
}

/** A room has other tests than the working directory, so its own count is given where that differs. */
function inCleanCopy(state: RunState, check: RecordedCheck): string {
  const room = freshCheck(state, check.command, 'room');
  if (room?.result !== 'pass') return '';
  const passed = room.tests?.passed;
  if (passed === undefined || passed === check.tests?.passed)
    return `, also in a clean copy${testsInRoom(state, check, room)}`;
  const trial = freshTrial(state, check.command, 'new-tests');
  const added = trial?.tests && !trial.shortfall ? `, and ${trial.tests.passed} with the new and changed files` : '';
  return `; a clean copy passed ${passed}${testsInRoom(state, check, room)}${added}`;
}

function testsInRoom(state: RunState, { command, tests }: RecordedCheck, room: RecordedCheck): string {
  const before = baseCheck(state, command)?.tests;
  const areAllNew = tests && !(before && before.passed + before.failed + before.errored > 0);
  const isOriginal = !room.setup?.taken?.some((layer) => layer !== 'unknown');
  const hasOtherSettings = state.audit?.oracle.some(({ isFree, isTest, layer }) => layer && !isFree && !isTest);
  const kinds = [
    ...(areAllNew
      ? []
      : [`the ${isOriginal ? 'original' : 'changed'} tests${hasOtherSettings ? ' and settings' : ''}`]),
    ...(state.settings.holdout ? ['the hold-outs'] : []),
  ];
  return kinds.length > 0 ? ` with ${kinds.join(' and ')}` : '';
}

export function describeUnobserved(state: RunState): string[] {
  if (state.changed?.count === 0 && state.phase === 'waiting') return ['nothing, since no file has changed'];
  const commands = commandsOf(state);
  const gone = state.audit?.look === state.look ? state.audit.tally?.gone.count : 0;
  const later = state.reopenings.at(-1);
  const latest = commands.flatMap((command) => checksOf(state, command, 'base', 'current').slice(-1));
  const nameless = latest.filter(({ tests }) => !tests).map(({ command }) => command);
  const warnings = state.spec?.warnings ?? [];
  return [
    ...caveatsOf(state),
    ...(gone ? [`${count(gone, 'test')} that ran at the start, and no longer`] : []),
    ...(later ? [`whether any test covers what you added on reopening: ${later}`] : []),
    ...latest.flatMap(({ command, tests }) =>
      tests?.skipped ? `${command} skips ${count(tests.skipped, 'test')}` : [],
    ),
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
