// Types one skill into a host, and watches until the host has gone or has to.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Reason } from '../../core/reasons.ts';
import { timeLeftMs } from '../../core/state.ts';
import { byGate, type Run, record } from '../../gate/run.ts';
import { readDecisions } from '../../system/ledger/decisions.ts';
import type { RunRef } from '../../system/ledger/places.ts';
import type { Driver } from './driver.ts';
import { type Answer, isOrderTaken, leaveOrder, type Order, readAnswer } from './handoff.ts';
import { type Launch, launchHost } from './launch.ts';
import type { Sight } from './progress.ts';

const POLL_MS = 200;
const STARTUP_MS = 5 * 60_000;
/** `claude --print` stays for as long as a dev server that the agent started. */
const LINGER_MS = 5000;
/** The guard ends a pass at the time limit, but only when the model calls a tool. */
const OVERTIME_MS = 20_000;
/** Calls may run side by side, so the guard can be this many ahead. It is ahead for every call that it denies, too. */
const MAX_GUARD_LEAD = 30;
const MAX_UNGUARDED_CALLS = 2;
/** A poll that is this late means that the machine has slept. */
const SLEEP_MS = 60_000;
const BUDGET_POLL_MS = 5000;

export interface Stage {
  driver: Driver;
  prefix: string;
  args: string[];
  /** The file through which orders go. */
  handoff: string;
  /** Aborts on Ctrl-C. */
  signal: AbortSignal;
  /** Why the run may use no more tokens. */
  overspent: (run: Run) => Promise<Reason | undefined>;
}

export interface Attempt extends Omit<Launch, 'end' | 'calls'> {
  /** Missing when the prompt hook never ran to its end. */
  answer?: Answer;
  /** Set when the host was ended for the tokens that it had used. */
  cut?: Reason;
}

/** `onAnswer` gives the way to watch the run that the conversation has taken up. */
export async function makeAttempt(
  { driver, prefix, args, handoff, signal, overspent }: Stage,
  order: Order,
  conversation: string | undefined,
  onAnswer: (answer: Answer & { run: RunRef }) => () => Sight,
): Promise<Attempt> {
  leaveOrder(handoff, order);
  const launch = launchHost(driver, driver.command(args, conversation), prefix + order.skill, handoff);
  let answer: Answer | undefined;
  let look: (() => Sight) | undefined;
  const startedAt = Date.now();
  let [neededAt, countedAt] = [startedAt, startedAt];
  let cut: Reason | undefined;
  const isGuarded = watchGuard(launch, startedAt);
  const listen = (): void => {
    answer ??= readAnswer(handoff);
    if (answer?.run) look ??= onAnswer({ ...answer, run: answer.run });
  };
  try {
    while (!launch.exit && !signal.aborted) {
      // An agent that works with no hooks works with no guard.
      if ((launch.isActing || Date.now() - startedAt > STARTUP_MS) && !isOrderTaken(handoff)) break;
      listen();
      const sight = look?.();
      if (sight?.run.state.phase === 'running' && !isGuarded(sight.run)) break;
      if (!answer || (sight && isHostNeeded(sight))) neededAt = Date.now();
      if (Date.now() - neededAt > LINGER_MS) break;
      if (sight && !sight.isJudging && Date.now() - countedAt > BUDGET_POLL_MS) {
        [cut, countedAt] = [await overspent(sight.run), Date.now()];
        if (cut) break;
      }
      const polledAt = Date.now();
      await sleep(POLL_MS);
      const ms = Date.now() - polledAt;
      if (sight && ms > SLEEP_MS) await record(sight.run, [byGate('cli', { type: 'slept', ms })]);
    }
    const { exit, failure, resetsAt } = launch;
    listen();
    return { exit, failure, resetsAt, cut, answer, conversation: answer?.session ?? launch.conversation };
  } finally {
    await launch.end();
  }
}

/** Hooks can stop in the middle of a turn, as when Codex updates the plugin. The guard's log then falls behind. */
function watchGuard(launch: Launch, startedAt: number): (run: RunRef) => boolean {
  let seen = { calls: 0, decisions: 0 };
  let lead = 0;
  return (run) => {
    const { calls } = launch;
    if (calls === seen.calls) return true;
    const decisions = readDecisions(run).filter(({ at }) => Date.parse(at) >= startedAt).length;
    lead = Math.min(MAX_GUARD_LEAD, lead + decisions - seen.decisions - (calls - seen.calls));
    seen = { calls, decisions };
    return lead >= -MAX_UNGUARDED_CALLS;
  };
}

function isHostNeeded({ run: { state }, isJudging }: Sight): boolean {
  return (
    state.phase === 'running' && (isJudging || Date.now() < state.clock + Math.max(0, timeLeftMs(state)) + OVERTIME_MS)
  );
}
