// The paths in donegate.json. An entry that can match nothing is refused, since its author counts on it.

import { existsSync, statSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';
import { matchesExtra, matchesGlob } from '../guard/denied-paths.ts';
import { attempt, InputError } from '../system/errors.ts';
import { isWithin } from '../system/text/paths.ts';
import { oneLine } from '../system/text/plain.ts';

type Key = 'deny' | 'oracle' | 'reports';

export interface Project {
  workdir: string;
  listFiles: () => string[];
}

const OUTSIDE = 'Give a path inside the repository, from its top';

const SLIPS: [RegExp, string][] = [
  [/^[./]*$/, 'Name a file or a folder in the repository'],
  // In JSON, the backslash of "config\new.key" makes a control character.
  [/\\(?![[\](){}!# ])|\p{Cc}/u, 'Write a glob, with / between folders and no \\'],
  [/^(~(\/|$)|\$\{?[A-Z]|%\w+%|[a-z]:\/|\w+:\/\/)/i, OUTSIDE],
  [/^["'`“‘].*["'`”’]$/, 'Take away the inner quotes'],
  [/^[^{]*[,;，、]\s*\S*[.*/]|^[^{]*[,;] |\s\*\./, 'Give each path as an entry of its own'],
  [/\p{Cf}|(?! )\p{Zs}/u, 'It holds an invisible character. Type it again'],
];

/** The entries as the matchers take them. */
export function readPaths(key: Key, entries: string[], project: Project): string[] {
  return entries.flatMap((written) => {
    const entry = written.trim();
    const cure = findCure(key, entry, project);
    if (cure)
      throw new InputError(
        `donegate.json, at "${key}": ${oneLine(JSON.stringify(written))} can match nothing. ${cure}.`,
      );
    if (key === 'reports') return entry;
    // The matchers would take the brackets of app/(admin) for a group. macOS may store an accent apart from its letter.
    const glob = entry.replace(/(?<![\\?*+@!])\(([^()|]*)\)/g, '\\($1\\)');
    return [...new Set([glob, glob.normalize('NFC'), glob.normalize('NFD')])];
  });
}

function findCure(key: Key, entry: string, project: Project): string | undefined {
  const { workdir } = project;
  const isFile = /^[^./]/.test(entry) && existsSync(join(workdir, entry));
  const slip = !isFile && SLIPS.find(([sign]) => sign.test(entry));
  if (slip) return slip[1];
  if (entry.startsWith('!')) return key === 'oracle' ? undefined : 'This list takes no exceptions. Remove the entry';
  if (entry.startsWith('/') && workdir !== '/' && isWithin(entry, workdir))
    return `${OUTSIDE}: "${posix.relative(workdir, entry)}"`;
  if (key === 'reports') return cureReport(entry, workdir);

  const plain = posix.normalize(entry);
  if (/^\.\.(\/|$)/.test(plain)) return OUTSIDE;
  if (plain !== entry.replace(/^\.\//, '')) return `Write "${plain}"`;
  if (isMachinePath(entry, workdir)) return `${OUTSIDE}. If it is one, write ".${entry}"`;
  return key === 'oracle' ? cureDepth(entry, project) : undefined;
}

/** As in a .gitignore, /build is the project's own. But /etc/passwd is not meant so. */
function isMachinePath(entry: string, workdir: string): boolean {
  const [, top, next] = /^\/([^/]+)\/([^/]+)/.exec(entry) ?? [];
  if (!top || existsSync(join(workdir, top))) return false;
  return /^(home|Users|etc)$/.test(top) || existsSync(`/${top}/${next}`);
}

/** A check may write its report outside the repository. */
function cureReport(entry: string, workdir: string): string | undefined {
  const [, top] = /^(\/[^/]+)/.exec(entry) ?? [];
  if (top && !existsSync(top)) return `${OUTSIDE}: "${entry.slice(1)}"`;
  const isFolder = entry.endsWith('/') || attempt(() => statSync(resolve(workdir, entry)).isDirectory());
  return isFolder ? `Name the files in that folder, as in "${posix.join(entry, '*.xml')}"` : undefined;
}

/** Unlike a line of a .gitignore, "*.golden" here means the top folder alone. */
function cureDepth(entry: string, { listFiles }: Project): string | undefined {
  if (/\/./.test(entry)) return undefined;
  const meant = listFiles().filter((path) => matchesExtra(path, [entry]));
  const isMissed = meant.length > 0 && !meant.some((path) => matchesGlob(path, entry.replace(/\/$/, '')));
  return isMissed ? `For ${meant[0]} and its like, write "**/${entry}"` : undefined;
}
