import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRelay } from '../../src/approval/relay.ts';
import { parseSelector } from '../../src/approval/selection.ts';
import { listTools } from '../../src/approval/tools.ts';
import { encode, makeBench, tokenOf } from './support.mjs';

const selects = (text, name, args) => parseSelector(text).namesTool(name) && parseSelector(text).mayMatch(args);

test.for([
  ['drop', 'drop', undefined, true],
  ['drop', 'drop_all', undefined, false],
  ['db.drop', 'db_drop', undefined, false],
  ['drop_*', 'drop_all', {}, true],
  ['drop_*', 'undrop_all', {}, false],
  ['*', '.a/../b', {}, true],
  ['*', '', {}, true],
  ['*', '..', {}, true],
  ['{drop,wipe}_*', 'wipe_disk', {}, true],
  ['drop?env=prod', 'drop', { env: 'prod' }, true],
  ['drop?env="prod"', 'drop', { env: 'prod' }, true],
  ['drop?env=prod', 'drop', { env: 'dev' }, false],
  ['drop?env=prod', 'keep', { env: 'prod' }, false],
  ['drop?env=prod', 'drop', {}, true],
  ['drop?env=prod', 'drop', 'env=dev', true],
  ['drop?env=prod', 'drop', { env: null }, true],
  ['drop?env=prod', 'drop', { env: ['dev'] }, true],
  ['drop?env=prod', 'drop', { env: 'dev', ENV: 'prod' }, true],
  ['drop?n=1.0', 'drop', { n: 1 }, true],
  ['drop?n=1', 'drop', { n: 2 }, false],
  ['drop?n=1', 'drop', { n: '2' }, true],
  ['drop?force=true', 'drop', { force: false }, false],
  ['drop?force=true', 'drop', { force: 0 }, true],
  ['drop?where=null', 'drop', { where: {} }, true],
  ['drop?q=a=b?c', 'drop', { q: 'a' }, false],
  ['drop?path~"/prod/*.db"', 'drop', { path: '/prod/a/\n.db' }, true],
  ['drop?path~/prod/*.db', 'drop', { path: '/dev/a.db' }, false],
  ['drop?env=prod', 'drop', { env: 'PROD ' }, true],
  ['drop?path~/prod/*.db', 'drop', { path: '/dev/../prod/a.db' }, true],
  ['drop?path~/prod/*.db', 'drop', { path: 'a.db' }, true],
  ['drop?path=/prod', 'drop', { path: '//prod/' }, true],
  ['drop?path~"ab*bc"', 'drop', { path: 'abc' }, false],
  ['drop?path~"/prod/*"', 'drop', { path: 7 }, true],
])('%s on %s %j: %s', ([text, name, args, expected]) => {
  expect(selects(text, name, args)).toBe(expected);
});

test.for(['', 'a,b', 'a b', 'a?', 'a?b', 'a?b=', '?b=1', 'a=1', 'a?b="x', "a?b='x'", 'a?b=[1]', 'a?b==1', 'a?b!=1'])(
  'the selector %j is refused',
  (text) => expect(() => parseSelector(text)).toThrow('Cannot read --guard'),
);

test('a pattern agrees with its regular expression', () => {
  const word = (letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 6 });
  const property = fc.property(word('ab*'), word('ab'), (pattern, value) => {
    expect(selects(`t?v~"${pattern}"`, 't', { v: value })).toBe(
      RegExp(`^${pattern.replaceAll('*', '.*')}$`).test(value),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('--guard takes several selectors, and may be repeated', async () => {
  const client = await makeBench().connect({ flags: ['--guard', 'a', 'b?x=1', '--guard=c*'] });
  const asked = [];
  for (const [name, x] of [['a'], ['b', 1], ['b', 2], ['cd'], ['d']])
    asked.push('method' in (await client.call(name, { x })));
  expect(asked).toEqual([true, true, false, true, false]);
});

test('--guard-writes passes only what the server marks read-only now', async () => {
  const bench = makeBench();
  const list = (hints) => {
    const tools = Object.entries(hints).map(([name, readOnlyHint]) => ({ name, annotations: { readOnlyHint } }));
    writeFileSync(join(bench.dir, 'tools.json'), JSON.stringify(tools));
  };
  list({ a: false, b: 'true', c: undefined, d: true });
  const client = await bench.connect({ flags: ['--guard-writes'] });
  const asked = [];
  for (const name of 'abcde') asked.push('method' in (await client.call(name)));
  expect(asked).toEqual([true, true, true, false, true]);

  list({ d: false });
  await client.ask('test/say', { line: encode({ method: 'notifications/tools/list_changed' }) });
  await client.next();
  expect((await client.call('d')).method).toBe('elicitation/create');
});

test('a list of tools that a change has overtaken lets nothing pass', async () => {
  const [toClient, toServer] = [[], []];
  const setup = { selection: { guards: [], guardsWrites: true }, selfAnsweringClients: [], writeReceipt() {} };
  const collect = (list) => (line) => list.push(JSON.parse(line));
  const relay = createRelay(setup, collect(toClient), collect(toServer));
  relay.fromClient(encode({ id: 1, method: 'tools/call', params: { name: 'a' } }));
  relay.fromServer(
    encode({ id: toServer[0].id, result: { tools: [{ name: 'a', annotations: { readOnlyHint: true } }] } }),
  );
  relay.fromServer(encode({ method: 'notifications/tools/list_changed' }));
  await expect.poll(relay.isIdle).toBe(true);
  expect(tokenOf(toClient.at(-1))).toBe('client_cannot_ask');
});

test.for([
  ['goes on', { tools: [{ name: 'b' }] }, 'ab'],
  ['starts again', { tools: [{ name: 'a' }], nextCursor: '' }, 'a'],
])('after an empty cursor, a server that %s has each tool listed once', async ([, second, names]) => {
  const first = { tools: [{ name: 'a' }], nextCursor: '' };
  const tools = await listTools(async (_, { cursor }) => (cursor === '' ? second : first));
  expect(tools.map(({ name }) => name).join('')).toBe(names);
});

test('a server that refuses its own empty cursor has ended its list', async () => {
  const first = { tools: [{ name: 'a' }], nextCursor: '' };
  const tools = await listTools((_, { cursor }) =>
    cursor === '' ? Promise.reject(new Error('no')) : Promise.resolve(first),
  );
  expect(tools.map(({ name }) => name)).toEqual(['a']);
});
