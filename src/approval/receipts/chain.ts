// Appends to a folder of receipts that several proxies may share. There is no lock for a killed one to leave behind:
// a receipt takes its number by a hard link, which only one writer can make.

import { closeSync, existsSync, fsyncSync, openSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { digest } from '../../system/ledger/digest.ts';
import { makePrivateDir, readIfPresent } from '../../system/ledger/files.ts';
import { createDurably, replaceDurably } from '../../system/signing/durable.ts';
import { loadSigner, type Signer } from '../../system/signing/keys.ts';
import { parseJson } from '../../system/text/json.ts';
import type { CallDecision, Facts } from '../decide.ts';
import { type Binding, commitTo, HEAD_FILE, HEAD_FORMAT, Head, RECEIPT_FORMAT, receiptName, seal } from './receipt.ts';

type Link = Pick<Head, 'sequence' | 'digest'>;

/** Returns once the receipt is on disk, and throws if it is not. */
export type WriteReceipt = (binding: Binding, facts: Facts, verdict: CallDecision) => void;

const START: Link = { sequence: 0, digest: null };

export function openChain(dir: string, keysDir: string): WriteReceipt {
  let signer: Signer | undefined;
  return (binding, facts, verdict) => {
    signer ??= loadSigner(keysDir);
    const head = join(makePrivateDir(dir), HEAD_FILE);
    // So that no kill can leave a receipt with no head.
    if (!existsSync(head)) createDurably(head, seal({ format: HEAD_FORMAT, ...START }, signer));
    const body = { format: RECEIPT_FORMAT, ...binding, commitments: commitTo(binding), facts, ...verdict };
    for (;;) {
      const last = findLast(dir);
      const sequence = last.sequence + 1;
      const text = seal({ ...body, sequence, previous: last.digest, at: new Date().toISOString() }, signer);
      if (!createDurably(join(dir, receiptName(sequence)), text)) continue;
      syncFolder(dir);
      advanceHead(dir, { sequence, digest: digest(text) }, signer);
      return;
    }
  };
}

/** A slower writer may put back an older head, so each writer looks again after its own. */
function advanceHead(dir: string, link: Link, signer: Signer): void {
  replaceDurably(join(dir, HEAD_FILE), seal({ format: HEAD_FORMAT, ...link }, signer));
  if (existsSync(join(dir, receiptName(link.sequence + 1)))) advanceHead(dir, findLast(dir), signer);
}

/** Starts from the head, so that a deleted receipt's number is not used again. */
export function findLast(dir: string): Link {
  const head = parseJson(String(readIfPresent(join(dir, HEAD_FILE))));
  let last: Link = v.is(Head, head) ? head : START;
  for (;;) {
    const next = readIfPresent(join(dir, receiptName(last.sequence + 1)));
    if (!next) return last;
    last = { sequence: last.sequence + 1, digest: digest(next.toString().trim()) };
  }
}

function syncFolder(dir: string): void {
  const descriptor = openSync(dir, 'r');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
