import { baselineOf, type Criterion, criteriaOf, isUnproved } from '../core/criteria.ts';
import { describeResult, quoted, some } from '../core/phrases.ts';
import { inPlaceAsk } from '../core/rules/clean-room.ts';
import { confirmationAsk } from '../core/rules/confirmation.ts';
import { mayRun } from '../core/rules/plan.ts';
import { checksOf, freshCheck, isAboutNow, isAccepted, type RunState } from '../core/state.ts';
import { behaviorStanding } from './behavior.ts';

const IN_THE_ROOM = {
  pass: 'it passes in a clean copy',
  fail: 'it fails in a clean copy',
  error: 'a clean copy gave no answer',
};

export interface Standing {
  standing: 'met' | 'unproved' | 'unmet' | 'open';
  evidence: string;
}

/** Where each criterion stands, and on what. */
export function standingsOf(state: RunState): (Criterion & Standing)[] {
  const isRoomWaived = isAccepted(state, inPlaceAsk(state));
  const standingOf = (criterion: Criterion): Standing => {
    if (criterion.scenario !== undefined) return behaviorStanding(state, criterion);
    if (criterion.command) return commandStanding(state, criterion, criterion.command, isRoomWaived);
    return isAccepted(state, confirmationAsk(state, criterion))
      ? { standing: 'met', evidence: 'confirmed by the user' }
      : { standing: 'open', evidence: 'the user has not confirmed it' };
  };
  return criteriaOf(state).map((criterion) => Object.assign(standingOf(criterion), criterion));
}

function commandStanding(state: RunState, criterion: Criterion, command: string, isRoomWaived: boolean): Standing {
  const { tests, files, isOptional } = criterion;
  const check = checksOf(state, command, 'current', 'extra').findLast((run) => isAboutNow(state, run));
  if (!check) {
    const why = mayRun(state, command) ? 'not run on this tree' : 'not run, since it is not approved';
    return { standing: 'open', evidence: `${command}: ${why}` };
  }
  const room = freshCheck(state, command, 'room');
  const baseline = baselineOf(state, criterion);
  const missing = [...files, ...tests].filter((name) => check.unmet?.includes(name));
  const isGreen = check.result === 'pass' && missing.length === 0;
  const evidence = [
    `${command}: ${describeResult(check)}`,
    ...(missing.length > 0 ? [`missing or not passing: ${some(quoted(missing))}`] : []),
    ...(isGreen && tests.length > 0 ? [`among them ${some(quoted(tests))}`] : []),
    ...(room ? [IN_THE_ROOM[room.result]] : []),
    ...(baseline ? [`on the original code ${baseline.why}`] : []),
  ].join('; ');
  if (!isGreen) return { standing: 'unmet', evidence };
  if (isUnproved(state, criterion)) return { standing: 'unproved', evidence };
  // Green in place is not yet evidence: the clean room comes later.
  return { standing: isOptional || room?.result === 'pass' || isRoomWaived ? 'met' : 'open', evidence };
}
