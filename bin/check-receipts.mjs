#!/usr/bin/env node
// Checks approval receipts with nothing but Node. It shares no code with the gate, so copy it anywhere and read it.
// Usage: node check-receipts.mjs RECEIPT_OR_FOLDER --key PUBLIC_KEY.pem
import { createHash, createPublicKey, verify } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

const TEXT_FIELDS = ['at', 'approval', 'project', 'server', 'connection', 'tool'];

const sha256 = (text) => createHash('sha256').update(text).digest('hex');

/** RFC 8785. JavaScript already writes strings and numbers, and sorts keys, as it asks. */
function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  if (value === null || typeof value !== 'object') return JSON.stringify(value);
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`)}}`;
}

function demand(condition, file, fault) {
  if (!condition) throw new Error(`${file}: ${fault}`);
}

function readSigned(file, format, key) {
  demand(existsSync(file), file, 'it is missing');
  const text = readFileSync(file, 'utf8').trim();
  const document = JSON.parse(text);
  demand(document?.format === format && document.version === 1, file, `it is not a ${format} of version 1`);
  demand(canonical(document) === text, file, 'it is not canonical JSON');
  const { signature, ...body } = document;
  const isSigned =
    /^[0-9a-f]{128}$/.test(signature) && verify(null, Buffer.from(canonical(body)), key, Buffer.from(signature, 'hex'));
  demand(isSigned, file, 'it was changed, or another key signed it');
  return document;
}

/** The decision, or the token of a block. */
function replay({ obstacle, answer, waitedMs, expiryMs = 120_000 }) {
  if (obstacle) return obstacle;
  if (!(waitedMs < expiryMs)) return 'expired';
  if (!answer) return 'prompt';
  if (answer.action === 'accept' && typeof answer.approve === 'boolean') return answer.approve ? 'allow' : 'declined';
  if (answer.action === 'decline') return 'declined';
  return answer.action === 'cancel' ? 'cancelled' : 'response_malformed';
}

function checkReceipt(file, key) {
  const receipt = readSigned(file, 'donegate-approval-receipt', key);
  const { approval, project, server, connection, tool, extras, commitments, facts, decision, token } = receipt;
  demand(facts && TEXT_FIELDS.every((field) => typeof receipt[field] === 'string'), file, 'a field is missing');
  const args = sha256(canonical(receipt.arguments));
  const binding = sha256(canonical([approval, project, server, connection, tool, args, extras]));
  demand(commitments?.arguments === args && commitments.binding === binding, file, 'a commitment does not match');
  const outcome = replay(facts);
  const isReplayed = /^(prompt|allow)$/.test(outcome)
    ? decision === outcome
    : decision === 'block' && token === outcome;
  demand(isReplayed, file, `its facts lead to ${outcome}`);
  return receipt;
}

function checkChain(dir, key) {
  const count = readdirSync(dir).filter((name) => /^(?!head\.json$)[^.].*\.json$/.test(name)).length;
  demand(count > 0, dir, 'it holds no receipts');
  const links = [null];
  const latest = new Map();
  for (let sequence = 1; sequence <= count; sequence++) {
    const file = join(dir, `${String(sequence).padStart(8, '0')}.json`);
    const receipt = checkReceipt(file, key);
    demand(receipt.sequence === sequence && receipt.previous === links.at(-1), file, 'it breaks the chain');
    const step = `${receipt.decision} ${receipt.commitments.binding}`;
    const before = latest.get(receipt.approval);
    if (receipt.decision === 'prompt') demand(!before, file, 'it opens an approval for a second time');
    if (receipt.decision === 'allow') demand(before === step.replace('allow', 'prompt'), file, 'it had no open prompt');
    latest.set(receipt.approval, step);
    links.push(sha256(canonical(receipt)));
  }
  const head = readSigned(join(dir, 'head.json'), 'donegate-approval-head', key);
  demand(links[head.sequence] === head.digest, dir, `receipt ${head.sequence}, which the head names, is missing`);
  return `a chain of ${count}`;
}

const [path, flag, keyFile, ...extra] = process.argv.slice(2);
if (flag !== '--key' || !keyFile || extra.length > 0) {
  console.error('Usage: node check-receipts.mjs RECEIPT_OR_FOLDER --key PUBLIC_KEY.pem');
  process.exit(64);
}
try {
  const key = createPublicKey(readFileSync(keyFile, 'utf8').trim());
  const what = statSync(path).isDirectory() ? checkChain(path, key) : `one ${checkReceipt(path, key).decision} receipt`;
  console.log(`verified: ${what}\nThis does not establish that a human answered, or that the key was kept safe.`);
} catch (error) {
  console.log(`not verified: ${error.message.replace(/\p{Cc}/gu, ' ')}`);
  process.exitCode = 1;
}
