// The branch is made from the gate's own snapshots. The worktree's HEAD and index, which the agent can move, only follow.

import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { levelOf } from '../../core/levels.ts';
import type { GateEvent, Worktree } from '../../core/records.ts';
import { isDeniedPath } from '../../guard/denied-paths.ts';
import { GitError, joinNul, splitNul } from '../../system/git/git.ts';
import { listPathChanges, type PathChange } from '../../system/git/paths.ts';
import { inShadow } from '../../system/git/shadow.ts';
import { checkoutTree } from '../../system/git/trees.ts';
import { gitWithoutHooks } from '../../system/git/user-git.ts';
import { makePrivateDir } from '../../system/ledger/files.ts';
import { hiddenDir } from '../../system/ledger/places.ts';
import { type Run, snapshotterOf } from '../../system/ledger/run.ts';
import { isWithin } from '../../system/text/paths.ts';
import { oneLine } from '../../system/text/plain.ts';
import { prepareHome } from './folders.ts';
import { type Opening, readOpening } from './opening.ts';

export interface Work {
  /** The git tree to commit. */
  tree: string;
  /** Changed paths that are never committed. */
  denied: string[];
  /** Changed paths that the gate cannot commit, each with the reason. */
  unfit: string[];
}

/** Commits the worktree as the gate last saw it, if that differs from the branch. */
export function commitWork(run: Run): GateEvent[] {
  const { worktree, settings, goal, pass } = run.state;
  if (!worktree || !levelOf(settings).mayEdit) return [];
  const opening = readOpening(run);
  const ask = (...args: string[]): string => inShadow(opening.shadow, args).toString().trim();
  const parent = run.state.commit ?? worktree.startCommit;
  const { tree } = stageWork(run, worktree, run.state.tree);
  const isSame = tree === ask('rev-parse', `${parent}^{tree}`);
  const message = [oneLine(goal, 60), `Pass ${pass} of the donegate run ${run.name}.`].flatMap((part) => ['-m', part]);
  const commit = isSame ? parent : ask('commit-tree', '-p', parent, ...message, tree);
  moveBranch(run, worktree, opening, commit);
  return isSame ? [] : [{ type: 'committed', commit, tree: run.state.tree }];
}

/** Lays what differs between the opening and a snapshot over the start commit, with line endings as git stores them. */
export function stageWork(run: Run, { startCommit }: Worktree, snapshot: string): Work {
  const opening = readOpening(run);
  const { store } = snapshotterOf(run);
  const scratch = mkdtempSync(join(hiddenDir(run), 'commit-'));
  const files = makePrivateDir(join(scratch, 'files'));
  const env = { GIT_INDEX_FILE: join(scratch, 'index'), GIT_WORK_TREE: files };
  const stage = (args: string[], paths: PathChange[] = []): Buffer =>
    inShadow(opening.shadow, args, { cwd: files, env, input: joinNul(paths.map(({ path }) => path)) });
  try {
    stage(['read-tree', startCommit]);
    const changes = listPathChanges(store, opening.tree, snapshot);
    const isDenied = ({ path }: PathChange): boolean =>
      isDeniedPath(path, run.state.settings.deny) || /(^|\/)\.donegate\//i.test(path);
    const allowed = changes.filter((change) => !isDenied(change));
    // Each path comes back as three fields, of which the last is the filter.
    const filters = splitNul(stage(['check-attr', '--cached', '-z', '--stdin', 'filter'], allowed));
    const obstacles = allowed.map((change, at) => obstacleTo(opening, change, filters[at * 3 + 2] ?? ''));
    const fit = allowed.filter((_, at) => !obstacles[at]);
    const written = fit.filter(({ isRemoved }) => !isRemoved);
    checkoutTree(
      store,
      snapshot,
      files,
      written.map(({ path }) => path),
    );
    stage(
      ['update-index', '--force-remove', '-z', '--stdin'],
      fit.filter(({ isRemoved }) => isRemoved),
    );
    stage(['update-index', '--add', '--replace', '-z', '--stdin'], written);
    return {
      // A partial clone lacks the files that were never checked out.
      tree: stage(['write-tree', '--missing-ok']).toString().trim(),
      denied: changes.filter(isDenied).map(({ path }) => path),
      unfit: allowed.flatMap(({ path }, at) => (obstacles[at] ? `${path} (${obstacles[at]})` : [])),
    };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** A filter is a command that the agent may have edited, and without it a file meant to be encrypted would not be. */
function obstacleTo({ submodules, filters }: Opening, change: PathChange, filter: string): string | undefined {
  if (submodules.some((folder) => isWithin(change.path, folder))) return 'in a submodule';
  if (change.isRemoved) return undefined;
  if (filters.includes(filter)) return `needs the git filter ${filter}`;
  return change.isLarge ? 'over 32 MB' : undefined;
}

function moveBranch({ workdir }: Run, worktree: Worktree, { shadow, gitDir }: Opening, commit: string): void {
  const ref = `refs/heads/${worktree.branch}`;
  const { commonDir } = shadow;
  gitWithoutHooks(['update-ref', '--no-deref', '-m', 'donegate', ref, commit], commonDir, { GIT_DIR: commonDir });
  if (!existsSync(gitDir)) return;
  prepareHome(worktree.checkout);
  try {
    gitWithoutHooks(['symbolic-ref', 'HEAD', ref], gitDir, { GIT_DIR: gitDir });
    const env = { GIT_INDEX_FILE: join(gitDir, 'index'), GIT_WORK_TREE: workdir };
    inShadow(shadow, ['read-tree', '--reset', '-i', commit], { cwd: workdir, env });
  } catch (error) {
    // A lock left by the agent's git only makes `git status` in the worktree lag behind.
    if (!(error instanceof GitError)) throw error;
  }
}
