import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { splitNul } from './git.ts';
import { inStore, type Store } from './store.ts';

export interface Entry {
  mode: string;
  oid: string;
}

/** A path that differs between two trees. A side is missing where that tree lacks the path. */
export interface Change {
  path: string;
  before?: Entry;
  after?: Entry;
}

export const SYMLINK_MODE = '120000';

/** A file too large to store is kept as a symlink whose target is this prefix and the file's stat signature. */
export const LARGE_FILE_PREFIX = 'donegate-large-file:';

/** Every file of a tree, or only those at or under some paths. */
export function listTree(store: Store, tree: string, paths: string[] = []): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  for (const row of splitNul(inStore(store, ['ls-tree', '-r', '-z', tree, '--', ...paths]))) {
    const tab = row.indexOf('\t');
    const [mode = '', , oid = ''] = row.slice(0, tab).split(' ');
    entries.set(row.slice(tab + 1), { mode, oid });
  }
  return entries;
}

export function diffTrees(store: Store, from: string, to: string): Change[] {
  if (from === to) return [];
  const fields = splitNul(inStore(store, ['diff-tree', '-r', '-z', '--no-renames', from, to]));
  const side = (mode = '', oid = ''): Entry | undefined => (/^0+$/.test(mode) ? undefined : { mode, oid });
  const changes: Change[] = [];
  for (let at = 0; at < fields.length; at += 2) {
    const [oldMode, newMode, oldOid, newOid] = (fields[at] ?? '').slice(1).split(' ');
    changes.push({ path: fields[at + 1] ?? '', before: side(oldMode, oldOid), after: side(newMode, newOid) });
  }
  return changes;
}

export function readBlob(store: Store, oid: string): Buffer {
  return inStore(store, ['cat-file', 'blob', oid]);
}

export function writeBlob(store: Store, content: string | Buffer): string {
  return inStore(store, ['hash-object', '-w', '--stdin'], { input: content }).toString().trim();
}

/** The content of one file in a tree, if it is there. */
export function readTreeFile(store: Store, tree: string, path: string): Buffer | undefined {
  const [, type, oid] = inStore(store, ['ls-tree', tree, '--', path]).toString().split(/\s/);
  return type === 'blob' && oid ? readBlob(store, oid) : undefined;
}

export function patchBetween(store: Store, from: string, to: string, path: string): string {
  return inStore(store, ['diff-tree', '-r', '-p', '-U2', from, to, '--', path]).toString();
}

/** Each changed file's patch, in the order of `diffTrees`. */
export function patchesBetween(store: Store, from: string, to: string): { path: string; patch: string }[] {
  const patches = inStore(store, ['diff-tree', '-r', '-p', '--no-renames', from, to])
    .toString()
    .split(/(?<=\n)(?=diff --git )/);
  // A file that became a symlink, or the reverse, has two patches.
  const isRetyped = ({ before, after }: Change): boolean =>
    Boolean(before && after && before.mode.slice(0, 2) !== after.mode.slice(0, 2));
  let at = 0;
  return diffTrees(store, from, to).map((change) => {
    const start = at;
    at += isRetyped(change) ? 2 : 1;
    return { path: change.path, patch: patches.slice(start, at).join('') };
  });
}

/** The tree with some paths replaced, or removed where the entry is undefined. */
export function overlayTree(store: Store, tree: string, overlay: Map<string, Entry | undefined>): string {
  if (overlay.size === 0) return tree;
  const rows = [...overlay].map(([path, entry]) => `${entry?.mode ?? 0} ${entry?.oid ?? '0'.repeat(40)}\t${path}\0`);
  return withIndexOf(store, tree, (indexFile) => {
    inStore(store, ['update-index', '-z', '--index-info'], { indexFile, input: rows.join('') });
    return inStore(store, ['write-tree'], { indexFile }).toString().trim();
  });
}

/** Writes a tree's files into an existing folder, with fresh modification times. */
export function checkoutTree(store: Store, tree: string, workTree: string): void {
  withIndexOf(store, tree, (indexFile) => inStore(store, ['checkout-index', '-a', '-f'], { indexFile, workTree }));
}

function withIndexOf<T>(store: Store, tree: string, use: (indexFile: string) => T): T {
  const indexFile = join(store.gitDir, `index-${randomUUID()}`);
  try {
    inStore(store, ['read-tree', tree], { indexFile });
    return use(indexFile);
  } finally {
    rmSync(indexFile, { force: true });
  }
}
