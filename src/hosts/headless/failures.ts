// What to do when the model's service has failed a turn. Pure.
import { formatDuration } from '../../core/phrases.ts';

const FIRST_BACKOFF_MS = 2000;
const MAX_BACKOFF_MS = 15 * 60_000;
/** A limit that lasts longer than this will not reset tonight. */
const NIGHT_MS = 12 * 3_600_000;

const LIMIT = /\b429\b|(rate|usage|session|weekly).limit|your [\w -]{0,30}limit|limit reached|out of (extra )?usage/i;
const OUTAGE = /\b(408|5\d\d)\b|overloaded|capacity|high demand|disconnected|connection|unable to connect|timed out/i;
const ACCOUNT =
  /\b40[12]\b|unauthori[sz]ed|\/login|not logged in|(log|sign) in again|api.key|failed to authenticate|credit balance|quota exceeded|missing environment variable/i;

export interface Failure {
  failure?: string;
  /** When the usage limit that refused the turn is over. */
  resetsAt?: number;
}

/** The waits so far. Only those for an outage outlast a pass. */
export interface Waits {
  backoffs: number;
  limitMs: number;
  outageMs: number;
}

/** `lasting` says why no task can be worked on with this host tonight. */
export type Remedy = { delayMs: number; waits: Waits } | { lasting: string };

/** Undefined for a failure that time does not cure, and that may be this run's alone. */
export function remedyFor(
  { failure = '', resetsAt }: Failure,
  waits: Waits,
  now: number,
  timeLeftMs: number,
): Remedy | undefined {
  const backoffMs = Math.min(FIRST_BACKOFF_MS * 2 ** waits.backoffs, MAX_BACKOFF_MS);
  const backoffs = waits.backoffs + 1;
  if (failure && (resetsAt || LIMIT.test(failure))) {
    const delayMs = Math.max(backoffMs, (resetsAt ?? now) - now);
    if (delayMs > NIGHT_MS) return { lasting: `the limit resets only in ${formatDuration(delayMs)}` };
    if (waits.limitMs >= NIGHT_MS) return { lasting: `it has not reset in ${formatDuration(waits.limitMs)}` };
    return { delayMs, waits: { ...waits, backoffs, limitMs: waits.limitMs + delayMs } };
  }
  if (ACCOUNT.test(failure)) return { lasting: 'sign in, or check the account' };
  if (!OUTAGE.test(failure)) return undefined;
  const outageMs = waits.outageMs + backoffMs;
  if (outageMs >= timeLeftMs) return { lasting: 'the time limit leaves no room to wait' };
  return { delayMs: backoffMs, waits: { ...waits, backoffs, outageMs } };
}
