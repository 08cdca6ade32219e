// Questions to all toolchains at once.

import { posix } from 'node:path';
import type { Dialect } from './code/dialect.ts';
import type { Quirks } from './files.ts';
import { TOOLCHAINS } from './registry.ts';
import type { Toolchain, Variables } from './toolchain.ts';

type Item<Part> = Part extends (infer Each)[] ? Each : NonNullable<Part>;

/** One part of every toolchain that has it, as one list. */
export function fromAll<Key extends keyof Toolchain>(key: Key): Item<Toolchain[Key]>[] {
  return TOOLCHAINS.flatMap((toolchain): unknown => toolchain[key] ?? []) as Item<Toolchain[Key]>[];
}

export function mergeVariables(sets: Variables[]): Variables {
  return Object.assign({}, ...sets);
}

const CACHES = new Set(fromAll('caches'));
const CACHE_ENDINGS = [...CACHES].filter((name) => name.startsWith('*')).map((name) => name.slice(1));

export function isCacheName(name: string): boolean {
  return CACHES.has(name) || CACHE_ENDINGS.some((ending) => name.endsWith(ending));
}

/** What snapshots leave out unless it is tracked. Tools create these, often with an ignore file of their own inside. */
export const IGNORED = { always: [...fromAll('ignored'), ...CACHES], ifNew: fromAll('ignoredIfNew') };

export function isLockfile(path: string): boolean {
  return path.endsWith('.lock') || fromAll('lockfiles').includes(path.slice(path.lastIndexOf('/') + 1));
}

/** The folders that hold the project's installed programs, such as `node_modules`. */
export const INSTALL_FOLDERS = fromAll('programFolder').map((path) => path.replace(/\/.*/, ''));

/** The package or install that a path lies in, to judge by the path alone. */
export function findInstalledFolder(path: string): string | undefined {
  const folders = fromAll('layout').flatMap(({ folder }) => folder?.exec(path)?.[0] ?? []);
  return folders.sort((a, b) => a.length - b.length)[0];
}

/** The words of several lists. */
export function wordsOf(lists: (string | undefined)[]): string[] {
  return lists.flatMap((list) => list?.match(/\S+/g) ?? []);
}

/** One quirk of every toolchain that has it. */
export function quirks<Key extends keyof Quirks>(key: Key): NonNullable<Quirks[Key]>[] {
  return fromAll('quirks')
    .map((all) => all[key])
    .filter((quirk): quirk is NonNullable<Quirks[Key]> => quirk !== undefined);
}

/** The quirks of the toolchain whose source this is. */
export function quirksOf(path: string): Quirks {
  const ending = posix.extname(path).slice(1);
  return TOOLCHAINS.find((each) => wordsOf([each.sources, each.quirks?.templates]).includes(ending))?.quirks ?? {};
}

export function dialectOf(path: string): Dialect | undefined {
  const extension = posix.extname(path) || posix.basename(path);
  return fromAll('dialects').find(({ file }) => file.test(extension));
}
