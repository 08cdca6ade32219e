// Puts a finished run's work on top of another commit. The branch only ever moves forward, so no push needs force.
import type { StartPoint, Worktree } from '../../core/records.ts';
import { mergeTrees } from '../../system/git/position.ts';
import { gitWithoutHooks } from '../../system/git/user-git.ts';
import type { Run } from '../../system/ledger/run.ts';
import { readOpening, saveOpening } from './opening.ts';

/** Leaves the worktree as `git merge` would, with a conflict's marks in its files. The next commit has both parents. */
export async function moveStart(
  run: Run,
  old: Worktree,
  onto: StartPoint,
  work: string,
  observe: (run: Run) => Promise<{ tree: string }>,
): Promise<{ worktree: Worktree; base: string; tree: string }> {
  const opening = readOpening(run);
  const lay = async (treeish: string): Promise<string> => {
    const env = { GIT_DIR: opening.gitDir, GIT_WORK_TREE: run.workdir };
    gitWithoutHooks(['read-tree', '--reset', '-u', treeish], run.workdir, env);
    return (await observe(run)).tree;
  };
  const { tree: merged, conflicts } = mergeTrees(old.checkout, onto.commit, work);
  const base = await lay(onto.commit);
  const tree = await lay(merged);
  const remote = opening.remote && { ...opening.remote, base: onto.isStacked ? onto.branch : opening.remote.base };
  saveOpening(run, { ...opening, tree: base, remote });
  const worktree = { ...old, startCommit: onto.commit, startBranch: onto.branch, earlier: work, conflicts };
  return { worktree, base, tree };
}
