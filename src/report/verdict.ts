// What the user reads when a run waits or ends.

import { reasonsOf } from '../core/decide.ts';
import { count } from '../core/phrases.ts';
import { caveatsOf } from '../core/proof-words.ts';
import { adviceOf, isOfClass } from '../core/reasons.ts';
import type { RunState } from '../core/state.ts';
import { quoteLines } from '../system/text/plain.ts';
import { RAISE } from './advice.ts';
import { renderForeseen } from './foreseen.ts';
import { renderReasons } from './question.ts';
import { uncovered } from './review.ts';
import { leftoverFailures } from './steering.ts';
import { summarize } from './summary.ts';
import { banner, type RunView, renderStep, type Step, typedAccept } from './view.ts';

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
  return [...hintsFor(state, prefix), ...stepsFor(state, prefix).map(renderStep)];
}

function hintsFor(state: RunState, prefix: string): string[] {
  if (state.damage !== undefined) return [];
  return [...new Set(reasonsOf(state).flatMap(({ code }) => adviceOf(code, 'user', prefix)))];
}

/** The ways on for a run that waits, besides answering its questions one by one. */
function stepsFor(state: RunState, prefix: string): Step[] {
  const reasons = reasonsOf(state);
  const abandon = `${prefix}stop --abandon`;
  if (state.damage !== undefined)
    return [{ purpose: 'This run cannot finish. Check the work yourself, then end it with', line: abandon }];
  if (!state.owner) return [];
  const [oldFailure] = leftoverFailures(state);
  const asks = [...new Set(reasons.flatMap(({ ask }) => ask?.id ?? []))];
  const changes = asks.filter((id) => !isFinding(state, id));
  const resume = [
    `${prefix}resume`,
    ...reasons.flatMap(({ code }) => (isOfClass(code, 'limit') ? RAISE[code](state) : [])),
  ].join(' ');
  const table: [unknown, string, string][] = [
    [oldFailure, 'A test that already failed at the start can be set aside', typedAccept(prefix, oldFailure ?? '')],
    [
      changes.length > 1,
      `To accept all of these${changes.length < asks.length ? ' but the findings' : ''}`,
      `${prefix}accept all`,
    ],
    state.blocked?.cause === 'spec'
      ? [true, 'To answer and go on', `${resume} YOUR ANSWER`]
      : [true, asks.length > 0 ? 'To send the agent back to work' : 'To go on', resume],
    [true, 'To give up', abandon],
  ];
  return table.filter(([holds]) => holds).map(([, purpose, line]) => ({ purpose, line }));
}

function isFinding({ findings }: RunState, id: string): boolean {
  return findings.some((finding) => finding.id === id);
}
