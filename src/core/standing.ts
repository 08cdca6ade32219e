// Where one criterion stands, by the tests that the rules apply to it.

import { type Criterion, isUnproved } from './criteria.ts';
import { currentDrive, readingsOf } from './drives.ts';
import { inPlaceAsk } from './rules/clean-room.ts';
import { confirmationAsk } from './rules/confirmation.ts';
import { missingIn } from './rules/named-tests.ts';
import { checksOf, freshCheck, isAboutNow, isAccepted, type RecordedCheck, type RunState } from './state.ts';

export type Standing = 'met' | 'unproved' | 'unmet' | 'open';

export function standingOf(state: RunState, criterion: Criterion): Standing {
  const { scenario, command, isOptional } = criterion;
  if (scenario !== undefined) {
    const results = readingsOf(state, criterion).map((reading) => currentDrive(state, reading, 'work')?.result);
    if (results.includes('product-failure')) return 'unmet';
    return results.length > 0 && results.every((result) => result === 'proved') ? 'met' : 'open';
  }
  if (!command) return isAccepted(state, confirmationAsk(state, criterion)) ? 'met' : 'open';
  const isGreen = (run?: RecordedCheck): boolean => run?.result === 'pass' && missingIn(run, criterion).length === 0;
  const check = checkOnThisTree(state, command);
  if (!isGreen(check)) return check ? 'unmet' : 'open';
  if (isUnproved(state, criterion)) return 'unproved';
  // Green in place is not yet evidence: the clean room comes later.
  return isOptional || isGreen(freshCheck(state, command, 'room')) || isAccepted(state, inPlaceAsk(state))
    ? 'met'
    : 'open';
}

export function checkOnThisTree(state: RunState, command: string): RecordedCheck | undefined {
  return checksOf(state, command, 'current', 'extra').findLast((run) => isAboutNow(state, run));
}
