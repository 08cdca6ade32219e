// Makes the branch that is fit to publish, lets the user's pre-push hook see it, and sends it.
import type { Delivery } from '../../core/evidence.ts';
import { describeResult, some } from '../../core/phrases.ts';
import type { Reason } from '../../core/reasons.ts';
import type { Worktree } from '../../core/records.ts';
import { PUSH_HOOK } from '../../core/rules/delivery.ts';
import { RoomError } from '../../evidence/room/types.ts';
import { commitMessage, MESSAGE_FILE } from '../../features/worktree/message.ts';
import { readOpening } from '../../features/worktree/opening.ts';
import { squashBranch } from '../../features/worktree/publish.ts';
import { layPushHook } from '../../features/worktree/push-hook.ts';
import { send } from '../../features/worktree/remote.ts';
import { diffCommits, stageWork, type Work, withoutLeftOut } from '../../features/worktree/stage.ts';
import { renderReportMarkdown } from '../../report/render.ts';
import { buildReport } from '../../report/report.ts';
import { terminalPrefix } from '../../report/tasks.ts';
import { attempt } from '../../system/errors.ts';
import { GitError } from '../../system/git/git.ts';
import { inShadow } from '../../system/git/shadow.ts';
import { readDecisions } from '../../system/ledger/decisions.ts';
import { readLedger } from '../../system/ledger/ledger.ts';
import { maskerOf } from '../../system/secrets/known.ts';
import { oneLine } from '../../system/text/plain.ts';
import type { Caller } from '../caller.ts';
import { readNote } from '../notes.ts';
import type { Run } from '../run.ts';
import { withRoomOf } from './clean-room.ts';
import { execute } from './execute.ts';

type Result = Omit<Delivery, 'tree'>;

/** GitHub takes a body of 65,536 characters. */
const MAX_BODY = 60_000;
const STYLE_SAMPLE = 30;

export async function deliver(run: Run, { prefix }: Caller, questions: Reason[]): Promise<Delivery> {
  const { worktree, tree } = run.state;
  if (!worktree) throw new Error('delivery needs a worktree');
  const work = stageWork(run, worktree, tree);
  if (work.unfit.length > 0) {
    const detail = `the gate cannot commit ${some(work.unfit)}; commit that yourself in ${run.workdir}, then ${prefix}resume`;
    return { tree, outcome: 'failed', detail };
  }
  const result = await publish(run, worktree, work, questions).catch((error: unknown): Result => {
    if (!(error instanceof GitError || error instanceof RoomError)) throw error;
    return { outcome: 'failed', detail: oneLine(`nothing was pushed: ${error.message}`, 500) };
  });
  return { tree, ...result, isDraft: questions.length > 0 || undefined, detail: result.detail + describeLeftOut(work) };
}

async function publish(run: Run, worktree: Worktree, work: Work, questions: Reason[]): Promise<Result> {
  const message = messageOf(run, worktree, work);
  const commit = squashBranch(run, worktree, work.tree, message);
  if (!commit) return { outcome: 'kept', detail: 'there was no change to commit, so nothing was pushed' };
  if (!readOpening(run).remote) {
    const detail = `there is no remote, so the work stays on the branch ${worktree.branch}: donegate harvest ${run.name}`;
    return { commit, outcome: 'kept', detail };
  }
  const refusal = await askPushHook(run, worktree, work, commit);
  if (refusal) return { commit, ...refusal };
  const request = {
    title: message.split('\n')[0] ?? '',
    body: renderBody(run, work, questions),
    isDraft: questions.length > 0,
    wasDraft: wasDraft(run),
  };
  return { commit, ...(await send(run, worktree, commit, request)) };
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

function messageOf(run: Run, { startCommit, startBranch, earlier, branch }: Worktree, work: Work): string {
  const { goal, laterWords, pushed } = run.state;
  const { shadow } = readOpening(run);
  const log = (...args: string[]): string => inShadow(shadow, ['log', ...args]).toString();
  if (earlier && earlier === pushed)
    return `Merge ${startBranch ?? 'earlier work'} into ${branch}\n\nEach passed its checks alone. They now pass together.`;
  const mask = maskerOf(run);
  const draft = mask(attempt(() => readNote(run, MESSAGE_FILE)) ?? '');
  const isUsed = pushed && log('--format=%s', `${startCommit}..${pushed}`).includes(draft.trim().split('\n')[0] ?? '');
  return commitMessage({
    goal: mask((pushed && laterWords.at(-1)?.text) || goal),
    draft: isUsed ? '' : draft,
    paths: diffCommits(shadow, pushed ?? startCommit, work.tree).map(({ path }) => path),
    subjects: log('--no-merges', `-${STYLE_SAMPLE}`, '--format=%s', startCommit).split('\n').filter(Boolean),
  });
}

function describeLeftOut({ denied, byProducts, ignored }: Work): string {
  return [
    denied.length > 0 ? `; left out as protected: ${some(denied)}` : '',
    byProducts.length > 0 ? `; left out as written by a check: ${some(byProducts, byProducts.length, 10)}` : '',
    ignored.length > 0 ? `; left out as ignored: ${some(ignored)}` : '',
  ].join('');
}

/** Also after a delivery that failed, whose pull request may have been opened all the same. */
function wasDraft(run: Run): boolean {
  const deliveries = readLedger(run).flatMap((record) => (record.type === 'delivered' ? record.delivery : []));
  return deliveries.findLast(({ isDraft, outcome }) => isDraft || outcome === 'pull request')?.isDraft === true;
}

/** All else holds by now, so the run is done, or waits with these questions, as soon as this is read. */
function renderBody(run: Run, work: Work, reasons: Reason[]): string {
  const { tree, look } = run.state;
  const detail = `review this pull request${describeLeftOut(work)}`;
  const delivery = { tree, look, outcome: 'pull request', detail } as const;
  const phase = reasons.length > 0 ? 'waiting' : 'done';
  const after: Run = { ...run, state: { ...run.state, phase, reasons, delivery } };
  const prefix = phase === 'done' ? 'donegate ' : terminalPrefix(run);
  const text = maskerOf(run)(renderReportMarkdown(buildReport(after, readDecisions(run), prefix)));
  if (text.length <= MAX_BODY) return text;
  return `${text.slice(0, text.lastIndexOf('\n', MAX_BODY))}\n\nCut here: \`donegate report\` has the rest.`;
}
