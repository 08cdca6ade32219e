// The branch is made from the gate's own snapshots. The worktree's HEAD and index, which the agent can move, only follow.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Span } from '../../core/branch.ts';
import { levelOf } from '../../core/levels.ts';
import type { GateEvent, Worktree } from '../../core/records.ts';
import { isDeniedPath } from '../../guard/denied-paths.ts';
import { type CommitDraft, listCommits, makeCommit, makeUnsignedCommit, readCommit } from '../../system/git/commits.ts';
import { askGit, GitError } from '../../system/git/git.ts';
import { inShadow, type Shadow } from '../../system/git/shadow.ts';
import { gitWithoutHooks } from '../../system/git/user-git.ts';
import type { Run } from '../../system/ledger/run.ts';
import { maskerOf } from '../../system/secrets/known.ts';
import { oneLine } from '../../system/text/plain.ts';
import { prepareHome } from './folders.ts';
import { type Opening, readOpening } from './opening.ts';
import { diffCommits, stageWork } from './stage.ts';

/** Commits the worktree as the gate last saw it, if that differs from the branch. */
export function commitWork(run: Run): GateEvent[] {
  const { worktree, settings, goal, pass } = run.state;
  if (!worktree || !levelOf(settings).mayEdit) return [];
  const opening = readOpening(run);
  const { shadow } = opening;
  const last = run.state.commit ?? worktree.startCommit;
  const { parent, kept, messages } = sortNewCommits(run, opening, last);
  const { tree } = stageWork(run, worktree, run.state.tree);
  const message = [oneLine(maskerOf(run)(goal), 60), `Pass ${pass} ${markOf(run)}`, ...messages].join('\n\n');
  const parents = parentsOn(worktree, parent);
  const isSame = parents.length === 1 && tree === readCommit(shadow, parent).tree;
  const commit = isSame ? parent : commitPass(shadow, { tree, parents, message });
  moveBranch(run, worktree, opening, commit);
  return commit === last ? [] : [{ type: 'committed', commit, tree: run.state.tree, kept }];
}

/** The first commit after a run was put on top of other work is the merge of the two. */
export function parentsOn({ earlier, startCommit }: Worktree, parent: string): string[] {
  return parent === earlier ? [parent, startCommit] : [parent];
}

/** By these words a pass's commit is known, even after the user's rebase. */
export function markOf({ name }: Run): string {
  return `of the donegate run ${name}.`;
}

/** A locked key must not lose a pass. What is pushed is made anew, and has to be signed. */
function commitPass(shadow: Shadow, draft: CommitDraft): string {
  try {
    return makeCommit(shadow, draft);
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    return makeUnsignedCommit(shadow, draft);
  }
}

/**
 * Commits made during a pass look the same from the agent as from the user. Those that name another author stay, unless
 * a protected file would stay with them. The pass's commit takes the place of the rest, and their messages.
 */
function sortNewCommits(
  run: Run,
  { shadow, gitDir }: Opening,
  last: string,
): { parent: string; kept?: Span[]; messages: string[] } {
  const head = askGit(['rev-parse', '--verify', '--quiet', 'HEAD'], { cwd: '/', env: { GIT_DIR: gitDir } });
  const ids = head && head !== last ? listCommits(shadow, last, head) : [];
  const commits = ids.map((id) => ({ id, ...readCommit(shadow, id) }));
  if (commits[0]?.parents[0] !== last) return { parent: last, messages: [] };
  const spans = commits.map(({ id, parents: [from = last] }) => ({ from, to: id }));
  const isKept = (at: number): boolean => commits[at]?.author?.email !== commits[at]?.committerEmail;
  const end = spans.findLastIndex((_, at) => isKept(at)) + 1;
  const hasSecret = spans
    .slice(0, end)
    .some(({ from, to }) =>
      diffCommits(shadow, from, to).some(({ path }) => isDeniedPath(path, run.state.settings.deny)),
    );
  const stay = hasSecret ? 0 : end;
  return {
    parent: ids[stay - 1] ?? last,
    kept: spans.slice(0, stay).filter((_, at) => isKept(at)),
    messages: commits.slice(stay).map(({ message }) => message.trim()),
  };
}

export function moveBranch({ workdir }: Run, worktree: Worktree, { shadow, gitDir }: Opening, commit: string): void {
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
