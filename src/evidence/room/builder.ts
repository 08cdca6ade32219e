// A room under construction: where paths of the project lead in it, and how to put a file there safely.
import {
  chmodSync,
  constants,
  copyFileSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { statOf, statThroughLinks, unlessAbsent } from '../../system/disk.ts';
import { isWithin } from '../../system/text/paths.ts';

const MAX_TEXT_BYTES = 16 * 2 ** 20;

export interface RoomBuilder {
  root: string;
  workdir: string;
  /** The project's folder as given, and its real path. */
  aliases: string[];
  /** Rewrites the project's paths in a text. */
  relocate(text: string): string;
  /** Makes the folders above a path and returns where it lies; undefined if a file or a link out is in the way. */
  reach(path: string): string | undefined;
}

/** `moves` are further folders that have a copy. */
export function openBuilder(workdir: string, root: string, moves: { from: string; to: string }[] = []): RoomBuilder {
  const aliases = [...new Set([realpathSync(workdir), resolve(workdir)])];
  const folders = new Map<string, string | undefined>([['.', root]]);
  const makeFolder = (path: string): string | undefined => {
    if (!folders.has(path)) folders.set(path, enter(reach(path)));
    return folders.get(path);
  };
  const enter = (folder: string | undefined): string | undefined => {
    if (!folder) return undefined;
    if (!statOf(folder)) mkdirSync(folder);
    const real = statThroughLinks(folder)?.isDirectory() ? realpathSync.native(folder) : '';
    return isWithin(real, root) ? real : undefined;
  };
  const reach = (path: string): string | undefined => {
    if (isAbsolute(path) || path.split('/').includes('..')) return undefined;
    const folder = makeFolder(dirname(path));
    return folder && join(folder, relative(dirname(path), path));
  };
  const steps = [relocator(aliases, root), ...moves.map(({ from, to }) => relocator([from], to))];
  return { root, workdir, aliases, relocate: (text) => steps.reduce((moved, step) => step(moved), text), reach };
}

/** Turns paths in the first of `folders` that holds them to the same place under `root`. */
export function relocator(folders: string[], root: string): (text: string) => string {
  const names = folders.map((folder) => folder.replace(/[^\w/]/g, '\\$&')).join('|');
  // A path may be joined to an option, as in -I/path.
  const mention = new RegExp(`(?<=^|[^\\w.-]|(?:^|[\\s"'=])-[A-Za-z])(?:${names})(?=$|[/\\s:;,"'\`)\\]<>])`, 'g');
  return (text) => text.replace(mention, () => root);
}

/** Where a new file may go: nothing is there yet, since the tree's own files come first. */
export function findVacancy(builder: RoomBuilder, path: string): string | undefined {
  const place = builder.reach(path);
  return place && !statOf(place) ? place : undefined;
}

export function copyFile(from: string, to: string, mode?: number): void {
  copyFileSync(from, to, constants.COPYFILE_FICLONE | constants.COPYFILE_EXCL);
  if (mode !== undefined) chmodSync(to, mode & 0o777);
}

/** Copies a file that may name the project's folder. A program or a large file is copied as it is. */
export function copyRelocated({ relocate }: RoomBuilder, from: string, to: string, mode?: number): void {
  const stats = statSync(from);
  const text = stats.size <= MAX_TEXT_BYTES ? readFileSync(from, 'utf8') : '';
  const moved = /[\0\uFFFD]/.test(text) ? text : relocate(text);
  if (moved === text) copyFile(from, to, mode);
  else writeFileSync(to, moved, { mode: mode ?? stats.mode, flag: 'wx' });
}

/** Makes a link that leads where the project's does, or to the room's twin of that place. */
export function copyLink(builder: RoomBuilder, path: string, target: string, place: string): void {
  const folder = dirname(join(builder.workdir, path));
  const [home = ''] = builder.aliases;
  const destination = resolve(folder, target);
  const physical = resolve(unlessAbsent(() => realpathSync.native(folder)) ?? folder, target);
  const isLocal = builder.aliases.some((alias) => isWithin(destination, alias));
  const moved = isLocal || isWithin(physical, home) ? builder.relocate(isLocal ? destination : physical) : physical;
  symlinkSync(isWithin(moved, builder.root) ? relative(dirname(place), moved) || '.' : moved, place);
}
