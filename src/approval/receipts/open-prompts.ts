import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { readIfPresent } from '../../system/ledger/files.ts';
import { parseJson } from '../../system/text/json.ts';
import { DEFAULT_EXPIRY_MS, MAX_EXPIRY_MS } from '../expiry.ts';
import { findLast } from './chain.ts';
import { Receipt, receiptName } from './receipt.ts';

/** The prompts in the chains under `root` that have neither been settled nor run out. */
export function listOpenPrompts(root: string): Receipt[] {
  const chains = existsSync(root) ? readdirSync(root, { withFileTypes: true }) : [];
  const recent = chains.flatMap((entry) => (entry.isDirectory() ? readRecent(join(root, entry.name)) : []));
  const settled = new Set(recent.filter(({ decision }) => decision !== 'prompt').map(({ approval }) => approval));
  return recent.filter(
    (each) => !settled.has(each.approval) && ageOf(each) <= (each.facts.expiryMs ?? DEFAULT_EXPIRY_MS),
  );
}

function ageOf({ at }: Receipt): number {
  return Date.now() - Date.parse(at);
}

function readRecent(dir: string): Receipt[] {
  const recent: Receipt[] = [];
  for (let { sequence } = findLast(dir); ; sequence--) {
    const receipt = parseJson(String(readIfPresent(join(dir, receiptName(sequence)))));
    if (!v.is(Receipt, receipt) || ageOf(receipt) > MAX_EXPIRY_MS) return recent.reverse();
    recent.push(receipt);
  }
}
