import { count, some } from '../phrases.ts';
import type { Reason } from '../reasons.ts';
import type { Need } from '../rule.ts';
import type { RunState } from '../state.ts';
import type { Assignment } from '../ticket-types.ts';
import { isCurrent, openTickets, ROLES } from '../tickets.ts';

/** A program that the gate runs itself gets this many tries at a stop. */
const TRIES_BY_THE_GATE = 2;
const MAX_MOVED_ROUNDS = 3;

/** Gets an assignment done: has its tickets issued, then has the agent, or the gate itself, dispatch them. */
export function dispatch(state: RunState, assignment: Assignment, bar: string): Need | Reason[] {
  const recent = state.rounds.slice(-MAX_MOVED_ROUNDS).filter(({ moved, seq }) => moved && seq > state.resumedSeq);
  if (recent.length === MAX_MOVED_ROUNDS) {
    return [
      {
        code: 'tree_unsteady',
        detail: `${bar}, but these files change each time that someone reads: ${some(recent.at(-1)?.moved ?? [])}`,
      },
    ];
  }
  const tickets = openTickets(state);
  const [first] = tickets;
  if (first?.round.job !== assignment.job || !isCurrent(state, first.round)) return { need: 'tickets', assignment };
  const role = ROLES[assignment.job];
  const cli = state.settings.roles[role]?.cli;
  if (cli && state.unfinishedThisRound < TRIES_BY_THE_GATE) return { need: 'verdict', ticket: first.id };
  const unfinished = tickets.find((ticket) => ticket.unfinished);
  if (cli)
    return [{ code: 'reviewer_unavailable', detail: `${bar}: ${cli} gave no verdict: ${unfinished?.unfinished}` }];
  const again = unfinished ? `; ${unfinished.id} is unfinished, because ${unfinished.unfinished}` : '';
  const moved = state.rounds.at(-2)?.moved;
  const voided = moved ? `; the last verdict is void, because ${some(moved)} changed while it was being read` : '';
  return [
    {
      code: assignment.job === 'sweep' ? 'sweep_pending' : 'review_pending',
      detail: `${bar}: it needs ${count(tickets.length, role)}${again || voided}`,
    },
  ];
}
