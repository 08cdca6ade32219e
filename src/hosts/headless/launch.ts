// One start of a host's program, from its prompt to the end of every process that it left.
import { spawn, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { SUPERVISOR } from '../../gate/aftermath.ts';
import { attempt } from '../../system/errors.ts';
import type { Driver, News } from './driver.ts';

const GRACE_MS = 3000;

export interface Launch extends News {
  /** Set once the program has gone: how it did, with its last words. */
  exit?: string;
  end: () => Promise<void>;
}

export function launchHost(driver: Driver, args: string[], prompt: string): Launch {
  // In a group of its own, so that Ctrl-C reaches it only through `end`.
  const child = spawn(driver.program, args, { detached: true });
  const exited = new Promise((resolve) => child.once('exit', resolve).once('error', resolve));
  const closed = new Promise((resolve) => child.once('close', resolve));
  const within = (ms: number, event: Promise<unknown>) => Promise.race([event, sleep(ms, undefined, { ref: false })]);
  let complaint = '';
  const launch: Launch = {
    async end() {
      // Both hosts take SIGINT as the user's Esc, and save the conversation.
      if (child.pid && !launch.exit) signal(-child.pid, 'SIGINT');
      await within(GRACE_MS, exited);
      await endLeftovers();
      if (child.pid) signal(-child.pid, 'SIGKILL');
      for (const stream of child.stdio) stream?.destroy();
    },
  };
  child.stdin.on('error', () => {}).end(prompt);
  child.stderr.on('data', (chunk) => {
    complaint = (complaint + chunk).slice(-2000);
  });
  createInterface(child.stdout).on('line', (line) => {
    const { conversation, isActing, failure } = driver.read(line);
    launch.conversation ??= conversation;
    launch.isActing ||= isActing;
    launch.failure = failure ?? launch.failure;
  });
  exited.then(async (result) => {
    // A process that the agent left may hold the pipes open.
    await within(500, closed);
    const how = result instanceof Error ? result.message : (child.signalCode ?? `exit status ${result}`);
    const words = result === 0 ? '' : lastWords(complaint);
    launch.exit = words ? `${how}: ${words}` : how;
  });
  return launch;
}

function lastWords(stderr: string): string | undefined {
  const lines = stderr.trim().split('\n');
  return lines.find((line) => /^error\b/i.test(line)) ?? lines.at(-1);
}

/** The agent's commands leave the host's group, and its tree too once their shell has gone. They keep its variables. */
async function endLeftovers(): Promise<void> {
  for (const pid of findMarked()) signal(pid, 'SIGTERM');
  for (let waited = 0; waited < GRACE_MS && findMarked().length > 0; waited += 100) await sleep(100);
  for (const pid of findMarked()) signal(pid, 'SIGKILL');
}

function findMarked(): number[] {
  const mark = `${SUPERVISOR}=${process.env[SUPERVISOR]}`;
  return listEnvironments().flatMap(([pid, text]) => (pid !== process.pid && text.includes(mark) ? [pid] : []));
}

function listEnvironments(): [number, string][] {
  if (process.platform === 'linux') {
    const pids = readdirSync('/proc').map(Number).filter(Boolean);
    return pids.map((pid) => [pid, attempt(() => readFileSync(`/proc/${pid}/environ`, 'utf8')) ?? '']);
  }
  const { stdout } = spawnSync('/bin/ps', ['-AEww', '-o', 'pid=,command='], { env: {}, maxBuffer: 2 ** 28 });
  return String(stdout)
    .split('\n')
    .map((line) => [Number.parseInt(line, 10), line]);
}

/** The process may have ended already. */
function signal(pid: number, name: NodeJS.Signals): void {
  attempt(() => process.kill(pid, name));
}
