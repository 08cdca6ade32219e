// A list of tasks: what it will do, where each task stands, and what waits for the user.
import { count, describeResult, formatDuration, some } from '../core/phrases.ts';
import type { Reason } from '../core/reasons.ts';
import { isLive, type RunState } from '../core/state.ts';
import { openTickets } from '../core/tickets.ts';
import type { TaskReason, TaskState } from '../features/list/standing.ts';
import type { Task } from '../features/list/task.ts';
import { oneLine, quoteLines } from '../system/text/plain.ts';
import { alignRows } from './list.ts';
import { renderNextStep } from './next-steps.ts';
import { renderReasons } from './question.ts';
import { type Claim, quoteId, type RunView, renderStep } from './view.ts';

export interface ShownTask extends Task {
  state: TaskState;
  reasons: TaskReason[];
  run?: RunView;
}

export interface ShownList {
  title: string;
  command: string;
  tasks: ShownTask[];
  isAtWork: boolean;
  halt?: Reason;
  together?: { names: string[] };
}

const STATES: TaskState[] = ['done', 'running', 'queued', 'waiting', 'failed', 'abandoned'];

export function renderPlan({ title, tasks }: ShownList, checksOf: (task: Task) => string[]): string {
  const rows = tasks.flatMap((task, at) => {
    const flags = task.flags.filter(({ name }) => name !== 'until').map(({ name, value = '' }) => `--${name} ${value}`);
    const [first = '', ...details] = task.text.split('\n');
    const state = task.run ? ` (${task.state})` : '';
    return [
      oneLine(`${at + 1}. ${task.name}${state}: ${task.skill === 'seal' ? 'build the spec ' : ''}${first}`),
      ...quoteLines(details.filter(Boolean)),
      ...(task.after.length > 0 ? [`   After: ${task.after.join(', ')}`] : []),
      ...checksOf(task).map((check) => oneLine(`   Check: ${check}`)),
      ...(flags.length > 0 ? [oneLine(`   Flags: ${flags.map((flag) => flag.trim()).join(' ')}`)] : []),
    ];
  });
  return [oneLine(`${title}: ${count(tasks.length, 'task')}, in this order`), ...rows].join('\n');
}

export function summarizeTasks({ title, tasks }: ShownList): string {
  const counts = STATES.map((state) => ({ state, size: tasks.filter((task) => task.state === state).length }));
  const parts = counts.filter(({ size }) => size > 0).map(({ state, size }) => `${size} ${state}`);
  return oneLine(`${title}: ${parts.join(', ') || 'every task is ticked'}`);
}

/** Where the rows do not fit `height`, those at work come first. */
export function renderTasks(list: ShownList, height = Infinity): string {
  const { tasks, isAtWork, together } = list;
  const sign = isAtWork ? '▸' : tasks.every(({ state }) => state === 'done') ? '✔' : '⏸';
  const byUrgency = ['running', 'waiting', 'queued', 'failed', 'abandoned', 'done'].flatMap((each) =>
    tasks.filter(({ state }) => state === each),
  );
  const shown = tasks.length + 3 > height ? byUrgency.slice(0, Math.max(1, height - 3)) : tasks;
  const rows = shown.map((task) => [
    task.name,
    task.state,
    String(task.run?.state.pass ?? ''),
    oneLine(stepOf(task), 100),
  ]);
  return [
    `${sign} ${summarizeTasks(list)}`,
    ...(rows.length > 0 ? [alignRows([['TASK', 'STATE', 'PASS', 'STEP'], ...rows])] : []),
    ...(!isAtWork && together && together.names.length > 1
      ? [`Merged, these pass their checks too: ${some(together.names, together.names.length, 8)}`]
      : []),
  ].join('\n');
}

/** The table, then each question with the lines that answer it. */
export function renderMorning(list: ShownList): string {
  const parked = list.tasks.filter((task) => needsUser(list, task));
  const page = { purpose: 'To read what was done', line: 'donegate report --html > night.html' };
  const steps = stepsOfList(list).map(({ text, step }) => (step ? renderStep(step) : oneLine(text, 2000)));
  return [
    renderTasks(list),
    ...parked.map((task) => [`⏸ ${task.name}`, ...renderQuestion(task)].join('\n')),
    [...(list.tasks.some(({ run }) => run) ? [renderStep(page)] : []), ...steps].join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** Not so for a task that only waits for another, or with the whole list. */
export function needsUser({ halt }: ShownList, { state, reasons: [first] }: ShownTask): boolean {
  return state === 'waiting' && first !== halt && first?.code !== 'earlier_task';
}

export function stepsOfList(list: ShownList): Claim[] {
  const { tasks, halt, command, isAtWork } = list;
  const isLeft = !isAtWork && tasks.some(({ state }) => state === 'waiting' || state === 'queued');
  const isKept = tasks.some(
    ({ state, run }) => state === 'done' && run?.state.commit && !run.state.pushed && !run.state.harvested,
  );
  const purpose = `${tasks.some((task) => needsUser(list, task)) ? 'After your answers, to' : 'To'} take up what is left`;
  const harvest = { purpose: 'To bring what is done into your checkout', line: 'donegate harvest --all' };
  return [
    ...(halt && isLeft ? [{ text: `The list is parked: ${halt.detail} [${halt.code}]` }] : []),
    ...(isKept ? [{ text: '', step: harvest }] : []),
    ...(isLeft ? [{ text: '', step: { purpose, line: command } }] : []),
  ];
}

export function tasksJson({ tasks }: ShownList): object[] {
  return tasks.map(({ name, state, reasons, run, after, text }) => ({
    name,
    state,
    branch: run?.state.worktree?.branch ?? null,
    reasons: reasons.map(({ code, detail, ask }) => ({ code, detail, accept: ask?.id })),
    run: run?.name ?? null,
    pass: run?.state.pass ?? 0,
    goal: text,
    after,
  }));
}

/** How a command starts that is meant for one of several runs. */
export function terminalPrefix({ name }: RunView): string {
  return `DONEGATE_RUN=${quoteId(name)} donegate `;
}

function renderQuestion({ run, reasons }: ShownTask): string[] {
  if (run && isLive(run.state)) {
    const prefix = terminalPrefix(run);
    const { delivery, tree } = run.state;
    const isOut = delivery?.isDraft && delivery.isPushed && delivery.outcome !== 'failed' && delivery.tree === tree;
    return [
      ...(isOut ? [oneLine(`It is green, so ${delivery.detail}`, 2000)] : []),
      ...renderReasons(run, prefix),
      ...renderNextStep(run, prefix),
    ];
  }
  return [
    ...reasons.flatMap(({ code, detail, lines = [] }) => [
      `• ${oneLine(detail, 1200)} [${code}]`,
      ...quoteLines(lines),
    ]),
    ...(run ? [`Its own work is proved, and stays on ${run.state.worktree?.branch}.`] : []),
  ];
}

function stepOf({ state, reasons, run, after }: ShownTask): string {
  if (reasons[0]) return reasons[0].detail;
  if (!run) return state === 'running' ? 'starting' : after.length > 0 ? `after ${some(after)}` : '';
  return isLive(run.state) ? stepOfLive(run.state, state) : stepOfEnded(run.state);
}

function stepOfLive(run: RunState, state: TaskState): string {
  if (state === 'queued') return 'its host has gone';
  if (run.phase === 'waiting') return run.reasons[0]?.detail ?? '';
  if (openTickets(run).some(({ agent }) => agent)) return 'a subagent reads the change';
  if (run.isJudging) {
    const last = run.checks.at(-1);
    return `the gate is checking${last?.look === run.look ? `; ${last.command}: ${describeResult(last)}` : ''}`;
  }
  return ['the agent is at work', ...run.reasons.slice(0, 1).map(({ detail }) => detail)].join('; ');
}

function stepOfEnded({ worktree, commit, harvested, delivery, elapsedMs }: RunState): string {
  const place = !commit ? 'no change' : harvested === commit ? 'harvested' : `on ${worktree?.branch}`;
  const request = /https?:\S+\/pull\/\d+/.exec(delivery?.detail ?? '')?.[0];
  return [request ?? (delivery?.isPushed ? `pushed to ${worktree?.branch}` : place), formatDuration(elapsedMs)].join(
    ', ',
  );
}
