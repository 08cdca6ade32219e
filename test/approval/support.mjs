// The real CLI in a scratch folder, and a client that speaks raw JSON-RPC lines to it.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { makeScratch, PLUGIN } from '../support/project.mjs';

export const CLI = join(PLUGIN, 'bin/donegate');
export const NOTES_SERVER = fileURLToPath(new URL('notes-server.mjs', import.meta.url));
export const YES = { action: 'accept', content: { approve: true } };

export const encode = (message) => JSON.stringify({ jsonrpc: '2.0', ...message });
export const textOf = (reply) => reply.result.content[0].text;
export const tokenOf = (reply) => reply.result.isError && /^approval refused: (\w+) — \S/.exec(textOf(reply))[1];

export function makeBench() {
  const dir = makeScratch();
  const cwd = join(dir, 'project');
  mkdirSync(cwd);
  const env = { PATH: process.env.PATH, HOME: dir, DONEGATE_HOME: join(dir, 'state'), NOTES_DIR: dir };
  const bench = {
    dir,
    cwd,
    env,
    receiptsDir: join(dir, 'receipts'),
    publicKey: join(dir, 'state/keys/ed25519-v1.pub.pem'),
    cli: (args, options) => spawnSync(process.execPath, [CLI, ...args], { cwd, env, encoding: 'utf8', ...options }),
    verify: (path = bench.receiptsDir) => bench.cli(['verify', path, '--key', bench.publicKey, '--json']),
    received: () =>
      existsSync(join(dir, 'received')) ? readFileSync(join(dir, 'received'), 'utf8').split('\n').slice(0, -1) : [],
    /** The parameters of each tool call that reached the server. */
    calls: () =>
      bench
        .received()
        .filter((line) => /tools\/call/i.test(line))
        .map((line) => JSON.parse(line).params),
    receipts: () =>
      (existsSync(bench.receiptsDir) ? readdirSync(bench.receiptsDir) : [])
        .filter((name) => /^\d+\.json$/.test(name))
        .map((name) => JSON.parse(readFileSync(join(bench.receiptsDir, name), 'utf8'))),
    outcomes: () => bench.receipts().map(({ decision, token }) => token ?? decision),
    start({ flags = ['--guard', 'delete_all_notes'], nodeFlags = [], env: added } = {}) {
      const args = ['proxy', '--receipts', bench.receiptsDir, ...flags, '--', process.execPath, NOTES_SERVER];
      return openClient([process.execPath, ...nodeFlags, CLI, ...args], { cwd, env: { ...env, ...added } });
    },
    connect: (options) => bench.start(options).greet(options?.greeting),
  };
  return bench;
}

export function openClient([program, ...args], options) {
  const child = spawn(program, args, options);
  child.stdin.on('error', () => {});
  const exited = once(child, 'close');
  onTestFinished(async () => {
    child.kill();
    await exited;
  });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  let lastId = 0;
  const client = {
    child,
    exited,
    stderr: '',
    write: (line) => child.stdin.write(`${line}\n`),
    send: (message) => client.write(encode(message)),
    /** Undefined once the proxy has ended. */
    nextLine: async () => (await lines.next()).value,
    async next() {
      const line = await client.nextLine();
      return line && JSON.parse(line);
    },
    ask(method, params) {
      client.send({ id: ++lastId, method, params });
      return client.next();
    },
    call: (name, args) => client.ask('tools/call', { name, arguments: args }),
    answer(prompt, result) {
      client.send({ id: prompt.id, result });
      return client.next();
    },
    async greet(greeting) {
      const clientInfo = { name: 'test', version: '1' };
      const params = { protocolVersion: '2025-06-18', capabilities: { elicitation: {} }, clientInfo, ...greeting };
      if (!(await client.ask('initialize', params))) throw new Error(`The proxy ended: ${client.stderr}`);
      return client;
    },
  };
  child.stderr.on('data', (chunk) => {
    client.stderr += chunk;
  });
  return client;
}
