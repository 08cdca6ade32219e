// A run in one line, and what a watcher sees of it as it moves.
import { reasonsOf } from '../core/decide.ts';
import { count, describeResult, formatDuration } from '../core/phrases.ts';
import type { RunRecord } from '../core/records.ts';
import { isLive } from '../core/state.ts';
import { oneLine } from '../system/text/plain.ts';
import type { Listed } from './list.ts';
import { banner, type RunView } from './view.ts';

export function renderLine(run: Listed, now: number): string {
  const { state, hasHostGone } = run;
  const { phase, pass, limits } = state;
  if (!isLive(state)) return banner(run, phase, count(pass, 'pass'), formatDuration(state.elapsedMs));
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
