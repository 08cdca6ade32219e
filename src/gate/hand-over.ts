import type { RunState } from '../core/state.ts';
import type { Entry } from '../system/ledger/ledger.ts';
import type { Caller } from './caller.ts';
import { byGate, byUser } from './run.ts';

/** Gives a run to the conversation that asked for it. From a terminal it stays with its owner, or waits for one. */
export function handOver({ owner, via }: Caller, state: RunState): Entry[] {
  if (owner) return [byUser(via, { type: 'bound', owner })];
  if (state.owner) return [];
  return [
    byGate(via, {
      type: 'waited',
      reasons: [{ code: 'no_conversation', detail: 'no conversation holds this run yet' }],
    }),
  ];
}
