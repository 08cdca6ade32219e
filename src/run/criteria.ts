import { baseCheck, type RunState } from './state.ts';

export interface Criterion {
  id: string;
  text: string;
  kind: 'change' | 'maintain' | 'manual';
  command?: string;
}

export const GOAL_ID = 'goal';

export function criteriaOf(state: RunState): Criterion[] {
  if (state.commands.length === 0) return [{ id: GOAL_ID, text: state.goal, kind: 'manual' }];
  return state.commands.map((command, index) => ({
    id: `check-${index + 1}`,
    text: `${command} passes`,
    kind: wasGreenAtBase(state, command) ? 'maintain' : 'change',
    command,
  }));
}

/** The commands that decide the run, each once. */
export function commandsOf(state: RunState): string[] {
  return [...new Set(criteriaOf(state).flatMap(({ command }) => command ?? []))];
}

/** A base whose only failures have been set aside proves no more than a green one. */
export function wasGreenAtBase(state: RunState, command: string): boolean {
  const base = baseCheck(state, command);
  const failing = base?.tests?.failing ?? [];
  return base?.result === 'pass' || (failing.length > 0 && failing.every((name) => state.testsSetAside.includes(name)));
}
