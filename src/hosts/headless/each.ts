// `donegate run --each`: gives each task of a list to an ordinary run, and then checks their work together.
import { setTimeout as sleep } from 'node:timers/promises';
import { commandsOf } from '../../core/criteria.ts';
import { levelOf } from '../../core/levels.ts';
import { count, some } from '../../core/phrases.ts';
import type { Reason } from '../../core/reasons.ts';
import {
  finishedTasks,
  nextTasks,
  type Standing,
  standingsOf,
  type TaskFacts,
  type TaskReason,
} from '../../features/list/standing.ts';
import type { Task } from '../../features/list/task.ts';
import type { Caller } from '../../gate/caller.ts';
import { startAfter, tipOfRun } from '../../gate/list/merges.ts';
import { factsOf, findTaskRuns, type List, saveList } from '../../gate/list/store.ts';
import { checkTogether, describeClash, type Finished, sendBack } from '../../gate/list/together.ts';
import { loadRun, type Run } from '../../gate/run.ts';
import { findPackages, putAway } from '../../gate/upkeep/put-away.ts';
import { InputError, messageOf } from '../../system/errors.ts';
import { digest } from '../../system/ledger/digest.ts';
import type { RunRef } from '../../system/ledger/places.ts';
import { oneLine } from '../../system/text/plain.ts';
import type { Order } from './handoff.ts';
import { HostError } from './prepare.ts';
import { type Job, supervise, tokensOf } from './supervise.ts';

/** How long the hosts of a supervisor that was killed may take to go. */
const LINGER_MS = 10_000;

export interface Night extends Pick<Job, 'host' | 'signal' | 'say' | 'show'> {
  caller: Caller;
  project: string;
  list: List;
  jobs: number;
  maxTokens?: number;
  /** Tells the user of a task that the list itself has parked. */
  onParked: (name: string, reason: TaskReason) => void;
}

/** All that is held of a run, so that memory does not grow with the ledgers. */
interface Summary extends Omit<Finished, 'name'> {
  facts: NonNullable<TaskFacts['run']>;
  hasWork: boolean;
}

interface Work extends Night {
  /** By the task's key. */
  runs: Map<string, Summary>;
  tokens: Map<string, number>;
  steps: Map<string, string>;
}

/** Returns once no task can go on. What became of each is in the list and in the ledgers. */
export async function workList(night: Night): Promise<void> {
  const work: Work = { ...night, runs: await findRuns(night), tokens: new Map(), steps: new Map() };
  const { list, project, jobs, signal, runs, tokens } = work;
  if (work.maxTokens) for (const [key, { ref }] of runs) tokens.set(key, await tokensOf(loadRun(ref)));
  // These were answered in a terminal, or their supervisor was killed.
  for (const { ref, facts } of runs.values()) if (facts.phase === 'done') await putAway(loadRun(ref));
  const busy = new Set<Promise<void>>();
  for (;;) {
    list.halt ??= signal.aborted ? { code: 'interrupted', detail: 'you interrupted donegate run' } : overspent(work);
    for (const task of nextTasks(standings(work), jobs)) {
      list.turns[task.name] = 'now';
      const turn = takeTurn(work, task).finally(() => busy.delete(turn));
      busy.add(turn);
    }
    saveList(project, list);
    if (busy.size > 0) await Promise.race(busy);
    else if (signal.aborted || !(await mendClash(work))) return;
  }
}

async function findRuns({ project, list }: Night): Promise<Map<string, Summary>> {
  const runs = findTaskRuns(project, list.id, summarize);
  const giveUpAt = Date.now() + LINGER_MS;
  for (const { key } of list.tasks) {
    for (let run = runs.get(key); run?.facts.phase === 'running'; run = runs.get(key)) {
      if (run.facts.hasHostGone || Date.now() > giveUpAt) break;
      await sleep(500);
      runs.set(key, summarize(loadRun(run.ref)));
    }
  }
  return runs;
}

function summarize(run: Run): Summary {
  const { state, ...ref } = run;
  const hasWork = levelOf(state.settings).mayEdit && state.commit !== undefined;
  return { ref, facts: factsOf(run), commit: tipOfRun(run), commands: commandsOf(state), hasWork };
}

function standings({ list, runs }: Work): (Task & TaskFacts & Standing)[] {
  const facts = list.tasks.map((task) => ({
    ...task,
    run: runs.get(task.key)?.facts,
    problem: list.problems[task.name],
    turn: list.turns[task.name],
  }));
  return standingsOf(facts, list.halt);
}

async function takeTurn(work: Work, task: Task): Promise<void> {
  const { list, runs, tokens, steps } = work;
  const { name, key } = task;
  const resumed = runs.get(key)?.ref;
  const show = (step?: string): void => {
    if (step) steps.set(name, step);
    else steps.delete(name);
    work.show([...steps].map(([each, text]) => `${each}: ${text}`).join(' · '));
  };
  try {
    show('Starting the host, and the checks');
    const order = await orderFor(work, task, resumed);
    if (!order) return;
    const ended = await supervise({
      ...work,
      order,
      resumed,
      show,
      say: (text) => work.say(work.jobs > 1 ? text.replace(/^(?=\s)/gm, `${name}:`) : text),
      allow: work.maxTokens
        ? (used) => {
            tokens.set(key, used);
            list.halt ??= overspent(work);
            return overspent(work)?.detail;
          }
        : undefined,
    });
    if (!ended) return;
    const { run, lasting } = ended;
    runs.set(key, summarize(run));
    list.halt ??= lasting;
    if (work.maxTokens) tokens.set(key, await tokensOf(run));
    work.say(
      oneLine(
        `${name} is ${[run.state.phase, ...run.state.reasons.slice(0, 1).map(({ detail }) => detail)].join(': ')}`,
      ),
    );
    await putAway(run);
  } catch (error) {
    if (error instanceof HostError) list.halt ??= { code: 'gate_error', detail: error.message };
    else park(work, name, { code: 'start_refused', detail: messageOf(error) });
  } finally {
    list.turns[name] = 'over';
    show();
  }
}

/** Undefined if the tasks before it conflict with each other. */
async function orderFor(work: Work, task: Task, resumed?: RunRef): Promise<Order | undefined> {
  const { list, runs } = work;
  const { name, key, skill, text, flags, after } = task;
  if (resumed) return { skill: 'resume', text: resumed.name, flags: [] };
  const earlier = list.tasks.flatMap((other) => (after.includes(other.name) && runs.get(other.key)?.ref) || []);
  const before = earlier.map(loadRun);
  const { conflicts, ...point } = startAfter(list.start, before);
  if (conflicts) {
    list.problems[name] = { code: 'earlier_task', detail: `${some(after)} conflict in ${some(conflicts)}` };
    return undefined;
  }
  const start = { ...point, packagesFrom: await findPackages(before) };
  const own = [{ name: 'name', value: name }, { name: 'worktree' }];
  return { skill, text, flags: [...flags, ...own], listing: { list: list.id, key, since: list.startedAt, start } };
}

/** Returns whether anything has changed, so that there may be more to do. */
async function mendClash(work: Work): Promise<boolean> {
  const { list, runs, say } = work;
  const tasks = finishedTasks(standings(work)).flatMap(({ name, key }) => {
    const run = runs.get(key);
    return run?.hasWork ? { ...run, name, key } : [];
  });
  const names = tasks.map(({ name }) => name);
  const together = { names, digest: digest([list.start.commit, ...tasks.map(({ commit }) => commit)].join()) };
  if (list.together?.digest === together.digest) return false;
  list.together = undefined;
  work.show(`Checking ${count(tasks.length, 'task')} together`);
  const clash = await checkTogether(list.start, tasks);
  const task = tasks.find((each) => each === clash?.task);
  if (!clash || !task) {
    list.together = together;
    return false;
  }
  const reason = describeClash(clash);
  try {
    await sendBack(work.caller, list.start, clash);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    park(work, task.name, { ...reason, detail: `${reason.detail}; ${error.message}` });
    return true;
  }
  say(oneLine(`${task.name} goes back to its agent: ${reason.detail}`));
  runs.set(task.key, summarize(loadRun(task.ref)));
  delete list.turns[task.name];
  for (const [name, { code }] of Object.entries(list.problems)) if (code === 'earlier_task') delete list.problems[name];
  return true;
}

function park({ list, say, onParked }: Work, name: string, reason: TaskReason): void {
  list.problems[name] = reason;
  say(oneLine(`${name} is waiting: ${reason.detail}`, 2000));
  onParked(name, reason);
}

function overspent({ tokens, maxTokens = Infinity }: Work): Reason | undefined {
  const used = [...tokens.values()].reduce((sum, each) => sum + each, 0);
  if (used < maxTokens) return undefined;
  return {
    code: 'token_limit',
    detail: `the list has used ${used} tokens, and its limit is ${maxTokens}; raise --max-tokens`,
  };
}
