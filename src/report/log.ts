import { describeResult } from '../core/phrases.ts';
import type { RunRecord } from '../core/records.ts';
import { oneLine } from '../system/text/plain.ts';

export function renderRecord(record: RunRecord): string {
  const { seq, at, voice, via, type } = record;
  return oneLine(
    `${String(seq).padStart(4)} ${at.slice(0, 19)}Z ${voice.padEnd(5)} ${type} (${via}) ${gistOf(record)}`.trimEnd(),
    200,
  );
}

function gistOf(record: RunRecord): string {
  if (record.type === 'checked') return `${record.run.purpose} ${record.run.command}: ${describeResult(record.run)}`;
  if ('reasons' in record) return record.reasons.map(({ code }) => code).join(', ');
  if ('asks' in record) return record.asks.map(({ id }) => id).join(', ');
  if ('tree' in record) return record.tree.slice(0, 12);
  if ('goal' in record) return record.goal;
  return 'id' in record ? record.id : '';
}
