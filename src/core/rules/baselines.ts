import { distinctCommands, sealedChanges } from '../criteria.ts';
import { freshTwin } from '../proof.ts';
import type { Reason } from '../reasons.ts';
import type { Rule } from '../rule.ts';

/** A marked change's check must fail on the base's product, and for the intended reason. */
export const baselinesFail: Rule = (state) => {
  const changes = sealedChanges(state);
  const reasons: Reason[] = [];
  for (const command of distinctCommands(changes)) {
    const run = freshTwin(state, command);
    if (!run) return { need: 'baseline', command };
    for (const { id } of changes.filter((change) => change.baseline && change.command === command)) {
      const { verdict, why } = run.baselines?.[id] ?? { verdict: 'unknown', why: 'it was not run' };
      const evidence = { lines: run.excerpt, output: run.output };
      if (verdict === 'green') {
        reasons.push({
          code: 'unexpected_pass',
          detail: `${id}: its check passes on the original code too, so it does not show the change`,
        });
      } else if (verdict === 'unknown' && run.result === 'error') {
        reasons.push({
          code: 'baseline_error',
          detail: `${id}: on the original code ${why}`,
          ...evidence,
          ask: { id, binding: run.input },
        });
      } else if (verdict === 'unknown') {
        reasons.push({ code: 'baseline_invalid', detail: `${id}: on the original code ${why}`, ...evidence });
      }
    }
  }
  return reasons;
};
