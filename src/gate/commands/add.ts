import { UsageError } from '../../system/errors.ts';
import { oneLine, quoteLines } from '../../system/text/plain.ts';
import type { Caller, Reply } from '../caller.ts';
import { findLiveRun } from '../find-run.ts';
import { readNote, refreshNotes } from '../notes.ts';
import { byUser, record } from '../run.ts';

export async function addTask(caller: Caller, text: string): Promise<Reply> {
  if (text === '')
    throw new UsageError(`The task is missing. For example: ${caller.prefix}add cover negative prices too`);
  const found = findLiveRun(caller);
  const run = await record(found, ({ tasks }) => {
    // The agent may number its own items in the same way.
    const used =
      [...tasks.map(({ id }) => id), readNote(found, 'backlog.md') ?? ''].join(' ').match(/(?<=\bT)\d{1,6}\b/gi) ?? [];
    return [byUser(caller.via, { type: 'task_added', id: `T${Math.max(0, ...used.map(Number)) + 1}`, text })];
  });
  refreshNotes(run);
  const task = run.state.tasks.at(-1);
  if (run.state.phase === 'waiting' || !task) {
    return {
      toUser: `+ ${run.name} · added ${task?.id}: ${oneLine(text)}\nThe run is waiting. To go on: ${caller.prefix}resume`,
    };
  }
  const toAgent = [
    `donegate: the run ${run.name} is live. The user added ${task.id} to its backlog: do that before the other items, tick it, then end your turn.`,
    ...quoteLines([text], Infinity),
  ];
  const isOwner = run.state.owner?.session === caller.owner?.session;
  return {
    toUser: `+ ${run.name} · added ${task.id}: ${oneLine(text)}`,
    toAgent: isOwner ? toAgent.join('\n') : undefined,
  };
}
