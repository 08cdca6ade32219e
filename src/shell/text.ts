// Expanded words are plain strings. What only running the command would settle is marked in them with Unicode
// noncharacters, so the marks survive variables, pipes and a second parse by `eval` or `sh -c`.
import { posix } from 'node:path';

/** Any text at all, such as the value of a variable from the environment. */
export const UNKNOWN = '\uFDD0';
/** What comes down a pipe or out of a file. Bare UNKNOWN as input means that nothing was piped in. */
export const UNKNOWN_LINES = `${UNKNOWN}\n`;
/** Some file's name, or a part of it, such as what `find` will come across. */
export const SOME_NAME = '\uFDD1';
/** An unquoted `*`. */
export const STAR = '\uFDD2';
/** An unquoted `?` or `[...]`. */
export const ONE_CHAR = '\uFDD3';
export const WILDCARDS = /[\uFDD2\uFDD3]/g;

export const isKnown = (text: string): boolean => !text.includes(UNKNOWN);
export const hasWildcard = (text: string): boolean => text.includes(STAR) || text.includes(ONE_CHAR);
export const markWildcards = (text: string): string => text.replaceAll('*', STAR).replaceAll('?', ONE_CHAR);
export const splitWords = (text: string): string[] => text.split(/\s+/).filter(Boolean);

/** The text as a person would write it. */
export function showText(text: string): string {
  return text
    .replace(/[\uFDD1\uFDD2]/g, '*')
    .replaceAll(ONE_CHAR, '?')
    .replaceAll(UNKNOWN, '…');
}

/** An absolute path, or one that starts with UNKNOWN. `..` stays, since a symlink before it changes its meaning. */
export function joinPath(cwd: string, path: string): string {
  return path.startsWith('/') || path.startsWith(UNKNOWN) ? path : `${cwd}/${path}`;
}

/** The path with `..` collapsed, as `cd` reads it. */
export function resolvePath(cwd: string, path: string): string {
  const joined = joinPath(cwd, path);
  const unknownAt = joined.indexOf(UNKNOWN);
  if (unknownAt === -1) return posix.resolve(joined);
  return joined.includes('/..', unknownAt) ? UNKNOWN : posix.normalize(joined);
}

/** Backtracks to the last star only: a regular expression would take exponential time on `*a*a*a*a*b`. */
export function matchesWildcards(text: string, pattern: string): boolean {
  let at = 0;
  let next = 0;
  let retry: [number, number] | undefined;
  while (at < text.length) {
    if (pattern[next] === STAR) retry = [at, ++next];
    else if (pattern[next] === ONE_CHAR || pattern[next] === text[at]) [at, next] = [at + 1, next + 1];
    else if (retry) [at, next] = [++retry[0], retry[1]];
    else return false;
  }
  while (pattern[next] === STAR) next++;
  return next === pattern.length;
}

/** For a script that `sh` reads. shell-quote writes `!` in a form that only an interactive bash reads back. */
export function quoteWord(word: string): string {
  return `'${word.replaceAll("'", `'\\''`)}'`;
}
