// Removes a room, and what a hold-out left in the folders that outlive it.

import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { listFolder, statOf } from '../../system/disk.ts';
import { removeFolders } from '../../system/process/scratch.ts';
import { RoomError } from './types.ts';

export interface Grounds {
  /** Holds the room and nothing that outlives it. */
  scratch: string;
  /** Build output, which checks write. */
  cache: string;
  /** The copies of the installs, while no room has them. */
  installs: string;
  /** Exists from before hold-out files are laid until all trace of them is gone. */
  holdoutMark: string;
}

export function groundsOf(roomDir: string): Grounds {
  return {
    scratch: join(roomDir, 'scratch'),
    cache: join(roomDir, 'cache'),
    installs: join(roomDir, 'installs'),
    holdoutMark: join(roomDir, 'holdout'),
  };
}

export function clearGrounds({ scratch, cache, installs, holdoutMark }: Grounds): void {
  const problem = existsSync(scratch) ? removeFolders([scratch]) : undefined;
  if (problem !== undefined) throw new RoomError(`The clean room could not be removed: ${problem}`);
  const since = statOf(holdoutMark)?.mtimeMs;
  if (since === undefined) return;
  for (const folder of [cache, installs]) removeNewer(folder, since);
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
