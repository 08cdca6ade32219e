import { existsSync } from 'node:fs';
import { isAlive } from '../../system/process/liveness.ts';
import type { Run } from '../run.ts';

/** A host that is killed, or whose copy of the plugin is removed, fires no hook. So its run still counts as running. */
export function hasHostGone({ state }: Run): boolean {
  if (state.phase !== 'running' || !state.owner) return false;
  const { process: host, plugin } = state.owner;
  return (plugin !== undefined && !existsSync(plugin)) || (host !== undefined && !isAlive(host));
}
