// What fresh readers did, and what no one looked at.
import { levelOf } from '../core/levels.ts';
import { count, some } from '../core/phrases.ts';
import { DEPTHS, LENSES, sweepProgress } from '../core/rules/sweeps.ts';
import type { RunState } from '../core/state.ts';
import { finishedRounds, verdictsOf, wholeReview } from '../core/tickets.ts';

export function describeReview(state: RunState): string[] {
  const rounds = finishedRounds(state, 'plan', 'candidate', 'fixes', 'cumulative', 'challenge').length;
  const sweeps = finishedRounds(state, 'sweep').length;
  const defects = state.findings.filter((finding) => finding.class === 'defect').length;
  const parts = [
    ...(rounds > 0 ? [count(rounds, 'review round')] : []),
    ...(sweeps > 0 ? [count(sweeps, 'sweep')] : []),
  ];
  return parts.length > 0 ? [`${parts.join(' and ')} found ${count(defects, 'defect')}`] : [];
}

export function notObserved(state: RunState): string[] {
  const review = wholeReview(state);
  const skipped = review
    ? [...review.unseen, ...verdictsOf(state, review).flatMap(({ notLookedAt }) => notLookedAt ?? [])]
    : [];
  return [
    ...(review || !levelOf(state.settings).mayEdit ? [] : [whyUnreviewed(state)]),
    ...(skipped.length > 0 ? [`no reviewer looked at ${some(skipped, skipped.length, 10)}`] : []),
    ...uncovered(state),
  ];
}

function whyUnreviewed(state: RunState): string {
  if (state.settings.assurance === 'light') return 'no one reviewed the change (assurance light)';
  return finishedRounds(state, 'candidate').length > 0
    ? 'the change as a whole has not been reviewed since its last edit'
    : 'no one has reviewed the change';
}

export function uncovered(state: RunState): string[] {
  const { sweep } = state.settings;
  const { dryDepths, dryLenses } = sweepProgress(state);
  if (sweep === 'none' || dryDepths >= DEPTHS.length) return [];
  const used = sweep === 'exhaustive' ? dryLenses : finishedRounds(state, 'sweep').map(({ lens }) => lens ?? '');
  const unused = LENSES.filter((lens) => !used.includes(lens));
  const deeper = DEPTHS.slice(dryDepths + 1);
  const covered = `the hunts for bugs in ${DEPTHS[dryDepths]} covered ${[...new Set(used)].join(', ') || 'no topic yet'}`;
  return [
    [
      covered,
      ...(unused.length > 0 ? [`Topics not covered: ${unused.join(', ')}`] : []),
      ...(deeper.length > 0 ? [`Not looked at: ${deeper.join(', ')}`] : []),
    ].join('. '),
  ];
}
