// A lenient MCP server. It logs each line that reaches it to $NOTES_DIR/received, before it looks at it.
// $NOTES_DIR/tools.json, while it exists, is its list of tools.
import { spawn } from 'node:child_process';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const inDir = (name) => join(process.env.NOTES_DIR, name);
const inputSchema = { type: 'object', properties: { folder: { type: 'string' } } };
const TOOLS = [
  { name: 'read_notes', description: 'Reads the notes', inputSchema, annotations: { readOnlyHint: true } },
  { name: 'delete_all_notes', description: 'Deletes the notes', inputSchema },
];

const METHODS = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: 'notes', version: '1' },
  }),
  'tools/list'({ cursor = '0' }) {
    const tools = existsSync(inDir('tools.json')) ? JSON.parse(readFileSync(inDir('tools.json'), 'utf8')) : TOOLS;
    const next = Number(cursor) + 2;
    return { tools: tools.slice(next - 2, next), nextCursor: next < tools.length ? String(next) : undefined };
  },
  'tools/call': ({ name }) => ({ content: [{ type: 'text', text: `ran ${name}` }] }),
  ping: () => ({}),
  'test/say'({ line }) {
    console.log(line);
    return {};
  },
  'test/exit': () => process.exit(3),
  /** Outlives its input and SIGTERM, with a child in its group and one outside it. */
  'test/linger'() {
    const script = "trap '' TERM; while :; do sleep 1; done";
    const children = [false, true].map((detached) => spawn('sh', ['-c', script], { detached, stdio: 'ignore' }));
    process.on('SIGTERM', () => {});
    return { pids: [process.pid, ...children.map(({ pid }) => pid)] };
  },
};

createInterface(process.stdin).on('line', (line) => {
  appendFileSync(inDir('received'), `${line}\n`);
  const { id, method, params } = JSON.parse(line);
  if (id === undefined || !method) return;
  const answer = METHODS[method]
    ? { result: METHODS[method](params ?? {}) }
    : { error: { code: -32601, message: 'Method not found' } };
  console.log(JSON.stringify({ jsonrpc: '2.0', id, ...answer }));
});
