// Runs a shell command under the supervisor, with no stdin and both outputs in one file.
import type { EventEmitter } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import type { Duplex } from 'node:stream';
import { messageOf } from '../errors.ts';
import { openCappedFile } from './capped-file.ts';
import { newMark, supervise, within } from './supervisor.ts';

const GRACE_MS = 1000;
/** The grace for the user's own servers and databases, which may have data to write. */
export const SHUTDOWN_MS = 10_000;
/** A command that leaves nothing behind closes its output at once, and the supervisor then has nothing to wait for. */
const EXIT_MS = 100;
const CANNOT_START = 126;

// The exit status comes back on descriptor 3, as the pipeline lasts while any daemon holds the pipe.
// `cat` is there because Node's "pipes" are sockets, on which `> /dev/stderr` fails; it outlives SIGTERM to drain.
const WRAPPER = `
trap '' TERM
{ trap : TERM; [ -z "$2" ] || export "$2=1"; /bin/sh -c "$1" 3<&-; echo $? >&3; } 2>&1 | command -p cat
`;

interface Launch {
  command: string;
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** A temporary folder to remove if this process dies while the command runs. */
  scratch?: string;
  /** Leaves the processes that left the group, for a caller that has a way to end them later. */
  keepsDaemons?: boolean;
  /** How long what is left may take to shut down. */
  graceMs?: number;
}

export interface CommandOptions extends Launch {
  timeoutMs: number;
  outputFile: string;
  /** Sees all of the output, also what the file leaves out. */
  watch?: (chunk: Buffer) => void;
}

export type Ending =
  { kind: 'exited'; code: number } | { kind: 'killed' } | { kind: 'timed-out' } | { kind: 'unstarted'; reason: string };

export interface Background {
  /** Undefined while the command runs, and when it was killed with its group. */
  exitCode: () => number | undefined;
  /** Ends whatever is left. */
  stop: () => Promise<void>;
}

/** Runs a command to its end or its timeout, and leaves none of its processes behind. */
export async function runCommand(options: CommandOptions): Promise<{ ending: Ending; isCut: boolean }> {
  const output = openCappedFile(options.outputFile);
  const write = (chunk: Buffer): void => {
    output.write(chunk);
    options.watch?.(chunk);
  };
  const ending = await runToEnd(options, write).catch(
    (error: unknown): Ending => ({ kind: 'unstarted', reason: messageOf(error) }),
  );
  return { ending, ...output.close() };
}

export function startCommand(command: string, cwd: string, env: NodeJS.ProcessEnv, outputFile: string): Background {
  const output = openSync(outputFile, 'a', 0o600);
  const { ended, exitCode, stop } = start({ command, cwd, env, graceMs: SHUTDOWN_MS }, output);
  closeSync(output);
  let failure: number | undefined;
  ended.catch(() => {
    failure = CANNOT_START;
  });
  return { exitCode: () => failure ?? exitCode(), stop };
}

async function runToEnd(options: CommandOptions, write: (chunk: Buffer) => void): Promise<Ending> {
  const { ended, exitCode, stop } = start(options, write);
  const isInTime = await within(options.timeoutMs, ended);
  await stop();
  if (!isInTime) return { kind: 'timed-out' };
  const code = exitCode();
  return code === undefined ? { kind: 'killed' } : { kind: 'exited', code };
}

/** `ended` fails if the command could not start. */
function start(
  { command, cwd, env, scratch, keepsDaemons, graceMs = GRACE_MS }: Launch,
  output: number | ((chunk: Buffer) => void),
): Background & { ended: Promise<unknown> } {
  // The wrapper passes the mark on, so that only the command and its children have it.
  const mark = newMark();
  const args = ['-c', WRAPPER, 'sh', command, keepsDaemons ? '' : mark.replace(/=.*/, '')];
  const { child, stop } = supervise('/bin/sh', args, {
    cwd,
    env,
    mark,
    scratch,
    graceMs,
    stdio: ['ignore', typeof output === 'number' ? output : 'pipe', 'ignore', 'pipe'],
  });
  if (!child.pid) {
    const ended = next(child, 'error').then((error) => stop().then(() => Promise.reject(error)));
    return { ended, exitCode: () => undefined, stop: async () => {} };
  }

  const control = child.stdio[3] as Duplex;
  let status = '';
  control.on('error', () => {});
  control.on('data', (chunk) => {
    status += chunk;
  });
  if (typeof output !== 'number') child.stdout?.on('data', output);
  const closed = next(child, 'close');
  return {
    ended: Promise.race([next(control, 'data'), next(child, 'exit')]),
    exitCode: () => (status ? Number(status) : undefined),
    async stop() {
      if (status) await within(EXIT_MS, closed);
      await stop(closed);
    },
  };
}

function next(emitter: EventEmitter, event: string): Promise<unknown> {
  return new Promise((resolve) => emitter.once(event, resolve));
}
