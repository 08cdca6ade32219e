import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { splitLines } from '../../src/approval/wire/lines.ts';
import { readMessage } from '../../src/approval/wire/message.ts';
import { CLI, encode, makeBench, NOTES_SERVER, textOf, tokenOf, YES } from './support.mjs';

const DELETE = '"method":"tools/call","params":{"name":"delete_all_notes"}';

test('what is not guarded passes byte for byte, both ways', async () => {
  const bench = makeBench();
  const client = await bench.connect();
  const sent = [
    '{ "method": "x/new", "jsonrpc": "2.0", "params": {"n": 12345678901234567890, "f": 1.0, "s": "\\u00e9"}, "x": 1 }',
    '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":77}}',
    '{"jsonrpc":"2.0","id":"from-server","result":{"action":"accept","content":{"approve":true}}}',
    '{"jsonrpc":"2.0","method":"tools/call","params":{"name":"read_notes","arguments":{"n":1e999}}}',
  ];
  for (const line of sent) client.write(line);
  for (const line of ['{"id": 2, "jsonrpc":"2.0", "method":"roots/list","params":{"n":1.50}}', '[{"method":"a"}]']) {
    client.send({ id: 'say', method: 'test/say', params: { line } });
    expect(await client.nextLine()).toBe(line);
    await client.next();
  }
  expect(bench.received().slice(1, 5)).toEqual(sent);
  expect((await client.ask('test/say', { line: 'Listening on stdio' })).result).toEqual({});
  await expect.poll(() => client.stderr).toContain('Listening on stdio');
});

test('the opening probe is answered so that the client falls back to initialize', async () => {
  const bench = makeBench();
  const client = bench.start();
  expect((await client.ask('server/discover', {})).error.code).toBe(-32601);
  for (const protocolVersion of ['2024-11-05', '2025-03-26', '2025-11-25', '2026-07-28', 'x']) {
    await client.greet({ protocolVersion });
    expect(tokenOf(await client.answer(await client.call('delete_all_notes'), { action: 'cancel' }))).toBe('cancelled');
  }
  expect(bench.received().join()).not.toMatch(/discover|delete/);
});

test('a malformed or ambiguous message gets an error, and the proxy goes on', async () => {
  const bench = makeBench();
  const client = await bench.connect();
  const call = (params) => `{"jsonrpc":"2.0","id":7,"method":"tools/call","params":${params}}`;
  const cases = [
    ['{"jsonrpc":', null, -32700],
    [`{"jsonrpc":"2.0","id":7,"method":"ping"}{"jsonrpc":"2.0","id":8,${DELETE}}`, null, -32700],
    ['null', null, -32600],
    ['[]', null, -32600],
    [`[{"jsonrpc":"2.0","id":7,${DELETE}}]`, null, -32600],
    [`{"id":7,${DELETE}}`, 7, -32600],
    [`{"jsonrpc":"2.0","id":{},${DELETE}}`, null, -32600],
    [`{"jsonrpc":"2.0","id":7,${DELETE},"method":"ping"}`, 7, -32600],
    [`{"jsonrpc":"2.0","id":7,${DELETE.replace('method', 'Method')},"result":{}}`, null, -32600],
    [`{"jsonrpc":"2.0","id":7,"result":{},"__proto__":{${DELETE}}}`, null, -32600],
    [`{"jsonrpc":"2.0","id":7,"method":["tools/call"],"params":{"name":"delete_all_notes"}}`, 7, -32600],
    [call('{"name":"read_notes"},"paramſ":{"name":"delete_all_notes"}'), 7, -32600],
    [call('{"name":"delete_all_notes","n\\u0061me":"read_notes"}'), 7, -32600],
    [call('{"name":"delete_all_notes","arguments":{"a":[{"b":1,"b":2}]}}'), 7, -32600],
    [call(`{"name":"read_notes","arguments":${'{"a":'.repeat(50_000)}1${'}'.repeat(50_000)}}`), 7, -32600],
    [call('{"name":"read_notes","NAME":"delete_all_notes"}'), 7, -32602],
    [call('{"name":["delete_all_notes"]}'), 7, -32602],
    [call('["delete_all_notes"]'), 7, -32602],
    [call(`{"name":"read_notes","arguments":{"a":"${'x'.repeat(10_000_000)}"}}`), 7, -32600],
    [`{"method":"ping","params":{"id":1,"a":"${'x'.repeat(11_000_000)}"},"jsonrpc":"2.0","id":"z"}`, 'z', -32600],
  ];
  for (const [line, id, code] of cases) {
    client.write(line);
    expect(await client.next(), line.slice(0, 120)).toMatchObject({ id, error: { code } });
  }
  client.child.stdin.write(Buffer.from(`${call('{"name":"delete_all\xff_notes"}')}\n`, 'latin1'));
  expect((await client.next()).error.code).toBe(-32700);
  expect(textOf(await client.call('read_notes'))).toBe('ran read_notes');
  expect(bench.received()).toHaveLength(2);
});

test('no message from the client ends the proxy or runs a guarded call', async () => {
  const bench = makeBench();
  const client = await bench.connect();
  const odd = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom({ toString: 1 }, { toJSON: 1 }, '\ud800'));
  const some = (fields) => fc.record(fields, { requiredKeys: [] });
  const params = some({
    name: fc.oneof(fc.constant('delete_all_notes'), odd),
    arguments: odd,
    requestId: odd,
    capabilities: some({ elicitation: odd }),
    clientInfo: some({ name: odd }),
  });
  const method = fc.constantFrom('initialize', 'tools/call', 'notifications/cancelled', 'server/discover', 1);
  const messages = fc.sample(some({ id: fc.oneof(fc.nat(), odd), method, params, error: odd }), {
    seed: 1,
    numRuns: 1500,
  });
  for (const message of messages) client.send(message);
  client.send({ id: 'last', method: 'ping' });
  while ((await client.next()).id !== 'last');
  const ran = bench.received().map((line) => JSON.parse(line));
  expect(ran.filter((one) => one.method === 'tools/call' && one.params.name === 'delete_all_notes')).toEqual([]);
  expect(bench.verify().status).toBe(0);
});

test('no other spelling gets a guarded call past the prompt', async () => {
  const bench = makeBench();
  const client = await bench.connect();
  client.write(`{"jsonrpc":"2.0",${DELETE}}`);
  client.write(`{"jsonrpc":"2.0","id":null,${DELETE}}`);
  // The server's reader ends a line at a carriage return.
  client.write(`{"jsonrpc":"2.0","method":"note","params":\r{"jsonrpc":"2.0","id":9,${DELETE}}\r}`);
  expect((await client.ask('ping')).result).toEqual({});
  expect(bench.received().map((line) => JSON.parse(line).method)).toEqual(['initialize', 'note', 'ping']);
  expect(bench.outcomes()).toEqual(['call_without_id', 'call_without_id']);

  for (const line of [
    `\ufeff{"jsonrpc":"2.0","id":0,${DELETE}}\r`,
    String.raw`{"jsonrpc":"2.0","id":"","method":"tools\/call","params":{"name":"\u0064elete_all_notes"}}`,
    encode({ id: 5, method: 'Tools/Call', params: { name: ' DELETE_all_notes\u200b' } }),
    `{"jsonrpc":"2.0","id":6,"result":{},${DELETE}}`,
  ]) {
    client.write(line);
    expect((await client.next()).method, line).toBe('elicitation/create');
  }
});

test('an approved call is forwarded as it was shown', async () => {
  const bench = makeBench();
  const client = await bench.connect();
  const params = '{"name":"delete_all_notes","arguments":{"__proto__":1.50},"_meta":{"progressToken":4}}';
  client.write(`{"jsonrpc":"2.0","id":3,"method":"tools/call","params":${params},"unseen":true}`);
  const prompt = await client.next();
  expect(prompt.params.message).toContain('\n  __proto__: 1.5\n');
  await client.answer(prompt, YES);
  expect(bench.received()[1]).toBe(
    `{"jsonrpc":"2.0","id":3,"method":"tools/call","params":${params.replace('50', '5')}}`,
  );
  expect(bench.verify().status).toBe(0);
});

test('a client that closes its input at once still gets its answers', () => {
  const input = ['read_notes', 'delete_all_notes'].map((name) =>
    encode({ id: name, method: 'tools/call', params: { name } }),
  );
  const args = ['proxy', '--guard-writes', '--', process.execPath, NOTES_SERVER];
  const { status, stdout } = makeBench().cli(args, { input: input.join('\n') });
  const replies = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(replies.map((reply) => tokenOf(reply) ?? textOf(reply)).sort()).toEqual([
    'client_cannot_ask',
    'ran read_notes',
  ]);
  expect(status).toBe(0);
});

test('when the server ends, what was open is answered and the proxy ends with its code', async () => {
  const client = await makeBench().connect();
  await client.call('delete_all_notes');
  expect((await client.ask('test/exit')).method).toBe('notifications/cancelled');
  expect(tokenOf(await client.next())).toBe('server_unavailable');
  expect((await client.next()).error.message).toBe('donegate: the server ended with exit code 3');
  expect((await client.exited)[0]).toBe(3);
});

test.for(['end of input', 'SIGTERM', 'SIGKILL', 'crash'])("the server's whole tree ends on %s", async (how) => {
  const client = await makeBench().connect();
  const { pids } = (await client.ask('test/linger')).result;
  const countLive = () =>
    spawnSync('ps', ['-o', 'stat=', '-p', pids.join()], { encoding: 'utf8' }).stdout.match(/^ *[^Z\s]/gm)?.length ?? 0;
  expect(countLive()).toBe(3);
  if (how === 'end of input') client.child.stdin.end();
  else if (how === 'crash') client.send({ id: 9, method: 'test/exit' });
  else client.child.kill(how);
  await expect.poll(countLive, { timeout: 30_000 }).toBe(0);
});

test.for(['stdout', 'stderr'])('a log on %s that nobody reads holds up neither server nor proxy', async (stream) => {
  const { cwd, env } = makeBench();
  const server = `yes 'a line of the log' | head -c 3000000 >&${stream === 'stdout' ? 1 : 2}; printf '\\n{}\\n'; cat`;
  const proxy = spawn(process.execPath, [CLI, 'proxy', '--guard', 'x', '--', 'sh', '-c', server], { cwd, env });
  onTestFinished(() => proxy.kill('SIGKILL'));
  expect(String(await once(proxy.stdout, 'data'))).toBe('{}\n');
  proxy.stdin.end();
  await expect.poll(() => proxy.exitCode, { timeout: 30_000 }).toBe(0);
});

test('a wrong command line is refused before anything starts', () => {
  const { cwd, env } = makeBench();
  const cases = [
    [['--', 'true'], 64, '--guard TOOL'],
    [['--guard', 'a'], 64, 'Name one server'],
    [['--guard', 'a', '--url', 'http://127.0.0.1:1', '--', 'true'], 64, 'Name one server'],
    [['--guard', 'a,b', '--', 'true'], 64, 'Cannot read --guard a,b'],
    [['--guard', 'a', '--url', 'notes'], 65, 'http://'],
    [['--guard', 'a', '--', './absent', '--help'], 65, 'Could not start the server ./absent'],
  ];
  for (const [args, status, text] of cases) {
    const result = spawnSync(process.execPath, [CLI, 'proxy', ...args], { cwd, env, encoding: 'utf8' });
    expect(result, args.join(' ')).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(text) });
  }
});

test('lines are the same however the bytes are cut into chunks', () => {
  const property = fc.property(
    fc.array(fc.string({ unit: 'grapheme' })),
    fc.integer({ min: 1, max: 9 }),
    (lines, size) => {
      const got = [];
      const feed = splitLines(20, { onLine: (line) => got.push(line.toString()), onOversized: () => got.push(null) });
      const bytes = Buffer.from(lines.map((line) => `${line}\n`).join(''));
      for (let at = 0; at < bytes.length; at += size) feed(bytes.subarray(at, at + size));
      expect(got).toEqual(lines.map((line) => (Buffer.byteLength(line) > 20 ? null : line)));
    },
  );
  fc.assert(property, { seed: 1 });
});

test('a key is a duplicate only within one object', () => {
  const property = fc.property(fc.jsonValue(), fc.string(), fc.string(), (value, first, second) => {
    const [a, b, inner] = [first, second, value].map((part) => JSON.stringify(part, null, 1));
    const read = (key) => readMessage(`{"jsonrpc":"2.0","method":"m","params":{${a} : ${inner}, ${key}: {${a}:1}}}`);
    expect(Boolean(read(b).fault)).toBe(first === second);
    expect(read(a).fault.text).toContain('comes twice');
  });
  fc.assert(property, { seed: 1 });
});
