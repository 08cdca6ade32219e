import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';

const INHIBITOR =
  process.platform === 'darwin'
    ? ['caffeinate', '-is']
    : ['systemd-inhibit', '--what=sleep', '--who=donegate', '--why=An agent is at work'];

/** Keeps the machine from going to sleep meanwhile, where it has a program for that. */
export async function whileAwake<T>(work: () => Promise<T>): Promise<T> {
  // `cat` ends when its input closes, which even SIGKILL of this process brings about.
  const [program = '', ...args] = [...INHIBITOR, 'cat'];
  const child = spawn(program, args, { stdio: ['pipe', 'ignore', 'ignore'], detached: true }).on('error', () => {});
  child.unref();
  try {
    return await work();
  } finally {
    child.stdin.destroy();
  }
}

/** Goes by the wall clock, since a timer stands still while the machine sleeps. */
export async function sleepUntil(time: number, signal: AbortSignal): Promise<void> {
  while (Date.now() < time && !signal.aborted)
    await sleep(Math.min(time - Date.now(), 30_000), undefined, { signal }).catch(() => {});
}
