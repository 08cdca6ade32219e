import { type Criterion, GOAL_ID, isProved, requiredCriteria } from '../criteria.ts';
import { levelOf } from '../levels.ts';
import type { Ask, Reason } from '../reasons.ts';
import type { Rule } from '../rule.ts';
import type { RunState } from '../state.ts';
import { isGoalConfirmed } from '../tickets.ts';

/** A criterion of a spec is confirmed for its text, and the goal of a run for the work as it stands. */
export function confirmationAsk(
  state: RunState,
  { id, text, isSealed }: Pick<Criterion, 'id' | 'text' | 'isSealed'>,
): Ask {
  return { id, binding: isSealed ? `${state.spec?.digest} ${text}` : goalBinding(state) };
}

export const userHasConfirmed: Rule = (state) => {
  const criteria = requiredCriteria(state);
  const reasons = criteria
    .filter(({ kind }) => kind === 'manual')
    .map(
      (criterion): Reason => ({
        code: 'confirmation_needed',
        detail:
          criterion.id !== GOAL_ID || criterion.isSealed
            ? `${criterion.id} is manual, so only you can confirm it`
            : 'the run has no check, so only you can confirm the goal',
        lines: criterion.text.split('\n').slice(0, 8),
        ask: confirmationAsk(state, criterion),
      }),
    );
  const doubt = doubtAboutGoal(state, criteria);
  if (!doubt || isGoalConfirmed(state) || reasons.some(({ ask }) => ask?.id === GOAL_ID)) return reasons;
  const lines = (state.reopenings.at(-1) ?? state.goal).split('\n').slice(0, 8);
  const ask = { id: GOAL_ID, binding: goalBinding(state) };
  return [
    ...reasons,
    { code: 'confirmation_needed', detail: `${doubt}, so only you can confirm the goal`, lines, ask },
  ];
};

/** Green says nothing about the goal unless some check was red without the work. */
function doubtAboutGoal(state: RunState, criteria: Criterion[]): string | undefined {
  if (!levelOf(state.settings).mayEdit) return undefined;
  if (state.reopenings.length > 0) return 'the checks were green before you reopened the run';
  if (criteria.some((criterion) => isProved(state, criterion))) return undefined;
  const isAllManual = criteria.length > 0 && criteria.every(({ kind }) => kind === 'manual');
  if (isAllManual) return undefined;
  return criteria.some(({ kind }) => kind === 'change')
    ? 'no check is shown to depend on a change to the files'
    : 'the checks were green before the work began';
}

function goalBinding({ tree, reopenings }: RunState): string {
  return `${tree} ${reopenings.length}`;
}
