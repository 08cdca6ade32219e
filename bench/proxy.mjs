// Times an unguarded call through the proxy against a direct one, and watches the proxy's memory.
// Usage: npm run bundle && node bench/proxy.mjs [CALLS]
import { execFileSync, spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';

const MEMORY_CALLS = Number(process.argv[2] ?? 100_000);
const ROUNDS = 21;
const CALLS_A_ROUND = 500;
const CALL = { name: 'echo', arguments: { text: 'hello' } };

const RAW_SERVER = `
require('node:readline').createInterface(process.stdin).on('line', (line) => {
  const { id, params } = JSON.parse(line);
  const result = { content: [{ type: 'text', text: params.arguments.text }] };
  process.stdout.write(JSON.stringify({ jsonrpc: '2.0', id, result }) + '\\n');
});`;

const SDK_SERVER = `
const { McpServer } = require('@modelcontextprotocol/sdk/server/mcp.js');
const { StdioServerTransport } = require('@modelcontextprotocol/sdk/server/stdio.js');
const server = new McpServer({ name: 'echo', version: '1' });
const inputSchema = { text: require('zod').string() };
server.registerTool('echo', { inputSchema }, ({ text }) => ({ content: [{ type: 'text', text }] }));
server.connect(new StdioServerTransport());`;

const cwd = fileURLToPath(new URL('..', import.meta.url));
const env = { PATH: process.env.PATH, DONEGATE_HOME: mkdtempSync(join(tmpdir(), 'donegate-bench-')) };
const direct = (source) => ['-e', source];
const gated = (source) => ['bin/donegate', 'proxy', '--guard', 'delete_*', '--', process.execPath, '-e', source];

async function connectSdk(args) {
  const client = new Client({ name: 'bench', version: '1' });
  const transport = new StdioClientTransport({ command: process.execPath, args, cwd, env, stderr: 'ignore' });
  await client.connect(transport);
  return { pid: transport.pid, call: () => client.callTool(CALL), close: () => client.close() };
}

function connectRaw(args) {
  const child = spawn(process.execPath, args, { cwd, env, stdio: ['pipe', 'pipe', 'ignore'] });
  let id = 0;
  let deliver;
  createInterface(child.stdout).on('line', (line) => deliver(JSON.parse(line).result));
  const call = () =>
    new Promise((resolve) => {
      deliver = resolve;
      child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: ++id, method: 'tools/call', params: CALL })}\n`);
    });
  return { pid: child.pid, call, close: () => child.stdin.end() };
}

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

/** The median time of a call, in microseconds. */
async function time({ call }, count) {
  const times = [];
  for (let made = 0; made < count; made++) {
    const start = performance.now();
    const { content } = await call();
    times.push((performance.now() - start) * 1000);
    if (content[0].text !== 'hello') throw new Error(`The server said: ${content[0].text}`);
  }
  return median(times);
}

/** Rounds alternate, so that both sides meet the same load. */
async function compare(label, connect, source) {
  const sides = [await connect(direct(source)), await connect(gated(source))];
  for (const side of sides) await time(side, 3000);
  const rounds = [];
  while (rounds.length < ROUNDS)
    rounds.push([await time(sides[0], CALLS_A_ROUND), await time(sides[1], CALLS_A_ROUND)]);
  const [plain, proxied] = [0, 1].map((side) => median(rounds.map((round) => round[side])).toFixed(0));
  const ratio = median(rounds.map(([a, b]) => b / a)).toFixed(2);
  console.log(`${label}: direct ${plain} µs, through the proxy ${proxied} µs, ratio ${ratio}`);
  for (const side of sides) await side.close();
}

await compare('SDK client and server', connectSdk, SDK_SERVER);
await compare('raw client and server', connectRaw, RAW_SERVER);

const proxy = connectRaw(gated(RAW_SERVER));
const megabytes = [];
while (megabytes.length < 10) {
  await time(proxy, MEMORY_CALLS / 10);
  megabytes.push(Math.round(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(proxy.pid)])) / 1024));
}
console.log(`resident MB after each ${MEMORY_CALLS / 10} calls: ${megabytes.join(' ')}`);
proxy.close();
rmSync(env.DONEGATE_HOME, { recursive: true });
