// Moves single paths out of the store. Paths are latin1 strings here, so that names in any encoding survive.
import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { splitNul } from './git.ts';
import { inStore, type Store } from './store.ts';
import { LARGE_FILE_PREFIX, readBlob, SYMLINK_MODE } from './trees.ts';

export interface PathChange {
  bytes: string;
  /** The same path, to match and to show. */
  path: string;
  isRemoved: boolean;
  /** The tree holds only a stand-in for it. */
  isLarge: boolean;
  wasLarge: boolean;
}

export function listPathChanges(store: Store, from: string, to: string): PathChange[] {
  const fields = splitNul(inStore(store, ['diff-tree', '-r', '-z', '--no-renames', from, to]), 'latin1');
  const isStandIn = (mode = '', oid = ''): boolean =>
    mode === SYMLINK_MODE && readBlob(store, oid).toString().startsWith(LARGE_FILE_PREFIX);
  return fields.flatMap((field, at) => {
    if (at % 2 === 1) return [];
    const [oldMode, newMode, oldOid, newOid, status] = field.slice(1).split(' ');
    const bytes = fields[at + 1] ?? '';
    return {
      bytes,
      path: Buffer.from(bytes, 'latin1').toString(),
      isRemoved: status === 'D',
      isLarge: isStandIn(newMode, newOid),
      wasLarge: isStandIn(oldMode, oldOid),
    };
  });
}

export function joinPaths(changes: PathChange[]): Buffer {
  return Buffer.from(changes.map(({ bytes }) => `${bytes}\0`).join(''), 'latin1');
}

/** Writes these paths of a tree into a folder. git replaces a link that is in the way, and never follows it. */
export function checkoutPaths(store: Store, tree: string, changes: PathChange[], workTree: string): void {
  const indexFile = join(store.gitDir, `index-${randomUUID()}`);
  try {
    inStore(store, ['read-tree', tree], { indexFile });
    inStore(store, ['checkout-index', '-f', '-z', '--stdin'], { indexFile, workTree, input: joinPaths(changes) });
  } finally {
    rmSync(indexFile, { force: true });
  }
}
