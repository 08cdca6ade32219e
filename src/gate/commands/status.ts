import { renderStatus } from '../../report/status.ts';
import { renderHostGone } from '../../report/watch.ts';
import type { Caller, Reply } from '../caller.ts';
import { findRun, hasHostGone } from '../find-run.ts';
import type { Run } from '../run.ts';
import type { Flags } from '../typed/flags.ts';
import { observe } from '../workspace.ts';

export async function showStatus(caller: Caller, name: string, flags: Flags): Promise<Reply> {
  const run = findRun(caller, name || flags.run);
  const status = renderStatus({ ...run, hasMovedOn: await hasMovedOn(run) }, caller.prefix);
  return { toUser: hasHostGone(run) ? `${status}\n${renderHostGone(run)}` : status };
}

export async function hasMovedOn(run: Run): Promise<boolean> {
  if (run.state.phase !== 'done') return false;
  // A sandboxed caller cannot take a snapshot, and a worktree may be gone. The verdict itself is still worth showing.
  return observe(run).then(
    ({ tree }) => tree !== run.state.tree,
    () => false,
  );
}
