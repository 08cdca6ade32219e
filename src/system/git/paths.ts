// The changes between two trees, for those who copy, undo or show them path by path.
import type { Store } from './store.ts';
import { diffTrees, isStandIn } from './trees.ts';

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
