import { appendToLedger, type Entry, readLedger } from '../ledger/ledger.ts';
import { withLock } from '../ledger/lock.ts';
import { type Marker, removeMarker, writeMarker } from '../ledger/marker.ts';
import { hiddenDir, type RunRef } from '../ledger/places.ts';
import { fold } from '../run/fold.ts';
import type { AgentEvent, GateEvent, UserEvent } from '../run/records.ts';
import { isLive, type RunState, timeLeftMs, windDownMs } from '../run/state.ts';

export interface Run extends RunRef {
  state: RunState;
}

export function loadRun(ref: RunRef): Run {
  return { ...ref, state: fold(readLedger(ref)) };
}

export const byUser = (via: string, event: UserEvent): Entry => ({ voice: 'user', via, ...event });
export const byGate = (via: string, event: GateEvent): Entry => ({ voice: 'gate', via, ...event });
export const byAgent = (via: string, event: AgentEvent): Entry => ({ voice: 'agent', via, ...event });

/**
 * The only way that a run changes. Entries that depend on the state are chosen under the lock, so that a slow hook
 * cannot overrule what the user typed meanwhile.
 */
export function record(ref: RunRef, entries: Entry[] | ((state: RunState) => Entry[])): Promise<Run> {
  return withLock(ref.dir, () => {
    let formerOwner: string | undefined;
    const records = appendToLedger(ref, (earlier) => {
      const state = fold(earlier);
      formerOwner = state.owner?.session;
      return Array.isArray(entries) ? entries : entries(state);
    });
    const run = { ...ref, state: fold(records) };
    const owner = isLive(run.state) ? run.state.owner?.session : undefined;
    if (formerOwner && formerOwner !== owner) removeMarker(formerOwner, ref);
    if (owner) writeMarker(owner, markerOf(run));
    return run;
  });
}

export function markerOf({ name, workdir, dir, state }: Run): Marker {
  const run = { name, workdir, dir };
  const { toolBudget, deny, holdout, allowCommands } = state.settings;
  const deadline = state.clock + timeLeftMs(state);
  return {
    run,
    isRunning: state.phase === 'running',
    deadline,
    windDownAt: deadline - windDownMs(state),
    toolBudget,
    deny,
    lifted: state.lifted,
    hiddenPaths: [hiddenDir(run), ...(holdout ? [holdout] : [])],
    frozenPaths: [],
    allowCommands: allowCommands && [...allowCommands, ...state.commands],
  };
}
