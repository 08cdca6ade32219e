import { reasonsOf } from '../core/decide.ts';
import { count } from '../core/phrases.ts';
import { caveatsOf, proofJson } from '../core/proof-words.ts';
import { fateOf } from '../core/rules/review.ts';
import { describeFinding, findingAsk, openFindings } from '../core/tickets.ts';
import { oneLine } from '../system/text/plain.ts';
import { renderNextStep } from './next-steps.ts';
import { howToAccept, renderReasons } from './question.ts';
import { remarksOn } from './remarks.ts';
import { describeReview, notObserved } from './review.ts';
import { standingsOf } from './standing.ts';
import { renderChecks, renderGoal, renderLimits } from './start.ts';
import { failingSinceBase } from './steering.ts';
import { summarize } from './summary.ts';
import { banner, type RunView } from './view.ts';

export function renderStatus(run: RunView, prefix: string): string {
  const { state } = run;
  const head = [banner(run, state.phase, count(state.pass, 'pass'), ...caveatsOf(state)), ...renderGoal(state.goal, 5)];
  const remarks = remarksOn(state).map((remark) => `Note: ${oneLine(remark)}`);
  if (state.phase !== 'running' && state.phase !== 'waiting') return [...head, ...summarize(run, prefix)].join('\n');
  // A question is put to the user only at the end, but an early answer saves the agent from redoing work.
  const questions = (state.phase === 'running' ? openFindings(state, 'question') : []).flatMap((question) => [
    `Question: ${oneLine(describeFinding(question), 1200)}`,
    `  ${howToAccept(state, findingAsk(question), prefix)}`,
  ]);
  return [
    ...head,
    ...renderChecks(state),
    `Limits: ${renderLimits(state)}`,
    ...[...describeReview(state), ...(state.rounds.length > 0 ? notObserved(state) : [])].map(
      (line) => `Review: ${oneLine(line, 800)}`,
    ),
    ...remarks,
    ...questions,
    ...renderReasons(run, prefix),
    ...(state.phase === 'waiting' ? renderNextStep(run, prefix) : []),
  ].join('\n');
}

/** Public: fields may be added, and none may change. */
export function statusJson({ name, workdir, state, hasMovedOn = false }: RunView): object {
  return {
    run: name,
    state: state.phase,
    pass: state.pass,
    workdir,
    reasons: reasonsOf(state).map(({ code, detail, ask }) => ({ code, detail, accept: ask?.id })),
    goal: state.goal,
    criteria: standingsOf(state).map(({ id, text, kind, command, isOptional, standing }) => ({
      id,
      text,
      kind,
      command,
      optional: isOptional,
      standing,
    })),
    proof: proofJson(state),
    assurance: state.settings.assurance,
    rounds: state.rounds.map(({ job, lens, tickets, isVoid }) => ({ job, lens, tickets, void: isVoid })),
    findings: state.findings.map((finding) => ({
      id: finding.id,
      class: finding.class,
      place: finding.place,
      claim: finding.claim,
      status: fateOf(state, finding),
    })),
    branch: state.worktree?.branch,
    delivery: state.delivery && { outcome: state.delivery.outcome, detail: state.delivery.detail },
    treeMovedOn: hasMovedOn,
    limits: state.limits,
    failingSinceStart: failingSinceBase(state),
    notes: remarksOn(state),
  };
}
