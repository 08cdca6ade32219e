// The rules in the order in which they are asked, and the two ways in which `decide` walks them.
import { DOUBTS } from './doubts.ts';
import { type Ask, keyOf, REASONS, type Reason, type ReasonCode } from './reasons.ts';
import type { Rule } from './rule.ts';
import { baselinesFail } from './rules/baselines.ts';
import { behaviorIsProved } from './rules/behavior.ts';
import { checksPass } from './rules/checks.ts';
import { agentIsNotBlocked, backlogIsEmpty } from './rules/claims.ts';
import { baseIsKnown, cleanRoomAgrees, roomWasBuilt } from './rules/clean-room.ts';
import { userHasConfirmed } from './rules/confirmation.ts';
import { planDrivesTheApp, undrivenAreRuledOn } from './rules/driven.ts';
import { checksAreSteady } from './rules/flaky.ts';
import { greenIsHonest } from './rules/honest.ts';
import { conflictsAreResolved, ledgerIsIntact, specIsUnchanged } from './rules/integrity.ts';
import { namedTestsRan } from './rules/named-tests.ts';
import { extrasAreReported, planCoversSpec, planIsApproved } from './rules/plan.ts';
import { changeIsNeeded, changeIsRead, codeChangeIsNeeded, newTestsAreTried } from './rules/proof.ts';
import { findingsAreReported, nothingWasEdited } from './rules/report-level.ts';
import { planIsReviewed, reviewIsClosed } from './rules/review.ts';
import { sweepsAreDry } from './rules/sweeps.ts';
import { explanationOf, isAccepted, isAcceptedInAdvance, type RunState } from './state.ts';

const RULES: Rule[] = [
  ledgerIsIntact,
  roomWasBuilt,
  specIsUnchanged,
  agentIsNotBlocked,
  nothingWasEdited,
  conflictsAreResolved,
  planCoversSpec,
  planIsApproved,
  planDrivesTheApp,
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
  newTestsAreTried,
  changeIsNeeded,
  changeIsRead,
  sweepsAreDry,
  findingsAreReported,
  behaviorIsProved,
  undrivenAreRuledOn,
  reviewIsClosed,
  userHasConfirmed,
];

export interface Profile {
  rules: Rule[];
  audienceOf: (state: RunState, reason: Reason) => 'agent' | 'reviewer' | 'user' | 'user-now';
  isWaived: (state: RunState, reason: Reason) => boolean;
}

/** A run in a conversation. */
export const HOOKS: Profile = {
  rules: RULES,
  audienceOf(state, { code, ask, doubt }) {
    const { audience } = REASONS[code];
    if (ask && doubt) {
      const { isAgentsFirst } = DOUBTS[doubt];
      if (isAgentsFirst && isFirstTime(state, ask)) return 'agent';
      if (state.settings.assurance !== 'light') return 'reviewer';
      if (isAgentsFirst) return 'user';
    }
    if (audience !== 'agent-first') return audience;
    return ask && isNews(state, ask) ? 'agent' : 'user';
  },
  isWaived: (state, reason) => isAccepted(state, reason.ask) || isAcceptedEdit(state, reason),
};

function isNews(state: RunState, ask: Ask): boolean {
  const toldAt = state.toldAt.get(keyOf(ask));
  return toldAt === undefined ? explanationOf(state, ask.id)?.pass !== state.pass : toldAt === state.pass;
}

/** Whatever the content, since each new try of the agent's changes that. */
function isFirstTime({ toldAt, explanations, pass }: RunState, { id }: Ask): boolean {
  const prefix = keyOf({ id, binding: '' });
  return !explanations.has(id) && ![...toldAt].some(([key, at]) => key.startsWith(prefix) && at < pass);
}

/** Consent in advance is to edits. It covers no protected file, no installed package and no lack of evidence. */
const EDITS: ReasonCode[] = ['oracle_changed', 'test_vanished', 'test_skipped', 'out_of_scope'];

function isAcceptedEdit(state: RunState, { code, ask, doubt, paths = [] }: Reason): boolean {
  if (!ask || !(doubt ? DOUBTS[doubt].isAboutEdits : EDITS.includes(code))) return false;
  const isCovered = (path: string): boolean => isAcceptedInAdvance(state, path);
  return paths.length === 0 || paths.includes(ask.id) ? isCovered(ask.id) : paths.every(isCovered);
}

const NOT_IN_CI: Rule[] = [
  extrasAreReported,
  planDrivesTheApp,
  behaviorIsProved,
  undrivenAreRuledOn,
  reviewIsClosed,
  userHasConfirmed,
];

const IN_CI = new Map([
  [checksPass, [baseIsKnown, checksPass]],
  [changeIsNeeded, [codeChangeIsNeeded]],
]);

/** With one of these, the later rules have nothing to judge. */
const ENDS_A_RECHECK: ReasonCode[] = ['plan_invalid', 'command_unapproved', 'check_failed', 'check_error'];

/** A commit in CI. No agent can be sent back, so the reader gets every reason. `accepted` holds ids and folders. */
export function recheckProfile(accepted: string[]): Profile {
  return {
    rules: RULES.filter((rule) => !NOT_IN_CI.includes(rule)).flatMap((rule) => IN_CI.get(rule) ?? rule),
    audienceOf: (_, { code }) => (ENDS_A_RECHECK.includes(code) ? 'user-now' : 'user'),
    isWaived: (_, { code, ask }) =>
      ask !== undefined && !ENDS_A_RECHECK.includes(code) && accepted.some((id) => `${ask.id}/`.startsWith(`${id}/`)),
  };
}
