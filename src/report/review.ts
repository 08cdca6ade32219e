// What fresh readers did, and what no one looked at.
import { count, some } from '../run/phrases.ts';
import { DEPTHS, LENSES, sweepProgress } from '../run/rules/sweeps.ts';
import type { RunState } from '../run/state.ts';
import { finishedRounds, verdictsOf, wholeReview } from '../run/tickets.ts';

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
    ...(review
      ? []
      : [
          state.settings.assurance === 'light'
            ? 'no one reviewed the change (assurance light)'
            : 'no one has reviewed the change as it stands',
        ]),
    ...(skipped.length > 0 ? [`no reviewer looked at ${some(skipped, skipped.length, 10)}`] : []),
    ...uncovered(state),
  ];
}

export function uncovered(state: RunState): string[] {
  const { sweep } = state.settings;
  const { dryDepths, dryLenses } = sweepProgress(state);
  if (sweep === 'none' || dryDepths >= DEPTHS.length) return [];
  const used = sweep === 'exhaustive' ? dryLenses : finishedRounds(state, 'sweep').map(({ lens }) => lens ?? '');
  const unused = LENSES.filter((lens) => !used.includes(lens));
  const deeper = DEPTHS.slice(dryDepths + 1);
  const covered = `sweeps of ${DEPTHS[dryDepths]} used the lenses ${[...new Set(used)].join(', ') || '(none yet)'}`;
  return [
    [
      covered,
      ...(unused.length > 0 ? [`lenses not used: ${unused.join(', ')}`] : []),
      ...(deeper.length > 0 ? [`depths not reached: ${deeper.join(', ')}`] : []),
    ].join('. '),
  ];
}
