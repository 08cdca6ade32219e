// What would be lost with a run's worktree and branch.
import { existsSync } from 'node:fs';
import { some } from '../../core/phrases.ts';
import type { Worktree } from '../../core/records.ts';
import { stageWork } from '../../features/worktree/commit.ts';
import { readOpening } from '../../features/worktree/opening.ts';
import { messageOf } from '../../system/errors.ts';
import { askGit } from '../../system/git/git.ts';
import type { Run } from '../run.ts';
import { observe } from '../workspace.ts';

export async function findLooseEnds(run: Run): Promise<string[]> {
  const { worktree } = run.state;
  return worktree ? [...findLooseCommits(run, worktree), ...(await findLooseFiles(run, worktree))] : [];
}

function findLooseCommits(run: Run, worktree: Worktree): string[] {
  const { commit, harvested, delivery, tree } = run.state;
  const isPushed = delivery?.tree === tree && (delivery.outcome === 'pushed' || delivery.outcome === 'pull request');
  const safe = [worktree.startCommit, harvested, isPushed ? commit : undefined];
  const isElsewhere = (tip: string): boolean =>
    (ask(run, 'for-each-ref', '--format=%(refname)', '--contains', tip) ?? '')
      .split('\n')
      .some((ref) => ref !== '' && ref !== `refs/heads/${worktree.branch}`);
  const tip = tipOf(run, worktree);
  return tip && !safe.includes(tip) && !isElsewhere(tip)
    ? [`${worktree.branch} has commits that were neither harvested nor delivered`]
    : [];
}

/** What the folder holds and the branch does not. */
export async function findLooseFiles(run: Run, worktree: Worktree): Promise<string[]> {
  if (!existsSync(run.workdir)) return [];
  try {
    const { tree: snapshot } = await observe(run);
    if (snapshot === run.state.base) return [];
    const { tree, denied, unfit } = stageWork(run, worktree, snapshot);
    const tip = tipOf(run, worktree) ?? run.state.commit ?? worktree.startCommit;
    const changed = ask(run, 'diff-tree', '-r', '--name-only', tip, tree)?.split('\n').filter(Boolean) ?? [
      'some files',
    ];
    const paths = [...new Set([...changed, ...denied, ...unfit, ...(run.state.audit?.ignored ?? [])])];
    return paths.length > 0 ? [`the worktree has changes that are not on its branch: ${some(paths)}`] : [];
  } catch (error) {
    return [`the worktree could not be read: ${messageOf(error)}`];
  }
}

export function tipOf(run: Run, { branch }: Worktree): string | undefined {
  return ask(run, 'rev-parse', '--verify', '--quiet', `refs/heads/${branch}`);
}

function ask(run: Run, ...args: string[]): string | undefined {
  const { commonDir } = readOpening(run).shadow;
  return askGit(args, { cwd: commonDir, env: { GIT_DIR: commonDir } });
}
