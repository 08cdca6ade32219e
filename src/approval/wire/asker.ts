// The gate's own requests to the server. Their answers go no further.
import { randomUUID } from 'node:crypto';
import { type Message, readError } from './message.ts';

const TIMEOUT_SECONDS = 30;

export type Ask = (method: string, params: object) => Promise<unknown>;

export function createAsker(send: (line: string) => void): {
  ask: Ask;
  take(message: Message): boolean;
  close(): void;
} {
  const prefix = `donegate-${randomUUID()}-`;
  const waiting = new Map<string, (answer: Message) => void>();
  let count = 0;
  return {
    ask: (method, params) =>
      new Promise((resolve, reject) => {
        const id = `${prefix}${++count}`;
        const settle = ({ result, error }: Message): void => {
          clearTimeout(timer);
          waiting.delete(id);
          if (!error) resolve(result);
          else reject(new Error(`${method} failed: ${readError(error)}`));
        };
        const timer = setTimeout(settle, TIMEOUT_SECONDS * 1000, {
          error: { message: `no answer in ${TIMEOUT_SECONDS} s` },
        });
        waiting.set(id, settle);
        send(JSON.stringify({ jsonrpc: '2.0', id, method, params }));
      }),
    take(message) {
      if (typeof message.id !== 'string' || !message.id.startsWith(prefix)) return false;
      waiting.get(message.id)?.(message);
      return true;
    },
    close() {
      for (const settle of waiting.values()) settle({ error: { message: 'the connection has ended' } });
    },
  };
}
