import { renameSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createGate } from '../../src/approval/gate.ts';
import { makeBench, textOf, tokenOf, YES } from './support.mjs';

test('a guarded call waits for a yes, and runs once however often that is repeated', async () => {
  const bench = makeBench();
  const client = await bench.connect();
  const prompt = await client.call('delete_all_notes', { folder: 'work', depth: 2 });
  const terms = [
    'Server: notes-server.mjs. Scope: this exact call, at most once, within 2 minutes.',
    'Outside the gate: the shell, the network, other tools and other servers.',
  ];
  expect(prompt.method).toBe('elicitation/create');
  expect(prompt.params).toEqual({
    message: ['delete_all_notes needs your approval', '  folder: "work", depth: 2', ...terms].join('\n'),
    requestedSchema: {
      type: 'object',
      required: ['approve'],
      properties: {
        approve: {
          type: 'boolean',
          default: false,
          title: 'Run delete_all_notes once',
          description: `delete_all_notes with folder: "work", depth: 2. ${terms.join(' ')}`,
        },
      },
    },
  });
  await client.ask('ping');
  expect(bench.calls()).toEqual([]);

  expect(textOf(await client.answer(prompt, YES))).toBe('ran delete_all_notes');
  client.send({ id: prompt.id, result: YES });
  await client.ask('ping');
  expect(bench.calls()).toEqual([{ name: 'delete_all_notes', arguments: { folder: 'work', depth: 2 } }]);
  expect(bench.received().join()).not.toContain(prompt.id);
  expect(bench.outcomes()).toEqual(['prompt', 'allow', 'already_answered']);
  expect((await client.call('delete_all_notes', { folder: 'work', depth: 2 })).method).toBe('elicitation/create');
});

test('only accept with true approves, and any other answer is final', async () => {
  const bench = makeBench();
  const client = await bench.connect();
  const answers = [
    ['"result":{"action":"decline","content":{"approve":true}}', 'declined'],
    ['"result":{"action":"accept","content":{"approve":false}}', 'declined'],
    ['"result":{"action":"cancel"}', 'cancelled'],
    ['"result":{"action":"accept"}', 'response_malformed'],
    ['"result":{"action":"accept","content":{}}', 'response_malformed'],
    ['"result":{"action":"accept","content":{"approve":"true"}}', 'response_malformed'],
    ['"result":{"action":"Accept","content":{"approve":true}}', 'response_malformed'],
    ['"result":{"action":"accept","content":{"approve":false,"approve":true}}', 'response_malformed'],
    ['"result":null', 'response_malformed'],
    ['"error":{"code":-32601,"message":"no"}', 'client_cannot_ask'],
    [`"error":null,"result":{"action":"decline"}`, 'declined'],
    [`"error":{"code":1,"message":"no"},"result":${JSON.stringify(YES)}`, 'client_cannot_ask'],
  ];
  for (const [answer, token] of answers) {
    const prompt = await client.call('delete_all_notes');
    client.write(`{"jsonrpc":"2.0","id":"${prompt.id}",${answer}}`);
    expect(tokenOf(await client.next()), answer).toBe(token);
    client.send({ id: prompt.id, result: YES });
  }
  await client.ask('ping');
  expect(bench.calls()).toEqual([]);
  expect(bench.verify().status).toBe(0);
});

test('a client that cannot ask is told so', async () => {
  const bench = makeBench();
  const client = bench.start();
  expect(tokenOf(await client.call('delete_all_notes'))).toBe('client_cannot_ask');
  for (const capabilities of [{}, { elicitation: { url: {} } }, null]) {
    await client.greet({ capabilities });
    expect(tokenOf(await client.call('delete_all_notes'))).toBe('client_cannot_ask');
  }
  expect(textOf(await client.call('read_notes'))).toBe('ran read_notes');
});

test('a call that its client cancels is withdrawn, with its prompt', async () => {
  const bench = makeBench();
  const client = await bench.connect();
  client.send({ id: 'x', method: 'tools/call', params: { name: 'delete_all_notes' } });
  const prompt = await client.next();
  client.send({ method: 'notifications/cancelled', params: { requestId: 'x' } });
  expect(await client.next()).toMatchObject({ method: 'notifications/cancelled', params: { requestId: prompt.id } });
  client.send({ id: prompt.id, result: YES });
  expect((await client.ask('ping')).result).toEqual({});
  expect(bench.received().map((line) => JSON.parse(line).method)).toEqual(['initialize', 'ping']);
  expect(bench.outcomes()).toEqual(['prompt', 'withdrawn', 'already_answered']);
});

test('the prompt hides nothing, or there is no prompt', async () => {
  const bench = makeBench();
  const client = await bench.connect();
  const args = { long: 'y'.repeat(50_000), 'a\nb': 'x\r\x1b[2J\u202e\u200b\u00a0\u3164\u{e0041}é', n: '1' };
  const { params } = await client.ask('tools/call', { name: 'delete_all_notes', arguments: args, force: true });
  const shown = [
    String.raw`"a\nb": "x\r\u001b[2J\u202e\u200b\u00a0\u3164\udb40\udc41é", n: "1"`,
    '(request field) force: true',
    `long: "${args.long}"`,
  ];
  expect(params.message.split('\n').slice(0, -2)).toEqual([
    'delete_all_notes needs your approval. If cut: donegate protect --pending',
    ...shown.map((line) => `  ${line}`),
  ]);
  expect(params.requestedSchema.properties.approve.description).toContain(shown.join(', '));

  const deep = `{"a":${'['.repeat(100_000)}${']'.repeat(100_000)}}`;
  const long = `{"a":"${'z'.repeat(200_000)}"}`;
  for (const text of ['[1]', '"x"', '{"a":9007199254740993}', '{"a":1e999}', '{"a":"\\ud800"}', deep, long]) {
    client.write(
      `{"jsonrpc":"2.0","id":0,"method":"tools/call","params":{"name":"delete_all_notes","arguments":${text}}}`,
    );
    expect(tokenOf(await client.next()), text.slice(0, 40)).toBe('unrenderable');
  }
  expect(bench.receipts()).toHaveLength(8);
  expect(bench.verify().status).toBe(0);
});

test('with no receipt, a call does not run', async () => {
  const bench = makeBench();
  const client = await bench.connect();
  const prompt = await client.call('delete_all_notes');
  renameSync(bench.receiptsDir, `${bench.receiptsDir}.moved`);
  writeFileSync(bench.receiptsDir, 'a file in the way');
  expect(tokenOf(await client.answer(prompt, YES))).toBe('receipt_failed');
  expect(tokenOf(await client.call('delete_all_notes'))).toBe('receipt_failed');
  expect(textOf(await client.call('read_notes'))).toBe('ran read_notes');
  expect(bench.calls()).toEqual([{ name: 'read_notes' }]);
});

function makeGate(client = { canAsk: true, mayAnswerAlone: false }, expiryMs = undefined) {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const [replies, forwarded] = [[], []];
  const gate = createGate({
    expiryMs,
    project: 'p',
    server: 's',
    writeReceipt() {},
    reply: (message) => replies.push(message),
    forward: (request) => forwarded.push(request),
    inspect: (then) => then(),
  });
  gate.greet(client);
  return {
    forwarded,
    hold() {
      gate.hold({ id: 1, method: 'tools/call', params: { name: 'drop' } });
      return replies.at(-1);
    },
    answer({ id }, result) {
      gate.takeAnswer({ id, result }, true);
      return replies.at(-1);
    },
  };
}

test('an approval lasts two minutes, also across a sleep of the machine', () => {
  const { hold, answer, forwarded } = makeGate();
  const [inTime, late] = [hold(), hold()];
  vi.advanceTimersByTime(119_999);
  answer(inTime, YES);
  vi.advanceTimersByTime(1);
  expect(tokenOf(answer(late, YES))).toBe('expired');
  const slept = hold();
  vi.setSystemTime(Date.now() + 120_000);
  expect(tokenOf(answer(slept, YES))).toBe('expired');
  expect(forwarded).toHaveLength(1);
});

test('an approval lasts as long as the user has set', () => {
  const { hold, answer, forwarded } = makeGate(undefined, 600_000);
  const [inTime, late] = [hold(), hold()];
  vi.advanceTimersByTime(599_999);
  answer(inTime, YES);
  vi.advanceTimersByTime(1);
  expect([tokenOf(answer(late, YES)), forwarded.length]).toEqual(['expired', 1]);
});

test('a clock turned back neither stretches an approval nor hides who said no', () => {
  const { hold, answer, forwarded } = makeGate({ canAsk: true, mayAnswerAlone: true });
  const [declined, late] = [hold(), hold()];
  vi.setSystemTime(Date.now() - 3_600_000);
  vi.advanceTimersByTime(1000);
  expect(tokenOf(answer(declined, { action: 'decline' }))).toBe('declined');
  vi.advanceTimersByTime(119_000);
  expect(tokenOf(answer(late, YES))).toBe('expired');
  expect(forwarded).toEqual([]);
});

test("a host's instant no is not put down to the user", () => {
  const { hold, answer } = makeGate({ canAsk: true, mayAnswerAlone: true });
  expect(tokenOf(answer(hold(), { action: 'decline' }))).toBe('client_cannot_ask');
  const prompt = hold();
  vi.advanceTimersByTime(1000);
  expect(tokenOf(answer(prompt, { action: 'decline' }))).toBe('declined');
});

test('at most 256 calls wait', () => {
  const replies = Array.from({ length: 257 }, makeGate().hold);
  expect(replies.at(-2).method).toBe('elicitation/create');
  expect(tokenOf(replies.at(-1))).toBe('too_many_pending');
});

test('the demo counts 0, 1 and 1, and then goes around the gate', () => {
  const { status, stdout } = makeBench().cli(['demo', 'mcp']);
  expect(stdout.match(/(?<=has run ).*/g)).toEqual([
    'before approval: 0',
    'after approval: 1',
    'after the replay: 1',
    'after that write: 1',
  ]);
  expect(stdout).toContain(String.raw`"buy milk\nwritten around the gate\n"`);
  expect(status).toBe(0);
});
