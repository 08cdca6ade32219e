// The rules in the order in which they are asked, and the two ways in which `decide` walks them.
import { keyOf, REASONS, type Reason, type ReasonCode } from './reasons.ts';
import type { Rule } from './rule.ts';
import { baselinesFail } from './rules/baselines.ts';
import { behaviorIsProved } from './rules/behavior.ts';
import { checksPass } from './rules/checks.ts';
import { agentIsNotBlocked, backlogIsEmpty } from './rules/claims.ts';
import { baseIsKnown, cleanRoomAgrees, roomWasBuilt } from './rules/clean-room.ts';
import { userHasConfirmed } from './rules/confirmation.ts';
import { checksAreSteady } from './rules/flaky.ts';
import { greenIsHonest } from './rules/honest.ts';
import { ledgerIsIntact, specIsUnchanged } from './rules/integrity.ts';
import { namedTestsRan } from './rules/named-tests.ts';
import { extrasAreReported, planCoversSpec, planIsApproved } from './rules/plan.ts';
import { findingsAreReported, nothingWasEdited } from './rules/report-level.ts';
import { planIsReviewed, reviewIsClosed } from './rules/review.ts';
import { sweepsAreDry } from './rules/sweeps.ts';
import { isAccepted, type RunState } from './state.ts';

const RULES: Rule[] = [
  ledgerIsIntact,
  roomWasBuilt,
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

export interface Profile {
  rules: Rule[];
  audienceOf: (state: RunState, reason: Reason) => 'agent' | 'user' | 'user-now';
  isWaived: (state: RunState, reason: Reason) => boolean;
}

/** A run in a conversation. */
export const HOOKS: Profile = {
  rules: RULES,
  audienceOf(state, { code, ask }) {
    const { audience } = REASONS[code];
    if (audience !== 'agent-first') return audience;
    if (!ask) return 'user';
    const toldAt = state.toldAt.get(keyOf(ask));
    const isNews = toldAt === undefined ? state.explanations.get(ask.id)?.pass !== state.pass : toldAt === state.pass;
    return isNews ? 'agent' : 'user';
  },
  isWaived: (state, { ask }) => isAccepted(state, ask),
};

const NOT_IN_CI: Rule[] = [extrasAreReported, behaviorIsProved, reviewIsClosed, userHasConfirmed];

/** With one of these, the later rules have nothing to judge. */
const ENDS_A_RECHECK: ReasonCode[] = ['plan_invalid', 'command_unapproved', 'check_failed', 'check_error'];

/** A commit in CI. No agent can be sent back, so the reader gets every reason. `accepted` holds ids and folders. */
export function recheckProfile(accepted: string[]): Profile {
  return {
    rules: RULES.filter((rule) => !NOT_IN_CI.includes(rule)).flatMap((rule) =>
      rule === checksPass ? [baseIsKnown, rule] : rule,
    ),
    audienceOf: (_, { code }) => (ENDS_A_RECHECK.includes(code) ? 'user-now' : 'user'),
    isWaived: (_, { code, ask }) =>
      ask !== undefined && !ENDS_A_RECHECK.includes(code) && accepted.some((id) => `${ask.id}/`.startsWith(`${id}/`)),
  };
}
