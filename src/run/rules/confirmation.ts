import { criteriaOf, GOAL_ID } from '../criteria.ts';
import type { Rule } from '../rule.ts';

/** Green says nothing about the goal unless some check was red at the base. */
export const userHasConfirmed: Rule = (state) => {
  const criteria = criteriaOf(state);
  if (criteria.some(({ kind }) => kind === 'change')) return [];
  const why = criteria.some(({ command }) => command)
    ? 'the checks were green before the work began'
    : 'the run has no check';
  return [
    {
      code: 'confirmation_needed',
      detail: `${why}, so only you can confirm the goal`,
      lines: state.goal.split('\n').slice(0, 5),
      ask: { id: GOAL_ID, binding: state.tree },
    },
  ];
};
