// The part of the fold that follows what the agent claims.
import { applyAnswers } from './fold-tickets.ts';
import type { Claims } from './records.ts';
import { type Plan, planChanges } from './spec.ts';
import type { RunState } from './state.ts';

export function applyClaims(state: RunState, claims: Claims): void {
  const closedBefore = new Set(state.backlog.filter(({ isClosed }) => isClosed).map(({ text }) => text));
  const open = state.tasks.filter(({ isClosed }) => !isClosed);
  for (const task of open.filter(({ isFound }) => !isFound)) task.whyDropped = claims.droppedTasks?.[task.id];
  const tasks = open.filter(({ id, whyDropped }) => whyDropped || claims.closedTasks?.includes(id));
  for (const task of tasks) task.isClosed = true;
  // The first list of steps is progress too: under strict assurance it is all that the agent may write.
  const isFirstList = state.backlog.length === 0 && state.pass === 1 && Boolean(claims.backlog?.length);
  state.backlog = claims.backlog ?? state.backlog;
  const isNewReport = claims.findingsReport !== state.findingsReport;
  state.findingsReport = claims.findingsReport;
  if (
    isNewReport ||
    isFirstList ||
    tasks.length > 0 ||
    state.backlog.some(({ text, isClosed }) => isClosed && !closedBefore.has(text))
  ) {
    state.passesWithoutProgress = 0;
  }
  if (claims.summary && claims.summary !== state.summary?.text)
    state.summary = { text: claims.summary, pass: state.pass };
  state.blocked = claims.blocked;
  state.notesProblem = claims.problem;
  for (const [id, words] of Object.entries(claims.explanations ?? {})) {
    // The user is shown a file's whole diff, so the reasons for its earlier edits still count.
    const earlier = state.explanations.get(id)?.words ?? words;
    const all = earlier.includes(words) ? earlier : `${earlier} (Then, in pass ${state.pass}:) ${words}`;
    state.explanations.set(id, { id, pattern: claims.patterns?.[id], words: all, pass: state.pass });
  }
  applyAnswers(state, claims.answers ?? {});
}

/** The last readable plan stays, so that a change cannot hide behind a broken one. */
export function applyPlan(state: RunState, plan: Plan | undefined, problems: string[]): void {
  if (plan && state.plan)
    state.planChanges.push(...planChanges(state.plan, plan).map((change) => `in pass ${state.pass + 1}, ${change}`));
  state.plan = plan ?? state.plan;
  state.planProblems = problems;
}
