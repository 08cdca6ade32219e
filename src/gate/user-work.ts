// Keeps what the user does in the working directory apart from the agent's work.

import type { BranchEvent, Position, Span } from '../core/branch.ts';
import { pauseOf } from '../core/fold-branch.ts';
import { levelOf } from '../core/levels.ts';
import { count, some } from '../core/phrases.ts';
import type { Reason } from '../core/reasons.ts';
import { adoptCommits } from '../system/git/adopt.ts';
import { askGit } from '../system/git/git.ts';
import { describeCommits, findPulled, hasSwitched, readPosition } from '../system/git/position.ts';
import type { Store } from '../system/git/store.ts';
import { diffTrees, listTree, overlayTree } from '../system/git/trees.ts';
import { type Run, snapshotterOf } from '../system/ledger/run.ts';
import { oneLine } from '../system/text/plain.ts';
import { SETTINGS_FILE } from './settings.ts';
import { observe } from './workspace.ts';

const COMMITS_SHOWN = 10;

/** Why the run must wait, if someone has moved HEAD from under the agent. In a worktree, HEAD follows the gate. */
export function findBranchChange({ workdir, state }: Run, now: Position): Reason | undefined {
  const { position, worktree, lifted } = state;
  if (!position || worktree) return undefined;
  if (hasSwitched(workdir, position, now))
    return {
      code: 'branch_changed',
      detail: `the run works on ${nameOf(position)}, and the folder is now on ${nameOf(now)}`,
    };
  const { head } = pauseOf(state);
  // An agent that may push has commits of its own on the remote.
  const pulled =
    head && now.head && head !== now.head && !lifted.includes('git_push') && findPulled(workdir, head, now.head);
  if (!pulled) return undefined;
  const commits = describeCommits(workdir, pulled, head);
  return { code: 'branch_changed', detail: `${count(commits.length, 'commit')} came from a remote: ${some(commits)}` };
}

/** Notes where the agent left off, if that is not what the gate last saw. */
export async function notePause(run: Run): Promise<BranchEvent | undefined> {
  const seen = pauseOf(run.state);
  const now = readPosition(run.workdir);
  if (findBranchChange(run, now)) return { type: 'pause_noted', ...seen, isEarlier: true };
  const { tree } = await observe(run);
  return now.head === seen.head && tree === seen.tree ? undefined : { type: 'pause_noted', head: now.head, tree };
}

/** What the user did since the agent left off, as the record that goes with a resume, and lines that name it. */
export async function joinUserWork(run: Run): Promise<{ events: BranchEvent[]; lines: string[] }> {
  const { workdir, state } = run;
  const seen = pauseOf(state);
  // A folder that is gone is for the next look to report.
  const tree = (await observe(run).catch(() => undefined))?.tree;
  const position = readPosition(workdir);
  const isPaused = (state.phase === 'waiting' || state.phase === 'done') && !seen.isEarlier;
  const isSame = position.head === seen.head && position.branch === state.position?.branch && tree === seen.tree;
  if (!tree || (isSame && !seen.isEarlier) || (!isPaused && !seen.isEarlier && !findBranchChange(run, position)))
    return { events: [], lines: [] };

  const snapshotter = snapshotterOf(run);
  const isSwitch = Boolean(state.position && !state.worktree && hasSwitched(workdir, state.position, position));
  const span = findSpan(workdir, seen.head, position.head, isPaused || isSwitch);
  const snapshots = { base: state.base, before: seen.tree, after: tree };
  const adopted = span ? adoptCommits(snapshotter, span.from, span.to, snapshots) : state.base;
  const base = isPaused ? withNewSettings(snapshotter.store, adopted, seen.tree, tree) : adopted;
  const changed = (from: string): string[] => diffTrees(snapshotter.store, from, tree).map(({ path }) => path);
  const sinceBase = new Set(changed(base));
  const edited = isPaused ? changed(seen.tree).filter((path) => sinceBase.has(path)) : [];
  const isOwnBranch = state.worktree && levelOf(state.settings).mayEdit;
  const commits = span ? describeCommits(workdir, span.to, span.from) : [];
  return {
    events: [
      {
        type: 'user_work_joined',
        position,
        tree,
        base,
        edited,
        span: isOwnBranch && span ? { ...span, snapshot: tree } : undefined,
      },
    ],
    lines: [
      ...(isSwitch ? [`The run now works on ${nameOf(position)}.`] : []),
      ...(commits.length > 0
        ? [`Joined the base, as the user's work: ${some(commits, commits.length, COMMITS_SHOWN, '; ')}`]
        : []),
    ].map((line) => oneLine(line, 1500)),
  };
}

export function withLines<Reply extends { toUser?: string; toAgent?: string }>(reply: Reply, lines: string[]): Reply {
  if (lines.length === 0) return reply;
  const toUser = [reply.toUser ?? [], lines].flat().join('\n');
  return { ...reply, toUser, toAgent: reply.toAgent && [reply.toAgent, ...lines].join('\n') };
}

/** Settings that the user changed during the pause join the base, unless the agent had changed them too. */
function withNewSettings(store: Store, base: string, before: string, after: string): string {
  const [atBase, left, now] = [base, before, after].map((tree) =>
    listTree(store, tree, [SETTINGS_FILE]).get(SETTINGS_FILE),
  );
  const isUsers = left?.oid === atBase?.oid && now?.oid !== atBase?.oid;
  return isUsers ? overlayTree(store, base, new Map([[SETTINGS_FILE, now]])) : base;
}

/** With no pause to tell by, any local commit may be the agent's, so only what came from a remote is taken. */
function findSpan(cwd: string, from: string | undefined, to: string | undefined, isAll: boolean): Span | undefined {
  if (!from || !to || from === to || askGit(['cat-file', '-e', from], { cwd }) === undefined) return undefined;
  if (isAll) return { from, to };
  const pulled = findPulled(cwd, from, to);
  const fork = pulled && askGit(['merge-base', from, pulled], { cwd });
  return fork ? { from: fork, to: pulled } : undefined;
}

function nameOf({ branch, head }: Position): string {
  return branch ?? `the commit ${head?.slice(0, 7)}`;
}
