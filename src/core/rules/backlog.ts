import { count } from '../phrases.ts';
import type { Rule } from '../rule.ts';
import { openItems } from '../state.ts';

export const backlogIsEmpty: Rule = (state) => {
  const open = openItems(state);
  if (open.length === 0) return [];
  return [{ code: 'backlog_open', detail: `${count(open.length, 'backlog item')} open`, lines: open.slice(0, 5) }];
};
