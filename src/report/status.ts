import { criteriaOf } from '../run/criteria.ts';
import { reasonsOf } from '../run/decide.ts';
import { count } from '../run/phrases.ts';
import { oneLine } from '../text/plain.ts';
import { renderChecks, renderGoal, renderLimits } from './start.ts';
import { failingSinceBase } from './steering.ts';
import { remarksOn, summarize } from './summary.ts';
import { renderNextStep, renderReasons } from './verdict.ts';
import { banner, type RunView } from './view.ts';

export function renderStatus(run: RunView, prefix: string): string {
  const { state } = run;
  const head = [banner(run, state.phase, count(state.pass, 'pass')), ...renderGoal(state.goal, 5)];
  const remarks = remarksOn(state).map((remark) => `Note: ${oneLine(remark)}`);
  if (state.phase !== 'running' && state.phase !== 'waiting') {
    return [...head, ...summarize(run, prefix), ...(remarks.length > 4 ? remarks : [])].join('\n');
  }
  return [
    ...head,
    ...renderChecks(state),
    `Limits: ${renderLimits(state)}`,
    ...remarks,
    ...renderReasons(run, prefix),
    ...(state.phase === 'waiting' ? renderNextStep(run, prefix) : []),
  ].join('\n');
}

/** Public: fields may be added, and none may change. */
export function statusJson({ name, workdir, state }: RunView): object {
  return {
    run: name,
    state: state.phase,
    pass: state.pass,
    workdir,
    reasons: reasonsOf(state).map(({ code, detail, ask }) => ({ code, detail, accept: ask?.id })),
    goal: state.goal,
    criteria: criteriaOf(state).map(({ id, text, kind, command }) => ({ id, text, kind, command })),
    limits: state.limits,
    failingSinceStart: failingSinceBase(state),
    notes: remarksOn(state),
  };
}
