import { releaseCopies } from '../../evidence/room/release.ts';
import { type RunRef, roomDirOf, sandboxCacheDir } from '../../system/ledger/places.ts';
import { removeFolders } from '../../system/process/scratch.ts';
import { noteSecrets } from '../../system/secrets/known.ts';
import { forgetEnvironment } from '../environment.ts';
import { inventoryDir } from '../workspace.ts';

/** Removes what only a live run needs: the environment, the clean room, the build caches and the copies of ignored files. */
export function removeScratch(run: RunRef): void {
  forgetEnvironment(run);
  removeFolders([roomDirOf(run), sandboxCacheDir(run)]);
  releaseCopies(run.workdir, inventoryDir(run));
  noteSecrets(run);
}
