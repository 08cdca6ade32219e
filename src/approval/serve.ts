// Joins a client's streams to a server through the relay, until either side ends.
import { isUtf8 } from 'node:buffer';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRelay, type Relay, type Setup } from './relay.ts';
import { passLog, splitLines } from './wire/lines.ts';
import { composeError, ERROR_CODES, type Id } from './wire/message.ts';
import type { Target, Upstream } from './wire/upstream.ts';

/** Just under the size at which a server built on the MCP SDK hangs up. */
const MAX_CLIENT_BYTES = 10_000_000;
const MAX_SERVER_BYTES = 100_000_000;
/** After the client's last line, the time that a server gets to answer what is open, and then to leave by itself. */
const ANSWER_MS = 4000;
const LEAVE_MS = 1000;
/** Once all is over, the time that the client gets to read the last answers, and then the last of the log. */
const READ_ANSWERS_MS = 10_000;
const READ_LOG_MS = 200;
const NEWLINE = Buffer.from('\n');

export interface Downstream {
  input: Readable;
  output: Writable;
  /** Settles when the proxy is told to end now. */
  interrupted: Promise<unknown>;
  /** Called when there is nothing more to write. */
  leave?: () => void;
}

export async function openUpstream(target: Target): Promise<Upstream> {
  if ('url' in target) return (await import('./wire/http-server.ts')).connectHttp(target);
  return (await import('./wire/stdio-server.ts')).startServer(target);
}

export function ownStreams(): Downstream {
  const interrupted = new Promise((resolve) => {
    for (const signal of ['SIGHUP', 'SIGINT', 'SIGTERM']) process.on(signal, resolve);
  });
  process.stderr.on('error', () => {});
  // Output that nobody reads would keep the process alive.
  const exitIn = (ms: number): void => void setTimeout(() => process.exit(), ms).unref();
  const leave = (): void => {
    exitIn(READ_ANSWERS_MS);
    if (process.stdout.writableLength === 0) exitIn(READ_LOG_MS);
  };
  return { input: process.stdin, output: process.stdout, interrupted, leave };
}

/** Returns the exit code: the server's if it ended first, and else 0. */
export async function serve(setup: Setup, client: Downstream, server: Upstream): Promise<number> {
  const toClient = writeLines(client.output, server.output);
  const relay = createRelay(setup, toClient, writeLines(server.input, client.input));
  const feed = readClient(relay, toClient);
  client.input.on('data', feed);
  server.output.on('data', readServer(relay));

  const broken = new Promise((resolve) => client.output.on('error', resolve));
  const hungUp = new Promise((resolve) => client.input.once('end', resolve).on('error', resolve));
  let hasLeft = false;
  const windDown = async (): Promise<void> => {
    await hungUp;
    hasLeft = true;
    feed(NEWLINE);
    relay.hangUp(() => server.input.end());
    for (let waited = 0; waited < ANSWER_MS && !relay.isIdle(); waited += 20) await sleep(20, null, { ref: false });
    await sleep(LEAVE_MS, null, { ref: false });
  };
  // The timers above must not delay the exit, so this one keeps the process alive for them.
  const anchor = setInterval(() => {}, 2 ** 30);
  const stopped = Promise.race([windDown(), broken, client.interrupted]).then(() => undefined);
  const ending = await Promise.race([server.ended, stopped]);
  clearInterval(anchor);
  client.input.destroy();
  server.output.removeAllListeners('data');
  relay.close(ending?.reason);
  await server.stop();
  client.leave?.();
  return ending && !hasLeft ? ending.code : 0;
}

/** While `sink` is full, `source` is not read, so a slow reader costs no memory. */
function writeLines(sink: Writable, source: Readable): (line: string) => void {
  sink.on('drain', () => source.resume());
  return (line) => {
    if (sink.writable && !sink.write(`${line}\n`)) source.pause();
  };
}

function readClient(relay: Relay, toClient: (line: string) => void): (chunk: Buffer) => void {
  const reject = (id: Id | null, code: number, text: string): void =>
    toClient(JSON.stringify(composeError(id, code, text)));
  return splitLines(MAX_CLIENT_BYTES, {
    onLine(bytes) {
      // Some servers also end a line at a carriage return, and would find a second message inside this one.
      const line = bytes.toString().trim();
      if (line.includes('\ufffd') && !isUtf8(bytes)) reject(null, ERROR_CODES.parse, 'this line is not UTF-8');
      else if (line) relay.fromClient(line.replaceAll('\r', '\t'));
    },
    onOversized: (id) => reject(id, ERROR_CODES.request, `a message may have at most ${MAX_CLIENT_BYTES / 1e6} MB`),
  });
}

function readServer(relay: Relay): (chunk: Buffer) => void {
  return splitLines(MAX_SERVER_BYTES, {
    onLine(bytes) {
      const line = bytes.toString().trim();
      if (line && !relay.fromServer(line)) passLog(`${line}\n`);
    },
    onOversized(id) {
      const text = `the server sent a message of more than ${MAX_SERVER_BYTES / 1e6} MB`;
      relay.fromServer(JSON.stringify(composeError(id, ERROR_CODES.internal, text)));
    },
  });
}
