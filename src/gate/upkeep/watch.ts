// Follows a run by reading its folder. It writes nothing, and never looks into the hidden folder.

import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { fold } from '../../core/fold.ts';
import type { RunRecord } from '../../core/records.ts';
import { renderHostGone, renderLine, renderNews } from '../../report/watch.ts';
import { listFolder } from '../../system/disk.ts';
import { readIfPresent } from '../../system/ledger/files.ts';
import { readLedger } from '../../system/ledger/ledger.ts';
import { outputDir } from '../../system/ledger/places.ts';
import { quoteLines } from '../../system/text/plain.ts';
import { hasHostGone } from '../find-run.ts';
import type { Run } from '../run.ts';

const TICK_MS = 250;
const TICKS_PER_LOOK_AT_HOST = 20;
/** Of a check that prints faster than anyone reads, only the latest is shown. */
const MAX_BYTES_PER_TICK = 64 * 1024;

export interface Screen {
  /** Lines that stay. */
  add: (lines: string[]) => void;
  /** The line that is drawn over again. */
  show: (line: string) => void;
}

/** Returns the run once it waits or has ended. */
export async function watchRun(start: Run, screen: Screen): Promise<Run> {
  let run = { ...start, hasHostGone: false };
  let [head, seen] = ['', readLedger(start).length];
  const finished = new Set(start.state.checks.map(({ output }) => output));
  const tails = new Map<string, Tail>();
  const flush = (name: string): void => {
    screen.add(quoteLines(tails.get(name)?.(true) ?? []));
    tails.delete(name);
    finished.add(name);
  };
  for (let tick = 0; run.state.phase === 'running'; tick++) {
    // The ledger is read before the output, so that a check's result never comes ahead of its last lines.
    const latest = readIfPresent(join(run.dir, 'head'))?.toString() ?? '';
    const records: RunRecord[] = latest === head ? [] : readLedger(run);
    head = latest;
    for (const { name } of listFolder(outputDir(run)).filter((entry) => entry.name.endsWith('.log'))) {
      if (!finished.has(name) && !tails.has(name)) tails.set(name, follow(join(outputDir(run), name)));
    }
    if (records.length > 0) run = { ...run, state: fold(records) };
    if (tick === 0) screen.add([renderLine(run, Date.now())]);
    for (const record of records.slice(seen)) {
      if (record.type === 'checked' && record.run.output) flush(record.run.output);
      screen.add(record.type === 'continued' ? [renderLine(run, Date.now())] : renderNews(record));
    }
    seen = Math.max(seen, records.length);
    for (const tail of tails.values()) screen.add(quoteLines(tail(false)));

    const isGone = tick % TICKS_PER_LOOK_AT_HOST === 0 ? hasHostGone(run) : run.hasHostGone;
    if (isGone && !run.hasHostGone) screen.add([renderHostGone(run)]);
    run = { ...run, hasHostGone: isGone };
    screen.show(renderLine(run, Date.now()));
    if (run.state.phase === 'running') await sleep(TICK_MS);
  }
  return run;
}

/** Gives the whole lines that are new since the last call, and at the last call the rest. */
type Tail = (isLast: boolean) => string[];

/** The file is held open, since a copy without colours takes its place when the check ends. */
function follow(file: string): Tail {
  const descriptor = openSync(file, 'r');
  const decoder = new StringDecoder();
  let [offset, rest] = [0, ''];
  return (isLast) => {
    const { size } = fstatSync(descriptor);
    const from = Math.max(offset, size - MAX_BYTES_PER_TICK);
    const bytes = Buffer.alloc(Math.max(0, size - from));
    readSync(descriptor, bytes, 0, bytes.length, from);
    if (isLast) closeSync(descriptor);
    const lines = ((from > offset ? '…' : rest) + decoder.write(bytes)).split(/\r\n?|\n/);
    offset = size;
    rest = isLast ? '' : (lines.pop() ?? '').slice(0, MAX_BYTES_PER_TICK);
    return lines.map((line) => stripVTControlCharacters(line)).filter((line) => line.trim() !== '');
  };
}
