// Most stops are red and need only a check, so every other kind of evidence is loaded when it is asked for.

import type { Step } from '../../core/decide.ts';
import { EXPERIMENTS } from '../../core/evidence.ts';
import type { GateEvent } from '../../core/records.ts';
import type { Need } from '../../core/rule.ts';
import type { RunState } from '../../core/state.ts';
import type { Caller } from '../caller.ts';
import type { Run } from '../run.ts';
import { checkInPlace } from './execute.ts';

export async function gather(run: Run, caller: Caller, need: Need): Promise<GateEvent> {
  const { look: round } = run.state;
  switch (need.need) {
    case 'base':
    case 'current':
    case 'extra':
      return { type: 'checked', round, run: await checkInPlace(run, need.need, need.command) };
    case 'checkout':
      return { type: 'checked', round, run: await (await import('./checkout.ts')).checkCheckout(run, need.command) };
    case 'preflight':
      return { type: 'preflighted', preflight: await (await import('./preflight.ts')).preflightPlan(run) };
    case 'audit':
      return { type: 'audited', round, audit: (await import('./audit.ts')).auditTree(run) };
    case 'tickets':
      return { type: 'tickets_issued', round: (await import('./tickets.ts')).issueTickets(run, need.assignment) };
    case 'verdict':
      return (await import('./verdicts.ts')).askProgram(run, caller, need.ticket);
    case 'behavior':
      return (await import('./behavior.ts')).gatherBehavior(run, caller, need);
    case 'delivery':
      return {
        type: 'delivered',
        round,
        delivery: await (await import('./deliver.ts')).deliver(run, caller, need.questions),
      };
    default: {
      const { runExperiment } = await import('./experiments.ts');
      return { type: 'checked', round, run: await runExperiment(run, need, EXPERIMENTS[need.need]) };
    }
  }
}

/** The one loop. Hooks and `recheck` differ in the profile that they decide by, and in where their records go. */
export async function gatherAll(
  start: Run,
  next: (state: RunState) => Step,
  answer: (run: Run, need: Need) => Promise<Run>,
): Promise<Run> {
  let run = start;
  for (let step = next(run.state); step.step === 'gather' && !isProof(step); step = next(run.state))
    run = await answer(run, step);
  return run;
}

/** Whether every rule holds. Delivery is not gathered with the rest, since it cannot be taken back. */
export function isProof(next: Step): boolean {
  return next.step === 'finish' || (next.step === 'gather' && next.need === 'delivery');
}
