// Turns a snapshot into the git tree that the branch holds.

import { lstatSync } from 'node:fs';
import { join, posix } from 'node:path';
import { levelOf } from '../../core/levels.ts';
import type { Worktree } from '../../core/records.ts';
import { isAccepted } from '../../core/state.ts';
import { isDeniedPath } from '../../guard/denied-paths.ts';
import { GitError, joinNul, splitNul } from '../../system/git/git.ts';
import { bytesOf } from '../../system/git/names.ts';
import { inShadow, type Shadow } from '../../system/git/shadow.ts';
import {
  type Change,
  checkoutTree,
  diffTrees,
  listPathChanges,
  listTree,
  overlayTree,
  type PathChange,
  parseChanges,
  SUBMODULE_MODE,
} from '../../system/git/trees.ts';
import { makePrivateDir } from '../../system/ledger/files.ts';
import { hiddenDir } from '../../system/ledger/places.ts';
import { type Run, snapshotterOf } from '../../system/ledger/run.ts';
import { withTempFolder } from '../../system/process/scratch.ts';
import { isWithin } from '../../system/text/paths.ts';
import { listByProducts } from './by-products.ts';
import { type Opening, readOpening } from './opening.ts';

export interface Work {
  /** The git tree to commit. */
  tree: string;
  /** Changed paths that are left out as protected. */
  denied: string[];
  /** Changed paths that are left out since a check wrote them. */
  byProducts: string[];
  /** New files that are left out since the changed ignore rules cover them. */
  ignored: string[];
  /** Changed paths that the gate cannot commit, each with the reason. */
  unfit: string[];
}

/** A scratch index in the shadow, with an empty folder for its files. */
interface Index {
  files: string;
  stage: (args: string[], rows?: string[]) => Buffer;
}

/** Lays what differs between the opening and a snapshot over the start commit, with line endings as git stores them. */
export function stageWork(run: Run, { startCommit }: Worktree, snapshot: string): Work {
  const opening = readOpening(run);
  const { store } = snapshotterOf(run);
  const changes = listPathChanges(store, opening.tree, snapshot);
  const written = listByProducts(run, snapshot);
  const denied = new Set(pathsOf(changes.filter((change) => isWithheld(run, change, snapshot))));
  return withIndex(run, opening.shadow, startCommit, ({ files, stage }) => {
    const rest = changes.filter(({ path }) => !denied.has(path) && !written.has(path));
    const ignored = findNewlyIgnored(run, snapshot, rest, { files, stage });
    const allowed = rest.filter(({ path }) => !ignored.has(path));
    // Each path comes back as three fields, of which the last is the filter.
    const filters = splitNul(stage(['check-attr', '--cached', '-z', '--stdin', 'filter'], pathsOf(allowed)));
    const obstacles = allowed.map((change, at) => obstacleTo(opening, change, filters[at * 3 + 2] ?? ''));
    const fit = allowed.filter((_, at) => !obstacles[at]);
    const present = pathsOf(fit.filter(({ isRemoved }) => !isRemoved));
    const byUser = findUserVersions(run, opening.shadow, snapshot, new Set(pathsOf(fit)));
    const isMissing = (path: string): boolean => !byUser.isCovered(path);
    checkoutTree(store, snapshot, files, present);
    stage(['update-index', '--force-remove', '-z', '--stdin'], pathsOf(fit.filter(({ isRemoved }) => isRemoved)));
    if (byUser.changes.length > 0) stage(['update-index', '-z', '--index-info'], rowsOf(byUser.changes, startCommit));
    stage(['update-index', '--add', '--replace', '-z', '--stdin'], present);
    return {
      tree: writeTree(stage),
      denied: [...denied].filter(isMissing),
      byProducts: [...written].filter((path) => !denied.has(path) && isMissing(path)),
      ignored: [...ignored].filter(isMissing),
      unfit: allowed.flatMap(({ path }, at) => (obstacles[at] && isMissing(path) ? `${path} (${obstacles[at]})` : [])),
    };
  });
}

/** The snapshot of what a checkout of the branch has. */
export function withoutLeftOut(run: Run, { denied, byProducts, ignored }: Work): string {
  return undoPaths(run, run.state.tree, [...denied, ...byProducts, ...ignored]);
}

/** A snapshot with some paths as they were at the opening. */
export function undoPaths(run: Run, snapshot: string, paths: string[]): string {
  const { store } = snapshotterOf(run);
  const wanted = new Set(paths);
  const changes = diffTrees(store, readOpening(run).tree, snapshot).filter(({ path }) => wanted.has(path));
  return overlayTree(store, snapshot, new Map(changes.map(({ path, before }) => [path, before])));
}

/** The tree of a commit, with the files that differ between two others as the later one has them. */
export function replayChange(run: Run, shadow: Shadow, onto: string, from: string, to: string): string {
  return withIndex(run, shadow, onto, ({ stage }) => {
    stage(['update-index', '-z', '--index-info'], rowsOf(diffCommits(shadow, from, to), onto));
    return writeTree(stage);
  });
}

export function diffCommits(shadow: Shadow, from: string, to: string): Change[] {
  return parseChanges(splitNul(inShadow(shadow, ['diff-tree', '-r', '-z', '--no-renames', from, to])));
}

/** A protected file goes in only if git tracks it, and the user has agreed to this very change. */
function isWithheld({ state }: Run, { path, isAdded }: PathChange, snapshot: string): boolean {
  if (/(^|\/)\.donegate\//i.test(path)) return true;
  if (!isDeniedPath(path, state.settings.deny)) return false;
  const { audit } = state;
  if (isAdded || audit?.look !== state.look || snapshot !== state.tree) return true;
  return audit.protectedPaths.some(
    (change) => change.path === path && !isAccepted(state, { id: path, binding: change.binding }),
  );
}

/** Snapshots keep to the ignore rules of the start. What is published also keeps to those that it brings. */
function findNewlyIgnored(run: Run, snapshot: string, changes: PathChange[], { files, stage }: Index): Set<string> {
  const isRules = (path: string): boolean => posix.basename(path) === '.gitignore';
  const added = pathsOf(changes.filter(({ path, isAdded }) => isAdded && !isRules(path)));
  if (!levelOf(run.state.settings).isDelivered || !pathsOf(changes).some(isRules)) return new Set();
  const { store } = snapshotterOf(run);
  checkoutTree(store, snapshot, files, [...listTree(store, snapshot).keys()].filter(isRules));
  try {
    const named = added.map((path) => `./${path}`);
    return new Set(
      splitNul(stage(['check-ignore', '--no-index', '-z', '--stdin'], named)).map((path) => path.slice(2)),
    );
  } catch (error) {
    // This is how git says that it ignores none.
    if (error instanceof GitError && error.status === 1) return new Set();
    throw error;
  }
}

/** What the user committed and the gate would not: an ignored, protected or filtered file, or a submodule's commit. */
function findUserVersions(
  run: Run,
  shadow: Shadow,
  snapshot: string,
  staged: Set<string>,
): { changes: Change[]; isCovered: (path: string) => boolean } {
  const { userCommits, base } = run.state;
  if (userCommits.length === 0) return { changes: [], isCovered: () => false };
  const { store } = snapshotterOf(run);
  const listChanged = (from: string): Set<string> => new Set(pathsOf(diffTrees(store, from, snapshot)));
  const sinceOpening = listChanged(readOpening(run).tree);
  const seen = listTree(store, snapshot);
  const isIgnored = (path: string): boolean =>
    !seen.has(path) && lstatSync(bytesOf(`${run.workdir}/${path}`), { throwIfNoEntry: false })?.isDirectory() === false;
  const committed = userCommits.flatMap(({ from, to, snapshot: then = base }) => {
    const since = listChanged(then);
    return diffCommits(shadow, from, to).map((change) => ({ ...change, since }));
  });
  const changes = committed.filter(
    ({ path, after }) =>
      after?.mode === SUBMODULE_MODE || (sinceOpening.has(path) ? !staged.has(path) : isIgnored(path)),
  );
  return {
    changes,
    isCovered: (path) => changes.some((change) => isWithin(path, change.path) && !change.since.has(path)),
  };
}

/** A filter is a command that the agent may have edited, and without it a file meant to be encrypted would not be. */
function obstacleTo({ submodules, filters }: Opening, change: PathChange, filter: string): string | undefined {
  if (submodules.some((folder) => isWithin(change.path, folder))) return 'in a submodule';
  if (change.isRemoved) return undefined;
  if (filters.includes(filter)) return `needs the git filter ${filter}`;
  return change.isLarge ? 'over 32 MB' : undefined;
}

function withIndex<T>(run: Run, shadow: Shadow, commit: string, use: (index: Index) => T): T {
  return withTempFolder(join(hiddenDir(run), 'commit-'), (scratch) => {
    const files = makePrivateDir(join(scratch, 'files'));
    const env = { GIT_INDEX_FILE: join(scratch, 'index'), GIT_WORK_TREE: files };
    const stage: Index['stage'] = (args, rows = []) =>
      inShadow(shadow, args, { cwd: files, env, input: joinNul(rows), settings: ['core.ignorecase=false'] });
    stage(['read-tree', commit]);
    return use({ files, stage });
  });
}

/** A partial clone lacks the files that were never checked out. */
function writeTree(stage: Index['stage']): string {
  return stage(['write-tree', '--missing-ok']).toString().trim();
}

/** Input for `--index-info`, where a removal has an id of zeros as long as `anyId`. */
function rowsOf(changes: Change[], anyId: string): string[] {
  return changes.map(({ path, after }) => `${after?.mode ?? 0} ${after?.oid ?? '0'.repeat(anyId.length)}\t${path}`);
}

function pathsOf(changes: { path: string }[]): string[] {
  return changes.map(({ path }) => path);
}
