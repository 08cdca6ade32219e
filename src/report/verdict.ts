// What the user reads when a run waits or ends.

import { reasonsOf } from '../core/decide.ts';
import { count } from '../core/phrases.ts';
import { caveatsOf } from '../core/proof-words.ts';
import { isOfClass } from '../core/reasons.ts';
import { quoteLines } from '../system/text/plain.ts';
import { renderForeseen } from './foreseen.ts';
import { renderNextStep } from './next-steps.ts';
import { renderReasons } from './question.ts';
import { uncovered } from './review.ts';
import { summarize } from './summary.ts';
import { banner, type RunView } from './view.ts';

export function renderDone(run: RunView, prefix: string): string {
  const { phase, pass, findingsReport: report } = run.state;
  return [
    banner(run, `${phase} ${phase === 'done' ? 'in' : 'after'} ${count(pass, 'pass')}`, ...caveatsOf(run.state)),
    ...summarize(run, prefix),
    ...(report ? ["The agent's report starts:", ...quoteLines(report.split('\n').filter(Boolean).slice(0, 8))] : []),
  ].join('\n');
}

export function renderWaiting(run: RunView, prefix: string): string {
  const head = banner(run, `not done, waiting for you after ${count(run.state.pass, 'pass')}`);
  const isCutShort = reasonsOf(run.state).some(({ code }) => isOfClass(code, 'limit') || code === 'sweep_pending');
  const coverage = (isCutShort ? uncovered(run.state) : []).map((line) => `So far, ${line}.`);
  // Before any work the user is likely still there, and can settle the rest in the same breath.
  const foreseen = run.state.plan && !run.state.audit ? renderForeseen(run.state, prefix) : [];
  return [head, ...renderReasons(run, prefix), ...coverage, ...foreseen, ...renderNextStep(run, prefix)].join('\n');
}
