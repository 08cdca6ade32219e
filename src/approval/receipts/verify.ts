import type { KeyObject } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import * as v from 'valibot';
import { attempt } from '../../system/errors.ts';
import { digest } from '../../system/ledger/digest.ts';
import { canonicalJson } from '../../system/signing/statement.ts';
import { decodeText } from '../../system/text/decode.ts';
import { isRecord, parseJson } from '../../system/text/json.ts';
import { decide } from '../decide.ts';
import { commitTo, HEAD_FILE, Head, isSignedBy, Receipt, receiptName, VERSION } from './receipt.ts';

const MAX_FILE_BYTES = 32_000_000;

export type Summary = Pick<Receipt, 'sequence' | 'at' | 'server' | 'tool' | 'decision' | 'token'>;

export class Unverified extends Error {
  constructor(
    readonly fault: string,
    file: string,
    detail: string,
  ) {
    super(`${basename(file)}: ${detail}`);
  }
}

export function readDocument(file: string): { text: string; value: unknown } {
  const stats = statSync(file);
  if (!stats.isFile() || stats.size > MAX_FILE_BYTES)
    throw new Unverified('structure_invalid', file, `a receipt is a file of at most ${MAX_FILE_BYTES / 1e6} MB`);
  const text = decodeText(readFileSync(file)).trim();
  return { text, value: parseJson(text) };
}

export function verifyReceipt(file: string, key: KeyObject): Summary {
  return summarize(checkReceipt(file, key));
}

export function verifyChain(dir: string, key: KeyObject): Summary[] {
  const names = readdirSync(dir).filter((name) => /^[^.].*\.json$/.test(name) && name !== HEAD_FILE);
  if (names.length === 0) throw new Unverified('no_receipts', dir, 'no receipt lies directly in this folder');
  const digests: (string | null)[] = [null];
  /** For each approval, the binding of its prompt while that is open. */
  const prompts = new Map<string, string | null>();
  const summaries = names.map((_, index) => {
    const file = join(dir, receiptName(index + 1));
    if (!existsSync(file)) throw new Unverified('chain_broken', file, 'this receipt is missing');
    const receipt = checkReceipt(file, key);
    const { approval, commitments, decision } = receipt;
    if (receipt.sequence !== index + 1 || receipt.previous !== digests[index])
      throw new Unverified('chain_broken', file, 'it does not follow the receipt before it');
    if (decision === 'allow' && prompts.get(approval) !== commitments.binding)
      throw new Unverified('decision_mismatch', file, 'it allows a call that had no open prompt');
    prompts.set(approval, decision === 'prompt' && !prompts.has(approval) ? commitments.binding : null);
    digests.push(digest(canonicalJson(receipt)));
    return summarize(receipt);
  });
  const file = join(dir, HEAD_FILE);
  if (!existsSync(file)) throw new Unverified('chain_broken', file, 'it is missing, so the last receipts may be too');
  const head = readSigned(file, Head, key);
  // A live proxy may have added receipts since the folder was listed.
  if (head.sequence > names.length && existsSync(join(dir, receiptName(names.length + 1))))
    return verifyChain(dir, key);
  if (digests[head.sequence] !== head.digest)
    throw new Unverified('chain_broken', file, `the receipt that it names, ${receiptName(head.sequence)}, is not here`);
  return summaries;
}

function checkReceipt(file: string, key: KeyObject): Receipt {
  const receipt = readSigned(file, Receipt, key);
  if (canonicalJson(commitTo(receipt)) !== canonicalJson(receipt.commitments))
    throw new Unverified('commitment_mismatch', file, 'its call is not the one that it commits to');
  const { decision, token } = decide(receipt.facts);
  if (decision !== receipt.decision || token !== receipt.token)
    throw new Unverified('decision_mismatch', file, `its facts lead to ${token ?? decision}`);
  return receipt;
}

function readSigned<T extends Receipt | Head>(file: string, schema: v.GenericSchema<T>, key: KeyObject): T {
  const { text, value } = readDocument(file);
  const invalid = (detail: string): Error => new Unverified('structure_invalid', file, detail);
  if (!isRecord(value)) throw invalid('it is not a JSON object');
  if (typeof value.version === 'number' && value.version > VERSION)
    throw invalid('a newer donegate wrote it. Upgrade donegate');
  const { issues, output, success } = v.safeParse(schema, value, { abortEarly: true });
  if (!success) throw invalid(`at ${v.getDotPath(issues[0])}: ${issues[0].message}`);
  if (attempt(() => canonicalJson(value)) !== text)
    throw invalid('it is not canonical JSON, so it was edited or reformatted');
  if (!isSignedBy(output, key))
    throw new Unverified('signature_invalid', file, 'it was changed, or another key signed it');
  return output;
}

function summarize({ sequence, at, server, tool, decision, token }: Receipt): Summary {
  return { sequence, at, server, tool, decision, token };
}
