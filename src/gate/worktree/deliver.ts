// Pushes the gate's own commit to the remote as it was at the start, and opens a pull request for it.
import { randomUUID } from 'node:crypto';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { quote } from 'shell-quote';
import type { Delivery } from '../../core/evidence.ts';
import { some } from '../../core/phrases.ts';
import type { Worktree } from '../../core/records.ts';
import { stageWork } from '../../features/worktree/commit.ts';
import { readOpening } from '../../features/worktree/opening.ts';
import { buildReport, renderReportMarkdown } from '../../report/report.ts';
import { type Shadow, shadowEnvironment } from '../../system/git/shadow.ts';
import { readDecisions } from '../../system/ledger/decisions.ts';
import { replaceFile } from '../../system/ledger/files.ts';
import { hiddenDir } from '../../system/ledger/places.ts';
import { runCommand } from '../../system/process/run-command.ts';
import { oneLine } from '../../system/text/plain.ts';
import type { Caller } from '../caller.ts';
import type { Run } from '../run.ts';

type Result = Omit<Delivery, 'tree'>;

interface Answer {
  /** Missing if the command was cut off. */
  code?: number;
  output: string;
}

const TIMEOUT_MS = 5 * 60_000;
/** GitHub takes a body of 65,536 characters. */
const MAX_BODY = 60_000;
const PULL_REQUEST = /https?:\/\/[^\s"]+\/pull\/\d+/;
const NOT_FOUND = 127;
const NOT_SIGNED_IN = 4;

/** The command has no terminal and no stdin either. */
const NO_PROMPTS = {
  GIT_TERMINAL_PROMPT: '0',
  GIT_ASKPASS: '',
  SSH_ASKPASS_REQUIRE: 'never',
  GCM_INTERACTIVE: 'never',
  GH_PROMPT_DISABLED: '1',
  GH_NO_UPDATE_NOTIFIER: '1',
  NO_COLOR: '1',
};

export async function deliver(run: Run, { prefix }: Caller): Promise<Delivery> {
  const { worktree, tree } = run.state;
  if (!worktree) throw new Error('delivery needs a worktree');
  const { denied, unfit } = stageWork(run, worktree, tree);
  if (unfit.length > 0)
    return {
      tree,
      outcome: 'failed',
      detail: `the gate cannot commit ${some(unfit)}; commit and push by hand, then ${prefix}stop --abandon`,
    };
  const { outcome, detail } = await send(run, worktree);
  return { tree, outcome, detail: denied.length > 0 ? `${detail}; left out as protected: ${some(denied)}` : detail };
}

async function send(run: Run, worktree: Worktree): Promise<Result> {
  const { branch } = worktree;
  const { shadow, remote } = readOpening(run);
  const { commit } = run.state;
  if (!commit) return { outcome: 'kept', detail: 'there was no change to commit, so nothing was pushed' };
  if (!remote)
    return {
      outcome: 'kept',
      detail: `there is no remote, so the work stays on the branch ${branch}: donegate harvest ${run.name}`,
    };
  const push = await call(run, shadow, ['git', 'push', '--porcelain', 'origin', `${commit}:refs/heads/${branch}`]);
  if (push.code !== 0)
    return { outcome: 'failed', detail: `the push of ${branch} to ${remote.name} failed: ${explain(push)}` };

  const pushed = `${branch} was pushed to ${remote.name}`;
  const answer = await requestPull(run, shadow, branch, remote.base);
  const url = PULL_REQUEST.exec(answer.output)?.[0];
  if (url || answer.code === 0)
    return { outcome: 'pull request', detail: `${pushed}; read the pull request ${url ?? ''}`.trim() };
  const lasting = whyNeverPull(answer);
  return lasting
    ? { outcome: 'pushed', detail: `${pushed}; open a pull request yourself, since ${lasting}` }
    : { outcome: 'failed', detail: `${pushed}, but gh opened no pull request: ${explain(answer)}` };
}

/** Answers with the open pull request for the branch, and makes one only if there is none. */
async function requestPull(run: Run, shadow: Shadow, branch: string, base?: string): Promise<Answer> {
  const own = ['--json', 'url,isCrossRepository', '--jq', '.[] | select(.isCrossRepository | not) | .url'];
  const open = await call(run, shadow, ['gh', 'pr', 'list', '--head', branch, '--state', 'open', ...own]);
  if (open.code !== 0 || PULL_REQUEST.test(open.output)) return open;
  const body = join(run.dir, 'pull-request.md');
  replaceFile(body, renderBody(run));
  const text = ['--title', oneLine(run.state.goal, 100), '--body-file', body];
  return call(run, shadow, ['gh', 'pr', 'create', '--head', branch, ...(base ? ['--base', base] : []), ...text]);
}

/** All else holds by now, and the run is done as soon as this is read. */
function renderBody(run: Run): string {
  const { tree, look } = run.state;
  const delivery = { tree, look, outcome: 'pull request', detail: 'review this pull request' } as const;
  const done: Run = { ...run, state: { ...run.state, phase: 'done', reasons: [], delivery } };
  const text = renderReportMarkdown(buildReport(done, readDecisions(run), 'donegate '));
  if (text.length <= MAX_BODY) return text;
  return `${text.slice(0, text.lastIndexOf('\n', MAX_BODY))}\n\nCut here: \`donegate report\` has the rest.`;
}

/** Causes that no retry would mend. */
function whyNeverPull({ code, output }: Answer): string | undefined {
  if (code === NOT_FOUND) return 'gh is not installed';
  if (code === NOT_SIGNED_IN) return 'gh is not signed in';
  return /none of the git remotes/.test(output) ? 'gh knows the remote as no GitHub host' : undefined;
}

async function call(run: Run, shadow: Shadow, words: string[]): Promise<Answer> {
  const outputFile = join(hiddenDir(run), `deliver-${randomUUID()}.log`);
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^GIT_(?!SSH|SSL|EXEC_PATH|PROXY)|^GH_(REPO|FORCE_TTY)$/.test(name),
  );
  const env = { ...Object.fromEntries(inherited), ...NO_PROMPTS, ...shadowEnvironment(shadow) };
  // A folder of the project on PATH would let the agent supply `git` or `gh`.
  const checkout = run.state.worktree?.checkout;
  const folders = process.env.PATH?.split(':').filter((folder) => !`${folder}/`.startsWith(`${checkout}/`));
  const { ending } = await runCommand({
    command: quote(words),
    cwd: shadow.gitDir,
    env: { ...env, PATH: folders?.join(':') },
    timeoutMs: TIMEOUT_MS,
    outputFile,
  });
  const output = readFileSync(outputFile, 'utf8');
  rmSync(outputFile);
  return { code: ending.kind === 'exited' ? ending.code : undefined, output };
}

function explain({ code, output }: Answer): string {
  if (code === undefined) return 'it gave no answer in 5 minutes';
  const lines = output.split('\n').filter((line) => !/^(hint:|To |Done$|error: failed to push|\s*$)/.test(line));
  const text = lines.map((line) => line.replace(/^!\t\S+\t/, '').trim()).join('; ');
  return oneLine(text.replace(/:\/\/[^/@\s]+@/g, '://'), 500) || `exit code ${code}`;
}
