import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { hiddenDir } from '../../ledger/places.ts';
import { sandboxCacheDir } from '../gather/sandbox.ts';
import type { Run } from '../run.ts';

/** Removes the clean room and the build caches, which can be large. Some tools leave read-only folders in them. */
export function removeScratch(run: Run): void {
  const folders = [join(hiddenDir(run), 'room'), sandboxCacheDir(run)];
  spawnSync('/bin/sh', ['-c', 'rm -rf "$@" || { chmod -R u+rwX "$@"; rm -rf "$@"; }', 'sh', ...folders]);
}
