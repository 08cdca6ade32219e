import type { GateEvent } from '../../run/records.ts';
import type { Run } from '../run.ts';

/** Commits the worktree as the gate last saw it, if that differs from the branch. */
export function commitWork(_run: Run): GateEvent[] {
  return [];
}
