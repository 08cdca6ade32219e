// Tasks that each pass may fail together. This finds the one at fault, and gives it back to its agent.
import { existsSync } from 'node:fs';
import { commandsOf } from '../../core/criteria.ts';
import { describeResult, some } from '../../core/phrases.ts';
import type { StartPoint } from '../../core/records.ts';
import { type Clash, findClash } from '../../features/list/clash.ts';
import type { TaskReason } from '../../features/list/standing.ts';
import { moveStart } from '../../features/worktree/move-start.ts';
import { InputError } from '../../system/errors.ts';
import { readPosition } from '../../system/git/position.ts';
import type { RunRef } from '../../system/ledger/places.ts';
import { removeScratch } from '../aftermath/tidy.ts';
import type { Caller } from '../caller.ts';
import { reopenRun } from '../commands/resume.ts';
import { fixEnvironment } from '../environment.ts';
import { byGate, loadRun } from '../run.ts';
import { findRedCheck } from '../upkeep/check-merge.ts';
import { findLooseFiles, tipOf } from '../upkeep/loose-ends.ts';
import { bringBack } from '../upkeep/put-away.ts';
import { observe } from '../workspace.ts';
import { mergeAll, startAfter, tipOfRun } from './merges.ts';

export interface Finished {
  name: string;
  ref: RunRef;
  commit: string;
  commands: string[];
}

type Fault = { conflicts: string[] } | { command: string; result: string; lines: string[] };

export type TaskClash = Clash<Finished, Fault>;

/** Conflicts are looked for first, since they take no check to find. */
export async function checkTogether(start: StartPoint, tasks: Finished[]): Promise<TaskClash | undefined> {
  const merges = new Map<string, ReturnType<typeof mergeAll>>();
  const merge = (set: Finished[]): ReturnType<typeof mergeAll> => {
    const commits = set.map(({ commit }) => commit);
    const known = merges.get(commits.join()) ?? mergeAll(loadRun((set[0] as Finished).ref), start.commit, commits);
    merges.set(commits.join(), known);
    return known;
  };
  const findConflict = async (set: Finished[]): Promise<Fault | undefined> => {
    const { conflicts } = merge(set);
    return conflicts && { conflicts };
  };
  return (
    (await findClash(tasks, findConflict)) ??
    findClash(tasks, async (set) => (await findConflict(set)) ?? findRed(set, merge(set).commit))
  );
}

/** Each check runs once, in the clean room of the last task that has it. A worktree that stayed has packages of its own. */
async function findRed(tasks: Finished[], merge: string): Promise<Fault | undefined> {
  const hosts = new Map<string, Finished>();
  for (const task of [...tasks, ...tasks.filter(({ ref }) => existsSync(ref.workdir))])
    for (const command of task.commands) hosts.set(command, task);
  for (const [command, { ref, commit }] of hosts) {
    if (commit === merge) continue;
    const run = loadRun(ref);
    const checkout = run.state.worktree?.checkout ?? run.workdir;
    const red = await findRedCheck(run, checkout, commit, merge, [command]).finally(() => removeScratch(run));
    if (red) return { command, result: describeResult(red), lines: red.excerpt };
  }
  return undefined;
}

export function describeClash({ others, fault }: TaskClash): TaskReason {
  const whom = nameOthers(others);
  return 'conflicts' in fault
    ? { code: 'merge_conflict', detail: `it conflicts with ${whom} in ${some(fault.conflicts)}` }
    : { code: 'red_together', detail: `together with ${whom}, ${fault.command}: ${fault.result}`, lines: fault.lines };
}

/** Reopens the task's run on top of the others' work, and leaves it waiting for a host. */
export async function sendBack(caller: Caller, start: StartPoint, { task, others, fault }: TaskClash): Promise<void> {
  const run = loadRun(task.ref);
  const { worktree } = run.state;
  if (!worktree || worktree.earlier) throw new InputError('its agent has had it back once already');
  const isMoved = tipOf(run, worktree) !== task.commit;
  const [loose] = isMoved ? [`${worktree.branch} has moved`] : await findLooseFiles(run, worktree);
  if (loose) throw new InputError(`it was not sent back, since ${loose}`);
  const earlier = others.map(({ ref }) => loadRun(ref));
  const onto = startAfter(start, earlier);
  if (earlier.some(({ state }) => state.commit && !state.delivery) && run.state.delivery)
    throw new InputError('it was not sent back, since its delivery would publish work that is not to be delivered');
  const joined = mergeAll(run, onto.commit, [start.commit, worktree.startCommit], true);
  if (joined.conflicts) throw new InputError('it was not sent back, since the work before it conflicts too');

  await bringBack(run);
  const moved = await moveStart(run, worktree, { ...onto, commit: joined.commit }, tipOfRun(run), observe);
  const words = `The work of ${nameOthers(others)} has been merged into your worktree. ${
    'conflicts' in fault ? 'Resolve the conflicts' : 'A check fails on the two together. Fix that'
  }, and keep what each was for.`;
  const { commands, suite } = run.state;
  const added = 'command' in fault && !commandsOf(run.state).includes(fault.command) && fault.command !== suite;
  const reason = { code: 'interrupted', detail: `it was sent back, to go with ${nameOthers(others)}` } as const;
  const facts = [
    byGate('cli', { type: 'start_moved', ...moved, position: readPosition(run.workdir) }),
    byGate('cli', { type: 'waited', reasons: [reason] }),
  ];
  await fixEnvironment(run, caller, worktree.checkout, run.state.checkDir);
  await reopenRun(run, caller, { until: added ? [...commands, fault.command] : undefined }, facts, words, byGate);
}

function nameOthers(others: Finished[]): string {
  return others.length > 0 ? some(others.map(({ name }) => name)) : 'your own commits';
}
