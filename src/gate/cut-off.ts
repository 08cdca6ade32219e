// A conversation's work stops short of the gate: the user interrupts it, or the host cuts it off and may go on later.

import type { Reason } from '../core/reasons.ts';
import type { CutOff, Owner } from '../core/records.ts';
import { isLive, isOnStandby } from '../core/state.ts';
import { listMarkers, readMarker } from '../system/ledger/marker.ts';
import type { Caller } from './caller.ts';
import { byGate, byUser, loadRun, type Run, record } from './run.ts';

/** Makes the conversation's run wait. One that is on standby keeps its reason, and with no `reason` only that is ended. */
export async function interrupt({ owner, via }: Caller, reason?: Reason, cutOff?: CutOff): Promise<undefined> {
  const marker = readMarker(owner?.session ?? '');
  if (!marker) return;
  await record(marker.run, (state) => {
    if (state.owner?.session !== owner?.session) return [];
    if (isOnStandby(state)) return [byGate(via, { type: 'waited', reasons: state.reasons, cutOff })];
    return reason && state.phase === 'running' ? [byGate(via, { type: 'waited', reasons: [reason], cutOff })] : [];
  });
}

/** The agent is at work again and the user has typed nothing, so the run on standby goes on. */
export async function goOn(run: Run, { via }: Caller): Promise<Run> {
  if (!isOnStandby(run.state)) return run;
  return record(run, (state) => (isOnStandby(state) ? [byGate(via, { type: 'went_on' })] : []));
}

/** The live run whose conversation `hasMoved` picks. */
export function findMovedRun(hasMoved: (owner: Owner) => boolean): Run | undefined {
  return listMarkers()
    .map(({ run }) => loadRun(run))
    .find(({ state }) => state.owner && hasMoved(state.owner));
}

/** The host has carried the conversation on under a new id. A run that the user had stopped stays stopped. */
export async function followConversation(run: Run, via: string, moved: Owner): Promise<void> {
  await record(run, (state) => {
    const { owner, phase, cutOff, reasons } = state;
    if (!isLive(state)) return [];
    const bound = byUser(via, { type: 'bound', owner: { ...owner, ...moved } });
    if (phase === 'running' || !cutOff) return [bound];
    const isServiceDown = reasons.some(({ code }) => code === 'api_error');
    return [bound, byGate(via, isServiceDown ? { type: 'waited', reasons, cutOff: 'turn' } : { type: 'went_on' })];
  });
}
