import { PassThrough, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import type { JSONRPCMessage, JSONRPCRequest } from '@modelcontextprotocol/sdk/types.js';
import { InputError, messageOf } from '../../system/errors.ts';
import { composeError, ERROR_CODES, type Id, isId, type Message } from './message.ts';
import { watchCalls } from './open-calls.ts';
import type { HttpTarget, Upstream } from './upstream.ts';

const GOODBYE_MS = 1000;
const SESSION_LOST = 'the server had ended its session. Send the request again, and a new one is begun';
const DROPPED = 'the connection to the server dropped before it answered. The request may have run';
const RENEWAL_ID = 'donegate-new-session';

export function connectHttp({ url, headers }: HttpTarget): Upstream {
  if (!URL.canParse(url) || !/^https?:/i.test(url))
    throw new InputError(`Expected a URL that starts with http:// or https://, and found ${url}`);
  const output = new PassThrough();
  let greeting: { request: JSONRPCRequest; release: () => void } | undefined;
  const calls = watchCalls((id) => fail(id, DROPPED));
  let transport = open();
  let hasLostSession = false;

  function open(): StreamableHTTPClientTransport {
    const opened = new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers }, fetch: calls.fetch });
    opened.onmessage = (message) => {
      if (greeting && !('method' in message) && message.id === greeting.request.id) {
        const version = 'result' in message && message.result.protocolVersion;
        if (typeof version === 'string') opened.setProtocolVersion(version);
      }
      emit(message);
    };
    void opened.start();
    return opened;
  }

  /** A request gets one answer: the server's or ours, whichever comes first. */
  function emit(message: Message): void {
    const answered = message.method === undefined ? message.id : undefined;
    if (isId(answered) && !calls.close(answered)) return;
    if (answered === greeting?.request.id) greeting?.release();
    if (answered !== RENEWAL_ID) output.write(`${JSON.stringify(message)}\n`);
  }

  function fail(id: Id, why: string): void {
    emit(composeError(id, ERROR_CODES.internal, why));
  }

  /** Settles when the next message may go: the first answer brings the session, and a notification keeps its turn. */
  function post(message: JSONRPCMessage, line = JSON.stringify(message)): Promise<void> {
    const used = transport;
    if (!('method' in message && 'id' in message)) return used.send(message).catch(() => {});
    return new Promise((release) => {
      if (message.method === 'initialize') greeting = { request: message, release };
      else release();
      // A request is never sent again: the server may have run it.
      used.send(message, calls.open(message.id, line)).catch((error) => {
        const isLost = error.code === 404 && used.sessionId !== undefined;
        if (isLost && used === transport) hasLostSession = true;
        fail(message.id, isLost ? SESSION_LOST : describeFailure(error));
      });
    });
  }

  /** A server may end a session at any time. The host sees only stdio, so it would never know to greet it again. */
  async function renewSession(request: JSONRPCRequest): Promise<void> {
    await transport.close();
    calls.dropAll();
    transport = open();
    await post({ ...request, id: RENEWAL_ID });
    await post({ jsonrpc: '2.0', method: 'notifications/initialized' });
    hasLostSession = transport.sessionId === undefined;
  }

  async function send(line: string): Promise<void> {
    if (hasLostSession && greeting) await renewSession(greeting.request);
    await post(JSON.parse(line), line);
  }

  return {
    input: new Writable({ write: (line, _, done) => void send(String(line).trimEnd()).then(() => done()) }),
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
