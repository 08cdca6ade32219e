import { type SpawnSyncReturns, type StdioOptions, spawnSync } from 'node:child_process';
import { InputError } from '../errors.ts';
import { bytesOf, namesFrom } from './names.ts';

export interface GitOptions {
  cwd: string;
  env?: Record<string, string>;
  input?: string | Buffer;
  /** Each as `key=value`. */
  settings?: string[];
  timeoutMs?: number;
}

export class GitError extends Error {
  /** git's exit code; null after a signal. */
  status: number | null = null;
}

/** Keeps the user's and the system's settings from git. */
export const ISOLATED = {
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_CONFIG_PARAMETERS: '',
  GIT_CONFIG_COUNT: '0',
};

const NOT_FOUND = 127;

/** Runs git and returns its output. */
export function git(args: string[], options: GitOptions): Buffer {
  return start('git', withSettings(args, options), `git ${args[0]}`, options).stdout;
}

/** Runs two commands at the same time, and returns the output of one after that of the other. */
export function gitTogether(first: string[], second: string[], options: GitOptions): Buffer {
  const [a, b] = [withSettings(first, options), withSettings(second, options)];
  const words = [...a, ...b].map((_, at) => `"\${${at + 1}}"`);
  const script = `git ${words.slice(0, a.length).join(' ')} >&3 & git ${words.slice(a.length).join(' ')}; code=$?; wait $! && exit $code`;
  const label = `git ${first[0]} or ${second[0]}`;
  const { output, stdout, stderr } = start('/bin/sh', ['-c', script, 'sh', ...a, ...b], label, options, [
    'ignore',
    'pipe',
    'pipe',
    'pipe',
  ]);
  // git goes on past a file that it may not look at, and says so only here.
  const complaint = /^(?!warning:).*Permission denied$/m.exec(String(stderr));
  if (complaint) throw new GitError(`${label} failed: ${complaint[0]}`);
  return Buffer.concat([output[3] ?? Buffer.of(), stdout]);
}

/** For questions to which git answers "no" by failing. */
export function askGit(args: string[], options: GitOptions): string | undefined {
  try {
    return namesFrom(git(args, options)).replace(/\n$/, '');
  } catch (error) {
    if (error instanceof GitError) return undefined;
    throw error;
  }
}

export function isGitAtLeast(version: string): boolean {
  const found = /\d[\d.]*/.exec(git(['--version'], { cwd: '/' }).toString())?.[0] ?? '';
  return found.localeCompare(version, 'en', { numeric: true }) >= 0;
}

export function splitNul(output: Buffer): string[] {
  return namesFrom(output).split('\0').slice(0, -1);
}

export function joinNul(rows: string[]): Buffer {
  return bytesOf(rows.map((row) => `${row}\0`).join(''));
}

/** The agent can edit the repository's config, and a file system monitor is a command that git would run. */
function withSettings(args: string[], { settings = [] }: GitOptions): string[] {
  return [...['core.fsmonitor=false', ...settings].flatMap((setting) => ['-c', setting]), ...args];
}

/** Variables that would point git at another repository are dropped. */
function start(
  program: string,
  args: string[],
  label: string,
  { cwd, env, input, timeoutMs }: GitOptions,
  stdio?: StdioOptions,
): SpawnSyncReturns<Buffer> {
  const inherited = Object.entries(process.env).filter(([name]) => !/^GIT_(?!CONFIG_|EXEC_PATH|CEILING)/.test(name));
  const child = spawnSync(program, args, {
    cwd,
    input,
    stdio,
    env: { ...Object.fromEntries(inherited), LC_ALL: 'C', GIT_OPTIONAL_LOCKS: '0', ...env },
    timeout: timeoutMs,
    maxBuffer: 2 ** 30,
  });
  if (child.status === 0) return child;
  if (!child.pid || child.status === NOT_FOUND)
    throw new InputError(`Could not start git in ${cwd}. Check that the folder exists and git is on PATH.`);
  const why = String(child.stderr).trim() || child.error?.message || child.signal;
  throw Object.assign(new GitError(`${label} failed: ${why}`), { status: child.status });
}
