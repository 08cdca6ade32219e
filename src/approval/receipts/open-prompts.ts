import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { readIfPresent } from '../../system/ledger/files.ts';
import { parseJson } from '../../system/text/json.ts';
import { APPROVAL_MS } from '../decide.ts';
import { findLast } from './chain.ts';
import { Receipt, receiptName } from './receipt.ts';

/** The prompts in the chains under `root` that have neither been settled nor run out. */
export function listOpenPrompts(root: string): Receipt[] {
  const chains = existsSync(root) ? readdirSync(root, { withFileTypes: true }) : [];
  const recent = chains.flatMap((entry) => (entry.isDirectory() ? readRecent(join(root, entry.name)) : []));
  const settled = new Set(recent.filter(({ decision }) => decision !== 'prompt').map(({ approval }) => approval));
  return recent.filter(({ approval }) => !settled.has(approval));
}

function readRecent(dir: string): Receipt[] {
  const recent: Receipt[] = [];
  for (let { sequence } = findLast(dir); ; sequence--) {
    const receipt = parseJson(String(readIfPresent(join(dir, receiptName(sequence)))));
    if (!v.is(Receipt, receipt) || Date.now() - Date.parse(receipt.at) > APPROVAL_MS) return recent.reverse();
    recent.push(receipt);
  }
}
