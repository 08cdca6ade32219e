// Where the project has a verifier, a change is driven in the running app, or the plan says why not.
import { type Criterion, sealedChanges } from '../criteria.ts';
import { count } from '../phrases.ts';
import type { Reason } from '../reasons.ts';
import type { Rule } from '../rule.ts';
import type { RunState } from '../state.ts';

export const planDrivesTheApp: Rule = (state) => {
  const lines = undriven(state).flatMap(({ id, text, notDriven }) => (notDriven ? [] : `${id}: ${text}`));
  const detail = `the project has a verifier, and the plan neither drives ${count(lines.length, 'change')} nor says why`;
  return lines.length > 0 ? [{ code: 'drive_unplanned', detail, lines }] : [];
};

export const undrivenAreRuledOn = (state: RunState): Reason[] =>
  undriven(state).map(({ id, text, notDriven }) => ({
    code: 'not_driven',
    detail: `${id} is not driven in the running app, since the plan says: ${notDriven}`,
    lines: [text],
    doubt: 'undriven',
    ask: { id, binding: `undriven ${text} ${notDriven}` },
  }));

function undriven(state: RunState): Criterion[] {
  return state.preflight?.hasVerifier ? sealedChanges(state).filter(({ scenario }) => scenario === undefined) : [];
}
