// What the user should know of a run, one clause each.
import { runAsk } from '../core/behavior.ts';
import { baselineOf, commandsOf, isUnproved, requiredCriteria } from '../core/criteria.ts';
import { describeResult, quoted, some } from '../core/phrases.ts';
import { inPlaceAsk } from '../core/rules/clean-room.ts';
import { flakesOf } from '../core/rules/flaky.ts';
import { baseCheck, covers, isAccepted, type RunState } from '../core/state.ts';
import { describeFinding } from '../core/tickets.ts';
import { describeCleared, describeOpenPoint, openQuestions } from './doubts.ts';

export function remarksOn(state: RunState): string[] {
  return [
    ...droppedTasks(state).map((task) => `the agent ${task}`),
    ...openQuestions(state).map((question) => `open point ${describeOpenPoint(question)}`),
    ...pointsToReview(state),
  ];
}

/** A summary shows only the first few, so what the user has not seen yet comes first. */
export function pointsToReview(state: RunState): string[] {
  const notes = state.findings.filter(
    (finding) => finding.status === 'open' && ['hardening', 'note'].includes(finding.class),
  );
  const edits = state.settings.mayEditTests ? (state.audit?.oracle ?? []) : [];
  return [
    ...describeCleared(state),
    ...doubtsOf(state),
    ...state.planChanges.map((change) => `the plan changed ${change}`),
    ...edits
      .filter(({ isFree, isTest }) => !isFree && isTest)
      .map(({ path, detail }) => `${path}: ${detail} (allowed at the start)`),
    ...waiversOf(state),
    ...notes.map(describeFinding),
  ];
}

export function droppedTasks({ tasks }: RunState): string[] {
  return tasks.flatMap(({ id, text, whyDropped }) => (whyDropped ? `left out ${id} ("${text}"): ${whyDropped}` : []));
}

/** Where the evidence is weaker than it looks. */
function doubtsOf(state: RunState): string[] {
  return [
    ...requiredCriteria(state)
      .filter((criterion) => isUnproved(state, criterion))
      .map((criterion) => `${criterion.id} is unproved: on the original code ${baselineOf(state, criterion)?.why}`),
    ...state.commands
      .filter((command) => baseCheck(state, command)?.result === 'error')
      .map((command) => `${command} could not run at the start, so nothing shows that it can fail`),
    ...commandsOf(state).flatMap((command) => {
      const failure = flakesOf(state, command).at(-1)?.failure;
      if (!failure) return [];
      return `${command} was flaky: ${failure.pass === 0 ? 'at the start' : `at pass ${failure.pass}`}, ${describeResult(failure)}`;
    }),
  ];
}

export function waiversOf(state: RunState): string[] {
  const inPlace = inPlaceAsk(state);
  const claims = new Map(state.findings.map(({ id, claim }) => [id, `, ${claim}`]));
  const accepted = new Map([...state.consents.values()].map(({ id, words }) => [id, words]));
  accepted.delete(inPlace.id);
  const names = new Map([
    [runAsk('').id, 'the steps that start and test your app'],
    ['goal', 'the goal as met'],
  ]);
  const holdouts = state.settings.holdout ? ' and without the hold-outs' : '';
  return [
    ...(isAccepted(state, inPlace) ? [`you accepted the in-place result, without the clean room's${holdouts}`] : []),
    ...[...accepted].map(
      ([id, words]) => `you accepted ${names.get(id) ?? id}${claims.get(id) ?? ''}${words ? ` ("${words}")` : ''}`,
    ),
    ...state.acceptedPlaces.map((place) => {
      const changes = [
        ...(state.audit?.oracle.filter(({ isFree }) => !isFree) ?? []),
        ...(state.audit?.outOfScope ?? []),
      ];
      const paths = [...new Set(changes.map(({ path }) => path))].filter(
        (path) => path !== place.id && covers(place, path),
      );
      const words = place.words ? ` ("${place.words}")` : '';
      return `you accepted any edit to ${place.id}${words}${paths.length > 0 ? `, which covered ${some(paths)}` : ''}`;
    }),
    ...quoted(state.testsSetAside).map((name) => `you set aside ${name}, which failed at the start`),
    ...state.lifted.map((lift) => `you lifted the guard for ${lift}`),
  ];
}
