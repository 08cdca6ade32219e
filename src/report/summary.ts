// The answers that open every account of a run: what is different, what proves it, what the user must decide, where
// to look first, what was not observed, and what to do next.

import { reasonsOf } from '../core/decide.ts';
import { levelOf } from '../core/levels.ts';
import { some } from '../core/phrases.ts';
import { isLive, type RunState } from '../core/state.ts';
import { verdictsOf, wholeReview } from '../core/tickets.ts';
import { oneLine } from '../system/text/plain.ts';
import { describeChange } from './changed.ts';
import { describeEvidence, describeUnobserved } from './checked.ts';
import { describeOpenPoint, openQuestions } from './doubts.ts';
import { hintsFor, stepsFor } from './next-steps.ts';
import { listQuestions } from './question.ts';
import { droppedTasks, pointsToReview } from './remarks.ts';
import { type Claim, quoteId, type RunView, renderStep } from './view.ts';

export interface Answer {
  label: string;
  claims: Claim[];
}

const MOVED_ON = 'The tree has moved on since: this verdict is not about the files as they are now.';

/** A verdict in a conversation has this many names in a list, and this many claims in an answer. */
const BRIEF = { names: 3, claims: 6 };

/** `shown` is how many names each list may have. */
export function answersOf(run: RunView, prefix: string, shown: number): Answer[] {
  const { state } = run;
  const undo = state.undos.at(-1);
  const isStale = run.hasMovedOn || (undo?.look === state.look && undo.to !== state.tree);
  const answers: [string, (string | Claim)[], string][] = [
    ['Changed', [...(isStale ? [MOVED_ON] : []), ...describeChange(state, shown)], ''],
    ['Checked', describeEvidence(state, shown), 'nothing, since the run has no check'],
    ['To decide', decisions(run, prefix, shown), 'nothing'],
    ['To review', placesToLook(state), 'nothing stands out'],
    ['Not observed', describeUnobserved(state), 'behaviour that no test covers'],
    ['Next step', nextSteps(run, prefix), ''],
  ];
  return answers.map(([label, claims, otherwise]) => ({
    label,
    claims: (claims.length > 0 ? claims : [otherwise]).map((each) =>
      typeof each === 'string' ? { text: each } : each,
    ),
  }));
}

export function summarize(run: RunView, prefix: string): string[] {
  return answersOf(run, prefix, BRIEF.names).flatMap(({ label, claims }) => {
    const more = claims.length - BRIEF.claims;
    const rest = more > 1 ? [{ text: `and ${more} more, in donegate report` }] : claims.slice(BRIEF.claims);
    return renderAnswer({ label, claims: [...claims.slice(0, BRIEF.claims), ...rest] }, 800);
  });
}

export function renderAnswer({ label, claims }: Answer, maxLength: number): string[] {
  return claims
    .flatMap(({ text, step }) => [text && oneLine(text, maxLength), step && (text ? '  ' : '') + renderStep(step)])
    .flatMap((line) => line || [])
    .map((line, at) => (at === 0 ? `${label}: ${line}` : `  ${line}`));
}

function decisions(run: RunView, prefix: string, shown: number): (string | Claim)[] {
  const { state } = run;
  return [
    ...(state.phase === 'waiting' ? listQuestions(state, prefix, shown) : []),
    ...droppedTasks(state).map((task) => `the agent ${task}`),
    ...openQuestions(state).map((question) => ({
      text: `open point ${describeOpenPoint(question)}`,
      step: isLive(state)
        ? { purpose: 'To answer', line: `${prefix}accept ${question.id} YOUR ANSWER` }
        : { purpose: 'To have it changed', line: `${prefix}resume --run ${quoteId(run.name)} WHAT YOU WANT` },
    })),
  ];
}

function placesToLook(state: RunState): string[] {
  const review = wholeReview(state);
  const risks = (review ? verdictsOf(state, review) : []).flatMap(({ riskiest }) => riskiest || []);
  const points = [...pointsToReview(state), ...risks.map((risk) => `The reviewer would look here: ${risk}`)];
  const sources = state.audit?.look === state.look ? state.audit.sources : undefined;
  const isUnguided = points.length === 0 || !review;
  return isUnguided && sources ? [...points, `the code in ${some(sources.paths, sources.count)}`] : points;
}

function nextSteps({ name, state }: RunView, prefix: string): (string | Claim)[] {
  const { phase, delivery, worktree, settings, harvested, commit } = state;
  if (phase === 'running') return [`none, the agent is at work: ${reasonsOf(state)[0]?.detail}`];
  if (phase === 'waiting') {
    const steps = [...hintsFor(state, prefix), ...stepsFor(state, prefix).map((step) => ({ text: '', step }))];
    return steps.length > 0 ? steps : [`answer what ${prefix}status asks`];
  }
  if (phase !== 'done') return ['keep or revert the changes; they are not proved'];
  if (!levelOf(settings).mayEdit) return [`read the findings, with donegate report ${name}`];
  if (delivery) return [delivery.detail];
  if (state.changed?.count === 0) return ['none, since nothing was changed'];
  if (commit && harvested === commit) return ['none, since the work is in your checkout'];
  if (!worktree) return ['read the diff, then commit it'];
  const isStacked = state.listing?.start.isStacked || worktree.earlier;
  const along = isStacked ? `; the work that it builds on, from ${worktree.startBranch}, comes with it` : '';
  return [`read the branch ${worktree.branch}, then bring it in with donegate harvest ${name}${along}`];
}
