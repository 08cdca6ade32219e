// What the user reads when a run waits or ends.

import { reasonsOf } from '../core/decide.ts';
import { count } from '../core/phrases.ts';
import { caveatsOf } from '../core/proof-words.ts';
import { adviceOf, isOfClass } from '../core/reasons.ts';
import type { RunState } from '../core/state.ts';
import { oneLine, quoteLines } from '../system/text/plain.ts';
import { RAISE } from './advice.ts';
import { renderForeseen } from './foreseen.ts';
import { renderReasons } from './question.ts';
import { uncovered } from './review.ts';
import { leftoverFailures } from './steering.ts';
import { summarize } from './summary.ts';
import { banner, type RunView, typedAccept } from './view.ts';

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

export function renderNextStep({ state }: RunView, prefix: string): string[] {
  const reasons = reasonsOf(state);
  if (state.damage !== undefined)
    return [`This run cannot finish. Check the work yourself, then end it with: ${prefix}stop --abandon`];
  const hints = [...new Set(reasons.flatMap(({ code }) => adviceOf(code, 'user', prefix)))];
  if (!state.owner) return hints;
  const [oldFailure] = leftoverFailures(state);
  const asks = new Set(reasons.flatMap(({ ask }) => ask?.id ?? []));
  const resume = [
    `${prefix}resume`,
    ...reasons.flatMap(({ code }) => (isOfClass(code, 'limit') ? RAISE[code](state) : [])),
  ].join(' ');
  return [
    ...hints,
    ...(oldFailure
      ? [oneLine(`A test that already failed at the start can be set aside: ${typedAccept(prefix, oldFailure)}`)]
      : []),
    ...([...asks].filter((id) => !isFinding(state, id)).length > 1
      ? [
          `To accept all of these${[...asks].some((id) => isFinding(state, id)) ? ' but the findings' : ''}: ${prefix}accept all`,
        ]
      : []),
    `${asks.size > 0 ? 'To send the agent back to work' : 'To go on'}: ${resume}`,
    `To give up: ${prefix}stop --abandon`,
  ];
}

function isFinding({ findings }: RunState, id: string): boolean {
  return findings.some((finding) => finding.id === id);
}
