// `donegate run`: keeps a host at work on one run until the run ends, or waits for something that only the user can give.

import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { levelOf } from '../../core/levels.ts';
import { formatDuration } from '../../core/phrases.ts';
import type { Reason } from '../../core/reasons.ts';
import { type RunState, timeLeftMs } from '../../core/state.ts';
import { afterRest, hasLostItsHost, SUPERVISOR } from '../../gate/aftermath.ts';
import { pause } from '../../gate/gate.ts';
import { byGate, loadRun, type Run, record } from '../../gate/run.ts';
import { InputError } from '../../system/errors.ts';
import { readLedger } from '../../system/ledger/ledger.ts';
import { type RunRef, stateDir } from '../../system/ledger/places.ts';
import { oneLine } from '../../system/text/plain.ts';
import { findHost } from '../hosts.ts';
import { type Attempt, makeAttempt, type Stage } from './attempt.ts';
import { clearHandoff, type Order } from './handoff.ts';
import { explainRefusal, prepareHost } from './prepare.ts';
import { type Display, follow, type Sight } from './progress.ts';

const MAX_FRUITLESS_STARTS = 3;
const FIRST_BACKOFF_MS = 2000;
const MAX_BACKOFF_MS = 15 * 60_000;
const MAX_LIMIT_WAIT_MS = 24 * 3_600_000;

/** Failures of the model's service that pass by themselves: a limit on use, and an outage. */
const LIMIT = /\b429\b|(rate|usage|session|weekly).limit|your [\w -]{0,30}limit|limit reached|out of (extra )?usage/i;
const OUTAGE = /\b(408|5\d\d)\b|overloaded|capacity|high demand|disconnected|connection|unable to connect|timed out/i;

export interface Job extends Display {
  host: string;
  hostArgs: string[];
  order: Order;
  /** The run that the order resumes. */
  resumed?: RunRef;
  signal: AbortSignal;
}

/** The run, and the conversation to which it was last given from here. */
interface Hold {
  ref: RunRef;
  look: () => Sight;
  session?: string;
}

/** Undefined when Ctrl-C came before there was a run. */
export async function supervise(job: Job): Promise<Run | undefined> {
  const { id, prefix } = findHost(job.host);
  const handoff = join(stateDir(), 'handoffs', randomUUID());
  const stage = { ...(await prepareHost(id, job.hostArgs)), prefix, handoff, signal: job.signal };
  process.env[SUPERVISOR] = handoff;
  try {
    const { hold, first } = await begin(stage, job);
    if (!hold) return undefined;
    const reason = await persist(stage, job, hold, first);
    delete process.env[SUPERVISOR];
    return await settle(hold, reason);
  } finally {
    clearHandoff(handoff);
  }
}

async function begin(stage: Stage, job: Job): Promise<{ hold?: Hold; first: Attempt }> {
  const { resumed } = job;
  let hold: Hold | undefined = resumed && { ref: resumed, look: follow(resumed, readLedger(resumed).length, job) };
  const first = await makeAttempt(stage, job.order, undefined, ({ toUser, run }) => {
    hold ??= { ref: run, look: follow(run, 0, job) };
    greet(stage, job, loadRun(run), toUser);
    return hold.look;
  });
  if (hold) hold.session = first.conversation;
  if (job.signal.aborted || first.answer?.run || (hold && isHeld(hold, hold.look().run.state))) return { hold, first };
  throw new InputError(await explainRefusal(stage, first));
}

/** Starts the host again for as long as that can help. Returns why the last one went. */
async function persist(stage: Stage, { say, signal }: Job, hold: Hold, first: Attempt): Promise<Reason> {
  let last = first;
  let pass = -1;
  let fruitless = 0;
  let backoffs = 0;
  let outageMs = 0;
  let limitMs = 0;
  for (;;) {
    const { state, name } = hold.look().run;
    if (signal.aborted) return { code: 'interrupted', detail: 'you interrupted donegate run' };
    const reason = reasonFor(stage, last);
    if (!needsAHost(hold, state)) return reason;
    // A host that dies fires no hook, and only a record keeps the time that it used.
    await pause(hold.look().run, 'cli', reason);
    if (state.pass > pass) [pass, fruitless, backoffs, limitMs] = [state.pass, 0, 0, 0];

    const isLimit = LIMIT.test(last.failure ?? '');
    if (isLimit || OUTAGE.test(last.failure ?? '')) {
      const delay = Math.min(FIRST_BACKOFF_MS * 2 ** backoffs++, MAX_BACKOFF_MS);
      // The run's own clock stands still while it waits.
      if (isLimit) limitMs += delay;
      else outageMs += delay;
      if (limitMs >= MAX_LIMIT_WAIT_MS)
        return { ...reason, detail: `${reason.detail}; it has not reset in ${formatDuration(MAX_LIMIT_WAIT_MS)}` };
      if (!isLimit && outageMs >= timeLeftMs(hold.look().run.state))
        return { ...reason, detail: `${reason.detail}; the time limit leaves no room to wait` };
      say(oneLine(`  ${reason.detail}; trying again in ${formatDuration(delay)}`));
      await sleep(delay, undefined, { signal }).catch(() => {});
    } else {
      if (++fruitless >= MAX_FRUITLESS_STARTS) return giveUp(stage, last, reason);
      say(oneLine(`  ${reason.detail}; starting it again`));
    }
    // The user may have stopped the run meanwhile, or taken it over.
    if (signal.aborted || !needsAHost(hold, hold.look().run.state)) continue;
    // A conversation that fails twice may itself be the trouble.
    const conversation = fruitless < 2 ? hold.session : undefined;
    last = await makeAttempt(stage, { skill: 'resume', text: name, flags: [] }, conversation, () => hold.look);
    if (hold.look().run.state.owner?.session === last.conversation) hold.session = last.conversation;
  }
}

function greet({ driver, prefix }: Stage, { say, hostArgs }: Job, { state }: Run, echo = ''): void {
  if (state.phase !== 'running' && state.resumedSeq > 0) return;
  say(echo.replaceAll(prefix, 'donegate '));
  const rights = driver.adviseRights(process.cwd(), hostArgs, state.owner);
  if (rights && levelOf(state.settings).mayEdit)
    say(`Note: as ${driver.name} is set up, the agent cannot edit files here. To allow that, add: -- ${rights}`);
}

function isHeld({ session }: Hold, { owner }: RunState): boolean {
  return session !== undefined && owner?.session === session;
}

function needsAHost(hold: Hold, state: RunState): boolean {
  return isHeld(hold, state) && (state.phase === 'running' || hasLostItsHost(state));
}

function reasonFor({ driver }: Stage, { failure, exit }: Attempt): Reason {
  if (failure) return { code: 'api_error', detail: `${driver.name} failed: ${oneLine(failure)}` };
  return {
    code: 'interrupted',
    detail: `${driver.name} left before the gate let it (${oneLine(exit ?? 'it had to be ended')})`,
  };
}

async function giveUp(stage: Stage, last: Attempt, reason: Reason): Promise<Reason> {
  if (!last.answer?.run) return { code: 'gate_error', detail: await explainRefusal(stage, last) };
  const detail =
    last.failure || last.exit !== 'exit status 0'
      ? reason.detail
      : `${stage.driver.name} ends its turns, and donegate's Stop hook does not fire`;
  return { ...reason, detail: `${detail}; ${MAX_FRUITLESS_STARTS} starts brought no pass` };
}

/** A run that is left with no host waits for this reason, and the user hears of it only now. */
async function settle(hold: Hold, reason: Reason): Promise<Run> {
  let wasWaiting = false;
  const run = await record(hold.ref, (state) => {
    wasWaiting = isHeld(hold, state) && hasLostItsHost(state);
    return needsAHost(hold, state) ? [byGate('cli', { type: 'waited', reasons: [reason] })] : [];
  });
  if (wasWaiting) await afterRest(run);
  return run;
}
