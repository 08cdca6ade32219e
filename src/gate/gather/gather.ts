// Most stops are red and need only a check, so every other kind of evidence is loaded when it is asked for.
import type { GateEvent } from '../../core/records.ts';
import type { Need } from '../../core/rule.ts';
import type { Caller } from '../caller.ts';
import type { Run } from '../run.ts';
import { checkInPlace } from './in-place.ts';

export async function gather(run: Run, caller: Caller, need: Need): Promise<GateEvent> {
  const { look: round } = run.state;
  switch (need.need) {
    case 'current':
    case 'extra':
      return { type: 'checked', round, run: await checkInPlace(run, need.need, need.command) };
    case 'preflight':
      return { type: 'preflighted', preflight: await (await import('./preflight.ts')).preflightPlan(run) };
    case 'audit':
      return { type: 'audited', round, audit: (await import('./audit.ts')).auditTree(run) };
    case 'baseline':
      return { type: 'checked', round, run: await (await import('./baseline.ts')).runBaseline(run, need.command) };
    case 'calibration':
      return { type: 'checked', round, run: await (await import('./clean-room.ts')).calibrate(run, need.command) };
    case 'room':
      return { type: 'checked', round, run: await (await import('./clean-room.ts')).confirmInRoom(run, need.command) };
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
        delivery: await (await import('../worktree/deliver.ts')).deliver(run, caller),
      };
  }
}
