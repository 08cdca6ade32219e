import { PassThrough, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import type { JSONRPCMessage } from '@modelcontextprotocol/sdk/types.js';
import { InputError, messageOf } from '../../run/errors.ts';
import { composeError, ERROR_CODES, type Id } from './message.ts';
import type { HttpTarget, Upstream } from './upstream.ts';

const GOODBYE_MS = 1000;

export function connectHttp({ url, headers }: HttpTarget): Upstream {
  if (!URL.canParse(url) || !/^https?:/i.test(url))
    throw new InputError(`Expected a URL that starts with http:// or https://, and found ${url}`);
  const transport = new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } });
  const output = new PassThrough();
  const emit = (message: object): void => void output.write(`${JSON.stringify(message)}\n`);
  let greeting: { id: Id; release: () => void } | undefined;

  transport.onmessage = (message) => {
    if (greeting && !('method' in message) && message.id === greeting.id) {
      const version = 'result' in message && message.result.protocolVersion;
      if (typeof version === 'string') transport.setProtocolVersion(version);
      greeting.release();
    }
    emit(message);
  };
  void transport.start();

  /** Settles when the next message may go: the first answer brings the session, and a notification keeps its turn. */
  function post(message: JSONRPCMessage): Promise<void> {
    if (!('method' in message && 'id' in message)) return transport.send(message).catch(() => {});
    return new Promise((release) => {
      if (message.method === 'initialize') greeting = { id: message.id, release };
      else release();
      // A request is never sent again: the server may have run it.
      transport.send(message).catch((error) => {
        emit(composeError(message.id, ERROR_CODES.internal, describeFailure(error)));
        release();
      });
    });
  }

  return {
    input: new Writable({ write: (line, _, done) => void post(JSON.parse(line)).then(() => done()) }),
    output,
    ended: new Promise(() => {}),
    async stop() {
      await Promise.race([transport.terminateSession().catch(() => {}), sleep(GOODBYE_MS, null, { ref: false })]);
      await transport.close();
    },
  };
}

function describeFailure(error: Error & { code?: unknown }): string {
  const cause = error.cause ? messageOf(error.cause) : error.message;
  return `the HTTP request failed${typeof error.code === 'number' ? ` with status ${error.code}` : ''}: ${cause}`;
}
