import { isAlive } from '../../process/liveness.ts';
import type { Run } from '../run.ts';

/** A host that is killed fires no hook, so its run is still marked as running. */
export function hasHostGone({ state }: Run): boolean {
  const host = state.owner?.process;
  return state.phase === 'running' && host !== undefined && !isAlive(host);
}
