// What only Claude Code's transcript tells.
import * as v from 'valibot';
import { readEdge, rowsIn } from '../transcript.ts';

/** A queued skill is found at the end of the pass in which it was typed, so the transcript's tail is enough. */
const TAIL_BYTES = 16 * 2 ** 20;

/** The host holds back a skill that is typed during a turn, and a run is one long turn. */
export function queuedPrompts(transcript: string): string[] {
  const schema = v.object({
    type: v.literal('queue-operation'),
    operation: v.string(),
    content: v.fallback(v.string(), ''),
  });
  const queue: string[] = [];
  for (const { operation, content } of rowsIn(
    readEdge(transcript, -TAIL_BYTES).filter((line) => line.includes('"queue-operation"')),
    schema,
  )) {
    if (operation === 'enqueue') queue.push(content);
    else if (operation === 'dequeue') queue.shift();
    else if (queue.includes(content)) queue.splice(queue.indexOf(content), 1);
  }
  return queue;
}

/** `/background` ends a conversation with this row, and forks it. */
export function findSuccessor(transcript: string): string | undefined {
  const schema = v.object({ type: v.literal('continued-in'), continuedInSessionId: v.string() });
  return rowsIn(readEdge(transcript, -(2 ** 16)), schema).at(-1)?.continuedInSessionId;
}
