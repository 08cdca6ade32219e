// Makes the branch that is fit to publish, lets the user's pre-push hook see it, and sends it.
import type { Delivery } from '../../core/evidence.ts';
import { describeResult, some } from '../../core/phrases.ts';
import type { Worktree } from '../../core/records.ts';
import { PUSH_HOOK } from '../../core/rules/delivery.ts';
import { RoomError } from '../../evidence/room/types.ts';
import { readOpening } from '../../features/worktree/opening.ts';
import { squashBranch } from '../../features/worktree/publish.ts';
import { layPushHook } from '../../features/worktree/push-hook.ts';
import { send } from '../../features/worktree/remote.ts';
import { stageWork, type Work, withoutLeftOut } from '../../features/worktree/stage.ts';
import { buildReport, renderReportMarkdown } from '../../report/report.ts';
import { GitError } from '../../system/git/git.ts';
import { readDecisions } from '../../system/ledger/decisions.ts';
import { maskerOf } from '../../system/secrets/known.ts';
import { oneLine } from '../../system/text/plain.ts';
import type { Caller } from '../caller.ts';
import type { Run } from '../run.ts';
import { withRoomOf } from './clean-room.ts';
import { execute } from './execute.ts';

type Result = Omit<Delivery, 'tree'>;

/** GitHub takes a body of 65,536 characters. */
const MAX_BODY = 60_000;
const MAX_SUBJECT = 72;

export async function deliver(run: Run, { prefix }: Caller): Promise<Delivery> {
  const { worktree, tree } = run.state;
  if (!worktree) throw new Error('delivery needs a worktree');
  const work = stageWork(run, worktree, tree);
  if (work.unfit.length > 0) {
    const detail = `the gate cannot commit ${some(work.unfit)}; commit that yourself in ${run.workdir}, then ${prefix}resume`;
    return { tree, outcome: 'failed', detail };
  }
  const result = await publish(run, worktree, work).catch((error: unknown): Result => {
    if (!(error instanceof GitError || error instanceof RoomError)) throw error;
    return { outcome: 'failed', detail: oneLine(`nothing was pushed: ${error.message}`, 500) };
  });
  return { tree, ...result, detail: result.detail + describeLeftOut(work) };
}

async function publish(run: Run, worktree: Worktree, work: Work): Promise<Result> {
  const goal = maskerOf(run)(run.state.goal);
  const commit = squashBranch(run, worktree, work.tree, messageOf(goal));
  if (!commit) return { outcome: 'kept', detail: 'there was no change to commit, so nothing was pushed' };
  if (!readOpening(run).remote) {
    const detail = `there is no remote, so the work stays on the branch ${worktree.branch}: donegate harvest ${run.name}`;
    return { commit, outcome: 'kept', detail };
  }
  const refusal = await askPushHook(run, worktree, work, commit);
  const request = { title: oneLine(goal, 100), body: renderBody(run, work) };
  return { commit, ...(refusal ?? (await send(run, worktree, commit, request))) };
}

async function askPushHook(run: Run, { branch }: Worktree, work: Work, commit: string): Promise<Result | undefined> {
  const { pushHook, remote, shadow } = readOpening(run);
  if (!pushHook || !remote) return undefined;
  const url = new Map(shadow.settings).get('remote.origin.url') ?? '';
  const push = { remote: remote.name, url, branch, commit, earlier: run.state.pushed };
  const tree = withoutLeftOut(run, work);
  // The gate commits no LFS file, so LFS's own hook has something to upload only for a commit of the user's.
  const lfs = { GIT_LFS_SKIP_PUSH: String(run.state.userCommits.length === 0) };
  const { evidence } = await withRoomOf(run, tree, ({ root, env }) => {
    const commandLine = layPushHook(run, pushHook, root, push);
    return execute(run, 'checkout', PUSH_HOOK, { root, env: { ...env, ...lfs }, commandLine });
  });
  // As for git, the exit code alone decides.
  if (evidence.exitCode === 0) return undefined;
  return {
    outcome: 'failed',
    detail: `your pre-push hook refused the push: ${describeResult({ ...evidence, input: tree, inputAfter: tree })}`,
    lines: evidence.excerpt,
    output: evidence.output,
    isSandboxAtFault: evidence.sandboxProblem !== undefined,
  };
}

/** The goal's first line is the subject. Whatever that leaves out is in the body. */
function messageOf(goal: string): string {
  const subject = oneLine(goal.trim().split('\n')[0] ?? '', MAX_SUBJECT);
  return subject === goal.trim() ? subject : `${subject}\n\n${goal}`;
}

function describeLeftOut({ denied, byProducts, ignored }: Work): string {
  return [
    denied.length > 0 ? `; left out as protected: ${some(denied)}` : '',
    byProducts.length > 0 ? `; left out as written by a check: ${some(byProducts, byProducts.length, 10)}` : '',
    ignored.length > 0 ? `; left out as ignored: ${some(ignored)}` : '',
  ].join('');
}

/** All else holds by now, and the run is done as soon as this is read. */
function renderBody(run: Run, work: Work): string {
  const { tree, look } = run.state;
  const detail = `review this pull request${describeLeftOut(work)}`;
  const delivery = { tree, look, outcome: 'pull request', detail } as const;
  const done: Run = { ...run, state: { ...run.state, phase: 'done', reasons: [], delivery } };
  const text = maskerOf(run)(renderReportMarkdown(buildReport(done, readDecisions(run), 'donegate ')));
  if (text.length <= MAX_BODY) return text;
  return `${text.slice(0, text.lastIndexOf('\n', MAX_BODY))}\n\nCut here: \`donegate report\` has the rest.`;
}
