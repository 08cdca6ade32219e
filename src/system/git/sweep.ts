// Frees the objects of the store that nothing needs. The store has no refs, so git's own collector cannot tell which.
import { mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { inStore, type Store } from './store.ts';

export interface Sweep {
  /** Puts the new objects in place of the old. Nothing may have been added to the store meanwhile. */
  commit: () => void;
  /** Removes whichever are not in place. */
  clear: () => void;
}

/** Packs all that these names reach. Names that are no objects of the store are passed over. */
export function prepareSweep(store: Store, names: Iterable<string>): Sweep {
  const input = [...names].map((name) => `${name}\n`).join('');
  const found = inStore(store, ['cat-file', '--batch-check=%(objectname)'], { input }).toString();
  const roots = found.match(/^\w+\n/gm)?.join('') ?? '';
  const scratch = mkdtempSync(join(store.gitDir, 'sweep-'));
  const [present, fresh] = [join(store.gitDir, 'objects'), join(scratch, 'objects')];
  mkdirSync(join(fresh, 'pack'), { recursive: true, mode: 0o700 });
  if (roots) inStore(store, ['pack-objects', '--quiet', '--revs', join(fresh, 'pack', 'pack')], { input: roots });
  return {
    commit: () => {
      renameSync(present, join(scratch, 'old'));
      renameSync(fresh, present);
    },
    clear: () => rmSync(scratch, { recursive: true, force: true }),
  };
}
