import type { Rule } from '../rule.ts';

export const agentIsNotBlocked: Rule = ({ blocked, notesProblem }) => {
  if (blocked)
    return [{ code: 'blocked', detail: `the agent is blocked (${blocked.cause}) and needs: ${blocked.needs}` }];
  // Notes that cannot be read may hold a "blocked".
  return notesProblem ? [{ code: 'notes_invalid', detail: notesProblem }] : [];
};
