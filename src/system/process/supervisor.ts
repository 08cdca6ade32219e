// The one way to start a program so that neither it nor anything that it starts outlives this process.
import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import type { Duplex } from 'node:stream';
import { attempt } from '../errors.ts';

const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** What the watchdog may take beyond the grace, on a busy machine. */
const SLACK_MS = 5000;

/**
 * Defines the shell function `end_all MARK SECONDS [GROUP]`. It sends one SIGTERM to the group, and to the daemons that
 * left it but inherited the variable MARK (`NAME=value`). It returns once they have gone, or kills them after SECONDS.
 * Zombies are not waited for: in a container, nothing may ever reap them.
 */
export const END_ALL = `
pids_of() { for file; do file=\${file#/proc/}; echo "\${file%/*}"; done; }
list_marked() {
  if [ -e /proc/self/environ ]; then pids_of $(grep -lsF "$1" /proc/[0-9]*/environ)
  else ps -AEww -o pid= -o command= | awk -v a="\${1%%=*}" -v b="\${1#*=}" 'index($0, a "=" b) { print $1 }'
  fi
}
list_group() {
  [ -n "$1" ] && kill -s 0 -- "-$1" || return 0
  if [ -e /proc/self/environ ]; then pids_of $(grep -lsE "[)] [^Z] [0-9]+ $1 " /proc/[0-9]*/stat)
  else ps -A -o pid= -o pgid= -o stat= | awk -v group="$1" '$2 == group && $3 !~ /^Z/ { print $1 }'
  fi
}
end_all() {
  members=$(list_group "$3")
  daemons=$(list_marked "$1")
  [ -n "$members$daemons" ] || return 0
  [ -z "$members" ] || kill -s TERM -- "-$3"
  for pid in $daemons; do case " $(echo $members) " in *" $pid "*) ;; *) kill -s TERM "$pid" ;; esac; done
  sleep "$2" 3<&- & timer=$!
  while [ -n "$(list_group "$3")$(list_marked "$1")" ] && kill -s 0 $timer; do sleep 0.05; done
  kill -s KILL $timer
  for target in \${3:+-$3} $(list_marked "$1"); do kill -s KILL -- "$target"; done
}`;

// Descriptor 3 is a socket to this process. It brings the group and the mark, and then a line, or it closes, which even
// SIGKILL brings about. The watchdog is nobody's child, so a host that ends a hook's whole tree misses it.
const WATCHDOG = `${END_ALL}
trap '' HUP INT TERM
{
  read -r mark <&3 || exit
  read -r group <&3
  read -r _ <&3 || orphaned=$2
  end_all "$mark" "$1" "$group"
  [ -z "$orphaned" ] || rm -rf "$orphaned"
} &
`;

interface Supervision extends Pick<SpawnOptions, 'cwd' | 'env' | 'stdio'> {
  /** The time between SIGTERM and SIGKILL. Only a process that is still there uses it up. */
  graceMs: number;
  /** The variable, as `NAME=value`, by which daemons are found, for a caller that passes it on by itself. */
  mark?: string;
  /** A temporary folder to remove if this process dies first. */
  scratch?: string;
}

export interface Supervised<Child extends ChildProcess> {
  child: Child;
  /** Ends whatever is left, and closes the pipes once `drained` has settled. */
  stop: (drained?: Promise<unknown>) => Promise<void>;
}

export function newMark(): string {
  return `DONEGATE_TREE_${randomBytes(8).toString('hex').toUpperCase()}=1`;
}

/** The program gets a process group of its own, so Ctrl-C reaches it only through `stop`. */
export function supervise<Child extends ChildProcess = ChildProcess>(
  program: string,
  args: string[],
  { graceMs, mark: given, scratch = '', cwd, env = process.env, stdio }: Supervision,
): Supervised<Child> {
  const mark = given ?? newMark();
  const watchdog = spawn('/bin/sh', ['-c', WATCHDOG, 'donegate-watchdog', String(graceMs / 1000), scratch], {
    env: { PATH: `/usr/bin:/bin:${process.env.PATH}` },
    detached: true,
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  });
  watchdog.on('error', () => {});
  const leash = watchdog.stdio[3] as Duplex;
  const swept = new Promise((resolve) => leash.once('close', resolve));
  leash.on('error', () => {}).resume();
  leash.write(`${mark}\n`);

  let child: ChildProcess;
  try {
    const marked = given ? env : { ...env, ...Object.fromEntries([mark.split('=')]) };
    child = spawn(program, args, { cwd, env: marked, stdio, detached: true });
  } catch (error) {
    leash.destroy();
    throw error;
  }
  const { pid } = child;
  leash.write(`${pid ?? ''}\n`);
  return {
    child: child as Child,
    async stop(drained) {
      leash.write('\n');
      await within(graceMs + SLACK_MS, swept);
      // The watchdog itself may have been killed.
      if (pid) attempt(() => process.kill(-pid, 'SIGKILL'));
      if (drained) await within(SLACK_MS, drained);
      for (const stream of [leash, ...child.stdio]) stream?.destroy();
    },
  };
}

/** Starts a shell command that may outlive this process. Its group ends with it, or when the time is up. */
export function leaveRunning(command: string, timeoutMs: number, place: Pick<SpawnOptions, 'cwd' | 'env'>): void {
  const script = `{ command -p sleep ${timeoutMs / 1000}; kill -s KILL 0; } & /bin/sh -c "$1"; kill -s KILL 0`;
  spawn('/bin/sh', ['-c', script, 'sh', command], { ...place, detached: true, stdio: 'ignore' })
    .on('error', () => {})
    .unref();
}

/** Whether the event came in time. */
export async function within(ms: number, event: Promise<unknown>): Promise<boolean> {
  let timer: NodeJS.Timeout | undefined;
  const timeUp = new Promise<boolean>((resolve) => {
    timer = setTimeout(resolve, Math.min(ms, LONGEST_TIMER_MS), false);
  });
  return Promise.race([event.then(() => true), timeUp]).finally(() => clearTimeout(timer));
}
