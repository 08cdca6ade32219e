export type InstallKind = 'node' | 'python' | 'vendor';

/** A folder of installed dependencies. `root` is relative to the project. */
export interface Install {
  root: string;
  kind: InstallKind;
}

/** A piece of an install that is compared, and put in a room, as a whole. */
export interface Part {
  /** Relative to the install's root. */
  path: string;
  type: 'folder' | 'link' | 'file';
  /** An entry of `node_modules/.bin`. */
  isShim?: boolean;
  /** A room needs its own copy: it may name the project's folder, or be written to. */
  isCopied?: boolean;
}

/** A package that a part belongs to. */
export interface Owner {
  name: string;
  /** Empty where it is not known. */
  version: string;
  requires: string[];
}

/** How one kind of install is laid out. Roots are absolute here. */
export interface Layout {
  /** With `isDeep`, also the parts that are reached only through other parts. */
  listParts(root: string, isDeep: boolean): Part[];
  findOwners(root: string): (part: Part) => Owner[];
  /** Names inside a part that are not its content. */
  skipped: RegExp;
}

export function typeOf(entry: { isDirectory(): boolean; isSymbolicLink(): boolean }): Part['type'] {
  if (entry.isSymbolicLink()) return 'link';
  return entry.isDirectory() ? 'folder' : 'file';
}
