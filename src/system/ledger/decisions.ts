// decisions.jsonl: the guard's log. It explains verdicts and is never evidence, so it has no chain and no lock.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseJson } from '../text/json.ts';
import { readIfPresent } from './files.ts';
import type { RunRef } from './places.ts';

export const DECISIONS_VERSION = 1;

export interface Decision {
  at: string;
  tool: string;
  /** The command or path, with secrets masked. */
  subject: string;
  decision: 'allow' | 'deny';
  rule: string;
  detail?: string;
  lift?: string;
}

export function logDecision(run: RunRef, decision: Decision): void {
  const line = JSON.stringify({ v: DECISIONS_VERSION, ...decision });
  appendFileSync(join(run.dir, 'decisions.jsonl'), `${line}\n`, { mode: 0o600 });
}

/** A line that a crash tore is passed over. */
export function readDecisions(run: RunRef): Decision[] {
  const lines = readIfPresent(join(run.dir, 'decisions.jsonl'))?.toString().split('\n') ?? [];
  return lines.flatMap((line) => (parseJson(line) as Decision | undefined) ?? []);
}
