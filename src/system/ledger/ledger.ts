// ledger.jsonl: one record a line, each ending in a hash of itself and of the line before.
// `head` repeats the last line, because a chain alone cannot show that its end was cut off.
import { closeSync, copyFileSync, fsyncSync, ftruncateSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Origin, RULES_VERSION, type RunEvent, type RunRecord } from '../../core/records.ts';
import { InputError } from '../errors.ts';
import { digest } from './digest.ts';
import { readIfPresent, replaceFile } from './files.ts';
import type { RunRef } from './places.ts';

export const LEDGER_VERSION = 1;

export type Entry = RunEvent & Origin;

/** A run that a newer build wrote. */
export class UnknownVersionError extends InputError {}

interface Chain {
  records: RunRecord[];
  /** The hash of the last sound line. */
  hash: string;
  /** How many bytes of the file are sound. */
  soundBytes: number;
  /** A last line that a crash tore, made whole again from `head`. */
  restored?: string;
  damage?: string;
}

const LINE_FEED = 10;
const SEAL_LENGTH = sealOf('0'.repeat(64)).length;
const NO_RECORDS: Chain = { records: [], hash: '', soundBytes: 0 };

let lastRead: { bytes: Buffer; chain: Chain } | undefined;

/** A ledger that was tampered with reads as its sound part, then a `damage_found` record. */
export function readLedger(run: RunRef): RunRecord[] {
  const chain = readChain(run);
  return withDamage(chain.records.length > 0 ? chain : { damage: 'it is empty or gone', ...chain });
}

/**
 * Appends what `choose` returns for the records so far, and returns them all. Callers hold the run's lock.
 * The first write to a damaged ledger keeps a copy of it, and makes the damage part of the record.
 */
export function appendToLedger(run: RunRef, choose: (records: RunRecord[]) => Entry[]): RunRecord[] {
  const file = join(run.dir, 'ledger.jsonl');
  const chain = readChain(run);
  const records = withDamage(chain);
  const entries = choose(records);
  if (entries.length === 0) return records;
  if (chain.damage && readIfPresent(file)) copyFileSync(file, join(run.dir, `ledger.damaged-${Date.now()}.jsonl`));

  const at = new Date().toISOString();
  const all = [...records, ...entries.map((entry, index) => ({ seq: records.length + index + 1, at, ...entry }))];
  const lines = chain.restored ? [chain.restored] : [];
  let { hash } = chain;
  for (const record of all.slice(chain.records.length)) {
    const body = JSON.stringify({ v: LEDGER_VERSION, ...record }).slice(0, -1);
    hash = digest(hash + body);
    lines.push(body + sealOf(hash));
  }
  const descriptor = openSync(file, 'a', 0o600);
  try {
    ftruncateSync(descriptor, chain.soundBytes);
    writeFileSync(descriptor, `${lines.join('\n')}\n`);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
  replaceFile(join(run.dir, 'head'), lines.at(-1) ?? '');
  return all;
}

function readChain(run: RunRef): Chain {
  // The head is written last and read first, so a reader that takes no lock never finds it ahead.
  const head = readIfPresent(join(run.dir, 'head'))?.toString() ?? '';
  const bytes = readIfPresent(join(run.dir, 'ledger.jsonl')) ?? Buffer.alloc(0);
  refuseUnknownVersion(run, bytes.toString('latin1', 0, 500), head);

  const chain = readSoundPart(bytes);
  const { length } = chain.records;
  const rest = bytes.subarray(chain.soundBytes);
  if (rest.includes('\n')) return { ...chain, damage: `line ${length + 1} was edited, dropped or moved` };
  if (rest.length > 0 && extend(chain, head)) return { ...chain, restored: head };
  const headSeq = Number(/^{"v":\d+,"seq":(\d+)/.exec(head)?.[1] ?? 0);
  if (headSeq > length) return { ...chain, damage: `the lines after line ${length} were dropped` };
  if (headSeq > 0 && bytes.lastIndexOf(`${head}\n`) < 0) return { ...chain, damage: `line ${headSeq} was replaced` };
  return chain;
}

/** A hook reads the ledger before each append. Lines that are byte for byte as it last read them are not read again. */
function readSoundPart(bytes: Buffer): Chain {
  const known = lastRead?.bytes.equals(bytes.subarray(0, lastRead.bytes.length)) ? lastRead.chain : NO_RECORDS;
  const chain = { ...known, records: [...known.records] };
  for (;;) {
    const end = bytes.indexOf(LINE_FEED, chain.soundBytes);
    if (end < 0 || !extend(chain, bytes.toString('utf8', chain.soundBytes, end))) break;
    chain.soundBytes = end + 1;
  }
  lastRead = { bytes: bytes.subarray(0, chain.soundBytes), chain };
  return { ...chain, records: [...chain.records] };
}

function extend(chain: Chain, line: string): boolean {
  const hash = digest(chain.hash + line.slice(0, -SEAL_LENGTH));
  if (!line.endsWith(sealOf(hash))) return false;
  chain.records.push(JSON.parse(line));
  chain.hash = hash;
  return true;
}

function sealOf(hash: string): string {
  return `,"hash":"${hash}"}`;
}

function refuseUnknownVersion({ name }: RunRef, first: string, last: string): void {
  const format = Math.max(...[first, last].map((line) => Number(/^{"v":(\d+)/.exec(line)?.[1] ?? 0)));
  const rules = Number(/"type":"started","rules":(\d+)/.exec(first)?.[1] ?? 0);
  if (format <= LEDGER_VERSION && rules <= RULES_VERSION) return;
  throw new UnknownVersionError(
    `The run ${name} has ledger format ${format} and rules version ${rules}; this donegate knows format ` +
      `${LEDGER_VERSION} and rules version ${RULES_VERSION}. Upgrade donegate to go on with it. The run is untouched.`,
  );
}

function withDamage({ records, damage }: Chain): RunRecord[] {
  if (!damage) return records;
  const at = records.at(-1)?.at ?? new Date(0).toISOString();
  return [
    ...records,
    { seq: records.length + 1, at, voice: 'gate', via: 'ledger', type: 'damage_found', detail: damage },
  ];
}
