import type { Baseline } from './evidence.ts';
import { levelOf } from './levels.ts';
import { type PlanRow, plannedCriteria } from './spec.ts';
import { baseCheck, checksOf, type RunState } from './state.ts';

export interface Criterion extends PlanRow {
  id: string;
  text: string;
  isOptional: boolean;
  /** Whether the spec names it. The others come from the typed line. */
  isSealed: boolean;
}

export const GOAL_ID = 'goal';

/** A criterion of the spec that the plan does not cover yet is left out. */
export function criteriaOf(state: RunState): Criterion[] {
  const { spec, plan, commands, goal, isScenario } = state;
  const typed = { files: [], tests: [], isOptional: !levelOf(state.settings).mayEdit, isSealed: false };
  const conditions = (state.conditions ?? []).map(
    (text, index): Criterion => ({ ...typed, id: `confirm-${index + 1}`, text, kind: 'manual' }),
  );
  if (!spec && !isScenario && commands.length === 0)
    return [{ ...typed, id: GOAL_ID, text: goal, kind: 'manual' }, ...conditions];
  return [
    ...(isScenario ? [{ ...typed, id: 'behavior', text: goal, kind: 'change' as const, scenario: '' }] : []),
    ...(spec && plan ? plannedCriteria(spec, plan) : []),
    ...commands.map(
      (command, index): Criterion => ({
        ...typed,
        id: `check-${index + 1}`,
        text: `${command} passes`,
        kind: wasGreenAtBase(state, command) ? 'maintain' : 'change',
        command,
      }),
    ),
    ...conditions,
  ];
}

export function requiredCriteria(state: RunState): Criterion[] {
  return criteriaOf(state).filter(({ isOptional }) => !isOptional);
}

/** The commands that decide the run, each once. */
export function commandsOf(state: RunState): string[] {
  const suite = state.tree === state.base ? undefined : guardingSuite(state);
  return [...distinctCommands(requiredCriteria(state)), ...(suite ? [suite] : [])];
}

/** Whether a criterion has the project's own test command as its check. */
export function isSuiteRequired(state: RunState, suite: string): boolean {
  return distinctCommands(requiredCriteria(state)).some((command) =>
    [command, command.replace(' run test', ' test')].includes(suite),
  );
}

/**
 * The project's own test command, where no criterion asks for it and no typed check replaces it. It need not pass, but
 * nothing may fail in it that did not fail at the start. So it counts only if something passed then.
 */
export function guardingSuite(state: RunState): string | undefined {
  const { suite, commands } = state;
  if (!suite || commands.length > 0 || isSuiteRequired(state, suite)) return undefined;
  const base = baseCheck(state, suite);
  return base?.result === 'pass' || (base?.result === 'fail' && base.tests?.passed) ? suite : undefined;
}

/** The commands that are only reported. */
export function extraCommandsOf(state: RunState): string[] {
  const required = commandsOf(state);
  return [...new Set([...distinctCommands(criteriaOf(state)), ...(state.plan?.extra ?? [])])].filter(
    (command) => !required.includes(command),
  );
}

/** The plan's changes, whose checks are also run on the base's product. */
export function sealedChanges(state: RunState): Criterion[] {
  return requiredCriteria(state).filter(({ kind, isSealed }) => kind === 'change' && isSealed);
}

export function distinctCommands(rows: PlanRow[]): string[] {
  return [...new Set(rows.flatMap(({ command }) => command ?? []))];
}

/** A change is proved by a check that was red without it, or in the running app. One that could not run was not red. */
export function isProved(state: RunState, { id, kind, command, scenario, isSealed }: Criterion): boolean {
  if (scenario !== undefined) return kind === 'change';
  if (kind !== 'change' || !command) return false;
  if (state.tree === state.base) return false;
  return isSealed
    ? baselineOf(state, { id, command })?.verdict === 'red'
    : baseCheck(state, command)?.result === 'fail';
}

export function isUnproved(state: RunState, { id, command }: Criterion): boolean {
  return (baselineOf(state, { id, command })?.verdict ?? 'red') !== 'red';
}

export function baselineOf(
  state: RunState,
  { id, command = '' }: Pick<Criterion, 'id' | 'command'>,
): Baseline | undefined {
  return checksOf(state, command, 'baseline').at(-1)?.baselines?.[id];
}

/** A base whose only failures have been set aside proves no more than a green one. */
function wasGreenAtBase(state: RunState, command: string): boolean {
  const base = baseCheck(state, command);
  const failing = base?.tests?.failing ?? [];
  return base?.result === 'pass' || (failing.length > 0 && failing.every((name) => state.testsSetAside.includes(name)));
}
