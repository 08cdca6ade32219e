import { DEFAULT_DRY_SWEEPS } from '../records.ts';
import type { Rule } from '../rule.ts';
import type { RunState } from '../state.ts';
import type { Round } from '../ticket-types.ts';
import { finishedRounds, isCurrent, verdictsOf } from '../tickets.ts';
import { dispatch } from './dispatch.ts';

export const LENSES = [
  'boundaries',
  'error handling',
  'state transitions',
  'untrusted input',
  'concurrency',
  'resource lifetimes',
  'data integrity',
  'interface contracts',
  'numbers',
  'time and dates',
  'text and locale',
  'serialization',
  'injection',
  'authorization',
  'performance',
  'dependencies',
] as const;

export const DEPTHS = ['module logic', 'flow across modules', 'hostile input'] as const;

export interface SweepProgress {
  /** Dry sweeps in a row on the tree as it stands. Any edit resets it: only its name says that a file is a test. */
  dryStreak: number;
  /** How many depths have had a whole round of the catalogue come up dry. */
  dryDepths: number;
  /** The lenses that have come up dry at the present depth since the last finding. */
  dryLenses: string[];
}

export function sweepProgress(state: RunState): SweepProgress {
  const isDry = (round: Round): boolean =>
    verdictsOf(state, round).every(
      ({ findings, earlier }) =>
        findings.every((finding) => finding.class !== 'defect') && !Object.values(earlier).includes('open'),
    );
  const progress: SweepProgress = { dryStreak: 0, dryDepths: 0, dryLenses: [] };
  for (const round of finishedRounds(state, 'sweep')) {
    progress.dryStreak = isDry(round) && isCurrent(state, round) ? progress.dryStreak + 1 : 0;
    progress.dryLenses = isDry(round) ? [...progress.dryLenses, round.lens ?? ''] : [];
    if (state.settings.sweep === 'exhaustive' && progress.dryLenses.length === LENSES.length) {
      Object.assign(progress, { dryDepths: progress.dryDepths + 1, dryLenses: [] });
    }
  }
  return progress;
}

export const sweepsAreDry: Rule = (state) => {
  const { sweep, drySweeps = DEFAULT_DRY_SWEEPS } = state.settings;
  const { dryStreak, dryDepths, dryLenses } = sweepProgress(state);
  const isGoingDeeper = sweep === 'exhaustive' && dryDepths < DEPTHS.length;
  if (sweep === 'none' || (!isGoingDeeper && dryStreak >= drySweeps)) return [];
  const depth = Math.min(dryDepths, DEPTHS.length - 1);
  const bar = isGoingDeeper
    ? `depth ${depth + 1}/${DEPTHS.length} (${DEPTHS[depth]}), ${dryLenses.length}/${LENSES.length} lenses dry`
    : `${dryStreak}/${drySweeps} dry sweeps in a row`;
  // Taking the lenses in turn is taking the least recently used.
  const lens = LENSES[finishedRounds(state, 'sweep').length % LENSES.length];
  return dispatch(state, { job: 'sweep', from: state.base, lens, depth }, bar);
};
