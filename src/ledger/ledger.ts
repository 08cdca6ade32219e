// ledger.jsonl: one record a line, each ending in a hash of itself and of the line before.
// `head` repeats the last line, because a chain alone cannot show that its end was cut off.
import { closeSync, copyFileSync, fsyncSync, ftruncateSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../run/errors.ts';
import { type Origin, RULES_VERSION, type RunEvent, type RunRecord } from '../run/records.ts';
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

const SEAL = /,"hash":"([0-9a-f]{64})"}$/;

/** A ledger that was tampered with reads as its sound part, then a `damage_found` record. */
export function readLedger(run: RunRef): RunRecord[] {
  return withDamage(readChain(run));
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
    lines.push(`${body},"hash":"${hash}"}`);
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
  const lines = (readIfPresent(join(run.dir, 'ledger.jsonl'))?.toString() ?? '').split('\n');
  const torn = lines.pop();
  refuseUnknownVersion(run, lines[0], head);

  const chain: Chain = { records: [], hash: '', soundBytes: 0 };
  for (const line of lines) {
    if (!extend(chain, line))
      return { ...chain, damage: `line ${chain.records.length + 1} was edited, dropped or moved` };
    chain.soundBytes += Buffer.byteLength(line) + 1;
  }
  if (torn && extend(chain, head)) return { ...chain, restored: head };
  const headSeq = Number(/^{"v":\d+,"seq":(\d+)/.exec(head)?.[1] ?? 0);
  if (headSeq > lines.length) return { ...chain, damage: `the lines after line ${lines.length} were dropped` };
  if (headSeq > 0 && lines[headSeq - 1] !== head) return { ...chain, damage: `line ${headSeq} was replaced` };
  return chain;
}

function extend(chain: Chain, line: string): boolean {
  const seal = SEAL.exec(line);
  if (!seal?.[1] || digest(chain.hash + line.slice(0, seal.index)) !== seal[1]) return false;
  chain.records.push(JSON.parse(line));
  chain.hash = seal[1];
  return true;
}

function refuseUnknownVersion({ name }: RunRef, first = '', last = ''): void {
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
