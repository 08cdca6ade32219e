import { spawnSync } from 'node:child_process';
import { roomDirOf } from '../../ledger/places.ts';
import { sandboxCacheDir } from '../gather/sandbox.ts';
import type { Run } from '../run.ts';

/** Removes the clean room and the build caches, which can be large. Some tools leave read-only folders in them. */
export function removeScratch(run: Run): void {
  const folders = [roomDirOf(run), sandboxCacheDir(run)];
  spawnSync('/bin/sh', ['-c', 'rm -rf "$@" || { chmod -R u+rwX "$@"; rm -rf "$@"; }', 'sh', ...folders]);
}
