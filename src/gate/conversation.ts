// What happens in the conversation that owns a run, between its passes.

import { isLive } from '../core/state.ts';
import { renderBriefing } from '../report/briefing.ts';
import { logDecision } from '../system/ledger/decisions.ts';
import { isWritable } from '../system/ledger/files.ts';
import { readMarker, relaxMarker, removeMarker } from '../system/ledger/marker.ts';
import type { Caller } from './caller.ts';
import { steer } from './gate.ts';
import { byUser, loadRun, type Run, record } from './run.ts';

/** The run that this conversation is working on now. The marker only points; the ledger decides. */
export function ownedRun({ owner: conversation }: Caller): Run | undefined {
  const session = conversation?.session ?? '';
  const marker = readMarker(session);
  if (!marker?.isRunning) return undefined;
  try {
    const run = loadRun(marker.run);
    const { owner, damage } = run.state;
    if (damage !== undefined || (isLive(run.state) && owner?.session === session)) return run;
    removeMarker(session, run);
    return undefined;
  } catch (error) {
    relaxMarker(marker.run);
    throw error;
  }
}

/** The goal and what is left, for an agent that may have lost them. None is sent to work that cannot be recorded. */
export function remindAgent(caller: Caller): string | undefined {
  const run = ownedRun(caller);
  if (run?.state.phase !== 'running' || !isWritable(run.dir)) return undefined;
  return [renderBriefing(run), ...(run.state.reasons.length > 0 ? [steer(run, caller)] : [])].join('\n');
}

/** A conversation that is opened again after its host was killed keeps its run, in a new process. */
export async function followHost(caller: Caller): Promise<void> {
  const run = ownedRun(caller);
  const owner = run?.state.owner;
  if (!run || !owner || run.state.phase !== 'running' || owner.process?.pid === caller.owner?.process?.pid) return;
  const { process, plugin } = caller.owner ?? {};
  await record(run, [byUser(caller.via, { type: 'bound', owner: { ...owner, process, plugin } })]);
}

/** Why a change of host settings that would turn the hooks off cannot take effect now, if it cannot. */
export function refuseSettings(session: string, file: string, prefix: string): string | undefined {
  const marker = readMarker(session);
  if (!marker?.isRunning || marker.lifted.some((lift) => lift === 'host_settings' || lift === file)) return undefined;
  const detail = `${file} would turn donegate's hooks off`;
  logDecision(marker.run, {
    at: new Date().toISOString(),
    tool: 'settings',
    subject: file,
    decision: 'deny',
    rule: 'host_settings',
    detail,
  });
  return `${detail} while the run ${marker.run.name} is running. If you made this change, first type: ${prefix}stop`;
}
