// Hashes installed dependencies, and later again only those that were touched.
import { spawnSync } from 'node:child_process';
import { readlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { hashFile, hashText, listFolder, readText, statOf, unlessAbsent } from '../../../system/disk.ts';
import type { Install, Layout, Owner, Part } from '../../../toolchains/installs.ts';
import { isCacheName } from '../../../toolchains/lookup.ts';
import { layoutOf } from './layouts.ts';

const MAX_HASHED_BYTES = 16 * 2 ** 20;
/** Some file systems keep times to the second, or to two. */
const CLOCK_SLACK_MS = 2000;

export interface Scanned extends Install, Part {
  /** The part's path from the top of the project. */
  id: string;
  inode: number;
  owners: Owner[];
  /** A line for each file: its hash, a space and its path within the part. */
  content: string;
}

export interface EarlierScan {
  parts: Scanned[];
  /** A file last modified before that scan began. */
  clockFile: string;
}

export function scanInstalls(workdir: string, installs: Install[], earlier?: EarlierScan): Scanned[] {
  const touched =
    earlier &&
    listTouched(
      workdir,
      installs.map(({ root }) => root),
      earlier.clockFile,
    );
  const known = new Map(earlier?.parts.map((part) => [part.id, part]));
  return installs.flatMap((install) => {
    const [root, layout] = [join(workdir, install.root), layoutOf(install)];
    let findOwners: ((part: Part) => Owner[]) | undefined;
    return layout.listParts(root, true).map((part) => {
      const [id, absolute] = [`${install.root}/${part.path}`, `${root}/${part.path}`];
      // Moving a folder into place leaves the change times inside it as they were.
      const inode = statOf(absolute)?.ino ?? 0;
      const before = known.get(id);
      if (before?.inode === inode && touched && !touched.has(id)) return before;
      findOwners ??= layout.findOwners(root);
      const content = describePart(absolute, part, layout);
      return { ...install, ...part, id, inode, owners: findOwners(part), content };
    });
  });
}

/** Dates a file so that whatever changes from now on, on any file system, is newer. */
export function setClock(file: string): void {
  const start = new Date(Date.now() - CLOCK_SLACK_MS);
  writeFileSync(file, '', { mode: 0o600 });
  utimesSync(file, start, start);
}

/**
 * Paths whose change time, which no program can set back, is later than the clock file, and the folders above them.
 * `find` walks several times as fast as Node. Undefined where it could not tell.
 */
export function listTouched(workdir: string, roots: string[], clockFile: string): Set<string> | undefined {
  if (roots.length === 0) return undefined;
  const args = ['-H', ...roots.map((root) => `./${root}`), '-cnewer', clockFile, '-print0'];
  const found = spawnSync('find', args, { cwd: workdir, encoding: 'utf8', maxBuffer: 2 ** 28 });
  if (found.status !== 0) return undefined;
  const touched = new Set(['.']);
  for (const line of found.stdout.split('\0')) {
    for (let path = posix.normalize(line); !touched.has(path); path = posix.dirname(path)) touched.add(path);
  }
  return touched;
}

function describePart(absolute: string, { type, isShim }: Part, { skipped, shims }: Layout): string {
  if (type === 'link') return `${hashLink(absolute)} .`;
  if (type === 'folder') return describeFolder(absolute, '', skipped).sort().join('\n');
  return `${isShim && shims ? hashText(shims.normalize(readText(absolute))) : hashFile(absolute, MAX_HASHED_BYTES)} .`;
}

function describeFolder(top: string, prefix: string, skipped?: RegExp): string[] {
  return listFolder(`${top}/${prefix}`).flatMap((entry) => {
    const path = prefix + entry.name;
    if (isCacheName(entry.name) || skipped?.test(path)) return [];
    if (entry.isDirectory()) return describeFolder(top, `${path}/`, skipped);
    return `${entry.isFile() ? hashFile(`${top}/${path}`, MAX_HASHED_BYTES) : hashLink(`${top}/${path}`)} ${path}`;
  });
}

function hashLink(path: string): string {
  return hashText(`link ${unlessAbsent(() => readlinkSync(path))}`);
}
