import { commandsOf } from '../criteria.ts';
import { levelOf } from '../levels.ts';
import { describeResult, some } from '../phrases.ts';
import type { Reason, ReasonCode } from '../reasons.ts';
import type { Rule } from '../rule.ts';
import { checksOf, isAccepted, type RecordedCheck, type RunState } from '../state.ts';
import { wholeReview } from '../tickets.ts';
import { unsandboxedAsk } from './checks.ts';
import { inPlaceAsk } from './clean-room.ts';

/** Stands where a check's command would, in records and in consent to leave the sandbox. */
export const PUSH_HOOK = 'the pre-push hook';

/** These ask for consent to work that is green and reviewed. The others say that it is not, or that it holds a secret. */
const CONSENTS: ReasonCode[] = [
  'oracle_changed',
  'test_vanished',
  'test_skipped',
  'out_of_scope',
  'no_failing_test',
  'change_unread',
  'review_question',
  'confirmation_needed',
  'scenario_unconfirmed',
];

/** No one is there to answer a task of a list, so its questions go where its work will be read. */
export function fitsADraft(state: RunState, questions: Reason[]): boolean {
  const isReviewed = state.settings.assurance === 'light' || wholeReview(state) !== undefined;
  const isConsent = ({ code, doubt }: Reason): boolean => doubt !== undefined || CONSENTS.includes(code);
  return state.listing !== undefined && isReviewed && questions.every(isConsent);
}

export const workIsDelivered: Rule = (state, questions = []) => {
  const { settings, delivery, tree, look } = state;
  if (!levelOf(settings).isDelivered) return [];
  const isOutdated = delivery?.isDraft && (questions.length === 0 || delivery.look !== look);
  if (delivery?.tree === tree && delivery.outcome !== 'failed' && !isOutdated) return [];
  if (delivery?.tree === tree && delivery.outcome === 'failed' && delivery.look === look) {
    const { detail, lines, output, isSandboxAtFault } = delivery;
    const ask = isSandboxAtFault ? unsandboxedAsk(PUSH_HOOK) : undefined;
    return [
      { code: 'delivery_failed', detail: `the work is proved, but not delivered: ${detail}`, lines, output, ask },
    ];
  }
  const answer = checkoutPasses(state);
  return Array.isArray(answer) && answer.length === 0 ? { need: 'delivery', questions } : answer;
};

/** The branch lacks some of the worktree's files, so the checks must pass on what it does hold. */
const checkoutPasses: Rule = (state) => {
  const reasons: Reason[] = [];
  for (const command of commandsOf(state)) {
    const check = checksOf(state, command, 'checkout').at(-1);
    if (check?.look !== state.look || check.isProbe) return { need: 'checkout', command };
    if (check.result === 'pass' || isRoomExcused(state, check)) continue;
    const without = check.leftOut?.length ? `, which lacks ${some(check.leftOut)}` : '';
    reasons.push({
      code: 'checkout_failed',
      detail: `${command} passes in the worktree, but not in a checkout of the branch${without}: ${describeResult(check)}`,
      lines: check.excerpt,
      output: check.output,
    });
  }
  return reasons;
};

/** The user has accepted that no clean room can run this check. */
function isRoomExcused(state: RunState, { command, result }: RecordedCheck): boolean {
  const isBroken = result === 'error' || checksOf(state, command, 'calibration').at(-1)?.mismatch !== undefined;
  return isBroken && isAccepted(state, inPlaceAsk(state));
}
