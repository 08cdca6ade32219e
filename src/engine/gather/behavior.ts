import type { BehaviorEvent, BehaviorNeed } from '../../run/behavior.ts';
import type { Caller } from '../caller.ts';
import type { Run } from '../run.ts';

export async function gatherBehavior(_run: Run, _caller: Caller, _need: BehaviorNeed): Promise<BehaviorEvent> {
  throw new Error('not built');
}
