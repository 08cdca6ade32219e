// What the Stop hook does.
import { setTimeout as sleep } from 'node:timers/promises';
import { relaxMarker, resetCalls } from '../ledger/marker.ts';
import { renderWaiting } from '../report/verdict.ts';
import type { Caller, Reply } from './caller.ts';
import { consumeClaims, readClaims } from './claims.ts';
import { announce, runGate } from './gate.ts';
import { byAgent, byGate, loadRun, type Run, record } from './run.ts';

const SUBAGENT_WAIT_MS = 5000;
/** A subagent that dies reports nothing, so the gate does not wait for one for ever. */
const MAX_DEFERRED_STOPS = 6;

export async function endTurn(start: Run, caller: Caller, lastMessage: string): Promise<Reply> {
  const { via } = caller;
  if (start.state.damage !== undefined) {
    relaxMarker(start);
    return { toUser: renderWaiting(start, caller.prefix) };
  }
  const run = await awaitSubagents(start);
  if (run.state.phase !== 'running') return {};
  if (isDeferred(run)) {
    await record(run, [byGate(via, { type: 'stop_deferred' })]);
    return {
      toAgent: `▸ ${run.name} · a subagent is still at work, so this was no pass. Wait for it, then end your turn.`,
    };
  }

  const claims = readClaims(run, lastMessage);
  const judged = await runGate(run, { via, isPass: true, claims: [byAgent(via, { type: 'claimed', ...claims })] });
  if (judged.state.pass > run.state.pass) consumeClaims(run, claims);
  resetCalls(run);
  return announce(judged, caller);
}

async function awaitSubagents(start: Run): Promise<Run> {
  const giveUpAt = performance.now() + SUBAGENT_WAIT_MS;
  let run = start;
  while (isDeferred(run) && performance.now() < giveUpAt) {
    await sleep(200);
    run = loadRun(run);
  }
  return run;
}

function isDeferred({ state }: Run): boolean {
  return state.phase === 'running' && state.subagents.size > 0 && state.deferredStops < MAX_DEFERRED_STOPS;
}
