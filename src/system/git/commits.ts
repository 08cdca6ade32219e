import { inShadow, type Shadow } from './shadow.ts';

export interface CommitDraft {
  tree: string;
  parents: string[];
  message: string;
  /** The shadow's user, unless given. */
  author?: { name: string; email: string; date: string };
}

/** A key that asks for its passphrase gets no answer at night. */
const SIGNING_TIMEOUT_MS = 30_000;

/** Signs the commit where the user's git signs, and throws a GitError if that fails. */
export function makeCommit(shadow: Shadow, draft: CommitDraft): string {
  const setting = new Map(shadow.settings).get('commit.gpgsign') ?? '';
  return commitTree(shadow, draft, /^(true|yes|on|1)$/i.test(setting) ? ['-S'] : []);
}

export function makeUnsignedCommit(shadow: Shadow, draft: CommitDraft): string {
  return commitTree(shadow, draft, []);
}

export function readCommit(shadow: Shadow, commit: string): CommitDraft & { committerEmail: string } {
  const format = '--format=%T%x00%P%x00%an%x00%ae%x00%aI%x00%ce%x00%B';
  const [tree = '', parents = '', name = '', email = '', date = '', committerEmail = '', message = ''] = inShadow(
    shadow,
    ['log', '-1', format, commit],
  )
    .toString()
    .split('\0');
  return { tree, parents: parents.split(' ').filter(Boolean), message, author: { name, email, date }, committerEmail };
}

/** The commits that lead from one commit to another along first parents, oldest first. */
export function listCommits(shadow: Shadow, from: string, to: string): string[] {
  const output = inShadow(shadow, ['rev-list', '--first-parent', '--reverse', to, `^${from}`]);
  return output.toString().split('\n').filter(Boolean);
}

function commitTree(shadow: Shadow, { tree, parents, message, author }: CommitDraft, flags: string[]): string {
  const env = author && { GIT_AUTHOR_NAME: author.name, GIT_AUTHOR_EMAIL: author.email, GIT_AUTHOR_DATE: author.date };
  const args = ['commit-tree', ...flags, ...parents.flatMap((parent) => ['-p', parent]), tree];
  return inShadow(shadow, args, { env, input: `${message.trimEnd()}\n`, timeoutMs: SIGNING_TIMEOUT_MS })
    .toString()
    .trim();
}
