// Removes a room, and what a hold-out left in the build caches that outlive it.
import { spawnSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { listFolder, statOf } from './disk.ts';
import { RoomError } from './types.ts';

export interface Grounds {
  /** Holds the room and nothing that outlives it. */
  scratch: string;
  cache: string;
  /** Exists from before hold-out files are laid until all trace of them is gone. */
  holdoutMark: string;
}

export function groundsOf(roomDir: string): Grounds {
  return { scratch: join(roomDir, 'scratch'), cache: join(roomDir, 'cache'), holdoutMark: join(roomDir, 'holdout') };
}

export function clearGrounds({ scratch, cache, holdoutMark }: Grounds): void {
  // Python trusts bytecode whose source has the same size and the same time to the second.
  const folders = [scratch, join(cache, 'python', scratch)].filter((folder) => existsSync(folder));
  if (folders.length > 0 && spawnSync('rm', ['-rf', ...folders]).status !== 0) {
    spawnSync('chmod', ['-R', 'u+rwX', ...folders]);
    const { status, stderr } = spawnSync('rm', ['-rf', ...folders]);
    if (status !== 0) throw new RoomError(`The clean room could not be removed: ${String(stderr).trim()}`);
  }
  const since = statOf(holdoutMark)?.mtimeMs;
  if (since === undefined) return;
  removeNewer(join(cache, 'cargo'), since);
  rmSync(holdoutMark);
}

function removeNewer(folder: string, since: number): void {
  for (const entry of listFolder(folder)) {
    const path = join(folder, entry.name);
    const stats = statOf(path);
    if (entry.isDirectory()) removeNewer(path, since);
    else if (stats && stats.mtimeMs >= since) rmSync(path, { force: true });
  }
}
