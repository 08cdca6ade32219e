import { join } from 'node:path';
import { VERIFIER_DIR } from '../core/behavior.ts';
import { commandsOf } from '../core/criteria.ts';
import { fold } from '../core/fold.ts';
import { levelOf } from '../core/levels.ts';
import type { AgentEvent, GateEvent, UserEvent } from '../core/records.ts';
import { blankState, isLive, isOnStandby, type RunState, timeLeftMs, windDownMs } from '../core/state.ts';
import { finishedRounds, openTickets, ROLES } from '../core/tickets.ts';
import { appendToLedger, type Entry, readLedger } from '../system/ledger/ledger.ts';
import { withLock } from '../system/ledger/lock.ts';
import { type Marker, removeMarker, writeMarker } from '../system/ledger/marker.ts';
import { hiddenDir, type RunRef } from '../system/ledger/places.ts';
import type { Run } from '../system/ledger/run.ts';
import { afterRest } from './aftermath.ts';
import type { Caller } from './caller.ts';
import { notePause } from './user-work.ts';

export type { Run };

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
export async function record(ref: RunRef, entries: Entry[] | ((state: RunState) => Entry[])): Promise<Run> {
  let before = blankState();
  const run = await withLock(ref.dir, () => {
    const records = appendToLedger(ref, (earlier) => {
      before = fold(earlier);
      return Array.isArray(entries) ? entries : entries(before);
    });
    const after = { ...ref, state: fold(records) };
    const owner = isLive(after.state) ? after.state.owner?.session : undefined;
    if (before.owner && before.owner.session !== owner) removeMarker(before.owner.session, ref);
    if (owner) writeMarker(owner, markerOf(after));
    return after;
  });
  if (run.state.phase === before.phase || run.state.phase === 'running') return run;
  // Whatever changes from here on is the user's doing. A folder that cannot be read must not keep a run from pausing.
  const isPause = before.phase === 'running' && run.state.phase === 'waiting' && run.state.damage === undefined;
  const note = isPause && (await notePause(run).catch(() => undefined));
  const rested = note ? await record(ref, [byGate('pause', note)]) : run;
  await afterRest(run);
  return rested;
}

export function markerOf({ name, workdir, dir, state }: Run): Marker {
  const run = { name, workdir, dir };
  const { toolBudget, deny, holdout, allowCommands, assurance, roles } = state.settings;
  const tickets = openTickets(state);
  const free = tickets.find(({ agent }) => !agent);
  const isPlanning = assurance === 'strict' && finishedRounds(state, 'plan').length === 0;
  // The run's clock stands still on standby, for however long.
  const deadline = isOnStandby(state) ? Number.MAX_SAFE_INTEGER : state.clock + timeLeftMs(state);
  return {
    run,
    isRunning: state.phase === 'running' || isOnStandby(state),
    deadline,
    windDownAt: deadline - windDownMs(state),
    toolBudget,
    deny,
    lifted: state.lifted,
    hiddenPaths: [hiddenDir(run), ...(holdout ? [holdout] : [])],
    frozenPaths: [VERIFIER_DIR, ...(state.spec?.documents ?? [])].map((path) => join(workdir, path)),
    allowCommands: allowCommands && [...allowCommands, ...commandsOf(state)],
    writableOnly:
      isPlanning || !levelOf(state.settings).mayEdit
        ? state.spec
          ? [join(workdir, state.spec.planFile)]
          : []
        : undefined,
    ticketHolders: [...state.ticketHolders],
    isBeingRead: tickets.some(({ agent }) => agent),
    roleSettings: free && (roles[ROLES[free.round.job]]?.hosts[state.owner?.host ?? ''] ?? {}),
  };
}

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
