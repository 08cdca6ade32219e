// The run's view of its working directory.

import { join } from 'node:path';
import { askGit } from '../git/git.ts';
import { type Camera, takeSnapshot } from '../git/snapshot.ts';
import { projectOf, storeOf } from '../ledger/catalog.ts';
import { withLock } from '../ledger/lock.ts';
import { hiddenDir, type RunRef } from '../ledger/places.ts';
import { installStamp } from '../room/installs/stamp.ts';
import type { Run } from './run.ts';

const SNAPSHOT_LOCK_MS = 15_000;

export function cameraOf(run: RunRef): Camera {
  return {
    store: storeOf(projectOf(run)),
    workdir: run.workdir,
    dir: join(run.dir, 'snapshots'),
  };
}

/** It holds copies of ignored files, secrets among them. */
export function inventoryDir(run: RunRef): string {
  return join(hiddenDir(run), 'inventory');
}

/** Takes a snapshot. `input` also changes with the installed packages, the spec and the plan. */
export async function observe(run: Run): Promise<{ tree: string; input: string }> {
  const camera = cameraOf(run);
  const tree = await withLock(camera.dir, () => takeSnapshot(camera), SNAPSHOT_LOCK_MS);
  return { tree, input: inputOf(run, tree) };
}

export function inputOf({ workdir, state }: Run, tree: string): string {
  return [tree, installStamp(workdir, state.checkDir), state.spec?.digest, state.plan?.digest].join(' ').trim();
}

/** Only a run that may not commit follows HEAD. */
export function headOf({ workdir, state }: Run): string | undefined {
  return state.settings.level === 'report'
    ? askGit(['rev-parse', '--verify', '--quiet', 'HEAD'], { cwd: workdir })
    : undefined;
}
