import { roomDirOf } from '../../system/ledger/places.ts';
import { removeFolders } from '../../system/process/remove-folders.ts';
import { sandboxCacheDir } from '../gather/sandbox.ts';
import type { Run } from '../run.ts';

/** Removes the clean room and the build caches, which can be large. */
export function removeScratch(run: Run): void {
  removeFolders([roomDirOf(run), sandboxCacheDir(run)]);
}
