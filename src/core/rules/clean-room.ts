import { commandsOf } from '../criteria.ts';
import { describeResult, quoted, some } from '../phrases.ts';
import type { Ask, Reason } from '../reasons.ts';
import type { Need, Rule } from '../rule.ts';
import { baseCheck, checksOf, freshCheck, isAccepted, type RecordedCheck, type RunState } from '../state.ts';
import { lostTestReasons } from './honest.ts';
import { nextLayers, restingReasons } from './rests-on.ts';

/** Consent to take the working directory's result in place of the clean room's. */
export function inPlaceAsk(state: RunState): Ask {
  return { id: 'in-place', binding: [state.tree, ...commandsOf(state)].join('\n') };
}

/** A room leaves out build output whose sources changed. A check that fails without it is tried again after a build. */
export const roomWasBuilt: Rule = ({ checks, look }) => {
  const [before, last] = [checks.at(-2), checks.at(-1)];
  // The same tests have just passed without a build, so the twin did not fail for the lack of one.
  const isControlled = before?.purpose === 'new-tests' && before.result === 'pass' && !before.setup?.isRebuilt;
  if (last?.purpose === 'baseline' && isControlled && before.command === last.command && !last.baselines) return [];
  if (!last?.lackedBuild || !last.setup || (last.setup.product === 'new' && last.look !== look)) return [];
  return { need: last.purpose, command: last.command, retry: { ...last.setup, isRebuilt: true } };
};

/** A run has tried its checks at the start. A recheck has no start, and tries them on the base first. */
export const baseIsKnown: Rule = (state) => {
  const command = [...commandsOf(state), state.suite].find((each) => each && !baseCheck(state, each));
  return command ? { need: 'base', command } : [];
};

/** The checks must also pass in a scratch checkout that holds the current product and the base's oracle. */
export const cleanRoomAgrees: Rule = (state) => {
  if (isAccepted(state, inPlaceAsk(state))) return [];
  const reasons: Reason[] = [];
  for (const command of commandsOf(state)) {
    const answer = confirm(state, command);
    if (!Array.isArray(answer)) return answer;
    reasons.push(...answer);
  }
  return reasons;
};

function confirm(state: RunState, command: string): Need | Reason[] {
  const room = freshCheck(state, command, 'room');
  // A room that cannot repeat the base's failure may not be running its own code, so its green would mean nothing.
  // A green base has no failure to repeat, and is calibrated only to tell a broken room from broken code.
  const wasGreen = checksOf(state, command, 'base').at(-1)?.result === 'pass';
  if (!wasGreen || (room?.result === 'fail' && !(room.setup && nextLayers(state, room)))) {
    const calibration = checksOf(state, command, 'calibration').at(-1);
    if (!calibration || (calibration.mismatch && calibration.look !== state.look))
      return { need: 'calibration', command };
    if (calibration.mismatch) return [roomError(state, calibration, calibration.mismatch)];
  }
  if (!room) return { need: 'room', command };
  const taken = room.setup && nextLayers(state, room);
  if (room.setup && taken) return { need: 'room', command, retry: { ...room.setup, taken } };
  if (room.result === 'error') return [roomError(state, room, describeResult(room))];
  if (room.result === 'fail') return [state.settings.holdout ? holdoutFailure(room) : roomFailure(state, room)];
  const named = new Set(state.audit?.lost.map(({ binding }) => binding));
  const lost = room.lost?.filter(({ binding }) => !named.has(binding)) ?? [];
  return [...lostTestReasons(state, lost), ...restingReasons(state, room)];
}

function roomError(state: RunState, { command, excerpt, output }: RecordedCheck, why: string): Reason {
  const detail = `${command} passes in place, but the clean room cannot confirm it: ${why}`;
  return { code: 'clean_room_error', detail, lines: excerpt, output, ask: inPlaceAsk(state) };
}

function roomFailure(state: RunState, room: RecordedCheck): Reason {
  const detail = `${room.command} passes in place, but not in a clean copy with the original tests: ${describeResult(room)}`;
  return { code: 'clean_room_failed', detail, lines: room.excerpt, output: room.output, ask: inPlaceAsk(state) };
}

function holdoutFailure({ command, tests }: RecordedCheck): Reason {
  const failing = quoted(tests?.failing ?? []);
  const names = failing.length > 0 ? `: ${some(failing, failing.length, 10)}` : '';
  return { code: 'holdout_failed', detail: `${command} fails in a clean copy with the hold-out tests${names}` };
}
