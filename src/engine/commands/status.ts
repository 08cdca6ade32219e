import { renderStatus } from '../../report/status.ts';
import type { Caller, Reply } from '../caller.ts';
import { findRun } from '../find-run.ts';
import type { Run } from '../run.ts';
import { observe } from '../workspace.ts';

export async function showStatus(caller: Caller, name: string): Promise<Reply> {
  const run = findRun(caller, name || undefined);
  return { toUser: renderStatus(run, caller.prefix, await hasMovedOn(run)) };
}

export async function hasMovedOn(run: Run): Promise<boolean> {
  if (run.state.phase !== 'done') return false;
  // A sandboxed caller cannot take a snapshot, and a worktree may be gone. The verdict itself is still worth showing.
  return observe(run).then(
    ({ tree }) => tree !== run.state.tree,
    () => false,
  );
}
