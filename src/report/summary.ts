// The five lines that open every account of a run.
import { commandsOf } from '../run/criteria.ts';
import { count, describeResult, quoted, some } from '../run/phrases.ts';
import { inPlaceAsk } from '../run/rules/clean-room.ts';
import { flakesOf } from '../run/rules/flaky.ts';
import { checksOf, freshCheck, isAccepted, type RunState } from '../run/state.ts';
import { oneLine } from '../text/plain.ts';
import type { RunView } from './view.ts';

export function summarize({ state }: RunView, prefix: string): string[] {
  const lines: [string, string][] = [
    ['Changed', changed(state)],
    ['Checked', checked(state)],
    ['To review', some(remarksOn(state), undefined, 4) || 'nothing was waived'],
    ['Remaining limits', limits(state).join('; ')],
    ['Next step', nextStep(state, prefix)],
  ];
  return lines.map(([label, text]) => oneLine(`${label}: ${text}`, 800));
}

/** Everything that the user waived or should know of, one clause each. */
export function remarksOn(state: RunState): string[] {
  const edits =
    state.audit?.oracle.filter(({ isFree, isTest }) => !isFree && isTest && state.settings.mayEditTests) ?? [];
  const accepted = new Map([...state.consents.values()].map(({ id, words }) => [id, words]));
  return [
    ...(isAccepted(state, inPlaceAsk(state)) ? ["you accepted the in-place result, without the clean room's"] : []),
    ...[...accepted]
      .filter(([id]) => id !== inPlaceAsk(state).id)
      .map(([id, words]) => `you accepted ${id}${words ? ` ("${words}")` : ''}`),
    ...edits.map(({ path, detail }) => `${path}: ${detail} (allowed at the start)`),
    ...quoted(state.testsSetAside).map((name) => `you set aside ${name}, which failed at the start`),
    ...state.lifted.map((lift) => `you lifted the guard for ${lift}`),
    ...commandsOf(state).flatMap((command) =>
      flakesOf(state, command)
        .slice(-1)
        .map(
          ({ failure }) =>
            `${command} was flaky: ${failure.pass === 0 ? 'at the start' : `at pass ${failure.pass}`}, ${describeResult(failure)}`,
        ),
    ),
  ];
}

function changed({ audit, round }: RunState): string {
  if (audit?.round !== round) return 'not counted, since the checks are not green';
  const { count: total, paths } = audit.changed;
  return total === 0 ? 'no file' : `${count(total, 'file')}: ${some(paths, total, 5)}`;
}

function checked(state: RunState): string {
  const results = commandsOf(state).map((command) => {
    const check = checksOf(state, command, 'base', 'current').at(-1);
    if (!check) return `${command}: not run`;
    const isConfirmed = freshCheck(state, command, 'room')?.result === 'pass';
    const isOriginal = state.audit?.oracle.every(({ isFree }) => isFree);
    const tests = `${isOriginal ? 'original' : 'changed'} tests${state.settings.holdout ? ' and the hold-outs' : ''}`;
    return `${command}: ${describeResult(check)}${isConfirmed ? `, also in a clean copy with the ${tests}` : ''}`;
  });
  return results.join('; ') || 'nothing, since the run has no check';
}

function limits(state: RunState): string[] {
  const commands = commandsOf(state);
  const nameless = commands.filter((command) => !checksOf(state, command, 'base', 'current').at(-1)?.tests);
  return [
    'no one reviewed the change (assurance light)',
    ...(commands.length > 0 && !state.settings.holdout ? ['code fitted to the visible tests would pass too'] : []),
    ...(nameless.length > 0 ? [`${some(nameless)} named no tests`] : []),
    ...(state.testsSetAside.length > 0 ? ['any step that a check skips after a set-aside failure did not run'] : []),
  ];
}

function nextStep({ phase }: RunState, prefix: string): string {
  if (phase === 'done') return 'read the diff, then commit it';
  if (phase === 'running') return 'none, the agent is at work';
  return phase === 'waiting' ? `answer what ${prefix}status asks` : 'keep or revert the changes; they are not proved';
}
