// A run copies each install once. The copy is moved into each room and out again, and in between only what the user or
// the last check has touched is copied anew.
import { mkdirSync, readFileSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { hashText, listFolder, statOf, unlessAbsent } from '../../../system/disk.ts';
import { attempt } from '../../../system/errors.ts';
import { removeFolders } from '../../../system/process/scratch.ts';
import type { RoomBuilder } from '../builder.ts';
import { type Copy, copyInstall } from './copy.ts';
import { listTouched, setClock } from './scan.ts';

/** For each folder of a copy: which folder it was made from, and which it is. */
type Identities = Map<string, string>;

/** Puts a current copy at `copy.to`. `store` keeps it between rooms. Returns the function that takes it back. */
export function lendCopy(builder: RoomBuilder, copy: Copy, store: string): () => void {
  const { from, to, layout } = copy;
  const home = join(store, hashText(`${from}\0${to}`));
  const [files, record, tracked] = [join(home, 'files'), join(home, 'folders.json'), join(home, 'tracked')];
  const [sourceClock, copyClock] = [join(home, 'source-clock'), join(home, 'copy-clock')];
  mkdirSync(home, { recursive: true });
  remove(tracked);
  if (statOf(to)) renameSync(to, tracked);

  // If this process is killed, the copy goes with the room, and the next room starts a new one.
  const isKept = statOf(files) !== undefined;
  if (isKept) renameSync(files, to);
  const lists = isKept ? [listTouched(from, ['.'], sourceClock), listTouched(to, ['.'], copyClock)] : [];
  const isTouched = (path: string): boolean => lists.some((list) => list?.has(path) ?? true);
  const identities: Identities = new Map(isKept ? attempt(() => JSON.parse(readFileSync(record, 'utf8'))) : []);
  const current = new Set<string>();
  setClock(sourceClock);

  // A folder that was moved into place keeps the change times of its files, so it is told by its identity.
  const prune = (path: string, isFolder: boolean): void => {
    const isSame = isFolder
      ? identities.get(path) === identify(copy, path)
      : !isTouched(path) && statOf(join(from, path));
    if (!isSame) remove(join(to, path));
    else if (!isTouched(path)) current.add(path);
    else for (const entry of listFolder(join(to, path))) prune(posix.join(path, entry.name), entry.isDirectory());
  };
  if (isKept) prune('.', true);
  const entered = copyInstall(builder, copy, (path) => current.has(path) || layout.unused?.test(path) === true);
  for (const path of entered) identities.set(path, identify(copy, path));
  writeFileSync(record, JSON.stringify([...identities]));
  closeClock(copyClock);
  moveOver(tracked, to);

  const real = realpathSync(to);
  // The check may have put something else there, such as a link to the user's own folder.
  return () => void attempt(() => realpathSync(to) === real && renameSync(to, files));
}

function identify({ from, to }: Copy, path: string): string {
  // With the dot, an install that is itself a link stands for the folder that it leads to.
  const [original, copied] = [statOf(`${from}/${path}`), statOf(`${to}/${path}`)];
  return [original?.isDirectory() && original.ino, copied?.ino, copied?.mode].join(' ');
}

/** Dates a file so that nothing written so far is newer, and all that is written later is. */
function closeClock(file: string): void {
  const timeOf = (path: string): number => {
    writeFileSync(path, '.');
    return statSync(path).mtimeMs;
  };
  const closed = timeOf(file);
  while (timeOf(`${file}.tick`) === closed);
}

/** The tree's own files come first, where git tracks some in an install. */
function moveOver(from: string, to: string): void {
  for (const entry of listFolder(from)) {
    const [source, place] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isDirectory() && statOf(place)?.isDirectory()) moveOver(source, place);
    else {
      remove(place);
      renameSync(source, place);
    }
  }
}

function remove(path: string): void {
  unlessAbsent(() => rmSync(path, { recursive: true, force: true }));
  // A check may have made a folder read-only.
  const problem = statOf(path) && removeFolders([path]);
  if (problem) throw new Error(problem);
}
