// A test runner in the checkout would collect the tests of every worktree, so one that is not needed is taken away.
import { existsSync } from 'node:fs';
import { isLive } from '../../core/state.ts';
import { removeFolder } from '../../features/worktree/folders.ts';
import { reopenWorktree } from '../../features/worktree/open.ts';
import { readOpening } from '../../features/worktree/opening.ts';
import { InputError } from '../../system/errors.ts';
import { projectOf } from '../../system/ledger/catalog.ts';
import { withLock } from '../../system/ledger/lock.ts';
import { liveRunIn } from '../find-run.ts';
import { noteInventory } from '../prepare-run.ts';
import type { Run } from '../run.ts';
import { findLooseFiles, tipOf } from './loose-ends.ts';

/** Removes an ended run's worktree, if its branch holds everything. */
export async function putAway(run: Run): Promise<void> {
  const { worktree, checks, input, findingsReport } = run.state;
  if (!worktree || isLive(run.state) || findingsReport || !existsSync(run.workdir) || !tipOf(run, worktree)) return;
  // Later tasks get, and a merge is checked with, the packages that the run installed.
  const stampOf = (named: string): string | undefined => named.split(' ')[1];
  if (checks[0] && stampOf(checks[0].inputAfter) !== stampOf(input)) return;
  if ((await findLooseFiles(run, worktree)).length > 0) return;
  await withLock(projectOf(run), () => {
    if (!liveRunIn(projectOf(run), run.workdir)) removeFolder(run, readOpening(run).shadow.commonDir);
  });
}

/** Where the packages are that these runs installed. A worktree that holds anything else of its own passes nothing on. */
export async function findPackages(earlier: Run[]): Promise<string | undefined> {
  for (const run of earlier.toReversed()) {
    const { worktree } = run.state;
    if (worktree && existsSync(run.workdir) && (await findLooseFiles(run, worktree)).length === 0) return run.workdir;
  }
  return earlier.findLast(({ state }) => state.worktree?.packagesFrom)?.state.worktree?.packagesFrom;
}

/** Makes an ended run's worktree again from its branch, with the checkout's ignored files and packages. */
export async function bringBack(run: Run, prefix = 'donegate '): Promise<void> {
  const { worktree, harvested } = run.state;
  if (existsSync(run.workdir)) return;
  if (!worktree || harvested || !tipOf(run, worktree))
    throw new InputError(
      `The worktree of ${run.name} is gone, so it cannot be reopened. Start another run: ${prefix}loop GOAL`,
    );
  reopenWorktree(run, worktree);
  noteInventory(run, run.state.settings);
}
