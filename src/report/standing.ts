import { baselineOf, type Criterion, isUnproved } from '../run/criteria.ts';
import { describeResult, quoted, some } from '../run/phrases.ts';
import { inPlaceAsk } from '../run/rules/clean-room.ts';
import { confirmationAsk } from '../run/rules/confirmation.ts';
import { mayRun } from '../run/rules/plan.ts';
import { checksOf, freshCheck, isAboutNow, isAccepted, type RunState } from '../run/state.ts';
import { behaviorStanding } from './behavior.ts';

export interface Standing {
  standing: 'met' | 'unproved' | 'unmet' | 'open';
  evidence: string;
}

/** Where one criterion stands, and on what. */
export function standingOf(state: RunState, criterion: Criterion): Standing {
  const { id, command, tests, files } = criterion;
  if (criterion.scenario !== undefined) return behaviorStanding(state, criterion);
  if (!command) {
    const isConfirmed = isAccepted(state, confirmationAsk(state, criterion));
    return isConfirmed
      ? { standing: 'met', evidence: 'confirmed by the user' }
      : { standing: 'open', evidence: 'not confirmed' };
  }
  const check = checksOf(state, command, 'current', 'extra').findLast((run) => isAboutNow(state, run));
  if (!check)
    return {
      standing: 'open',
      evidence: `${command}: not run ${mayRun(state, command) ? 'on this tree' : 'without approval'}`,
    };
  const room = freshCheck(state, command, 'room');
  const baseline = baselineOf(state, { id, command });
  const missing = [...files, ...tests].filter((name) => check.unmet?.includes(name));
  const evidence = [
    `${command}: ${describeResult(check)}`,
    ...(missing.length > 0
      ? [`it lacks ${some(quoted(missing))}`]
      : tests.length > 0 && check.result === 'pass'
        ? [`among them ${some(quoted(tests))}`]
        : []),
    ...(room ? [`${room.result} in a clean copy`] : []),
    ...(baseline ? [`on the original code ${baseline.why}`] : []),
  ].join('; ');
  if (check.result !== 'pass' || missing.length > 0) return { standing: 'unmet', evidence };
  // Green in place is not yet evidence: the clean room and the baseline come later.
  const isConfirmed = criterion.isOptional || room?.result === 'pass' || isAccepted(state, inPlaceAsk(state));
  if (!isConfirmed && !isUnproved(state, criterion)) return { standing: 'open', evidence };
  return { standing: isUnproved(state, criterion) ? 'unproved' : 'met', evidence };
}
