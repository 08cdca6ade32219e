import { limitsReached } from './limits.ts';
import { keyOf, REASONS, type Reason } from './reasons.ts';
import type { Need, Rule } from './rule.ts';
import { backlogIsEmpty } from './rules/backlog.ts';
import { baselinesFail } from './rules/baselines.ts';
import { behaviorIsProved } from './rules/behavior.ts';
import { agentIsNotBlocked } from './rules/blocked.ts';
import { checksPass } from './rules/checks.ts';
import { cleanRoomAgrees } from './rules/clean-room.ts';
import { userHasConfirmed } from './rules/confirmation.ts';
import { workIsDelivered } from './rules/delivery.ts';
import { extrasAreReported } from './rules/extras.ts';
import { checksAreSteady } from './rules/flaky.ts';
import { greenIsHonest } from './rules/honest.ts';
import { ledgerIsIntact } from './rules/integrity.ts';
import { namedTestsRan } from './rules/named-tests.ts';
import { planCoversSpec, planIsApproved } from './rules/plan.ts';
import { findingsAreReported, nothingWasEdited } from './rules/report-level.ts';
import { planIsReviewed, reviewIsClosed } from './rules/review.ts';
import { specIsUnchanged } from './rules/spec.ts';
import { sweepsAreDry } from './rules/sweeps.ts';
import { isAccepted, type RunState } from './state.ts';

const RULES: Rule[] = [
  ledgerIsIntact,
  specIsUnchanged,
  agentIsNotBlocked,
  nothingWasEdited,
  planCoversSpec,
  planIsApproved,
  planIsReviewed,
  checksPass,
  backlogIsEmpty,
  namedTestsRan('current'),
  checksAreSteady,
  extrasAreReported,
  greenIsHonest,
  baselinesFail,
  cleanRoomAgrees,
  namedTestsRan('room'),
  sweepsAreDry,
  findingsAreReported,
  behaviorIsProved,
  reviewIsClosed,
  userHasConfirmed,
];

export type Step =
  | ({ step: 'gather' } & Need)
  | { step: 'continue' | 'wait'; reasons: Reason[] }
  | { step: 'finish' }
  /** The run is waiting or has ended: only the user can move it. */
  | { step: 'rest'; reasons: Reason[] };

/** The next step of a run. Pure. */
export function decide(state: RunState): Step {
  if (state.phase !== 'running') {
    return { step: 'rest', reasons: state.damage === undefined ? state.reasons : ledgerIsIntact(state) };
  }
  const questions: Reason[] = [];
  let limits: Reason[] = [];
  const wait = (work: Reason[] = []): Step => ({ step: 'wait', reasons: [...limits, ...work, ...questions] });
  for (const rule of RULES) {
    const answer = rule(state);
    if (!Array.isArray(answer)) return { step: 'gather', ...answer };
    const unmet = answer.filter((reason) => !isAccepted(state, reason.ask));
    const work = unmet.filter((reason) => isForAgent(state, reason));
    questions.push(...unmet.filter((reason) => !isForAgent(state, reason)));
    // A question that can wait is kept for the end, so that the user is asked once.
    if (questions.some(({ code }) => REASONS[code].audience === 'user-now')) return wait(work);
    if (work.length === 0) continue;
    limits = limitsReached(state);
    if (limits.length === 0) return { step: 'continue', reasons: work };
    // No later pass will come, so whatever the user could accept is gathered now.
    if (!work.every(({ ask }) => ask)) return wait(work);
    questions.push(...work);
  }
  if (questions.length > 0) return wait();
  // Delivery cannot be taken back, so it waits for every answer.
  const undelivered = workIsDelivered(state);
  if (!Array.isArray(undelivered)) return { step: 'gather', ...undelivered };
  return undelivered.length > 0 ? wait(undelivered) : { step: 'finish' };
}

/** Why the run is not done, as far as the evidence so far tells. */
export function reasonsOf(state: RunState): Reason[] {
  const next = decide(state);
  if (next.step === 'rest' || (next.step === 'continue' && state.pass > 0)) return next.reasons;
  if (state.reasons.length > 0) return state.reasons;
  return [{ code: 'evidence_pending', detail: `the gate has not yet judged pass ${state.pass + 1}` }];
}

function isForAgent(state: RunState, { code, ask }: Reason): boolean {
  if (REASONS[code].audience !== 'agent-first' || !ask) return REASONS[code].audience === 'agent';
  const toldAt = state.toldAt.get(keyOf(ask));
  return toldAt === undefined ? state.explanations.get(ask.id)?.pass !== state.pass : toldAt === state.pass;
}
