// What is pushed is made anew, without the passes: an earlier one may hold a secret that a later one removed.
import type { Worktree } from '../../core/records.ts';
import { listCommits, makeCommit, readCommit } from '../../system/git/commits.ts';
import type { Run } from '../../system/ledger/run.ts';
import { markOf, moveBranch, parentsOn } from './commit.ts';
import { readOpening } from './opening.ts';
import { replayChange } from './stage.ts';

/**
 * Makes the branch what was last pushed, or else its start; then the user's own commits; then one commit with `tree`.
 * Returns its tip, unless that is still the start.
 */
export function squashBranch(run: Run, worktree: Worktree, tree: string, message: string): string | undefined {
  const opening = readOpening(run);
  const { shadow } = opening;
  const { pushed, userCommits, delivery, commit } = run.state;
  // A push that gave no answer may have arrived, and only the same commit can be pushed over it.
  if (commit && delivery?.commit === commit && readCommit(shadow, commit).tree === tree) return commit;
  let tip = pushed ?? worktree.earlier ?? worktree.startCommit;
  for (const id of userCommits.flatMap(({ from, to, isPushed }) => (isPushed ? [] : listCommits(shadow, from, to)))) {
    const draft = readCommit(shadow, id);
    const [parent, ...merged] = draft.parents;
    if (!parent || draft.message.includes(markOf(run))) continue;
    tip =
      parent === tip
        ? id
        : makeCommit(shadow, { ...draft, tree: replayChange(run, shadow, tip, parent, id), parents: [tip, ...merged] });
  }
  const parents = parentsOn(worktree, tip);
  if (parents.length > 1 || readCommit(shadow, tip).tree !== tree) tip = makeCommit(shadow, { tree, parents, message });
  moveBranch(run, worktree, opening, tip);
  return tip === worktree.startCommit ? undefined : tip;
}
