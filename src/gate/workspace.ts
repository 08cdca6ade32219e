// The run's view of its working directory.

import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { quote } from 'shell-quote';
import { isLive } from '../core/state.ts';
import { installStamp } from '../evidence/room/installs/stamp.ts';
import { InputError } from '../system/errors.ts';
import { takeSnapshot } from '../system/git/snapshot.ts';
import { withLock } from '../system/ledger/lock.ts';
import { hiddenDir, type RunRef } from '../system/ledger/places.ts';
import { type Run, snapshotterOf } from '../system/ledger/run.ts';
import { noteSecrets } from '../system/secrets/known.ts';
import { environmentOf } from './environment.ts';

const SNAPSHOT_LOCK_MS = 15_000;

/** While the run is live it holds copies of ignored files, secrets among them. */
export function inventoryDir(run: RunRef): string {
  return join(hiddenDir(run), 'inventory');
}

/** Takes a snapshot. `input` also changes with the installed packages, the spec and the plan. */
export async function observe(run: Run): Promise<{ tree: string; input: string }> {
  refuseLostFolder(run);
  if (isLive(run.state)) noteSecrets(run);
  const snapshotter = snapshotterOf(run);
  const tree = await withLock(snapshotter.dir, () => takeSnapshot(snapshotter), SNAPSHOT_LOCK_MS);
  return { tree, input: inputOf(run, tree) };
}

/** An agent's next write makes a deleted worktree's folder again. Its snapshot would commit the loss of every file. */
function refuseLostFolder({ name, workdir, state: { worktree } }: Run): void {
  if (existsSync(worktree ? join(workdir, '.git') : workdir)) return;
  if (!worktree) throw new InputError(`${workdir} is gone. Put it back and resume, or end the run.`);
  // git takes up its old record of a worktree only where the folder above is there.
  const restore = `mkdir -p ${quote([dirname(workdir)])} && git worktree add -f ${quote([workdir, worktree.branch])}`;
  throw new InputError(
    `the worktree is gone, but its branch has every finished pass. To go on, ${existsSync(workdir) ? 'move away what is left of it, ' : ''}run \`${restore}\`, ` +
      `install what it needs, and resume. Or end the run, and take its work with \`donegate harvest ${name} --force\`.`,
  );
}

export function inputOf(run: Run, tree: string): string {
  const { workdir, state } = run;
  return [tree, installStamp(workdir, state.checkDir, environmentOf(run)), state.spec?.digest, state.plan?.digest]
    .join(' ')
    .trim();
}
