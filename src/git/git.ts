import { spawnSync } from 'node:child_process';
import { InputError } from '../run/errors.ts';

export interface GitOptions {
  cwd: string;
  env?: Record<string, string>;
  input?: string | Buffer;
}

export class GitError extends Error {}

/** Runs git and returns its output. Variables that would point it at another repository are dropped. */
export function git(args: string[], { cwd, env, input }: GitOptions): Buffer {
  const inherited = Object.entries(process.env).filter(([name]) => !/^GIT_(?!CONFIG|EXEC_PATH|CEILING)/.test(name));
  // The agent can edit the repository's config, and a file system monitor is a command that git would run.
  const child = spawnSync('git', ['-c', 'core.fsmonitor=false', ...args], {
    cwd,
    input,
    env: { ...Object.fromEntries(inherited), LC_ALL: 'C', GIT_OPTIONAL_LOCKS: '0', ...env },
    maxBuffer: 2 ** 30,
  });
  if (child.status === 0) return child.stdout;
  if (!child.pid)
    throw new InputError(`Could not start git in ${cwd}. Check that the folder exists and git is on PATH.`);
  throw new GitError(`git ${args[0]} failed: ${String(child.stderr).trim() || child.error?.message || child.signal}`);
}

/** For questions to which git answers "no" by failing. */
export function askGit(args: string[], options: GitOptions): string | undefined {
  try {
    return git(args, options).toString().replace(/\n$/, '');
  } catch (error) {
    if (error instanceof GitError) return undefined;
    throw error;
  }
}

export function splitNul(output: Buffer, encoding: BufferEncoding = 'utf8'): string[] {
  return output.toString(encoding).split('\0').slice(0, -1);
}
