// How many tests passed at each pass of a run.
import { describeResult } from '../core/phrases.ts';
import type { RecordedCheck, RunState } from '../core/state.ts';
import { ROLES } from '../core/tickets.ts';

export interface Bar {
  pass: number;
  passed: number;
  skipped: number;
  failed: number;
  /** No check ran at this pass, so the figures are those of an earlier one. */
  isCarried: boolean;
  /** The role of the subagent that the gate then asked for. */
  reader?: string;
  results: string[];
}

/** One bar for each pass from the first check on. A check that names no tests counts as one test. */
export function timelineOf(state: RunState): Bar[] {
  const checks = state.checks.filter(({ purpose }) => purpose === 'base' || purpose === 'current');
  const latest = new Map<string, RecordedCheck>();
  const bars: Bar[] = [];
  let next = 0;
  for (let pass = checks[0]?.pass ?? Infinity; pass <= state.pass; pass++) {
    const first = next;
    for (let check = checks[next]; check?.pass === pass; check = checks[++next]) latest.set(check.command, check);
    const runs = [...latest.values()];
    const sum = (pick: (run: RecordedCheck) => number): number => runs.reduce((total, run) => total + pick(run), 0);
    const round = state.rounds.find((each) => each.pass === pass);
    bars.push({
      pass,
      passed: sum(({ tests, result }) => tests?.passed ?? Number(result === 'pass')),
      skipped: sum(({ tests }) => tests?.skipped ?? 0),
      failed: sum(({ tests, result }) => (tests ? tests.failed + tests.errored : 0) || Number(result !== 'pass')),
      isCarried: next === first,
      reader: round && ROLES[round.job],
      results: runs.map((run) => `${run.command}: ${describeResult(run)}`),
    });
  }
  return bars;
}
