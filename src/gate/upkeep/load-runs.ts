import { UnknownVersionError } from '../../system/ledger/ledger.ts';
import type { RunRef } from '../../system/ledger/places.ts';
import { loadRun, type Run } from '../run.ts';

/** Sets apart the runs that a newer build wrote. */
export function loadRuns(refs: RunRef[]): { runs: Run[]; unreadable: string[] } {
  const runs: Run[] = [];
  const unreadable: string[] = [];
  for (const ref of refs) {
    try {
      runs.push(loadRun(ref));
    } catch (error) {
      if (!(error instanceof UnknownVersionError)) throw error;
      unreadable.push(ref.name);
    }
  }
  return { runs, unreadable };
}
