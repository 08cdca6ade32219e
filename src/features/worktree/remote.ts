// Talks to the remote as it was at the start: pushes the gate's own commit, and opens a pull request for it.
import { randomUUID } from 'node:crypto';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { quote } from 'shell-quote';
import type { Delivery } from '../../core/evidence.ts';
import { count, some } from '../../core/phrases.ts';
import type { Worktree } from '../../core/records.ts';
import { InputError, messageOf } from '../../system/errors.ts';
import { makeCommit } from '../../system/git/commits.ts';
import { askGit } from '../../system/git/git.ts';
import { describeCommits } from '../../system/git/position.ts';
import { shadowEnvironment } from '../../system/git/shadow.ts';
import { replaceFile } from '../../system/ledger/files.ts';
import { hiddenDir, type RunRef } from '../../system/ledger/places.ts';
import { runCommand } from '../../system/process/run-command.ts';
import { oneLine } from '../../system/text/plain.ts';
import { readOpening } from './opening.ts';

export interface PullRequest {
  title: string;
  body: string;
  isDraft: boolean;
  /** The one that is open already is a draft of the gate's. */
  wasDraft: boolean;
}

interface Answer {
  /** Missing if the command was cut off. */
  code?: number;
  output: string;
  /** The command was to change a pull request that is open. */
  isChange?: boolean;
}

const TIMEOUT_MS = 5 * 60_000;
/** The user waits for a start. */
const LISTING_TIMEOUT_MS = 30_000;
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

/** A push would publish every commit that the branch starts from. */
export async function refuseUnpushed(run: RunRef, worktree: Worktree): Promise<void> {
  const { checkout, startCommit } = worktree;
  const { remote } = readOpening(run);
  if (!remote) return;
  const known = askGit(['for-each-ref', '--format=%(objectname)', `refs/remotes/${remote.name}/`], { cwd: checkout });
  const tips = known?.split('\n').filter(Boolean) ?? [];
  if (describeCommits(checkout, startCommit, ...tips).length === 0) return;
  // A clone of one branch keeps no track of the others, and a push by address updates nothing here.
  const { output } = await call(run, worktree, ['git', 'ls-remote', '--heads', 'origin'], LISTING_TIMEOUT_MS);
  const unpushed = describeCommits(checkout, startCommit, ...tips, ...(output.match(/^[\da-f]{40,}(?=\t)/gm) ?? []));
  if (unpushed.length === 0) return;
  throw new InputError(
    `Delivery would publish ${count(unpushed.length, 'commit')} that ${remote.name} lacks: ${oneLine(some(unpushed), 600)}\n` +
      'Push first, or switch to a branch that is pushed, or use --worktree in place of --level deliver.',
  );
}

/** Tries all that a delivery needs, and changes nothing. Returns what will keep it short of a pull request. */
export async function tryDelivery(run: RunRef, worktree: Worktree): Promise<string[]> {
  const { remote, shadow } = readOpening(run);
  const { branch, startCommit } = worktree;
  try {
    makeCommit(shadow, { tree: `${startCommit}^{tree}`, parents: [], message: 'A trial of the signature' });
  } catch (error) {
    throw new InputError(`A commit cannot be signed, so unlock your key first: ${oneLine(messageOf(error), 500)}`);
  }
  if (!remote) return ['there is no remote, so the work will stay on its branches'];
  const words = ['git', 'push', '--dry-run', '--porcelain', 'origin', `${startCommit}:refs/heads/${branch}`];
  const push = await call(run, worktree, words, LISTING_TIMEOUT_MS);
  if (push.code !== 0) throw new InputError(`Nothing could be pushed to ${remote.name}: ${explain(push)}`);
  await refuseUnpushed(run, worktree);
  const pulls = await findPull(run, worktree, LISTING_TIMEOUT_MS);
  const lasting = whyNeverPull(pulls);
  if (pulls.code !== 0 && !lasting) throw new InputError(`gh could open no pull request: ${explain(pulls)}`);
  return lasting ? [`${lasting}, so the branches will be pushed with no pull request`] : [];
}

export async function send(
  run: RunRef,
  worktree: Worktree,
  commit: string,
  request: PullRequest,
): Promise<Pick<Delivery, 'outcome' | 'detail' | 'isPushed'>> {
  const { branch } = worktree;
  const { remote } = readOpening(run);
  const push = await call(run, worktree, ['git', 'push', '--porcelain', 'origin', `${commit}:refs/heads/${branch}`]);
  if (push.code !== 0)
    return { outcome: 'failed', detail: `the push of ${branch} to ${remote?.name} failed: ${explain(push)}` };
  const answer = await requestPull(run, worktree, request, remote?.base);
  return { ...describePull(answer, `${branch} was pushed to ${remote?.name}`, request), isPushed: true };
}

function describePull(answer: Answer, pushed: string, { isDraft }: PullRequest): Pick<Delivery, 'outcome' | 'detail'> {
  const url = PULL_REQUEST.exec(answer.output)?.[0];
  const noun = isDraft ? 'draft' : 'pull request';
  if (answer.code === 0 || (url && !answer.isChange))
    return { outcome: 'pull request', detail: `${pushed}; read the ${noun} ${url ?? ''}`.trim() };
  if (answer.isChange)
    return { outcome: 'failed', detail: `${pushed}, but gh did not update its pull request: ${explain(answer)}` };
  const lasting = whyNeverPull(answer);
  return lasting
    ? { outcome: 'pushed', detail: `${pushed}; open a pull request yourself, since ${lasting}` }
    : { outcome: 'failed', detail: `${pushed}, but gh opened no pull request: ${explain(answer)}` };
}

/** Answers with the open pull request for the branch, and makes one only if there is none. */
async function requestPull(
  run: RunRef,
  worktree: Worktree,
  { title, body, isDraft, wasDraft }: PullRequest,
  base?: string,
): Promise<Answer> {
  const open = await findPull(run, worktree);
  if (open.code !== 0) return open;
  const file = join(run.dir, 'pull-request.md');
  replaceFile(file, body);
  const gh = (...words: string[]): Promise<Answer> => call(run, worktree, ['gh', 'pr', ...words]);
  const onto = base ? ['--base', base] : [];
  const url = PULL_REQUEST.exec(open.output)?.[0];
  const text = ['--title', title, '--body-file', file];
  if (!url) return gh('create', '--head', worktree.branch, ...onto, ...text, ...(isDraft ? ['--draft'] : []));
  // Work that was put on top of other work would show that too, against its old base.
  const edits = [...(isDraft || wasDraft ? ['--body-file', file] : []), ...(worktree.earlier ? onto : [])];
  const changes = [
    ...(edits.length > 0 ? [['edit', url, ...edits]] : []),
    ...(isDraft === wasDraft ? [] : [['ready', url, ...(isDraft ? ['--undo'] : [])]]),
  ];
  for (const words of changes) {
    const answer = await gh(...words);
    if (answer.code !== 0) return { ...answer, isChange: true };
  }
  return open;
}

function findPull(run: RunRef, worktree: Worktree, timeoutMs?: number): Promise<Answer> {
  const own = ['--json', 'url,isCrossRepository', '--jq', '.[] | select(.isCrossRepository | not) | .url'];
  return call(run, worktree, ['gh', 'pr', 'list', '--head', worktree.branch, '--state', 'open', ...own], timeoutMs);
}

/** Causes that no retry would mend. */
function whyNeverPull({ code, output }: Answer): string | undefined {
  if (code === NOT_FOUND) return 'gh is not installed';
  if (code === NOT_SIGNED_IN) return 'gh is not signed in';
  if (/set the GH_HOST environment variable/.test(output)) return 'gh has only an enterprise token, and no GH_HOST';
  return /none of the git remotes/.test(output) ? 'gh knows the remote as no GitHub host' : undefined;
}

async function call(run: RunRef, { checkout }: Worktree, words: string[], timeoutMs = TIMEOUT_MS): Promise<Answer> {
  const { shadow } = readOpening(run);
  const outputFile = join(hiddenDir(run), `deliver-${randomUUID()}.log`);
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^GIT_(?!SSH|SSL|EXEC_PATH|PROXY)|^GH_(REPO|FORCE_TTY)$/.test(name),
  );
  const env = { ...Object.fromEntries(inherited), ...NO_PROMPTS, ...shadowEnvironment(shadow) };
  // A folder of the project on PATH would let the agent supply `git` or `gh`.
  const folders = process.env.PATH?.split(':').filter((folder) => !`${folder}/`.startsWith(`${checkout}/`));
  const { ending } = await runCommand({
    command: quote(words),
    cwd: shadow.gitDir,
    env: { ...env, PATH: folders?.join(':') },
    timeoutMs,
    outputFile,
  });
  const output = readFileSync(outputFile, 'utf8');
  rmSync(outputFile);
  return { code: ending.kind === 'exited' ? ending.code : undefined, output };
}

function explain({ code, output }: Answer): string {
  if (code === undefined) return 'it gave no answer in time';
  const lines = output.split('\n').filter((line) => !/^(hint:|To |Done$|error: failed to push|\s*$)/.test(line));
  const text = lines.map((line) => line.replace(/^!\t\S+\t/, '').trim()).join('; ');
  return oneLine(text.replace(/:\/\/[^/@\s]+@/g, '://'), 500) || `exit code ${code}`;
}
