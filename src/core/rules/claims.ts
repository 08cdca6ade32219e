// What the agent says can hold the gate shut, though never open it.

import { count } from '../phrases.ts';
import type { Rule } from '../rule.ts';
import { openItems } from '../state.ts';

export const agentIsNotBlocked: Rule = ({ blocked, notesProblem }) => {
  if (blocked)
    return [{ code: 'blocked', detail: `the agent is blocked (${blocked.cause}) and needs: ${blocked.needs}` }];
  // Notes that cannot be read may hold a "blocked".
  return notesProblem ? [{ code: 'notes_invalid', detail: notesProblem }] : [];
};

export const backlogIsEmpty: Rule = (state) => {
  const open = openItems(state);
  if (open.length === 0) return [];
  return [{ code: 'backlog_open', detail: `${count(open.length, 'backlog item')} open`, lines: open.slice(0, 5) }];
};
