import { type Drive, type DriveResult, type Reading, runAsk, type Survey, VERIFIER_DIR } from '../behavior.ts';
import { requiredCriteria, sealedChanges } from '../criteria.ts';
import { freshDrive, isSame } from '../drives.ts';
import { count } from '../phrases.ts';
import type { Reason, ReasonCode } from '../reasons.ts';
import type { Need, Rule } from '../rule.ts';
import { isAccepted, type RunState } from '../state.ts';
import { isGoalConfirmed } from '../tickets.ts';
import { inPlaceAsk } from './clean-room.ts';

type Stage = (state: RunState, survey: Survey) => Need | Reason[];

const SETBACKS: Record<Exclude<DriveResult, 'proved'>, [ReasonCode, string]> = {
  'product-failure': ['product_failure', 'fails in the running app:'],
  stuck: ['drive_stuck', 'could not be driven:'],
  unhealthy: ['app_unhealthy', 'could not be driven:'],
  unclean: ['cleanup_failed', 'left something behind:'],
  blocked: ['behavior_blocked', 'cannot be driven without'],
};

/** Nothing is run before the stages ahead of `areProved` hold. */
const STAGES: Stage[] = [isUntouched, areCovered, keepExpectations, areAccepted, areProved];

/** Each scenario is driven by the gate, from files that only the gate writes and that the user has accepted. */
export const behaviorIsProved: Rule = (state) => {
  const { survey, drives } = state.behavior;
  const hasScenario = drives.length > 0 || requiredCriteria(state).some(({ scenario }) => scenario !== undefined);
  if (!hasScenario && !mayHaveChanged(state)) return [];
  if (survey?.look !== state.look) return { need: 'behavior', job: 'survey' };
  for (const stage of STAGES) {
    const answer = stage(state, survey);
    if (!Array.isArray(answer) || answer.some(({ ask }) => !isAccepted(state, ask))) return answer;
  }
  const retired = survey.retirements.map(({ id }) => id);
  if (retired.length > 0) return { need: 'behavior', job: 'install', ids: [], retired };
  const inRoom = holdInRoom(state, survey);
  if (!Array.isArray(inRoom)) return inRoom;
  return [...inRoom, ...droppedScenarios(state, survey), ...unconfirmedChoice(state, survey)];
};

/** The audit lists only the first few changed files. */
function mayHaveChanged({ audit }: RunState): boolean {
  const { count: total = 0, paths = [] } = audit?.changed ?? {};
  return total > paths.length || paths.some((path) => path.startsWith(VERIFIER_DIR));
}

function isUntouched(_: RunState, { foreign }: Survey): Reason[] {
  return foreign.map(({ path, detail, binding }) => ({
    code: 'verifier_changed',
    detail: `${path} ${detail}, and not by the gate`,
    ask: { id: path, binding },
  }));
}

function areCovered(state: RunState, survey: Survey): Reason[] {
  const gaps = new Map(survey.readings.flatMap((reading) => reading.gaps).map((gap) => [gap.name, gap.kind]));
  const problems = [...new Set([...survey.problems, ...survey.readings.flatMap((reading) => reading.problems)])];
  const reasons = [...gaps].flatMap(([name, kind]): Reason | [] => {
    if (kind === 'app') return { code: 'app_uncovered', detail: `the app ${name} has no reference` };
    // A new reference comes with its first feature.
    const isOfNewApp = gaps.has(name.split('/')[0] ?? '');
    return isOfNewApp ? [] : { code: 'behavior_uncovered', detail: `${name} has no drive path` };
  });
  if (problems.length > 0) {
    const detail = `the verifier's files have ${count(problems.length, 'problem')}`;
    return [...reasons, { code: 'verifier_invalid', detail, lines: problems.slice(0, 40) }];
  }
  const isOpen = state.isScenario && survey.chosen.length === 0;
  return isOpen ? [...reasons, { code: 'scenario_needed', detail: 'no scenario is chosen for the goal' }] : reasons;
}

function keepExpectations(_: RunState, { readings }: Survey): Reason[] {
  return readings.flatMap(({ id, ready }): Reason | [] => {
    if (!ready?.lostExpectations.length) return [];
    return {
      code: 'expectation_changed',
      detail: `the draft changes what ${id} expects`,
      lines: ready.lostExpectations,
      isWhole: true,
      ask: { id, binding: ready.conditions.scenario },
    };
  });
}

/** What the machine lacks is named with the first consent, so that the user is asked once. */
function areAccepted(state: RunState, { readings, retirements }: Survey): Reason[] {
  const runnables = new Map(readings.flatMap(({ ready }) => ready?.unaccepted ?? []).map((each) => [each.place, each]));
  const isAsking = [...runnables.values()].some(({ binding }) => !isAccepted(state, runAsk(binding)));
  return [
    ...readings.flatMap(({ id, ready }): Reason | [] =>
      isAsking && ready?.missing?.length
        ? { code: 'behavior_blocked', detail: `${id} ${SETBACKS.blocked[1]} ${ready.missing.join(', ')}` }
        : [],
    ),
    ...[...runnables.values()].map(
      ({ place, lines, binding }): Reason => ({
        code: 'verifier_unapproved',
        detail: `the gate would run ${place}`,
        lines: lines[0] === '---' && lines.at(-1) === '---' ? lines.slice(1, -1) : lines,
        isWhole: true,
        ask: runAsk(binding),
      }),
    ),
    ...retirements.map(
      ({ id, lines, binding }): Reason => ({
        code: 'entry_retired',
        detail: `the agent would retire ${id}`,
        lines,
        ask: { id, binding },
      }),
    ),
  ];
}

function areProved(state: RunState, { readings }: Survey): Need | Reason[] {
  const reasons: Reason[] = [];
  const drafts: string[] = [];
  for (const reading of readings) {
    const { id, baseline, draft } = reading;
    const before = baseline && freshDrive(state, reading, 'base');
    if (baseline && !before) return { need: 'behavior', job: 'drive', id, on: 'base' };
    const drive = freshDrive(state, reading, 'work');
    if (!drive) return { need: 'behavior', job: 'drive', id, on: 'work' };
    if (drive.result !== 'proved') {
      const [code, words] = SETBACKS[drive.result];
      reasons.push({ code, detail: `${id} ${words} ${drive.detail}`, ...evidenceOf(drive) });
      continue;
    }
    const doubts = [...(before ? notReproduced(reading, before) : []), ...flakiness(state, drive)];
    reasons.push(...doubts);
    if (draft && doubts.every(({ ask }) => isAccepted(state, ask))) drafts.push(id);
  }
  return drafts.length > 0 ? { need: 'behavior', job: 'install', ids: drafts, retired: [] } : reasons;
}

/** A commit carries no ignored file, so a proof that may rest on one is repeated without it. */
function holdInRoom(state: RunState, { readings, hasIgnoredChanged }: Survey): Need | Reason[] {
  const ask = inPlaceAsk(state);
  if (!hasIgnoredChanged || isAccepted(state, ask)) return [];
  const reasons: Reason[] = [];
  for (const reading of readings) {
    const drive = freshDrive(state, reading, 'room');
    if (!drive) return { need: 'behavior', job: 'drive', id: reading.id, on: 'room' };
    const detail = `${reading.id} is proved in place, but not in a clean copy: ${drive.detail}`;
    if (drive.result !== 'proved') reasons.push({ code: 'clean_room_failed', detail, ...evidenceOf(drive), ask });
  }
  return reasons;
}

function evidenceOf({ lines, folder, evidence }: Drive): Pick<Reason, 'lines' | 'output'> {
  const pictures = evidence.filter((file) => file.endsWith('failure.png'));
  return {
    lines: [...pictures.map((file) => `Screenshot, beside the full output: ${file}`), ...lines],
    output: evidence[0] && `${folder}/${evidence[0]}`,
  };
}

function notReproduced({ id, baseline }: Reading, drive: Drive): Reason[] {
  const { result, detail, lines, conditions } = drive;
  const message = baseline?.message;
  const isIntended = message ? [detail, ...lines].some((line) => line.includes(message)) : result !== 'stuck';
  if (isIntended && (result === 'product-failure' || result === 'stuck')) return [];
  const what = result === 'proved' ? 'it passes there too' : `it does not fail as intended: ${detail}`;
  return [
    {
      code: 'not_reproduced',
      detail: `${id} does not show the bug on the original code: ${what}`,
      ...evidenceOf(drive),
      ask: { id, binding: `base ${conditions.scenario}` },
    },
  ];
}

function flakiness({ behavior }: RunState, { scenario, conditions }: Drive): Reason[] {
  const failure = behavior.drives.findLast(
    (drive) => drive.on === 'work' && drive.result === 'product-failure' && isSame(drive.conditions, conditions),
  );
  if (!failure) return [];
  const detail = `${scenario} is flaky: it failed and then passed on the same code (${failure.detail})`;
  const ask = { id: 'flaky', binding: `${scenario}\n${conditions.code}` };
  return [{ code: 'criterion_flaky', detail, ...evidenceOf(failure), ask }];
}

/** Choosing another scenario is no way around one that failed. */
function droppedScenarios({ behavior }: RunState, { readings }: Survey): Reason[] {
  const last = new Map(behavior.drives.filter(({ on }) => on === 'work').map((drive) => [drive.scenario, drive]));
  return [...last.values()]
    .filter(({ result }) => result === 'product-failure' || result === 'stuck')
    .filter(({ scenario }) => !readings.some(({ id }) => id === scenario) && !behavior.retired.includes(scenario))
    .map(({ scenario, detail, folder }) => ({
      code: 'scenario_dropped',
      detail: `${scenario} failed (${detail}), and is no longer among the scenarios`,
      ask: { id: scenario, binding: folder },
    }));
}

/**
 * That a scenario stands for the goal, or for a change of the spec, is the agent's claim until the user or a reviewer
 * has seen it. A plan's scenario that must fail on the base has shown that it depends on the work.
 */
function unconfirmedChoice(state: RunState, { chosen, isChosenByUser, readings }: Survey): Reason[] {
  if (isGoalConfirmed(state)) return [];
  const planned = sealedChanges(state).filter(({ baseline }) => !baseline);
  return readings.flatMap(({ id, ready }): Reason | [] => {
    const criteria = planned.filter(({ scenario }) => scenario === id);
    const isClaim = criteria.length > 0 || (chosen.includes(id) && !isChosenByUser);
    if (!ready || !isClaim || isAccepted(state, runAsk(ready.binding))) return [];
    return {
      code: 'scenario_unconfirmed',
      detail: `${id} is proved, but only you can confirm that it is what you asked for`,
      lines: [
        ...criteria.map((criterion) => `Asked in ${criterion.id}: ${criterion.text}`),
        `Proved: ${ready.behavior} ${ready.proves}`,
      ],
      ask: { id, binding: ['goal', ready.binding, ...criteria.map(({ text }) => text)].join(' ') },
    };
  });
}
