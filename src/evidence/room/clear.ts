// Removes a room, and what a hold-out left in the build caches that outlive it.

import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { listFolder, statOf } from '../../system/disk.ts';
import { removeFolders } from '../../system/process/remove-folders.ts';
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
  const problem = folders.length > 0 ? removeFolders(folders) : undefined;
  if (problem !== undefined) throw new RoomError(`The clean room could not be removed: ${problem}`);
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
