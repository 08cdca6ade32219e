import { randomUUID } from 'node:crypto';
import { rmSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { joinNul, splitNul } from './git.ts';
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
export const SUBMODULE_MODE = '160000';

const ON_EVERY_CORE = ['checkout.workers=0', 'checkout.thresholdForParallelism=2000'];

/** A file too large to store is kept as a symlink whose target is this prefix and the file's stat signature. */
export const LARGE_FILE_PREFIX = 'donegate-large-file:';

export function standInFor({ size, mtimeMs, ctimeMs }: Stats): string {
  return `${LARGE_FILE_PREFIX}${size}:${mtimeMs}:${ctimeMs}`;
}

export function isStandIn(store: Store, entry?: Entry): boolean {
  return entry?.mode === SYMLINK_MODE && readBlob(store, entry.oid).toString().startsWith(LARGE_FILE_PREFIX);
}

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

/** An audit asks for the same difference several times. */
let lastDiff = { key: '', fields: [''] };

export function diffTrees(store: Store, from: string, to: string): Change[] {
  if (from === to) return [];
  const key = `${from} ${to}`;
  if (lastDiff.key !== key)
    lastDiff = { key, fields: splitNul(inStore(store, ['diff-tree', '-r', '-z', '--no-renames', from, to])) };
  return parseChanges(lastDiff.fields);
}

/** Reads the fields that `git diff-tree -r -z --no-renames` prints. */
export function parseChanges(fields: string[]): Change[] {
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
  const rows = [...overlay].map(
    ([path, entry]) => `${entry?.mode ?? 0} ${entry?.oid ?? '0'.repeat(tree.length)}\t${path}`,
  );
  return withIndexOf(store, tree, (indexFile) => {
    inStore(store, ['update-index', '-z', '--index-info'], { indexFile, input: joinNul(rows) });
    return inStore(store, ['write-tree'], { indexFile }).toString().trim();
  });
}

/**
 * Writes a tree's files, or only some, into an existing folder, with fresh modification times. git replaces a link that
 * is in the way, and never follows it.
 */
export function checkoutTree(store: Store, tree: string, workTree: string, paths?: string[]): void {
  const args = ['checkout-index', '-f', ...(paths ? ['-z', '--stdin'] : ['-a'])];
  const options = { workTree, input: paths && joinNul(paths), settings: ON_EVERY_CORE };
  withIndexOf(store, tree, (indexFile) => inStore(store, args, { ...options, indexFile }));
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

/** The changes between two trees, for those who copy, undo or show them path by path. */
export interface PathChange {
  path: string;
  isAdded: boolean;
  isRemoved: boolean;
  /** The tree holds only a stand-in for it. */
  isLarge: boolean;
  wasLarge: boolean;
}

export function listPathChanges(store: Store, from: string, to: string): PathChange[] {
  return diffTrees(store, from, to).map(({ path, before, after }) => ({
    path,
    isAdded: !before,
    isRemoved: !after,
    isLarge: isStandIn(store, after),
    wasLarge: isStandIn(store, before),
  }));
}
