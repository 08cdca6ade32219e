import { isOfClass } from '../../core/reasons.ts';
import type { RunRecord } from '../../core/records.ts';
import { readDecisions } from '../../system/ledger/decisions.ts';
import { readLedger } from '../../system/ledger/ledger.ts';
import { type Observation, writeObservation } from '../../system/ledger/outcomes.ts';
import type { Run } from '../../system/ledger/run.ts';

export function observeOutcome(run: Run): void {
  const { phase, owners, settings, spec, damage, clock } = run.state;
  const hosts = [...new Set(owners.map(({ host }) => host))];
  writeObservation(run, {
    version: 1,
    outcome: phase,
    day: new Date(clock).toISOString().slice(0, 10),
    host: hosts.length === 1 ? hosts[0] : undefined,
    level: settings.level,
    assurance: settings.assurance,
    isSealed: spec !== undefined,
    // A damaged ledger has lost part of the story.
    ...(damage === undefined && measure(run, readLedger(run))),
  });
}

function measure(run: Run, records: RunRecord[]): Partial<Observation> {
  const { pass, reopenings, findings, tickets, elapsedMs, checks } = run.state;
  const wasReviewed = [...tickets.values()].some(({ verdict }) => verdict);
  const defects = findings.filter(
    (found) => found.class === 'defect' && !['rejected', 'duplicate'].includes(found.status),
  );
  const atStart = checks.reduce((sum, check) => sum + (check.purpose === 'base' ? check.durationMs : 0), 0);
  const { gateMs, falseGreens } = measureLooks(records);
  return {
    passes: pass,
    reopenings: reopenings.length,
    falseGreens,
    defects: wasReviewed ? defects.length : undefined,
    interruptions: records.filter(
      (record) => record.type === 'waited' && record.reasons.some(({ code }) => !isOfClass(code, 'pause')),
    ).length,
    denials: readDecisions(run).filter(({ decision }) => decision === 'deny').length,
    runningMs: atStart + elapsedMs,
    gateMs: atStart + gateMs,
  };
}

/** The gate is at work from each look to its verdict. A tree is one false green, however often it is judged. */
function measureLooks(records: RunRecord[]): { gateMs: number; falseGreens: number } {
  const falseTrees = new Set<string>();
  let gateMs = 0;
  let look: { at: string; tree: string } | undefined;
  for (const record of records) {
    if (record.type === 'looked') look = record;
    if (!look || !['continued', 'waited', 'finished'].includes(record.type)) continue;
    gateMs += Math.max(0, Date.parse(record.at) - Date.parse(look.at));
    if ('reasons' in record && record.reasons.some(({ code }) => isOfClass(code, 'false-green')))
      falseTrees.add(look.tree);
    look = undefined;
  }
  return { gateMs, falseGreens: falseTrees.size };
}
