// The SDK's client, the gate, and the reference servers.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import {
  CreateMessageRequestSchema,
  CreateTaskResultSchema,
  ElicitRequestSchema,
  ListRootsRequestSchema,
} from '@modelcontextprotocol/sdk/types.js';
import { createServer as createEverything } from '@modelcontextprotocol/server-everything/dist/server/index.js';
import { expect, onTestFinished, test } from 'vitest';
import { PLUGIN } from '../support/project.mjs';
import { CLI, encode, makeBench, openClient, tokenOf, YES } from './support.mjs';

const AUTHORIZATION = 'Authorization: Bearer t';
const entryOf = (name) => join(PLUGIN, `node_modules/@modelcontextprotocol/server-${name}/dist/index.js`);
const textOf = ({ content }) => content.map(({ text }) => text).join('\n');

/** `answers` are given to the prompts in turn. */
async function connect({ cwd, env }, args, answers = []) {
  const client = new Client(
    { name: 'test', version: '1' },
    { capabilities: { elicitation: {}, sampling: {}, roots: {} } },
  );
  const prompts = [];
  client.setRequestHandler(ElicitRequestSchema, ({ params }) => answers[prompts.push(params.message) - 1]);
  client.setRequestHandler(ListRootsRequestSchema, () => ({ roots: [{ uri: pathToFileURL(cwd).href }] }));
  client.setRequestHandler(CreateMessageRequestSchema, () => ({
    model: 'none',
    role: 'assistant',
    content: { type: 'text', text: 'a sample' },
  }));
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd, env, stderr: 'ignore' }));
  onTestFinished(() => client.close());
  const call = async (name, input, options) =>
    textOf(await client.callTool({ name, arguments: input }, undefined, options));
  return { client, prompts, call };
}

async function serveEverythingOverHttp() {
  let transport;
  async function restart() {
    const { server, cleanup } = createEverything();
    const started = new StreamableHTTPServerTransport({ sessionIdGenerator: randomUUID });
    await server.connect(started);
    onTestFinished(() => cleanup(started.sessionId));
    transport = started;
  }
  await restart();
  const http = createServer((request, response) => {
    const { authorization, 'mcp-session-id': session } = request.headers;
    if (authorization !== 'Bearer t') response.writeHead(401).end();
    else if (session && session !== transport.sessionId) response.writeHead(404).end();
    else transport.handleRequest(request, response);
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => http.close().closeAllConnections());
  return { url: `http://127.0.0.1:${http.address().port}/mcp`, restart };
}

test('server-filesystem: reads pass, and each write is asked about', async () => {
  const bench = makeBench();
  const server = [entryOf('filesystem'), bench.cwd];
  const gated = [CLI, 'proxy', '--guard-writes', '--', process.execPath, ...server];
  const { client, prompts, call } = await connect(bench, gated, [YES, { action: 'decline' }]);
  expect(await client.listTools()).toEqual(await (await connect(bench, server)).client.listTools());
  const [yes, no] = ['yes.txt', 'no.txt'].map((name) => join(bench.cwd, name));
  await call('write_file', { path: yes, content: 'one\ntwo' });
  expect(await call('write_file', { path: no, content: 'x' })).toMatch(/^approval refused: declined — /);
  expect(await call('read_text_file', { path: yes })).toBe('one\ntwo');
  expect([readFileSync(yes, 'utf8'), existsSync(no), prompts.length]).toEqual(['one\ntwo', false, 2]);
});

test.for(['stdio', 'HTTP'])('server-everything over %s works as it does with no gate', async (transport) => {
  const bench = makeBench();
  const target =
    transport === 'stdio'
      ? ['--', process.execPath, entryOf('everything'), 'stdio']
      : ['--url', (await serveEverythingOverHttp()).url, '--header', AUTHORIZATION];
  const answers = [YES, { action: 'decline' }, YES, { action: 'accept', content: { name: 'Ada' } }, YES];
  const guards = ['--guard', 'get-sum?a=1', 'trigger-{elicitation,long}*'];
  const { client, prompts, call } = await connect(bench, [CLI, 'proxy', ...guards, ...target], answers);

  expect(await call('get-sum', { a: 2, b: 2 })).toContain('is 4');
  expect(await call('get-sum', { a: 1, b: 2 })).toContain('is 3');
  expect(await call('get-sum', { a: 1, b: 2 })).toMatch(/^approval refused: declined/);
  expect(await call('trigger-elicitation-request', {})).toContain('Ada');
  const progress = [];
  await call(
    'trigger-long-running-operation',
    { duration: 0.9, steps: 3 },
    { onprogress: (step) => progress.push(step) },
  );
  expect(progress[0]).toEqual({ progress: 1, total: 3 });
  expect(await call('trigger-sampling-request', { prompt: 'hi' })).toContain('a sample');
  const [{ uri }] = (await client.listResources()).resources;
  expect((await client.readResource({ uri })).contents[0].uri).toBe(uri);
  expect((await client.getPrompt({ name: 'simple-prompt' })).messages).toHaveLength(1);
  expect(prompts.map((text) => text.includes('needs your approval'))).toEqual([true, true, true, false, true]);
});

test('a call that runs as a task is approved, or refused in words that the client can read', async () => {
  const bench = makeBench();
  const target = ['--', process.execPath, entryOf('everything'), 'stdio'];
  const { client } = await connect(
    bench,
    [CLI, 'proxy', '--guard', 'simulate-*', ...target],
    [{ action: 'decline' }, YES],
  );
  const params = { name: 'simulate-research-query', arguments: { topic: 'tea' }, task: { ttl: 1000 } };
  const start = () => client.request({ method: 'tools/call', params }, CreateTaskResultSchema);
  await expect(start()).rejects.toThrow('approval refused: declined');
  expect((await start()).task.status).toBe('working');
});

test('when an HTTP server ends its session, one call fails and the next begins another', async () => {
  const web = await serveEverythingOverHttp();
  const { call } = await connect(makeBench(), [
    CLI,
    'proxy',
    '--guard',
    'none',
    '--url',
    web.url,
    '--header',
    AUTHORIZATION,
  ]);
  await web.restart();
  await expect(call('echo', { message: 'one' })).rejects.toThrow('had ended its session');
  expect(await call('echo', { message: 'two' })).toBe('Echo: two');
});

test('an HTTP failure is an error for that request, and the proxy goes on', async () => {
  const { cwd, env } = makeBench();
  const { url } = await serveEverythingOverHttp();
  const client = openClient([process.execPath, CLI, 'proxy', '--guard', 'echo', '--url', url], { cwd, env });
  expect((await client.ask('initialize', {})).error.message).toContain('status 401');
  expect(tokenOf(await client.call('echo'))).toBe('client_cannot_ask');
  client.child.stdin.end();
  expect((await client.exited)[0]).toBe(0);
});

test('a request whose HTTP stream drops gets one answer, and is sent once, as it was written', async () => {
  const posted = [];
  const http = createServer(async (request, response) => {
    const resumed = request.headers['last-event-id'];
    if (resumed === 'gone') return response.writeHead(404).end();
    if (request.method === 'GET' && !resumed) return response.writeHead(405).end();
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    if (resumed) return response.end(resumed === 'kept' ? `data: ${encode({ id: 5, result: {} })}\n\n` : '');
    posted.push(await text(request));
    const { method } = JSON.parse(posted.at(-1));
    if (method === 'cut') response.write(': working\n\n', () => response.destroy());
    else response.end(method === 'initialize' ? '' : `retry: 10\nid: ${method}\ndata: \n\n`);
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => http.close().closeAllConnections());
  const { cwd, env } = makeBench();
  const url = `http://127.0.0.1:${http.address().port}/`;
  const client = openClient([process.execPath, CLI, 'proxy', '--guard', 'x', '--url', url], { cwd, env });

  const lost = ['initialize', 'cut', 'gone', 'empty'];
  for (const [index, method] of lost.entries()) {
    const error = { message: expect.stringContaining('dropped before it answered') };
    expect(await client.ask(method, {})).toMatchObject({ id: index + 1, error });
  }
  const kept = '{"jsonrpc":"2.0","id":5,"method":"kept","params":{"row":9007199254740993}}';
  client.write(kept);
  expect(await client.next()).toEqual({ jsonrpc: '2.0', id: 5, result: {} });
  client.child.stdin.end();
  expect(await client.next()).toBeUndefined();
  expect(posted).toEqual([...lost.map((method) => expect.stringContaining(method)), kept]);
});
