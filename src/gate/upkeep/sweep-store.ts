// A project's runs share one store of snapshots. It is swept only while none of them can be writing to it.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isLive } from '../../core/state.ts';
import { loadRecord } from '../../evidence/room/stored.ts';
import { RoomError } from '../../evidence/room/types.ts';
import { readOpening } from '../../features/worktree/opening.ts';
import { GitError } from '../../system/git/git.ts';
import { inStore } from '../../system/git/store.ts';
import { prepareSweep } from '../../system/git/sweep.ts';
import { listDrafts, listRuns, storeOf } from '../../system/ledger/catalog.ts';
import { readLedger } from '../../system/ledger/ledger.ts';
import { withLock } from '../../system/ledger/lock.ts';
import { snapshotterOf } from '../../system/ledger/run.ts';
import { loadRuns } from '../find-run.ts';
import type { Run } from '../run.ts';
import { inventoryDir } from '../workspace.ts';

/** Frees the snapshots of removed runs. Returns false if that has to wait. */
export async function sweepStore(project: string): Promise<boolean> {
  const store = storeOf(project);
  if (!existsSync(store.gitDir)) return true;
  const needed = listNeeded(project);
  if (!needed) return false;
  const sweep = prepareSweep(store, needed);
  try {
    return await withLock(project, () => {
      const isUnchanged = listNeeded(project)?.join() === needed.join();
      if (isUnchanged) sweep.commit();
      return isUnchanged;
    });
  } finally {
    sweep.clear();
  }
}

function listNeeded(project: string): string[] | undefined {
  const { runs, unreadable } = loadRuns(listRuns(project));
  if (unreadable.length > 0 || listDrafts(project).length > 0 || runs.some(({ state }) => isLive(state)))
    return undefined;
  try {
    return [...new Set(runs.flatMap(neededBy))];
  } catch (error) {
    // What a broken run needs is not known.
    if (error instanceof GitError || error instanceof RoomError) return undefined;
    throw error;
  }
}

/** Whatever in the ledger looks like an object's name counts, so that a new kind of record needs no line here. */
function neededBy(run: Run): string[] {
  const { store, dir } = snapshotterOf(run);
  return [
    ...(JSON.stringify(readLedger(run)).match(/\b[0-9a-f]{40}(?:[0-9a-f]{24})?\b/g) ?? []),
    inStore(store, ['write-tree'], { indexFile: join(dir, 'index') })
      .toString()
      .trim(),
    loadRecord(inventoryDir(run), 'ignored').tree,
    ...(run.state.worktree ? [readOpening(run).tree] : []),
  ];
}
