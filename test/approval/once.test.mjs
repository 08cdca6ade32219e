import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { verifyChain } from '../../src/approval/receipts/verify.ts';
import { readPublicKey } from '../../src/system/signing/keys.ts';
import { makeBench, textOf, tokenOf, YES } from './support.mjs';

const DIE_AT = fileURLToPath(new URL('die-at.cjs', import.meta.url));

test('killed at every step, a call runs at most once, and only after its receipt', async () => {
  const bench = makeBench();
  const answered = [];
  const ends = [];
  for (let step = 1; ends.at(-1) !== 'finished'; step++) {
    const client = await bench.connect({ nodeFlags: ['--require', DIE_AT], env: { DIE_AT: String(step) } });
    // Each new proxy is first given every yes that an earlier one was.
    for (const id of answered) client.send({ id, result: YES });
    const prompt = await client.call('delete_all_notes', { step });
    if (prompt) answered.push(prompt.id);
    const reply = prompt && (await client.answer(prompt, YES));
    client.child.stdin.end();
    const [, signal] = await client.exited;

    const runs = bench.calls().filter((call) => call.arguments.step === step).length;
    const allows = bench.receipts().filter((one) => one.arguments.step === step && one.decision === 'allow').length;
    expect(runs).toBeLessThanOrEqual(allows);
    expect(allows).toBeLessThanOrEqual(prompt ? 1 : 0);
    ends.push(!signal && reply ? 'finished' : runs ? 'ran' : allows ? 'spent' : prompt ? 'asked' : 'held');
  }
  expect([...new Set(ends)]).toEqual(['held', 'asked', 'spent', 'ran', 'finished']);
  expect(bench.calls()).toHaveLength(ends.filter((end) => /ran|finished/.test(end)).length);
  expect(verifyChain(bench.receiptsDir, readPublicKey(bench.publicKey))).toHaveLength(bench.receipts().length);
});

test('of 100 calls pending in each of three conversations, exactly the approved ones run', async () => {
  const bench = makeBench();
  const numbers = Array.from({ length: 100 }, (_, n) => n);
  const clients = await Promise.all([0, 1, 2].map(() => bench.connect()));
  const prompts = await Promise.all(
    clients.map(async (client, who) => {
      for (const n of numbers)
        client.send({ id: n, method: 'tools/call', params: { name: 'delete_all_notes', arguments: { who, n } } });
      const ids = [];
      for (const _ of numbers) ids.push((await client.next()).id);
      return ids;
    }),
  );
  expect(bench.calls()).toEqual([]);

  await Promise.all(
    clients.map(async (client, who) => {
      for (const id of prompts[(who + 1) % 3]) client.send({ id, result: YES });
      for (const n of numbers.map((index) => (index * 37) % 100)) {
        client.send({ id: prompts[who][n], result: n % 3 === who ? YES : { action: 'decline' } });
        client.send({ id: prompts[who][n], result: YES });
      }
      for (const _ of numbers) {
        const reply = await client.next();
        expect(tokenOf(reply) ?? textOf(reply)).toBe(reply.id % 3 === who ? 'ran delete_all_notes' : 'declined');
      }
      expect((await client.ask('ping')).result).toEqual({});
    }),
  );
  const ran = bench.calls().map((call) => call.arguments);
  expect(ran.sort((a, b) => a.n - b.n)).toEqual(numbers.map((n) => ({ who: n % 3, n })));
  expect(JSON.parse(bench.verify().stdout).receipts).toHaveLength(900);
});
