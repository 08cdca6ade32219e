import type { BehaviorNeed } from './behavior.ts';
import type { Purpose, Setup } from './evidence.ts';
import type { Reason } from './reasons.ts';
import type { RunState } from './state.ts';
import type { Assignment } from './ticket-types.ts';

export interface CheckNeed {
  need: Purpose;
  command: string;
  /** Another attempt at the last such check, in a room that is set up otherwise. */
  retry?: Setup;
}

/** Evidence that the gate must gather before a rule can answer. */
export type Need =
  | { need: 'preflight' | 'audit' }
  /** With questions, it is a draft that holds them. */
  | { need: 'delivery'; questions: Reason[] }
  | BehaviorNeed
  | CheckNeed
  | { need: 'tickets'; assignment: Assignment }
  | { need: 'verdict'; ticket: string };

/**
 * A rule asks for evidence, or gives the reasons why it does not hold: none when it does. `doubts` are the reasons of
 * earlier rules that are kept for the reviewer.
 */
export type Rule = (state: RunState, doubts?: Reason[]) => Need | Reason[];
