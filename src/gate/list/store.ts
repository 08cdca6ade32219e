// What is kept of a list. Each run's ledger names its list and task, so the runs need no second record here.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Reason } from '../../core/reasons.ts';
import type { Owner, StartPoint } from '../../core/records.ts';
import { type Standing, standingsOf, type TaskFacts, type TaskReason } from '../../features/list/standing.ts';
import type { Task } from '../../features/list/task.ts';
import { listFolder, readText } from '../../system/disk.ts';
import { InputError } from '../../system/errors.ts';
import { findRepository } from '../../system/git/repository.ts';
import { listRuns, projectDir } from '../../system/ledger/catalog.ts';
import { replaceFile } from '../../system/ledger/files.ts';
import { isAlive } from '../../system/process/liveness.ts';
import { parseJson } from '../../system/text/json.ts';
import { hasHostGone, loadRuns } from '../find-run.ts';
import type { Run } from '../run.ts';

export const LIST_VERSION = 1;
const TICK_MS = 1000;

export interface List {
  version: number;
  /** Made from the list's path. Its shards share it. */
  id: string;
  shard?: string;
  /** The path as the user knows it. */
  title: string;
  /** The command that takes up what is left. */
  command: string;
  startedAt: number;
  start: StartPoint;
  tasks: Task[];
  /** Set while the command runs. */
  supervisor?: Owner['process'];
  /** By name, the tasks that have had their turn since the command was typed, or have it now. */
  turns: Record<string, 'now' | 'over'>;
  /** By name, what the list itself has against a task. */
  problems: Record<string, TaskReason>;
  /** Why the whole list is parked. */
  halt?: Reason;
  /** The last set of tasks that passed together, and a digest of their commits. */
  together?: { names: string[]; digest: string };
}

export interface ListedTask extends Task, Omit<Standing, 'isReady'> {
  run?: Run;
}

export interface ListView extends Omit<List, 'tasks' | 'turns' | 'problems'> {
  tasks: ListedTask[];
  isAtWork: boolean;
}

export function listsDir(project: string): string {
  return join(project, 'lists');
}

export function listFile(project: string, { id, shard }: Pick<List, 'id' | 'shard'>): string {
  return join(listsDir(project), `${[id, shard?.replace('/', 'of') ?? []].flat().join('-')}.json`);
}

/** Holds what the runs of one command share. */
export function sharedDir(project: string, id: string, since: number): string {
  return join(listsDir(project), `${id}-${since}`);
}

export function saveList(project: string, list: List): void {
  replaceFile(listFile(project, list), JSON.stringify(list));
}

/** One that is damaged counts as missing: the same command makes it again. */
export function loadList(file: string): List | undefined {
  const list = parseJson(readText(file)) as List | undefined;
  if (list && list.version > LIST_VERSION) throw new InputError(`A newer donegate wrote ${file}. Upgrade donegate.`);
  return list;
}

/** Reads the ledgers one at a time, and keeps of each task's latest run what `keep` gives. */
export function findTaskRuns<Kept>(project: string, id: string, keep: (run: Run) => Kept): Map<string, Kept> {
  const runs = new Map<string, Kept>();
  for (const ref of listRuns(project))
    for (const run of loadRuns([ref]).runs)
      if (run.state.listing?.list === id) runs.set(run.state.listing.key, keep(run));
  return runs;
}

export function factsOf(run: Run): NonNullable<TaskFacts['run']> {
  const { phase, reasons, owner } = run.state;
  return { phase, reasons, hasHostGone: phase === 'running' && (!owner?.process || hasHostGone(run)) };
}

export function isAtWork({ supervisor }: List): boolean {
  return supervisor !== undefined && isAlive(supervisor);
}

/** The repository's lists, the latest first. */
export function listLists(cwd: string): List[] {
  const folder = listsDir(projectDir(findRepository(cwd).commonDir));
  return listFolder(folder)
    .flatMap(({ name }) => (name.endsWith('.json') && loadList(join(folder, name))) || [])
    .sort((a, b) => b.startedAt - a.startedAt);
}

/** A list's tasks in their order, each with its state, its reasons and its run. Whatever shows a list uses this. */
export function viewList(cwd: string, list: List): ListView {
  const { tasks, turns, problems, ...rest } = list;
  const runs = findTaskRuns(projectDir(findRepository(cwd).commonDir), list.id, (run) => run);
  const isOn = isAtWork(list);
  const facts = tasks.map((task) => {
    const run = runs.get(task.key);
    const turn = isOn ? turns[task.name] : undefined;
    // A task that was parked after it was done has been reopened since.
    const problem = run && run.state.phase !== 'done' ? undefined : problems[task.name];
    return { ...task, run: run && factsOf(run), problem, turn: turn ?? (run && !isOn ? 'over' : undefined) };
  });
  const standings = standingsOf(facts, list.halt);
  return {
    ...rest,
    isAtWork: isOn,
    tasks: tasks.map((task, at) => {
      const { state = 'queued', reasons = [] } = standings[at] ?? {};
      return { ...task, state, reasons, run: runs.get(task.key) };
    }),
  };
}

/** Shows the list until its supervisor has gone, and returns it as it is then. */
export async function followList(cwd: string, first: List, show: (view: ListView) => void): Promise<ListView> {
  const file = listFile(projectDir(findRepository(cwd).commonDir), first);
  for (;;) {
    const startedAt = performance.now();
    const view = viewList(cwd, loadList(file) ?? first);
    if (!view.isAtWork) return view;
    show(view);
    // A long list takes a while to read, and must leave the machine to its checks.
    await sleep(Math.max(TICK_MS, 10 * (performance.now() - startedAt)));
  }
}
