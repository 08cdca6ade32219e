import { spawn } from 'node:child_process';
import type { EventEmitter } from 'node:events';
import { openCappedFile } from './capped-file.ts';

export interface CommandOptions {
  command: string;
  cwd: string;
  env: NodeJS.ProcessEnv;
  timeoutMs: number;
  outputFile: string;
}

export type Ending =
  { kind: 'exited'; code: number } | { kind: 'killed' } | { kind: 'timed-out' } | { kind: 'unstarted'; reason: string };

const GRACE_MS = 1000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

// Descriptor 3 is a socket to this process. The first line waits for it to close, which even SIGKILL brings about,
// and then ends the group, gently at first: a sandbox has placeholders to take out of the project.
// The exit status comes back on it, as the pipeline lasts while any daemon holds the pipe.
// `cat` is there because Node's "pipes" are sockets, on which `> /dev/stderr` fails; it outlives SIGTERM to drain.
const SUPERVISOR = `
{ trap '' HUP INT TERM; read -r _ <&3; kill -s TERM 0; command -p sleep 1; kill -s KILL 0; } >/dev/null &
trap : TERM
{ trap : TERM; /bin/sh -c "$1" 3<&-; echo $? >&3; } 2>&1 | { trap '' TERM; command -p cat; }
`;

/** Runs a shell command with no stdin, in a process group that ends with the command, the timeout or this process. */
export async function runCommand(options: CommandOptions): Promise<{ ending: Ending; isCut: boolean }> {
  const output = openCappedFile(options.outputFile);
  const ending = await supervise(options, output.write).catch(
    (error: Error): Ending => ({ kind: 'unstarted', reason: error.message }),
  );
  return { ending, ...output.close() };
}

async function supervise(options: CommandOptions, write: (chunk: Buffer) => void): Promise<Ending> {
  const { command, cwd, env, timeoutMs } = options;
  const child = spawn('/bin/sh', ['-c', SUPERVISOR, 'sh', command], {
    cwd,
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore', 'pipe'],
  });
  const { pid, stdout } = child;
  const control = child.stdio?.[3];
  if (!pid || !stdout || !control) throw await next(child, 'error');

  let status = '';
  let writeError: unknown;
  control.on('data', (chunk) => {
    status += chunk;
  });
  control.on('error', () => {});
  stdout.on('data', (chunk) => {
    try {
      write(chunk);
    } catch (error) {
      writeError = error;
    }
  });
  const drained = next(stdout, 'close');
  const released = next(control, 'close');

  const isInTime = await within(timeoutMs, Promise.race([next(control, 'data'), next(child, 'exit')]));
  signalGroup(pid, 'SIGTERM');
  await within(GRACE_MS, drained);
  signalGroup(pid, 'SIGKILL');
  await within(GRACE_MS, released);
  stdout.destroy();
  control.destroy();

  if (writeError) throw writeError;
  if (!isInTime) return { kind: 'timed-out' };
  return status ? { kind: 'exited', code: Number(status) } : { kind: 'killed' };
}

function next(emitter: EventEmitter, event: string): Promise<unknown> {
  return new Promise((resolve) => emitter.once(event, resolve));
}

function within(ms: number, event: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, Math.min(ms, LONGEST_TIMER_MS), false);
    event.then(() => {
      clearTimeout(timer);
      resolve(true);
    });
  });
}

function signalGroup(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(-pid, signal);
  } catch {
    // The group is already gone.
  }
}
