import { count, formatDuration } from '../core/phrases.ts';
import type { RunState } from '../core/state.ts';
import { oneLine } from '../system/text/plain.ts';
import type { RunView } from './view.ts';

export interface Listed extends RunView {
  hasHostGone: boolean;
}

const HEADINGS = ['RUN', 'STATE', 'PASSES', 'STARTED', 'WORK', 'GOAL'];
const DAY_MS = 86_400_000;

export function renderList(runs: Listed[], now: number): string {
  const rows = runs.map(({ name, state, hasHostGone }) => [
    name,
    hasHostGone ? 'running, host gone' : state.phase,
    String(state.pass),
    `${describeAge(now - state.startedAt)} ago`,
    placeOfWork(state),
    oneLine(state.goal, 60),
  ]);
  return alignRows([HEADINGS, ...rows]);
}

export function alignRows(rows: string[][]): string {
  const widths = (rows[0] ?? []).map((_, at) => Math.max(...rows.map((row) => row[at]?.length ?? 0)));
  const align = (row: string[]): string => row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join('  ');
  return rows.map((row) => align(row).trimEnd()).join('\n');
}

export function listJson(runs: Listed[]): object[] {
  return runs.map(({ name, workdir, state, hasHostGone }) => ({
    run: name,
    state: state.phase,
    pass: state.pass,
    workdir,
    hostGone: hasHostGone,
    goal: state.goal,
    level: state.settings.level,
    startedAt: new Date(state.startedAt).toISOString(),
    branch: state.worktree?.branch,
    work: placeOfWork(state),
  }));
}

function placeOfWork({ worktree, commit, harvested, delivery }: RunState): string {
  if (!worktree) return 'in place';
  if (commit && harvested === commit) return 'harvested';
  return delivery?.outcome === 'pull request' || delivery?.outcome === 'pushed' ? delivery.outcome : 'on its branch';
}

function describeAge(ms: number): string {
  return ms < DAY_MS ? formatDuration(ms).replace(/(?<=[hm]).*/, '') : count(Math.floor(ms / DAY_MS), 'day');
}
