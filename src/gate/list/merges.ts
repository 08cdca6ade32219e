// Merges the commits of tasks in git's object store alone. No checkout and no branch is touched.
import type { StartPoint } from '../../core/records.ts';
import { readOpening } from '../../features/worktree/opening.ts';
import { InputError } from '../../system/errors.ts';
import { makeCommit, makeUnsignedCommit } from '../../system/git/commits.ts';
import { askGit } from '../../system/git/git.ts';
import { isAncestor, mergeTrees } from '../../system/git/position.ts';
import type { Run } from '../run.ts';

export interface Merged {
  commit: string;
  /** The files that kept the next commit out. */
  conflicts?: string[];
}

/** The commit that the gate proved. */
export function tipOfRun({ state }: Run): string {
  return state.commit ?? state.worktree?.startCommit ?? '';
}

/** Merges one after the other onto `from`. Only a merge that a branch will start from is worth a signature. */
export function mergeAll(run: Run, from: string, commits: string[], isKept = false): Merged {
  const { shadow } = readOpening(run);
  const cwd = shadow.commonDir;
  let tip = from;
  for (const commit of commits) {
    const fork = askGit(['merge-base', tip, commit], { cwd });
    if (!fork) throw new InputError(`The commit ${commit.slice(0, 12)} is gone, or shares no history with HEAD.`);
    if (fork === tip) tip = commit;
    else if (fork !== commit) {
      const { tree, conflicts } = mergeTrees(cwd, tip, commit);
      if (conflicts) return { commit: tip, conflicts };
      const draft = { tree, parents: [tip, commit], message: 'Merge the work that comes before' };
      tip = (isKept ? makeCommit : makeUnsignedCommit)(shadow, draft);
    }
  }
  return { commit: tip };
}

/** Where work that builds on these runs starts. What the list's own start holds already needs no branch. */
export function startAfter(start: StartPoint, earlier: Run[]): StartPoint & Merged {
  const open = earlier.filter((run) => !isAncestor(readOpening(run).shadow.commonDir, tipOfRun(run), start.commit));
  const [first] = open;
  if (!first) return start;
  const isHeld = open.length < earlier.length;
  const merged = mergeAll(first, isHeld ? start.commit : tipOfRun(first), open.map(tipOfRun), true);
  const { state } = open.find((run) => tipOfRun(run) === merged.commit) ?? open.at(-1) ?? first;
  const hasOwnCommit = state.commit && state.delivery?.outcome !== 'kept';
  return { ...merged, branch: hasOwnCommit ? state.worktree?.branch : state.worktree?.startBranch, isStacked: true };
}
