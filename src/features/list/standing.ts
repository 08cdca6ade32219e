// Where each task stands, and so what to do next. Pure.
import { some } from '../../core/phrases.ts';
import { isOfClass, type Reason } from '../../core/reasons.ts';
import type { Phase } from '../../core/state.ts';
import type { Linked } from './task.ts';

/** A run's own states, and `queued` for a task that no host is at work on yet. A parked task is `waiting`. */
export type TaskState = Phase | 'queued';

/** A run's reason, or one that only a list can have. */
export interface TaskReason extends Omit<Reason, 'code'> {
  code: Reason['code'] | 'earlier_task' | 'start_refused' | 'red_together';
}

export interface TaskFacts extends Linked {
  run?: { phase: Phase; reasons: Reason[]; hasHostGone: boolean };
  /** What the list itself has against it. */
  problem?: TaskReason;
  /** The supervisor is at work on it now, or has been since the command was typed. */
  turn?: 'now' | 'over';
}

export interface Standing {
  state: TaskState;
  reasons: TaskReason[];
  /** A host could take it up now. */
  isReady: boolean;
}

/** `tasks` are in order. `halt` is why the whole list is parked. */
export function standingsOf<Task extends TaskFacts>(tasks: Task[], halt?: Reason): (Task & Standing)[] {
  const states = new Map<string, TaskState>();
  const stand = (state: TaskState, reasons: TaskReason[] = [], isReady = false): Standing => ({
    state,
    reasons,
    isReady,
  });
  const standingOf = ({ run, problem, turn, after }: Task): Standing => {
    if (turn === 'now') return stand('running');
    if (problem) return stand('waiting', [problem]);
    if (run?.phase === 'running' && run.hasHostGone) return stand('queued', [], !halt);
    if (run)
      return stand(run.phase, run.reasons, !halt && !turn && run.phase === 'waiting' && needsNoAnswer(run.reasons));
    const undone = after.filter((name) => states.get(name) !== 'done');
    const stuck = undone.filter((name) => states.get(name) !== 'queued' && states.get(name) !== 'running');
    if (stuck.length > 0)
      return stand('waiting', [{ code: 'earlier_task', detail: `it comes after ${some(stuck)}, not yet done` }]);
    return halt ? stand('waiting', [halt]) : stand('queued', [], undone.length === 0);
  };
  return tasks.map((task) => {
    const standing = standingOf(task);
    states.set(task.name, standing.isReady ? 'queued' : standing.state);
    return { ...task, ...standing };
  });
}

/** The tasks to start now, in the list's order. */
export function nextTasks<Task extends TaskFacts & Standing>(tasks: Task[], jobs: number): Task[] {
  const busy = tasks.filter(({ turn }) => turn === 'now').length;
  return tasks.filter(({ isReady }) => isReady).slice(0, Math.max(0, jobs - busy));
}

/** Those that are done, and build only on others of them. */
export function finishedTasks<Task extends Linked & { state: TaskState }>(tasks: Task[]): Task[] {
  const names = new Set<string>();
  return tasks.filter(
    ({ name, state, after }) => state === 'done' && after.every((earlier) => names.has(earlier)) && names.add(name),
  );
}

/** Typing the command again is all that such a run waits for. */
function needsNoAnswer(reasons: Reason[]): boolean {
  return reasons.every(({ code }) => (isOfClass(code, 'pause') && code !== 'stopped') || code === 'gate_error');
}
