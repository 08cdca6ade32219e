import { limitsReached } from './limits.ts';
import { AUDIENCE, keyOf, type Reason } from './reasons.ts';
import type { Need, Rule } from './rule.ts';
import { backlogIsEmpty } from './rules/backlog.ts';
import { agentIsNotBlocked } from './rules/blocked.ts';
import { checksPass } from './rules/checks.ts';
import { cleanRoomAgrees } from './rules/clean-room.ts';
import { userHasConfirmed } from './rules/confirmation.ts';
import { checksAreSteady } from './rules/flaky.ts';
import { greenIsHonest } from './rules/honest.ts';
import { ledgerIsIntact } from './rules/integrity.ts';
import { isAccepted, type RunState } from './state.ts';

const RULES: Rule[] = [
  ledgerIsIntact,
  agentIsNotBlocked,
  checksPass,
  backlogIsEmpty,
  checksAreSteady,
  greenIsHonest,
  cleanRoomAgrees,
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
  for (const rule of RULES) {
    const answer = rule(state);
    if (!Array.isArray(answer)) return { step: 'gather', ...answer };
    const unmet = answer.filter((reason) => !isAccepted(state, reason.ask));
    const work = unmet.filter((reason) => isForAgent(state, reason));
    questions.push(...unmet.filter((reason) => !work.includes(reason)));
    // Questions that `accept` can answer are kept for the end, so that the user is asked once.
    if (questions.some((reason) => !reason.ask)) return { step: 'wait', reasons: [...questions, ...work] };
    if (work.length === 0) continue;
    const limits = limitsReached(state);
    if (limits.length === 0) return { step: 'continue', reasons: work };
    // No later pass will come, so what the user could accept is gathered now, whoever it was meant for.
    if (work.every((reason) => reason.ask)) questions.push(...work);
    else return { step: 'wait', reasons: [...limits, ...work, ...questions] };
  }
  return questions.length > 0 ? { step: 'wait', reasons: questions } : { step: 'finish' };
}

/** Why the run is not done, as far as the evidence so far tells. */
export function reasonsOf(state: RunState): Reason[] {
  const next = decide(state);
  if ('reasons' in next && (state.pass > 0 || next.step === 'rest')) return next.reasons;
  return [{ code: 'evidence_pending', detail: `the gate has not yet judged pass ${state.pass + 1}` }];
}

function isForAgent(state: RunState, { code, ask }: Reason): boolean {
  if (AUDIENCE[code] !== 'agent-first' || !ask) return AUDIENCE[code] !== 'user';
  const toldAt = state.toldAt.get(keyOf(ask));
  return toldAt === undefined ? state.explanations.get(ask.id)?.pass !== state.pass : toldAt === state.pass;
}
