import type { Layer } from '../../core/evidence.ts';
import type { Build, Recipes } from '../../shell/launch.ts';
import type { Store } from '../../system/git/store.ts';
import type { Change, Entry } from '../../system/git/trees.ts';
import { folderOf, isInside } from '../../system/text/paths.ts';
import { fromAll } from '../../toolchains/lookup.ts';
import type { Moves } from './moves.ts';
import type { Reach } from './reach/reach.ts';
import type { TreeView } from './tree-view.ts';
export interface OracleQuery {
  store: Store;
  base: string;
  tree: string;
  /** The checks. */
  commands: string[];
  /** Where they run, relative to the top folder, which is ''. */
  checkDir: string;
  /** More oracle files, from donegate.json. */
  extraGlobs: string[];
  /** Files that a plan names as its checks. */
  checkFiles: string[];
  /** Files from which tests ran at the base. */
  ranFiles: string[];
}

export interface OracleChange {
  path: string;
  kind: 'test' | 'config' | 'manifest' | 'script' | 'unknown';
  change: 'added' | 'modified' | 'deleted';
  /** Needs nobody's consent, so long as the confirmation passes without it. */
  isFree: boolean;
  /** One plain clause for the agent and the user. */
  detail: string;
  /** A digest of what consent would cover. It changes only when the part that matters does. */
  binding: string;
  /** What the confirmation holds at this path at first. Undefined means no file. */
  room: Entry | undefined;
  /** The layer that brings in the file as it is now, unless the confirmation has that from the first. */
  layer: Layer | undefined;
  isNew: boolean;
  isStep: boolean;
  isComment?: boolean;
}

/** Everything that a rule may look at. */
export interface OracleContext {
  query: OracleQuery;
  base: TreeView;
  current: TreeView;
  reach: Reach;
  changed: string[];
  moves: Moves;
  added: Set<string>;
  ranFiles: Set<string>;
  /** Each call of make or just, read in both trees. */
  recipes(): { build: Build; before: Recipes; after: Recipes }[];
  /** New files that the check names, and the new helpers that those use. */
  newChecks(): Set<string>;
  /** Modules that only a script of the check imports, and that look like a part of it. */
  scriptModules(): Set<string>;
  /** How each changed file that silences a linter does so. */
  silencers(): Map<string, string>;
  baseHasTests(): boolean;
}

export interface Classification extends Pick<OracleChange, 'kind' | 'isFree' | 'detail' | 'isComment'> {
  /** The side that the clean room takes, or a text of its own. */
  room: 'base' | 'current' | { text: string };
  /** The part of the file that consent covers, if not all of it. */
  covers?: string;
  /** Added lines that could disarm an old test. */
  disarming?: string[];
  /** Where it is not the one that `kind` and `isFree` imply. */
  layer?: Layer;
}

/** Answers for one kind of file, and with undefined for the others. */
export type Rule = (context: OracleContext, change: Change) => Classification | 'product' | undefined;

/** Dot folders in which tools keep settings for the folder above. */
const DOT_FOLDERS = fromAll('settings').flatMap(({ globs }) =>
  globs.flatMap((glob) => /^\.(\w+)\//.exec(glob)?.[1] ?? []),
);
const SETTINGS_FOLDER = new RegExp(String.raw`(?:^|/)\.(?:${DOT_FOLDERS.join('|')})(?:/.*)?$`);

/** Tools look for their config above and below where they run, but not to the side. */
export function isNearCheck({ reach }: OracleContext, path: string): boolean {
  const home = folderOf(path).replace(SETTINGS_FOLDER, '');
  const places = [...reach.folders, ...reach.operands].filter((place) => place !== '' || reach.folders.has(''));
  return places.some((place) => isInside(place, home) || isInside(home, place));
}
