// Removes ended runs: their records, notes, worktrees, branches and snapshots.

import { lstatSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isLive } from '../../core/state.ts';
import { removeWorktree } from '../../features/worktree/folders.ts';
import { discardDraft } from '../../features/worktree/open.ts';
import { attempt, InputError } from '../../system/errors.ts';
import { findRepository } from '../../system/git/repository.ts';
import { forgetRun, listDrafts, listRuns, projectDir, projectOf } from '../../system/ledger/catalog.ts';
import { withLock } from '../../system/ledger/lock.ts';
import { notesFolder } from '../../system/ledger/places.ts';
import { oneLine } from '../../system/text/plain.ts';
import { removeScratch } from '../aftermath/tidy.ts';
import type { Caller } from '../caller.ts';
import { liveRunIn, loadRuns } from '../find-run.ts';
import { loadRun, type Run } from '../run.ts';
import { findLooseEnds } from './loose-ends.ts';
import { sweepStore } from './sweep-store.ts';

/** No start takes this long. */
const DRAFT_LIFE_MS = 86_400_000;
const SWEEP_WAITS = 'Snapshots stay on disk until a prune at which no run is live.';

export interface Pruning {
  olderThanMs: number;
  isForced?: boolean;
  isDryRun?: boolean;
}

export async function deleteRun(run: Run, { cwd, prefix }: Caller, isForced = false): Promise<string> {
  refuseLive(run, prefix);
  const { commonDir } = findRepository(cwd);
  const loose = isForced ? [] : await findLooseEnds(run, commonDir);
  const rescue = run.state.worktree ? `Keep it with ${prefix}harvest ${run.name} or by hand` : 'Bring it back first';
  if (loose.length > 0) {
    throw new InputError(
      `Deleting ${run.name} would lose work: ${loose.join('; ')}.\n` +
        `${rescue}, or drop it with ${prefix}delete ${run.name} --force`,
    );
  }
  await remove(run, commonDir, prefix);
  return [`Deleted ${run.name}.`, ...((await sweepStore(projectOf(run))) ? [] : [SWEEP_WAITS])].join('\n');
}

export async function pruneRuns(
  { cwd, prefix }: Caller,
  { olderThanMs, isForced, isDryRun }: Pruning,
): Promise<string> {
  const { commonDir } = findRepository(cwd);
  const project = projectDir(commonDir);
  const old = loadRuns(listRuns(project)).runs.filter(
    ({ state }) => !isLive(state) && Date.now() - (state.endedAt ?? state.clock) >= olderThanMs,
  );
  const lines: string[] = [];
  for (const run of old) {
    const guest = run.state.worktree && liveRunIn(project, run.workdir);
    const reasons = guest ? [`the run ${guest.name} works there`] : isForced ? [] : await findLooseEnds(run, commonDir);
    if (reasons.length > 0) lines.push(oneLine(`Kept ${run.name}: ${reasons.join('; ')}.`));
    else lines.push(`${isDryRun ? 'Would delete' : 'Deleted'} ${run.name}.`);
    if (reasons.length === 0 && !isDryRun) await remove(run, commonDir, prefix);
  }
  if (lines.length === 0) lines.push('No ended run is that old.');
  if (isDryRun) return lines.join('\n');
  // A hook may have been killed before it had tidied up. Under the lock, no run is being reopened.
  await withLock(project, () => {
    for (const run of loadRuns(listRuns(project)).runs) if (!isLive(run.state)) attempt(() => removeScratch(run));
  });
  for (const dir of listDrafts(project).filter((draft) => Date.now() - statSync(draft).mtimeMs > DRAFT_LIFE_MS)) {
    discardDraft(dir, commonDir);
    rmSync(dir, { recursive: true, force: true });
  }
  return [...lines, ...((await sweepStore(project)) ? [] : [SWEEP_WAITS])].join('\n');
}

/** Another run may have been started in place, in this run's worktree. */
function refuseLive(run: Run, prefix: string): void {
  const live = isLive(run.state) ? run : run.state.worktree && liveRunIn(projectOf(run), run.workdir);
  if (!live) return;
  throw new InputError(
    `The run ${live.name} is ${live.state.phase} in ${live.workdir}. End it first: ${prefix}stop ${live.name} --abandon`,
  );
}

async function remove(run: Run, commonDir: string, prefix: string): Promise<void> {
  await withLock(projectOf(run), () => {
    // It may have been reopened meanwhile.
    refuseLive(loadRun(run), prefix);
    forgetRun(run);
  });
  const notes = join(run.workdir, notesFolder(run));
  if (run.state.worktree) removeWorktree(run, run.state.worktree, commonDir);
  else if (lstatSync(dirname(notes), { throwIfNoEntry: false })?.isDirectory())
    rmSync(notes, { recursive: true, force: true });
  rmSync(run.dir, { recursive: true, force: true });
}
