// A recheck is a throwaway run: its records live in memory, and its files in a temporary folder.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { CheckRun } from '../../core/evidence.ts';
import { fold } from '../../core/fold.ts';
import type { Reason } from '../../core/reasons.ts';
import type { GateEvent, RunEvent, Start } from '../../core/records.ts';
import type { Plan } from '../../core/spec.ts';
import { newRunDir } from '../../system/ledger/catalog.ts';
import type { TestResult } from '../../toolchains/test-result.ts';
import type { Run } from '../run.ts';

/** What is being judged. It follows from the two commits and the flags, so every shard must have the same. */
export interface Job {
  commits: { base: string; head: string };
  start: Start;
  tree: string;
  planned: { plan?: Plan; problems: string[] };
  /** The plan's commands that may run. */
  allowed: string[];
  accepted: string[];
  /** How the spec and the plan differ from the base's. */
  specChanges: (Pick<Reason, 'detail' | 'lines'> & { file: string })[];
}

export interface Slot {
  index: number;
  total: number;
}

/** One machine's share of a job. A recheck without --shard is shard 1 of 1. */
export interface Shard extends Slot {
  job: Job;
  notes: string[];
  /** Its ledger, after the records that follow from the job. */
  records: GateEvent[];
  /** The lists of tests that those records name, by those names. */
  testLists: Record<string, TestResult[] | undefined>;
}

export type Place = Pick<Run, 'name' | 'workdir' | 'dir'>;

/** The run as it stands after these records. */
export function runOf(place: Place, job: Job, records: GateEvent[] = []): Run {
  const { start, tree, planned, allowed } = job;
  const events: RunEvent[] = [
    { type: 'started', ...start },
    { type: 'planned', ...planned },
    { type: 'preflighted', preflight: { plan: planned.plan?.digest ?? '', plain: allowed, tools: [] } },
    { type: 'looked', isPass: true, tree, input: tree, hasCodeChanged: false },
    ...records,
  ];
  const at = new Date(0).toISOString();
  return {
    ...place,
    state: fold(events.map((event, index) => ({ ...event, seq: index + 1, at, voice: 'gate', via: 'recheck' }))),
  };
}

/** A recheck is one look. What ran on the base comes before it, as at the start of a run. */
export function checked(run: CheckRun): GateEvent {
  return { type: 'checked', round: run.purpose === 'base' ? 0 : 1, run };
}

export async function inTemporaryPlace<T>(workdir: string, use: (place: Place) => T | Promise<T>): Promise<T> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'donegate-recheck-')));
  const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
  const leave = (signal: (typeof signals)[number]): void => {
    try {
      remove();
    } finally {
      process.exit(128 + constants.signals[signal]);
    }
  };
  for (const signal of signals) process.on(signal, leave);
  try {
    return await use({ name: 'recheck', workdir, dir: newRunDir(folder) });
  } finally {
    remove();
    for (const signal of signals) process.off(signal, leave);
  }
}
