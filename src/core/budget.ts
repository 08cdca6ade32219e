// How many check runs a run needs, may use and has used. Only baselines and attempts to finish count.
import { distinctCommands, guardingSuite, requiredCriteria } from './criteria.ts';
import type { PlanRow } from './spec.ts';
import type { RunState } from './state.ts';

const SMALLEST_AUTOMATIC_LIMIT = 50;

export interface Estimate {
  checks: number;
  baselines: number;
  minimum: number;
  automaticLimit: number;
}

export function estimateCheckRuns(rows: PlanRow[]): Estimate {
  const checks = distinctCommands(rows).length;
  const baselines = distinctCommands(rows.filter(({ baseline }) => baseline)).length;
  const minimum = checks + baselines;
  return { checks, baselines, minimum, automaticLimit: Math.max(SMALLEST_AUTOMATIC_LIMIT, Math.ceil(1.5 * minimum)) };
}

export function checkLimit(state: RunState): number | undefined {
  return state.limits.checks ?? (state.spec && estimateCheckRuns(requiredCriteria(state)).automaticLimit);
}

export function checkRunsUsed(state: RunState): number {
  const suite = guardingSuite(state);
  return state.checks.filter(
    ({ command, purpose, isAttempt, isMarked }) =>
      isMarked || (purpose === 'current' && isAttempt && command !== suite),
  ).length;
}
