import { execFile, spawnSync } from 'node:child_process';
import { createPublicKey, verify } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { openChain } from '../../src/approval/receipts/chain.ts';
import { receiptName, seal } from '../../src/approval/receipts/receipt.ts';
import { loadSigner, publicKeyFile } from '../../src/system/signing/keys.ts';
import { signStatement } from '../../src/system/signing/statement.ts';
import { PLUGIN } from '../support/project.mjs';
import { makeBench, YES } from './support.mjs';

const edit = (file, change) => writeFileSync(file, change(readFileSync(file, 'utf8')));

/** Four receipts: prompt, allow, prompt, declined. */
async function makeChain() {
  const bench = makeBench();
  const client = await bench.connect();
  for (const answer of [YES, { action: 'decline' }])
    await client.answer(await client.call('delete_all_notes', { folder: 'é', 10: 1e21, 9: [0.1, null] }), answer);
  // A copy, to show that the checker needs nothing around it.
  const checker = join(bench.dir, 'check.mjs');
  cpSync(join(PLUGIN, 'bin/check-receipts.mjs'), checker);
  const check = (path) => spawnSync(process.execPath, [checker, path, '--key', bench.publicKey]).status;
  return { ...bench, check, keys: join(bench.dir, 'state/keys') };
}

test('both checkers accept a chain and a single receipt, and only with the right key', async () => {
  const { cli, verify, check, dir, receiptsDir, publicKey } = await makeChain();
  const { stdout } = cli(['verify', receiptsDir, '--key', publicKey]);
  expect(stdout).toContain('✔ verified: structure, signature, commitments, decision, chain\n');
  expect(stdout).toContain('delete_all_notes · block (declined)\nThis does not establish:\n  that a human answered');
  const one = join(receiptsDir, receiptName(2));
  expect(statSync(one).mode & 0o777).toBe(0o600);
  for (const file of [one, publicKey]) edit(file, (text) => `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`);
  expect(JSON.parse(verify(one).stdout)).toMatchObject({ verified: true, receipts: [{ decision: 'allow' }] });
  expect([check(receiptsDir), check(one), verify().status]).toEqual([0, 0, 0]);

  loadSigner(join(dir, 'other'));
  cpSync(publicKeyFile(join(dir, 'other')), publicKey);
  expect([verify().status, verify(one).status, check(receiptsDir), check(one)]).toEqual([1, 1, 1, 1]);
  expect(cli(['verify', one]).status).toBe(64);
  expect(cli(['verify', one, '--key', one]).status).toBe(65);
  expect(verify(join(dir, 'absent')).status).toBe(65);
});

test('both checkers catch each kind of tampering', async () => {
  const { verify, check, dir, receiptsDir, keys, receipts } = await makeChain();
  const copy = join(dir, 'copy');
  const at = (sequence) => join(copy, receiptName(sequence));
  const resign = (sequence, fields) => () => {
    const { signature: _, ...body } = receipts()[sequence - 1];
    writeFileSync(at(sequence), seal({ ...body, ...fields }, loadSigner(keys)));
  };
  const allowAgain = () => {
    const { approval, project, server, connection, tool, arguments: args, extras, facts } = receipts()[1];
    const binding = { approval, project, server, connection, tool, arguments: args, extras };
    openChain(copy, keys)(binding, facts, { decision: 'allow' });
  };
  const cases = [
    ['signature_invalid', () => edit(at(2), (text) => text.replace('é', 'e'))],
    ['structure_invalid', () => edit(at(2), (text) => text.replace('{', '{"tool":"read_notes",'))],
    ['structure_invalid', () => edit(at(2), (text) => text.slice(0, 99))],
    ['structure_invalid', () => edit(at(2), (text) => text.replace('"version":1', '"version":2'))],
    ['commitment_mismatch', resign(2, { arguments: {} })],
    ['commitment_mismatch', resign(2, { connection: 'another' })],
    ['decision_mismatch', resign(4, { decision: 'allow', token: undefined })],
    ['decision_mismatch', resign(2, { facts: { answer: { action: 'accept', approve: true }, waitedMs: 120_000 } })],
    ['decision_mismatch', allowAgain],
    ...[1, 2, 4].map((sequence) => ['chain_broken', () => rmSync(at(sequence))]),
    ['chain_broken', () => renameSync(at(4), at(3))],
    ['chain_broken', () => rmSync(join(copy, 'head.json'))],
    ['structure_invalid', () => renameSync(at(4), join(copy, 'head.json'))],
  ];
  for (const [fault, tamper] of cases) {
    rmSync(copy, { recursive: true, force: true });
    cpSync(receiptsDir, copy, { recursive: true });
    tamper();
    const { status, stdout } = verify(copy);
    expect([status, JSON.parse(stdout).fault, check(copy)], String(tamper)).toEqual([1, fault, 1]);
  }
});

test('later receipts do not cover up a deleted one', async () => {
  const bench = await makeChain();
  rmSync(join(bench.receiptsDir, receiptName(4)));
  await (await bench.connect()).call('delete_all_notes');
  expect(JSON.parse(bench.verify().stdout).detail).toBe('00000004.json: this receipt is missing');
});

test("a run's receipt is a DSSE envelope that verifies", () => {
  const { cli, verify: verifyPath, dir, publicKey } = makeBench();
  const keys = join(dir, 'state/keys');
  const file = join(dir, 'receipt.json');
  const statement = {
    subject: [{ name: 'tree', digest: { gitTree: 'abc' } }],
    predicateType: 'urn:test',
    predicate: {
      run: 'fix',
      finishedAt: 'noon',
      checks: [{ command: 'make', result: 'pass' }],
      consents: [{ id: 'c' }],
    },
  };
  const envelope = signStatement(keys, statement);
  const payload = Buffer.from(envelope.payload, 'base64');
  const framed = Buffer.from(`DSSEv1 28 application/vnd.in-toto+json ${payload.length} ${payload}`);
  const signature = Buffer.from(envelope.signatures[0].sig, 'base64');
  expect(verify(null, framed, createPublicKey(readFileSync(publicKey)), signature)).toBe(true);

  writeFileSync(file, JSON.stringify(envelope, null, 2));
  expect(cli(['verify', file, '--key', publicKey]).stdout.split('\n')).toEqual([
    '✔ verified: structure, signature',
    ...['subject tree gitTree abc', 'run fix', 'finished noon', 'check make: pass', 'consent c'].map(
      (line) => `  ${line}`,
    ),
    'This does not establish:',
    '  that the code is right',
    "  that the key was out of the agent's reach",
    '  that the user, and not a program, gave the consents',
    '',
  ]);
  for (const [fault, forged] of [
    ['signature_invalid', { ...envelope, payload: btoa(payload.toString().replace('make', 'true')) }],
    ['signature_invalid', { ...envelope, signatures: [] }],
    ['signature_invalid', signStatement(join(dir, 'other'), statement)],
    ['structure_invalid', signStatement(keys, { ...statement, subject: [] })],
  ]) {
    writeFileSync(file, JSON.stringify(forged));
    expect(verifyPath(file)).toMatchObject({ status: 1, stdout: expect.stringContaining(fault) });
  }
});

test('processes that need the key at the same moment agree on one', async () => {
  const { dir } = makeBench();
  const [outfile, keys] = [join(dir, 'keys.cjs'), join(dir, 'keys')];
  buildSync({ entryPoints: [join(PLUGIN, 'src/system/signing/keys.ts')], bundle: true, platform: 'node', outfile });
  const script = `const { loadSigner } = require(process.argv[1]);
    setTimeout(() => console.log(loadSigner(process.argv[2]).keyId), ${Date.now() + 1000} - Date.now())`;
  const start = () => promisify(execFile)(process.execPath, ['-e', script, outfile, keys]);
  const ids = (await Promise.all(Array.from({ length: 6 }, start))).map(({ stdout }) => stdout.trim());
  expect(new Set(ids)).toEqual(new Set([loadSigner(keys).keyId]));
  expect(readdirSync(keys).map((name) => statSync(join(keys, name)).mode & 0o777)).toEqual([0o600, 0o600]);
});
