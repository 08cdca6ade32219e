// What the user can type when a run waits.
import { reasonsOf } from '../core/decide.ts';
import { adviceOf, isOfClass } from '../core/reasons.ts';
import type { RunState } from '../core/state.ts';
import { RAISE } from './advice.ts';
import { leftoverFailures } from './steering.ts';
import { type RunView, renderStep, type Step, typedAccept } from './view.ts';

export function renderNextStep({ state }: RunView, prefix: string): string[] {
  return [...hintsFor(state, prefix), ...stepsFor(state, prefix).map(renderStep)];
}

export function hintsFor(state: RunState, prefix: string): string[] {
  if (state.damage !== undefined) return [];
  return [...new Set(reasonsOf(state).flatMap(({ code }) => adviceOf(code, 'user', prefix)))];
}

/** The ways on for a run that waits, besides answering its questions one by one. */
export function stepsFor(state: RunState, prefix: string): Step[] {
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
      : [true, asks.length > 0 ? 'To refuse, and send the agent back to work' : 'To go on', resume],
    [true, 'To give up', abandon],
  ];
  return table.filter(([holds]) => holds).map(([, purpose, line]) => ({ purpose, line }));
}

function isFinding({ findings }: RunState, id: string): boolean {
  return findings.some((finding) => finding.id === id);
}
