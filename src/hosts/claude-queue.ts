// Claude Code holds back a skill that is typed during a turn, and a run is one long turn. Its transcript shows the queue.
import { closeSync, existsSync, fstatSync, openSync, readSync } from 'node:fs';
import * as v from 'valibot';

/** A queued skill is found at the end of the pass in which it was typed, so the transcript's tail is enough. */
const TAIL_BYTES = 16 * 2 ** 20;

const RowSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ type: v.literal('queue-operation'), operation: v.string(), content: v.fallback(v.string(), '') }),
);

export function queuedPrompts(transcript: string): string[] {
  const queue: string[] = [];
  for (const line of readTail(transcript).match(/^.{0,200}"queue-operation".*$/gm) ?? []) {
    const { success, output: row } = v.safeParse(RowSchema, line);
    if (!success) continue;
    if (row.operation === 'enqueue') queue.push(row.content);
    else if (row.operation === 'dequeue') queue.shift();
    else if (queue.includes(row.content)) queue.splice(queue.indexOf(row.content), 1);
  }
  return queue;
}

function readTail(file: string): string {
  if (!existsSync(file)) return '';
  const descriptor = openSync(file, 'r');
  try {
    const { size } = fstatSync(descriptor);
    const tail = Buffer.allocUnsafe(Math.min(size, TAIL_BYTES));
    return tail.toString('utf8', 0, readSync(descriptor, tail, 0, tail.length, size - tail.length));
  } finally {
    closeSync(descriptor);
  }
}
