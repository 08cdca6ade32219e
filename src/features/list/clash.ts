// Traces a fault of several tasks together to the task that causes it. The trials are the caller's.

export interface Clash<Task, Fault> {
  /** The first task that does not go with those before it. */
  task: Task;
  /** What it does not go with. With none, that is the commit which the list started from. */
  others: Task[];
  fault: Fault;
}

/** Takes one trial if all is well, and otherwise about two for each halving of the list. */
export async function findClash<Task, Fault>(
  tasks: Task[],
  tryTogether: (some: Task[]) => Promise<Fault | undefined>,
): Promise<Clash<Task, Fault> | undefined> {
  /** Of the sets from `setOf(least)` to `setOf(most)`, which is known to fail, the first that does. */
  const narrow = async (setOf: (size: number) => Task[], least: number, most: number, fault: Fault) => {
    let found = { size: most, fault };
    for (let low = least; low < found.size; ) {
      const size = Math.floor((low + found.size) / 2);
      const next = await tryTogether(setOf(size));
      if (next) found = { size, fault: next };
      else low = size + 1;
    }
    return found;
  };
  const fault = tasks.length > 0 && (await tryTogether(tasks));
  if (!fault) return undefined;
  const first = await narrow((size) => tasks.slice(0, size), 1, tasks.length, fault);
  const task = tasks[first.size - 1] as Task;
  const fewest = await narrow((size) => [...tasks.slice(0, size), task], 0, first.size - 1, first.fault);
  const others = tasks.slice(0, fewest.size);
  const ofPair = others.length > 1 && (await tryTogether([...others.slice(-1), task]));
  return ofPair ? { task, others: others.slice(-1), fault: ofPair } : { task, others, fault: fewest.fault };
}
