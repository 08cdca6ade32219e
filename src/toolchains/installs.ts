// How installed dependencies lie on disk, and what lockfiles and manifests ask of them.
import { textOf } from '../system/text/data.ts';

/** A folder of installed dependencies. `root` is relative to the project. */
export interface Install {
  root: string;
  kind: Layout['kind'];
}

/** A piece of an install that is compared as a whole. */
export interface Part {
  /** Relative to the install's root. */
  path: string;
  type: 'folder' | 'link' | 'file';
  /** Starts a package's program, and belongs to no package. */
  isShim?: boolean;
  /** It may hold the path of the project's folder, which a copy must have rewritten. */
  mayNameProject?: boolean;
}

/** A package that a part belongs to. */
export interface Owner {
  name: string;
  /** Empty where it is not known. */
  version: string;
  requires: string[];
}

/** What a lockfile or manifest asks for. */
export interface Pin {
  name: string;
  /** Empty where any version will do. */
  version: string;
  /** Whatever else decides the content: a checksum, an address, a patch or a range. */
  source: string;
}

export interface PinReader {
  /** Matches a path with a slash in front. */
  file: RegExp;
  /** A `lock` names every package, and makes a `manifest` below it needless. A `list` is read in any case. */
  role: 'lock' | 'manifest' | 'list';
  read: (text: string) => Pin[];
}

/** An ignored folder of dependencies, which may change freely once its lockfile has. */
export interface Vendoring {
  /** How its path ends, such as `vendor/bundle`. */
  folder: string;
  lockfile: string;
  /** For a name that other folders have too: the manifest that lies where that path starts. */
  beside?: string;
  /** A file that the package manager leaves at the top of the folder. */
  mark?: string;
  /** A file in the folder that the package manager writes at each install. */
  record?: string;
}

/** How one kind of install is laid out. Roots are absolute here. */
export interface Layout {
  /** Runs store it, so it never changes. */
  kind: string;
  isInstall(folder: string): boolean;
  /** Matches a path up to the package or install that it lies in. */
  folder?: RegExp;
  /** It is one install even where git tracks a file in it. */
  isWhole?: boolean;
  /** Files that a package manager leaves at the top of an install. */
  marks?: string[];
  /** The nearest install in `folders` that a user would activate, unless `env` shows that they have chosen one. */
  activate?(folders: string[], env: NodeJS.ProcessEnv): { root: string; variables: Record<string, string> } | undefined;
  /** The installs that variables name, wherever they lie. */
  listActive?(env: NodeJS.ProcessEnv): string[];
  /** With `isDeep`, also the parts that are reached only through other parts. */
  listParts(root: string, isDeep: boolean): Part[];
  findOwners(root: string): (part: Part) => Owner[];
  readers: PinReader[];
  /** Names inside a part that are not its content, besides caches. */
  skipped?: RegExp;
  /** Paths in an install that belong to no part, and that a room does without. */
  unused?: RegExp;
  /** For a check that sees the project folders `folders`: the folders that list its packages, and the files that each install writes. */
  listSigns(folders: string[], env: NodeJS.ProcessEnv): { lists: string[]; records: string[] };
  /** When the package manager finished installing a part, if it left a record of that. */
  installedAt?(root: string, part: Part, owners: Owner[]): number | undefined;
  /** Packages that an install may hold unasked. */
  seeds?: string[];
  /** A package in one install can shadow one in another. */
  canShadow?: boolean;
  /** A package has several parts. This takes the version out of a part's path. */
  unversion?(path: string): string;
  shims?: { isGenuine(file: string): boolean; normalize(script: string): string };
  /** Where packages are links: the paths that lead into the package manager's store, and the name of a linked folder. */
  links?: { store: RegExp; nameOf(folder: string): unknown };
}

export function pin(name: string, version: unknown, ...source: unknown[]): Pin {
  return {
    name,
    version: /^\d[\w.+!-]*$/.test(textOf(version)) ? textOf(version) : '',
    source: JSON.stringify(source),
  };
}

export function typeOf(entry: { isDirectory(): boolean; isSymbolicLink(): boolean }): Part['type'] {
  if (entry.isSymbolicLink()) return 'link';
  return entry.isDirectory() ? 'folder' : 'file';
}
