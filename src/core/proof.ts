// What shows that the checks need the change: something that failed without it, and passes now.
import { commandsOf, isProved, requiredCriteria } from './criteria.ts';
import type { Witness } from './evidence.ts';
import { checksOf, freshCheck, type RecordedCheck, type RunState } from './state.ts';

/** How many names a record keeps of one list. */
export const MAX_NAMES = 200;

interface Proof {
  tests: Witness[];
  /** The checks that failed without the change, whether or not they said in which test. */
  commands: string[];
}

export function proofOf(state: RunState): Proof {
  const confirmed = isUntouched(state) ? [] : commandsOf(state).filter((command) => isConfirmed(state, command));
  const twins = confirmed.flatMap((command) => freshTwin(state, command) ?? []);
  const rooms = confirmed.flatMap((command) => freshCheck(state, command, 'room') ?? []);
  const tests = [...rooms, ...twins].flatMap(({ failedBefore = [] }) => failedBefore);
  const red = [
    ...requiredCriteria(state).filter((criterion) => isProved(state, criterion)),
    ...twins.filter(({ isRed }) => isRed),
  ];
  return {
    tests: [...new Map(tests.map((test) => [`${test.file}\n${test.name}`, test])).values()],
    commands: [...new Set(red.flatMap(({ command }) => command ?? []))],
  };
}

/** A scenario is proved in the running app. */
export function hasProof(state: RunState): boolean {
  const { tests, commands } = proofOf(state);
  return tests.length + commands.length > 0 || requiredCriteria(state).some((each) => isProved(state, each));
}

export function isUntouched({ untouchedTrees, tree }: RunState): boolean {
  return untouchedTrees.has(tree);
}

/** A failure in a room means something only if the same check can pass there. */
export function isConfirmed(state: RunState, command: string): boolean {
  return freshCheck(state, command, 'room')?.result === 'pass';
}

/** A twin stays fresh while the product changes, so it is run once for each version of the tests. */
export function freshTwin(state: RunState, command: string): RecordedCheck | undefined {
  const last = checksOf(state, command, 'baseline').at(-1);
  const input = state.audit?.baselineInputs[command];
  const isFresh = last && last.input === input && (last.result !== 'error' || last.look === state.look);
  return isFresh ? last : undefined;
}

/** The last run of an experiment on the new product, if the room would be given the same now. */
export function freshTrial(
  state: RunState,
  command: string,
  purpose: 'new-tests' | 'canary',
): RecordedCheck | undefined {
  const last = checksOf(state, command, purpose).at(-1);
  if (!last || last.look === state.look) return last;
  const hasHeld = purpose === 'canary' ? last.result !== 'error' : !last.shortfall;
  return hasHeld && last.input === state.audit?.roomInput ? last : undefined;
}

/** Whether every check passed although the changed source files could not be loaded. */
export function isChangeUnread(state: RunState): boolean {
  const canaries = commandsOf(state).map((command) => freshTrial(state, command, 'canary'));
  return canaries.length > 0 && canaries.every((canary) => canary?.result === 'pass');
}
