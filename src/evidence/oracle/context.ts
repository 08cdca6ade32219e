import type { Build, Recipes } from '../../shell/launch.ts';
import type { Change } from '../../system/git/trees.ts';
import { folderOf, isInside } from '../../system/text/paths.ts';
import type { Reach } from './reach/reach.ts';
import type { TreeView } from './tree-view.ts';
import type { OracleChange, OracleQuery } from './types.ts';
/** Everything that a rule may look at. */
export interface OracleContext {
  query: OracleQuery;
  base: TreeView;
  current: TreeView;
  reach: Reach;
  changed: string[];
  added: Set<string>;
  ranFiles: Set<string>;
  /** Each call of make or just, read in both trees. */
  recipes(): { build: Build; before: Recipes; after: Recipes }[];
  /** New files that the check names, and the new helpers that those use. */
  newChecks(): Set<string>;
  /** How each changed file that silences a linter does so. */
  silencers(): Map<string, string>;
  baseHasTests(): boolean;
}

export interface Classification extends Pick<OracleChange, 'kind' | 'isFree' | 'detail'> {
  /** The side that the clean room takes, or a text of its own. */
  room: 'base' | 'current' | { text: string };
  /** The part of the file that consent covers, if not all of it. */
  covers?: string;
}

/** Answers for one kind of file, and with undefined for the others. */
export type Rule = (context: OracleContext, change: Change) => Classification | 'product' | undefined;

/** Tools look for their config above and below where they run, but not to the side. */
export function isNearCheck({ reach }: OracleContext, path: string): boolean {
  const home = folderOf(path).replace(/(?:^|\/)\.(?:cargo|config|mvn|bundle|yarn)(?:\/.*)?$/, '');
  const places = [...reach.folders, ...reach.operands].filter((place) => place !== '' || reach.folders.has(''));
  return places.some((place) => isInside(place, home) || isInside(home, place));
}
