// The order of a list's tasks, and how they are dealt out. Pure.
import { some } from '../../core/phrases.ts';
import { type Linked, refusalAt } from './task.ts';

export interface Shard {
  index: number;
  count: number;
}

/** Keeps the list's order, except that a task follows those that it comes after. */
export function orderTasks<Task extends Linked & { place: string }>(tasks: Task[]): Task[] {
  const named = new Map(tasks.map((task) => [task.name, task]));
  const ordered = new Set<Task>();
  const visit = (task: Task, path: string[]): void => {
    if (ordered.has(task)) return;
    if (path.includes(task.name)) {
      const circle = [...path.slice(path.indexOf(task.name)), task.name].join(' after ');
      throw refusalAt(task.place, `these tasks wait for each other: ${circle}. Take one --after away.`);
    }
    for (const name of task.after) {
      const earlier = named.get(name);
      const names = [...named.keys()];
      if (!earlier)
        throw refusalAt(
          task.place,
          `no task is named "${name}". The names are: ${some(names, names.length, 20)}. Give a task its own with --name.`,
        );
      visit(earlier, [...path, task.name]);
    }
    ordered.add(task);
  };
  for (const task of tasks) visit(task, []);
  return [...ordered];
}

/** Tasks that are linked stay together. The largest group goes first, each to the shard that has the fewest tasks. */
export function shardOf<Task extends Linked>(ordered: Task[], { index, count }: Shard): Task[] {
  let groups: string[][] = [];
  for (const { name, after } of ordered) {
    const linked = groups.filter((group) => after.some((earlier) => group.includes(earlier)));
    groups = [...groups.filter((group) => !linked.includes(group)), [...linked.flat(), name]];
  }
  const shards = Array.from({ length: Math.min(count, groups.length) }, (): string[] => []);
  for (const group of groups.sort((a, b) => b.length - a.length))
    shards.reduce((least, shard) => (shard.length < least.length ? shard : least)).push(...group);
  const mine = new Set(shards[index - 1]);
  return ordered.filter(({ name }) => mine.has(name));
}
