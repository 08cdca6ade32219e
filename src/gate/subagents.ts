// What the SubagentStart and SubagentStop hooks do. A verdict goes from the subagent to the ledger, past the maker.

import { readFileSync } from 'node:fs';
import type { RunState } from '../core/state.ts';
import type { Role, Ticket } from '../core/ticket-types.ts';
import { openTickets, ROLES } from '../core/tickets.ts';
import type { Entry } from '../system/ledger/ledger.ts';
import type { Caller } from './caller.ts';
import { ownedRun } from './conversation.ts';
import { briefFile } from './gather/tickets.ts';
import { judgeAnswer } from './gather/verdicts.ts';
import { refreshNotes } from './notes.ts';
import { byGate, record } from './run.ts';

export interface Subagent {
  id: string;
  transcript: string;
  /** Whether it is fresh, and was dispatched in this role. */
  canPlay: (role: Role) => boolean;
}

/** A subagent starts on a thread of its own, so the turn can end before its start is reported. */
export async function expectSubagent(caller: Caller): Promise<undefined> {
  const run = ownedRun(caller);
  if (run?.state.phase === 'running') await record(run, [byGate(caller.via, { type: 'subagent_spawned' })]);
}

/** Returns the subagent's brief, if it takes a ticket. */
export async function startSubagent(
  caller: Caller,
  { id, transcript, canPlay }: Subagent,
): Promise<string | undefined> {
  const found = ownedRun(caller);
  if (found?.state.phase !== 'running' || !id) return undefined;
  const run = await record(found, (state) => {
    // A subagent that is woken again has a history.
    const isKnown = state.ticketHolders.has(id);
    const free = openTickets(state).find(
      ({ agent, round }) =>
        !agent && !isKnown && canPlay(ROLES[round.job]) && !state.settings.roles[ROLES[round.job]]?.cli,
    );
    return [
      ...track(caller, id, true, transcript),
      ...(free ? [byGate(caller.via, { type: 'ticket_taken', id: free.id, agent: id })] : []),
    ];
  });
  const ticket = ticketOf(run.state, id);
  return ticket && readFileSync(briefFile(run, ticket.id, 'context'), 'utf8');
}

/** Returns why the verdict is sent back, if it is. */
export async function stopSubagent(caller: Caller, id: string, message: string): Promise<string | undefined> {
  const run = ownedRun(caller);
  if (run?.state.phase !== 'running' || !id) return undefined;
  const ticket = ticketOf(run.state, id);
  const event = ticket && (await judgeAnswer(run, ticket, message));
  const isSentBack = event?.type === 'ticket_sent_back';
  const after = await record(run, (state) => [
    ...(event && ticketOf(state, id) ? [byGate(caller.via, event)] : []),
    ...(isSentBack ? [] : track(caller, id, false)),
  ]);
  if (event?.type === 'ticket_answered') refreshNotes(after);
  return isSentBack
    ? `donegate could not read your verdict: ${event.why}. Send it again, as one fenced json block in the shape that your brief gives.`
    : undefined;
}

function ticketOf(state: RunState, agent: string): Ticket | undefined {
  return openTickets(state).find((ticket) => ticket.agent === agent);
}

function track({ via, owner, hosts }: Caller, id: string, isRunning: boolean, transcript?: string): Entry[] {
  return hosts[owner?.host ?? '']?.subagentState
    ? [byGate(via, { type: 'subagent_moved', id, isRunning, transcript })]
    : [];
}
