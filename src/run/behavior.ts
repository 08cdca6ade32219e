// The part of a run that follows scenarios: its records, its state and its fold.
import type { RunState } from './state.ts';

/** Where a project keeps its verifier. */
export const VERIFIER_DIR = '.agents/skills/verify-behavior/references';

export const BEHAVIOR_AUDIENCE = {} as const;

export type BehaviorNeed = { need: 'behavior' };

export type BehaviorEvent = { type: 'behavior_driven' };

export type BehaviorState = Record<string, never>;

export function blankBehavior(): BehaviorState {
  return {};
}

export function applyBehaviorRecord(_state: RunState, _record: BehaviorEvent): void {}
