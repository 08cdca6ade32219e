import { uncleared } from './doubts.ts';
import { limitsReached } from './limits.ts';
import { HOOKS, type Profile } from './profiles.ts';
import type { Reason } from './reasons.ts';
import type { Need } from './rule.ts';
import { fitsADraft, workIsDelivered } from './rules/delivery.ts';
import { ledgerIsIntact } from './rules/integrity.ts';
import type { RunState } from './state.ts';

export type Step =
  | ({ step: 'gather' } & Need)
  | { step: 'continue' | 'wait'; reasons: Reason[] }
  | { step: 'finish' }
  /** The run is waiting or has ended: only the user can move it. */
  | { step: 'rest'; reasons: Reason[] };

/** The next step of a run. Pure. */
export function decide(state: RunState, { rules, audienceOf, isWaived }: Profile = HOOKS): Step {
  if (state.phase !== 'running') {
    return { step: 'rest', reasons: state.damage === undefined ? state.reasons : ledgerIsIntact(state) };
  }
  const questions: Reason[] = [];
  const doubts: Reason[] = [];
  let limits: Reason[] = [];
  const open = (): Reason[] => [...uncleared(state, doubts), ...questions];
  const wait = (work: Reason[] = []): Step => ({ step: 'wait', reasons: [...limits, ...work, ...open()] });
  for (const rule of rules) {
    const answer = rule(state, doubts);
    if (!Array.isArray(answer)) return { step: 'gather', ...answer };
    const unmet = answer.filter((reason) => !isWaived(state, reason));
    const work: Reason[] = [];
    const heard = { agent: work, reviewer: doubts, user: questions, 'user-now': questions };
    for (const reason of unmet) heard[audienceOf(state, reason)].push(reason);
    // A question that can wait is kept for the end, so that the user is asked once.
    // So are the doubts, which the reviewer may yet clear.
    if (questions.some((reason) => audienceOf(state, reason) === 'user-now'))
      return { step: 'wait', reasons: [...limits, ...work, ...questions] };
    if (work.length === 0) continue;
    limits = limitsReached(state);
    if (limits.length === 0) return { step: 'continue', reasons: work };
    // No later pass will come, so whatever the user could accept is gathered now.
    if (!work.every(({ ask }) => ask)) return wait(work);
    questions.push(...work);
  }
  const asked = open();
  // Delivery cannot be taken back, so it waits for every answer that a draft cannot hold.
  if (asked.length > 0 && !fitsADraft(state, asked)) return wait();
  const undelivered = workIsDelivered(state, asked);
  if (!Array.isArray(undelivered)) return { step: 'gather', ...undelivered };
  if (undelivered.length === 0) return asked.length > 0 ? wait() : { step: 'finish' };
  if (undelivered.some((reason) => audienceOf(state, reason) !== 'agent')) return wait(undelivered);
  limits = limitsReached(state);
  return limits.length > 0 ? wait(undelivered) : { step: 'continue', reasons: undelivered };
}

/** Why the run is not done, as far as the evidence so far tells. */
export function reasonsOf(state: RunState): Reason[] {
  const next = decide(state);
  if (next.step === 'rest' || (next.step === 'continue' && state.pass > 0)) return next.reasons;
  if (state.reasons.length > 0) return state.reasons;
  return [{ code: 'evidence_pending', detail: `the gate has not yet judged pass ${state.pass + 1}` }];
}
