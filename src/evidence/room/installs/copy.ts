// Copies an install to a worktree or a room. Through a link, hard or symbolic, a write would reach the user's packages.

import { existsSync, mkdirSync, readlinkSync, symlinkSync } from 'node:fs';
import { dirname, isAbsolute, join, posix, relative, resolve } from 'node:path';
import { listFolder, statOf, unlessAbsent } from '../../../system/disk.ts';
import type { Layout } from '../../../toolchains/installs.ts';
import { copyFile, copyLink, copyRelocated, type RoomBuilder } from '../builder.ts';
import { cloneFolder } from './clone.ts';

export interface Copy {
  from: string;
  to: string;
  layout: Layout;
}

/**
 * Copies what `to` lacks, and turns the paths of the project in scripts and links to the builder's root. `isSkipped`
 * gets paths within the install. Returns the folders that it went into.
 */
export function copyInstall(
  builder: RoomBuilder,
  { from, to, layout }: Copy,
  isSkipped: (path: string) => boolean,
): string[] {
  const entered: string[] = [];
  let scripts: Set<string> | undefined;
  const isScript = (path: string): boolean => {
    scripts ??= new Set(layout.listParts(from, true).flatMap((part) => (part.mayNameProject ? part.path : [])));
    return path !== '.' && (scripts.has(path) || isScript(posix.dirname(path)));
  };
  const copyFolder = (folder: string): void => {
    entered.push(folder);
    const isNew = mkdirSync(join(to, folder), { recursive: true }) !== undefined;
    for (const entry of listFolder(join(from, folder))) {
      const path = posix.join(folder, entry.name);
      if (isSkipped(path)) continue;
      const [original, place] = [join(from, path), join(to, path)];
      const present = isNew ? undefined : statOf(place);
      if (present && !(present.isDirectory() && entry.isDirectory())) continue;
      if (entry.isDirectory()) copyFolder(path);
      else if (entry.isSymbolicLink()) unlessAbsent(() => copyInstalledLink(builder, original, place));
      else if (entry.isFile() && isScript(path)) unlessAbsent(() => copyRelocated(builder, original, place));
      else if (entry.isFile()) unlessAbsent(() => copyFile(original, place));
    }
  };
  if (!statOf(to)) cloneFolder(from, to, (path) => !isSkipped(path) && !isScript(path));
  copyFolder('.');
  return entered;
}

/** A link to a workspace package, or into another install of the project, must lead to the copy's. */
function copyInstalledLink(builder: RoomBuilder, original: string, place: string): void {
  const target = readlinkSync(original);
  const destination = resolve(dirname(original), target);
  const twin = builder.relocate(destination);
  if (twin === destination || (!isAbsolute(target) && !existsSync(destination) && existsSync(original)))
    copyLink(builder, relative(builder.workdir, original), target, place);
  else symlinkSync(isAbsolute(target) ? twin : target, place);
}
