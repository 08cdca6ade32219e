// One start of a host's program, from its prompt to the end of every process that it left.
import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { createInterface } from 'node:readline';
import { SUPERVISOR } from '../../gate/aftermath.ts';
import { attempt } from '../../system/errors.ts';
import { supervise, within } from '../../system/process/supervisor.ts';
import type { Driver, News } from './driver.ts';

const GRACE_MS = 3000;

export interface Launch extends News {
  /** Set once the program has gone: how it did, with its last words. */
  exit?: string;
  /** How many tool calls it has carried out. */
  calls: number;
  end: () => Promise<void>;
}

export function launchHost(driver: Driver, args: string[], prompt: string, handoff: string): Launch {
  // The agent's commands leave the host's group, and its tree too once their shell has gone. They keep its variables.
  const mark = `${SUPERVISOR}=${handoff}`;
  const { child, stop } = supervise<ChildProcessWithoutNullStreams>(driver.program, args, {
    graceMs: GRACE_MS,
    mark,
    env: { ...process.env, ...driver.env, [SUPERVISOR]: handoff },
  });
  const { pid } = child;
  const exited = new Promise((resolve) => child.once('exit', resolve).once('error', resolve));
  const closed = new Promise((resolve) => child.once('close', resolve));
  let complaint = '';
  const launch: Launch = {
    calls: 0,
    async end() {
      // Both hosts take SIGINT as the user's Esc, and save the conversation.
      if (pid && !launch.exit) attempt(() => process.kill(-pid, 'SIGINT'));
      await within(GRACE_MS, exited);
      await stop();
    },
  };
  child.stdin.on('error', () => {}).end(prompt);
  child.stderr.on('data', (chunk) => {
    complaint = (complaint + chunk).slice(-2000);
  });
  createInterface(child.stdout).on('line', (line) => {
    const { conversation, isActing, hasCalled, failure, resetsAt } = driver.read(line);
    launch.conversation ??= conversation;
    launch.isActing ||= isActing;
    if (hasCalled) launch.calls += 1;
    launch.failure = failure ?? launch.failure;
    launch.resetsAt = resetsAt ?? launch.resetsAt;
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
