import type { Reason } from './reasons.ts';
import type { RunState } from './state.ts';

/** Evidence that the gate must gather before a rule can answer. */
export type Need = { need: 'audit' } | { need: 'current' | 'calibration' | 'room'; command: string };

/** A rule asks for evidence, or gives the reasons why it does not hold: none when it does. */
export type Rule = (state: RunState) => Need | Reason[];
