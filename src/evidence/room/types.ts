import type { Snapshotter } from '../../system/git/snapshot.ts';

export interface InventoryOptions {
  /** Picks the ignored files that rooms get. All of them, unless given. */
  isCarried?: (path: string) => boolean;
  snapshotter: Snapshotter;
  /** A private folder of this run. */
  dir: string;
  /** Picks the ignored files whose every change is reported: denied paths and runner config. */
  isWatched: (path: string) => boolean;
}

export interface CompareOptions extends InventoryOptions {
  /** The snapshots whose lockfiles say which packages were meant to change. */
  base: string;
  tree: string;
}

export interface WatchedChange {
  path: string;
  change: 'added' | 'modified' | 'deleted';
  /** A keyed digest of the present content, from which a secret cannot be guessed. */
  binding: string;
}

export interface DependencyEdit {
  /** The package's folder, or the file where it belongs to no package. */
  path: string;
  detail: string;
  binding: string;
}

export interface Comparison {
  watched: WatchedChange[];
  dependencies: DependencyEdit[];
  /** A package of the start is no longer installed as it was. */
  hasNewPackages: boolean;
  /** Changes when anything that a room would take from outside the tree changes. */
  digest: string;
}

export interface RoomOptions {
  snapshotter: Snapshotter;
  /** The inventory's folder. */
  dir: string;
  /** Outside the project, and the same for each room of a run. */
  roomDir: string;
  tree: string;
  /** The user's variables, where they are not those of this process. */
  inherited?: NodeJS.ProcessEnv;
  /** Hold-out files, laid over the folder `overlayAt` of the room. */
  overlayDir?: string;
  overlayAt?: string;
  /** `base` leaves out the top-level packages added since the base, unless nothing was installed then. */
  packages: 'base' | 'current';
  /** Ignored paths to take as they are now. */
  alsoIgnored: string[];
}

export interface Room {
  root: string;
  /** Variables to set on top of the user's. */
  env: Record<string, string>;
  /**
   * Set when build output of the base was left out because its sources changed: a shell command, to run in `root`,
   * that builds it again. A check that fails without it deserves a second try after it.
   */
  rebuild?: string;
  /** Gives a function that puts back the tree's files that have been written since. */
  keepTree: () => () => void;
  /** Rewrites the project's absolute paths in a command so that they lead into the room. */
  relocate: (text: string) => string;
  /** True when there are hold-out files and it is certain that nothing has read any of them. */
  isOverlayUnread: () => boolean;
}

/** A room could not be built. The message is for the user. */
export class RoomError extends Error {}
