// Lays a room's files: the tree, the ignored files, and the hold-out.

import { constants, mkdirSync, readFileSync, readlinkSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join, posix, resolve } from 'node:path';
import { listFolder, signatureOf, statOf, statThroughLinks, unlessAbsent } from '../../system/disk.ts';
import type { Store } from '../../system/git/store.ts';
import { checkoutTree, type Entry, LARGE_FILE_PREFIX, SYMLINK_MODE, standInFor } from '../../system/git/trees.ts';
import { isWithin } from '../../system/text/paths.ts';
import { isCacheName } from '../../toolchains/lookup.ts';
import { copyFile, copyLink, findVacancy, type RoomBuilder } from './builder.ts';
import { type Carried, pathOfCopy } from './stored.ts';
import { RoomError } from './types.ts';

/** Turns stand-ins into the large files they stand for, and keeps the tree's links from leading back to the project. */
export function mendLinks(builder: RoomBuilder, entries: Map<string, Entry>): void {
  for (const [path, { mode }] of entries) {
    const place = join(builder.root, path);
    const target = mode === SYMLINK_MODE ? unlessAbsent(() => readlinkSync(place)) : undefined;
    if (target?.startsWith(LARGE_FILE_PREFIX)) {
      const stats = statOf(join(builder.workdir, path));
      if (!stats || standInFor(stats) !== target)
        throw new RoomError(`${path} is too large for a snapshot and has changed, so its earlier content is lost.`);
      rmSync(place);
      copyFile(join(builder.workdir, path), place);
    } else if (target && (isAbsolute(target) || !isWithin(resolve(dirname(place), target), builder.root))) {
      rmSync(place);
      copyLink(builder, path, target, place);
    }
  }
}

export function keepTree(store: Store, tree: string, root: string, paths: string[]): () => void {
  const sign = (path: string): string | undefined => {
    const stats = statOf(join(root, path));
    return stats?.isFile() ? signatureOf(stats) : undefined;
  };
  const before = paths.map(sign);
  return () => {
    const written = paths.filter((path, at) => before[at] !== undefined && sign(path) !== before[at]);
    if (written.length > 0) checkoutTree(store, tree, root, written);
  };
}

/** Ignored files end up older than every file of the tree, so that build tools make them again. */
export function layIgnored(builder: RoomBuilder, dir: string, files: Carried[], latest: number, put = copyFile): void {
  for (const { path, mode, mtimeMs, target, copy, signature } of files) {
    const place = findVacancy(builder, path);
    if (!place) continue;
    const original = join(builder.workdir, path);
    const stats = signature ? statOf(original) : undefined;
    if (target) copyLink(builder, path, target, place);
    else if ((mode & constants.S_IFMT) === constants.S_IFDIR) mkdirSync(place);
    else if (copy) put(pathOfCopy(dir, copy), place, mode);
    else if (stats && signatureOf(stats) === signature) unlessAbsent(() => put(original, place));
    const time = new Date(Math.min(mtimeMs, latest));
    if (!target) unlessAbsent(() => utimesSync(place, time, time));
  }
}

/** Gives the places of the files. */
export function layOverlay(builder: RoomBuilder, from: string, at: string): string[] {
  if (!statThroughLinks(from)?.isDirectory()) throw new RoomError(`The hold-out folder ${from} is not there.`);
  const places: string[] = [];
  for (const entry of listFolder(from).filter(({ name }) => name !== '.git' && !isCacheName(name))) {
    const [source, path] = [join(from, entry.name), posix.join(at, entry.name)];
    const stats = statThroughLinks(source);
    if (stats?.isDirectory()) places.push(...layOverlay(builder, source, path));
    if (!stats?.isFile()) continue;
    const place = builder.reach(path);
    if (!place)
      throw new RoomError(`Hold-out files cannot go in ${at}: it is a file, or it leads out of the clean room.`);
    rmSync(place, { recursive: true, force: true });
    copyFile(source, place);
    places.push(place);
  }
  return places;
}

const LONG_AGO = new Date(Date.UTC(2000, 0));

/**
 * Tells from access times whether files were read: a read moves a time that is older than the file's last change. The
 * answer is true only where the file system records reads, which is tried out on the file `trial`.
 */
export function watchUnread(files: string[], trial: string): () => boolean {
  writeFileSync(trial, 'read me');
  for (const file of [trial, ...files]) utimesSync(file, LONG_AGO, statSync(file).mtime);
  readFileSync(trial);
  const isUnread = (file: string): boolean => Number(statOf(file)?.atimeMs) === LONG_AGO.getTime();
  return () => !isUnread(trial) && files.every(isUnread);
}
