// Node copies every byte on APFS, where the system's own cp makes clones, which are quick and take no room.
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join, posix } from 'node:path';
import { listFolder } from '../../../system/disk.ts';
import { removeFolders } from '../../../system/process/scratch.ts';

/** Clones the folders and the plain files that `isWanted`, on macOS. The caller copies whatever is then missing. */
export function cloneFolder(from: string, to: string, isWanted: (path: string) => boolean): void {
  if (process.platform !== 'darwin') return;
  const prune = (folder: string): void => {
    for (const entry of listFolder(join(to, folder))) {
      const path = posix.join(folder, entry.name);
      if (!isWanted(path) || !(entry.isFile() || entry.isDirectory())) rmSync(join(to, path), { recursive: true });
      else if (entry.isDirectory()) prune(path);
    }
  };
  // With the dot, an install that is itself a link stands for the folder that it leads to.
  if (spawnSync('/bin/cp', ['-cRP', `${from}/.`, to], { stdio: 'ignore' }).status === 0) prune('.');
  else removeFolders([to]);
}
