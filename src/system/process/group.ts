// A shell command, and all that it starts, which never outlives this process.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import type { EventEmitter } from 'node:events';
import type { Duplex } from 'node:stream';
import { attempt } from '../errors.ts';

const GRACE_MS = 1000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** A shell function that lists the processes which inherited the variable that it is given. Daemons are found by it. */
export const LIST_MARKED = `
list_marked() {
  if [ -e /proc/self/environ ]; then
    for file in $(command -p grep -lsF "$1=" /proc/[0-9]*/environ); do file=\${file#/proc/}; echo "\${file%/*}"; done
  else
    command -p ps -AEww -o pid= -o command= | command -p awk "/$1[=]/ { print \\$1 }"
  fi
}`;

// Descriptor 3 is a socket to this process. The watcher waits for a line on it, or for it to close, which even SIGKILL
// brings about. Everything is ended gently at first: a sandbox has placeholders to take out of the project.
// The exit status comes back on the socket, as the pipeline lasts while any daemon holds the pipe.
// `cat` is there because Node's "pipes" are sockets, on which `> /dev/stderr` fails; it outlives SIGTERM to drain.
const SUPERVISOR = `${LIST_MARKED}
trap '' TERM
{
  trap '' HUP INT
  orphaned=
  read -r _ <&3 || { orphaned=$3; kill -s TERM 0; command -p sleep 1; }
  left=$(list_marked "$2")
  [ -z "$left" ] || { kill -s TERM $left; command -p sleep 1; kill -s KILL $(list_marked "$2"); }
  [ -z "$orphaned" ] || command -p rm -rf "$orphaned"
  kill -s KILL 0
} >/dev/null &
{ trap : TERM; [ -n "$4" ] || export "$2=1"; /bin/sh -c "$1" 3<&-; echo $? >&3; } 2>&1 | command -p cat
`;

export interface Launch {
  command: string;
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** A temporary folder to remove if this process dies while the command runs. */
  scratch?: string;
  /** Leaves the processes that left the group, for a caller that has a way to end them later. */
  keepsDaemons?: boolean;
}

export interface Group {
  /** Settles when the command has ended, and fails if it could not start. */
  ended: Promise<unknown>;
  /** Undefined while the command runs, and when it was killed with its group. */
  exitCode: () => number | undefined;
  /** Ends whatever is left. */
  stop: () => Promise<void>;
}

/** The command has no stdin. Both of its outputs go to a file descriptor, or to a function. */
export function startGroup(
  { command, cwd, env, scratch = '', keepsDaemons }: Launch,
  output: number | ((chunk: Buffer) => void),
): Group {
  const mark = `DONEGATE_${randomUUID().slice(-12).toUpperCase()}`;
  const child = spawn('/bin/sh', ['-c', SUPERVISOR, 'sh', command, mark, scratch, keepsDaemons ? 'keep' : ''], {
    cwd,
    env,
    detached: true,
    stdio: ['ignore', typeof output === 'number' ? output : 'pipe', 'ignore', 'pipe'],
  });
  const { pid, stdout } = child;
  if (!pid) {
    const ended = next(child, 'error').then((error) => Promise.reject(error));
    return { ended, exitCode: () => undefined, stop: async () => {} };
  }

  const control = child.stdio[3] as Duplex;
  let status = '';
  control.on('error', () => {});
  control.on('data', (chunk) => {
    status += chunk;
  });
  if (typeof output !== 'number') stdout?.on('data', output);
  const drained = next(stdout ?? child, stdout ? 'close' : 'exit');
  const released = next(control, 'close');
  return {
    ended: Promise.race([next(control, 'data'), next(child, 'exit')]),
    exitCode: () => (status ? Number(status) : undefined),
    async stop() {
      attempt(() => process.kill(-pid, 'SIGTERM'));
      await within(GRACE_MS, drained);
      control.write('\n');
      await within(5 * GRACE_MS, released);
      attempt(() => process.kill(-pid, 'SIGKILL'));
      stdout?.destroy();
      control.destroy();
    },
  };
}

/** Whether the event came in time. */
export async function within(ms: number, event: Promise<unknown>): Promise<boolean> {
  let timer: NodeJS.Timeout | undefined;
  const timeUp = new Promise<boolean>((resolve) => {
    timer = setTimeout(resolve, Math.min(ms, LONGEST_TIMER_MS), false);
  });
  return Promise.race([event.then(() => true), timeUp]).finally(() => clearTimeout(timer));
}

function next(emitter: EventEmitter, event: string): Promise<unknown> {
  return new Promise((resolve) => emitter.once(event, resolve));
}
