// Two changes that each pass may fail together, so a merge is checked before the checkout gets it.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { commandsOf } from '../../core/criteria.ts';
import type { CheckRun } from '../../core/evidence.ts';
import { packageSource } from '../../features/worktree/open.ts';
import { joinNul } from '../../system/git/git.ts';
import { inStore } from '../../system/git/store.ts';
import { type Run, snapshotterOf } from '../../system/ledger/run.ts';
import { fixEnvironment } from '../environment.ts';
import { inRoom } from '../gather/clean-room.ts';
import { withChangedFiles } from './checkout.ts';

/** Runs the run's checks on the merge in a clean room, and gives the first that does not pass. */
export async function findRedCheck(
  run: Run,
  checkout: string,
  proved: string,
  merge: string,
  commands = commandsOf(run.state),
): Promise<CheckRun | undefined> {
  const tree = snapshotOfMerge(run, checkout, proved, merge);
  // The room takes its packages from the worktree, which has those that the run added.
  const { worktree } = run.state;
  const host =
    existsSync(run.workdir) || !worktree ? run : { ...run, workdir: packageSource({ ...worktree, checkout }) };
  await fixEnvironment(run, { hosts: {} }, checkout, run.state.checkDir);
  for (const command of commands) {
    const { evidence } = await inRoom(host, 'room', command, tree);
    if (evidence.result !== 'pass') return { ...evidence, input: tree, inputAfter: tree };
  }
  return undefined;
}

/** Lays what the merge adds to the proved commit over the proved snapshot, which also holds what no commit can. */
function snapshotOfMerge(run: Run, checkout: string, proved: string, merge: string): string {
  const { store } = snapshotterOf(run);
  return withChangedFiles(run, checkout, [proved, merge], (workTree, paths) => {
    const indexFile = join(workTree, '../snapshot-index');
    inStore(store, ['read-tree', run.state.tree], { indexFile });
    const input = joinNul(paths);
    inStore(store, ['update-index', '--add', '--remove', '--replace', '-z', '--stdin'], { indexFile, workTree, input });
    return inStore(store, ['write-tree'], { indexFile }).toString().trim();
  });
}
