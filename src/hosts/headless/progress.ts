// Follows a run's ledger, and tells what is new in it.
import { join } from 'node:path';
import type { Purpose } from '../../core/evidence.ts';
import { fold } from '../../core/fold.ts';
import { count, describeResult } from '../../core/phrases.ts';
import type { RunRecord } from '../../core/records.ts';
import type { Run } from '../../gate/run.ts';
import { banner } from '../../report/view.ts';
import { readIfPresent } from '../../system/ledger/files.ts';
import { readLedger } from '../../system/ledger/ledger.ts';
import type { RunRef } from '../../system/ledger/places.ts';
import { oneLine } from '../../system/text/plain.ts';

const WHERE: Partial<Record<Purpose, string>> = {
  calibration: 'on the original code, in a clean copy',
  'new-tests': 'in a clean copy, with the new tests',
  baseline: 'on the original code, with the new tests',
  canary: 'with the changed code broken on purpose',
  room: 'in a clean copy',
  checkout: 'on what the branch holds',
};

export interface Sight {
  run: Run;
  /** The gate has taken a snapshot, and not yet given its verdict. */
  isJudging: boolean;
}

export interface Display {
  /** A line that stays. */
  say: (text: string) => void;
  /** What is going on now. */
  show: (step: string) => void;
}

/** Each call of the result prints the records since the last one. */
export function follow(ref: RunRef, since: number, { say, show }: Display): () => Sight {
  let seen = since;
  let head: string | undefined;
  let sight: Sight | undefined;
  return () => {
    const now = readIfPresent(join(ref.dir, 'head'))?.toString();
    if (sight && now === head) return sight;
    head = now;
    const records = readLedger(ref);
    for (const record of records.slice(seen)) {
      const line = describe(record, () => ({ ...ref, state: fold(records.slice(0, record.seq)) }));
      if (line) say(line);
    }
    seen = records.length;
    const state = fold(records);
    sight = { run: { ...ref, state }, isJudging: state.isJudging === true };
    show(nameStep(sight));
    return sight;
  };
}

function nameStep({ run, isJudging }: Sight): string {
  if (run.state.phase !== 'running') return 'Waiting for the host';
  return isJudging ? 'The gate is checking' : 'The agent is at work';
}

function describe(record: RunRecord, runThen: () => Run): string | undefined {
  switch (record.type) {
    case 'continued': {
      const run = runThen();
      const [first, ...rest] = record.reasons.map(({ detail }) => detail);
      const more = rest.length > 0 ? ` (and ${rest.length} more)` : '';
      return banner(run, `pass ${run.state.pass}/${run.state.limits.passes}`, first + more);
    }
    case 'checked': {
      const { purpose, command, result } = record.run;
      const isNews = WHERE[purpose] || (purpose !== 'base' && result === 'pass');
      return isNews
        ? oneLine(`  ${[command, WHERE[purpose] ?? []].flat().join(' ')}: ${describeResult(record.run)}`)
        : undefined;
    }
    case 'ticket_answered':
      return oneLine(`  ${record.id} is back, with ${count(record.verdict.findings.length, 'finding')}`);
    case 'committed':
      return `  committed ${record.commit.slice(0, 12)}`;
    default:
      return undefined;
  }
}
