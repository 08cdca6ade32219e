// A run as the layers below the gate know it: where it lies, and the fold of its ledger.
import { join } from 'node:path';
import type { RunState } from '../../core/state.ts';
import type { Snapshotter } from '../git/snapshot.ts';
import { projectOf, storeOf } from './catalog.ts';
import type { RunRef } from './places.ts';

export interface Run extends RunRef {
  state: RunState;
}

export function snapshotterOf(run: RunRef): Snapshotter {
  return { store: storeOf(projectOf(run)), workdir: run.workdir, dir: join(run.dir, 'snapshots') };
}
