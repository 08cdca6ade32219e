// `donegate run`: keeps a host at work on one run until the run ends, or waits for something that only the user can give.

import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { levelOf } from '../../core/levels.ts';
import { limitsReached } from '../../core/limits.ts';
import { formatDuration } from '../../core/phrases.ts';
import type { Reason } from '../../core/reasons.ts';
import { type RunState, timeLeftMs } from '../../core/state.ts';
import { afterRest, hasLostItsHost, SUPERVISOR } from '../../gate/aftermath.ts';
import { countTokens } from '../../gate/cost.ts';
import { pause } from '../../gate/gate.ts';
import { byGate, loadRun, type Run, record } from '../../gate/run.ts';
import { InputError } from '../../system/errors.ts';
import { readLedger } from '../../system/ledger/ledger.ts';
import { type RunRef, stateDir } from '../../system/ledger/places.ts';
import { sleepUntil } from '../../system/process/awake.ts';
import { oneLine } from '../../system/text/plain.ts';
import { hostServices } from '../adapters.ts';
import { type Attempt, makeAttempt, type Stage } from './attempt.ts';
import { remedyFor, type Waits } from './failures.ts';
import { clearHandoff, type Order } from './handoff.ts';
import { describeRights, explainRefusal, HostError, type ReadyHost } from './prepare.ts';
import { type Display, follow, type Sight } from './progress.ts';

const MAX_FRUITLESS_STARTS = 3;

export interface Job extends Display {
  host: ReadyHost;
  order: Order;
  /** The run that the order resumes. */
  resumed?: RunRef;
  signal: AbortSignal;
  /** Hears how many tokens the run has used, and answers if that is too many for its list. */
  allow?: (tokens: number) => string | undefined;
}

/** The run, and the conversation to which it was last given from here. */
interface Hold {
  ref: RunRef;
  look: () => Sight;
  session?: string;
}

export interface Ending {
  run: Run;
  /** Why no other run could go on with this host either. */
  lasting?: Reason;
}

/** Undefined when Ctrl-C came before there was a run. */
export async function supervise(job: Job): Promise<Ending | undefined> {
  const handoff = join(stateDir(), 'handoffs', randomUUID());
  const stage = { ...job.host, handoff, signal: job.signal, overspent: (run: Run) => overspent(job, run) };
  // Each host gets its own value. Here it only tells that a run which has lost its host will get another.
  process.env[SUPERVISOR] ??= handoff;
  try {
    const { hold, first } = await begin(stage, job);
    if (!hold) return undefined;
    const { reason, isLasting } = await persist(stage, job, hold, first);
    return { run: await settle(hold, reason, isLasting), lasting: isLasting ? reason : undefined };
  } finally {
    clearHandoff(handoff);
  }
}

export function tokensOf(run: Run): Promise<number> {
  return countTokens(run, hostServices());
}

/** The gate counts only when a turn ends, and one turn may last for hours. */
async function overspent({ allow }: Job, run: Run): Promise<Reason | undefined> {
  if (run.state.phase !== 'running' || (!allow && !run.state.limits.tokens)) return undefined;
  const tokens = await tokensOf(run);
  const detail = allow?.(tokens);
  const own = limitsReached({ ...run.state, tokens }).find(({ code }) => code === 'token_limit');
  return own ?? (detail ? { code: 'interrupted', detail } : undefined);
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
  const rights = job.order.listing && stage.driver.adviseRights(process.cwd(), job.host.hostArgs, first.answer?.owner);
  if (rights) throw new HostError(describeRights(stage, rights));
  throw new (first.answer ? InputError : HostError)(await explainRefusal(stage, first));
}

/** Starts the host again for as long as that can help. Returns why the last one went. */
async function persist(
  stage: Stage,
  { say, signal }: Job,
  hold: Hold,
  first: Attempt,
): Promise<{ reason: Reason; isLasting?: boolean }> {
  let last = first;
  let pass = -1;
  let fruitless = 0;
  let waits: Waits = { backoffs: 0, limitMs: 0, outageMs: 0 };
  for (;;) {
    const { state, name } = hold.look().run;
    if (signal.aborted) return { reason: { code: 'interrupted', detail: 'you interrupted donegate run' } };
    if (last.cut) return { reason: last.cut };
    const reason = reasonFor(stage, last);
    if (!needsAHost(hold, state)) return { reason };
    // A host that dies fires no hook, and only a record keeps the time that it used.
    await pause(hold.look().run, 'cli', reason);
    if (state.pass > pass) [pass, fruitless, waits] = [state.pass, 0, { ...waits, backoffs: 0, limitMs: 0 }];

    const remedy = remedyFor(last, waits, Date.now(), timeLeftMs(hold.look().run.state));
    if (remedy && 'lasting' in remedy)
      return { reason: { ...reason, detail: `${reason.detail}; ${remedy.lasting}` }, isLasting: true };
    if (remedy) {
      // The run's own clock stands still while it waits.
      waits = remedy.waits;
      say(oneLine(`  ${reason.detail}; trying again in ${formatDuration(remedy.delayMs)}`));
      await sleepUntil(Date.now() + remedy.delayMs, signal);
    } else {
      if (++fruitless >= MAX_FRUITLESS_STARTS) return { reason: await giveUp(stage, last, reason) };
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

function greet({ driver, prefix }: Stage, { say, allow, host: { hostArgs } }: Job, { state }: Run, echo = ''): void {
  if (state.phase !== 'running' && state.resumedSeq > 0) return;
  say(echo.replaceAll(prefix, 'donegate '));
  const rights = driver.adviseRights(process.cwd(), hostArgs, state.owner);
  if (rights && levelOf(state.settings).mayEdit) say(`Note: ${describeRights({ driver }, rights)}`);
  if (allow && !state.owner?.transcript)
    say(`Note: ${driver.name} reports no usage here, so --max-tokens cannot count this task.`);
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
async function settle(hold: Hold, reason: Reason, isLasting = false): Promise<Run> {
  let wasWaiting = false;
  const run = await record(hold.ref, (state) => {
    wasWaiting = isHeld(hold, state) && hasLostItsHost(state);
    return needsAHost(hold, state) ? [byGate('cli', { type: 'waited', reasons: [reason] })] : [];
  });
  // A list that is parked whole tells of that itself.
  const isTold = isLasting && run.state.listing !== undefined;
  if (wasWaiting || (isHeld(hold, run.state) && hasLostItsHost(run.state))) await afterRest(run, isTold);
  return run;
}
