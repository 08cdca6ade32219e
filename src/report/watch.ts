// A run in one line, and its records as `watch` and `log` show them.

import { reasonsOf } from '../core/decide.ts';
import { count, describeResult, formatDuration } from '../core/phrases.ts';
import { caveatsOf } from '../core/proof-words.ts';
import type { RunRecord } from '../core/records.ts';
import { isLive } from '../core/state.ts';
import { oneLine } from '../system/text/plain.ts';
import type { Listed } from './list.ts';
import { banner, type RunView } from './view.ts';

export function renderLine(run: Listed, now: number): string {
  const { state, hasHostGone } = run;
  const { phase, pass, limits } = state;
  if (!isLive(state))
    return banner(run, phase, count(pass, 'pass'), formatDuration(state.elapsedMs), ...caveatsOf(state));
  const isAtWork = phase === 'running' && !hasHostGone;
  const elapsed = formatDuration(state.elapsedMs + (isAtWork ? now - state.clock : 0));
  const reason = reasonsOf(state).find(({ code }) => code !== 'evidence_pending');
  return banner(
    run,
    ...(isAtWork ? [] : [hasHostGone ? 'host gone' : 'waiting']),
    `pass ${pass}/${limits.passes}`,
    elapsed,
    ...(reason ? [oneLine(reason.detail, 80)] : []),
  );
}

export function renderHostGone({ name }: RunView): string {
  return `No one is checking this run: its host has gone, or donegate was upgraded or removed under it. Restart the host, then type donegate:resume ${name}`;
}

/** The records that a watcher is told of. A check that saw hold-out files gives only test names. */
export function renderNews(record: RunRecord): string[] {
  if (record.type === 'checked')
    return [oneLine(`${record.run.command} (${record.run.purpose}): ${describeResult(record.run)}`)];
  return record.type === 'committed' ? [`committed ${record.commit.slice(0, 12)}`] : [];
}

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
