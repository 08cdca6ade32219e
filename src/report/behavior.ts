import type { Criterion } from '../run/criteria.ts';
import type { ReasonCode } from '../run/reasons.ts';
import type { RunState } from '../run/state.ts';
import type { Standing } from './standing.ts';
import type { RunView } from './view.ts';

export const BEHAVIOR_ADVICE: Partial<Record<ReasonCode, string>> = {};

export function behaviorStanding(_state: RunState, _criterion: Criterion): Standing {
  return { standing: 'open', evidence: 'not driven' };
}

/** What the agent is told at the start of a run that has scenarios. */
export function behaviorBriefing(_run: RunView): string[] {
  return [];
}

/** The files that show a criterion's scenario, as absolute paths. */
export function evidenceFiles(_run: RunView, _criterion: Criterion): string[] {
  return [];
}
