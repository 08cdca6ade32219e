import { lstatSync, opendirSync, readdirSync, readFileSync, readlinkSync, type Stats, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Budget } from '../shell/limits.ts';
import { hasWildcard, matchesWildcards } from '../shell/text.ts';
import { attempt } from '../system/errors.ts';
import { decodeText } from '../system/text/decode.ts';

const MAX_LINKS = 40;
const MAX_LISTED_ENTRIES = 5000;
const MAX_READ_BYTES = 1_000_000;

const stat = (path: string): Stats | undefined => attempt(() => statSync(path, { throwIfNoEntry: false }));

export const isFolder = (path: string): boolean => stat(path)?.isDirectory() ?? false;

/** Regular files only: opening a pipe would hang. */
export function readSmallFile(path: string): string | undefined {
  const stats = stat(path);
  return stats?.isFile() && stats.size <= MAX_READ_BYTES ? attempt(() => decodeText(readFileSync(path))) : undefined;
}

/** On macOS, another letter case or Unicode form of a folder's name is the same folder. The disk says whether it is. */
function respell(path: string, folder: string): string {
  const start = path.split('/', folder.split('/').length).join('/');
  const fold = (text: string): string => text.normalize('NFC').toLowerCase();
  if (start === folder || fold(start) !== fold(folder)) return path;
  const [typed, own] = [stat(start), stat(folder)];
  return typed && typed.ino === own?.ino && typed.dev === own.dev ? folder + path.slice(start.length) : path;
}

/** What one verdict learns from the disk, with a cost that does not grow with the repository. */
export class Disk {
  private readonly budget: Budget;
  private readonly links = new Map<string, string | undefined>();
  private entriesLeft = MAX_LISTED_ENTRIES;

  private filesLeft = MAX_LISTED_ENTRIES;
  private workdir?: string;

  constructor(budget: Budget, workdir: string) {
    this.budget = budget;
    this.workdir = this.followLinks(workdir);
  }

  /** Unlike realpath, this also follows a link whose target does not exist yet. */
  followLinks(path: string, followsLast = true): string {
    const pending = path.split('/').reverse();
    let real = '/';
    let linksLeft = MAX_LINKS;
    for (let name = pending.pop(); name !== undefined; name = pending.pop()) {
      if (name === '' || name === '.') continue;
      const next = this.budget.spendOn(name === '..' ? dirname(real) : `${real === '/' ? '' : real}/${name}`);
      const target = linksLeft > 0 && (followsLast || pending.length > 0) ? this.readLink(next) : undefined;
      if (target === undefined) real = next;
      else {
        linksLeft--;
        pending.push(...target.split('/').reverse());
        if (target.startsWith('/')) real = '/';
      }
    }
    return this.workdir ? respell(real, this.workdir) : real;
  }

  /** The files under a folder, level by level, so a huge tree loses only its depths. No link is followed. */
  listFiles(top: string, skipped: RegExp): string[] {
    const folders = this.readLink(top) === undefined ? [top] : [];
    const files: string[] = [];
    for (const folder of folders) {
      if (this.filesLeft <= 0) break;
      const entries = attempt(() => readdirSync(folder, { withFileTypes: true })) ?? [];
      this.filesLeft -= entries.length;
      for (const entry of entries) {
        if (entry.isFile()) files.push(`${folder}/${entry.name}`);
        else if (entry.isDirectory() && !skipped.test(entry.name)) folders.push(`${folder}/${entry.name}`);
      }
    }
    return files;
  }

  /** Stands in for a link that the command itself would make. */
  addLink(path: string, target: string): void {
    this.links.set(this.followLinks(path, false), target);
  }

  /** The paths that a pattern matches today. */
  expand(pattern: string): string[] {
    let paths = [''];
    for (const name of pattern.split('/').slice(1)) {
      this.budget.spend(paths.length / 50);
      paths = paths.flatMap((folder) =>
        (hasWildcard(name) ? this.list(folder, name) : [name]).map((entry) => `${folder}/${entry}`),
      );
    }
    return paths.filter((path) => stat(path));
  }

  private list(folder: string, pattern: string): string[] {
    const handle = this.entriesLeft > 0 ? attempt(() => opendirSync(folder || '/')) : undefined;
    const names: string[] = [];
    while (handle && this.entriesLeft-- > 0) {
      const name = attempt(() => handle.readSync())?.name;
      if (name === undefined) break;
      if ((pattern.startsWith('.') || !name.startsWith('.')) && matchesWildcards(name, pattern)) names.push(name);
    }
    handle?.closeSync();
    return names;
  }

  private readLink(path: string): string | undefined {
    if (!this.links.has(path)) {
      this.budget.spend(1);
      const isLink = attempt(() => lstatSync(path, { throwIfNoEntry: false }))?.isSymbolicLink();
      this.links.set(path, isLink ? attempt(() => readlinkSync(path)) : undefined);
    }
    return this.links.get(path);
  }
}
