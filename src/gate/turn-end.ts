// What the Stop hook does.

import { setTimeout as sleep } from 'node:timers/promises';
import { timeLeftMs } from '../core/state.ts';
import { renderWaiting } from '../report/verdict.ts';
import { attempt } from '../system/errors.ts';
import { relaxMarker, resetCalls } from '../system/ledger/marker.ts';
import type { Caller, Reply } from './caller.ts';
import { consumeClaims, readClaims } from './claims.ts';
import { announce, runGate } from './gate.ts';
import { byAgent, byGate, loadRun, type Run, record } from './run.ts';

/** How long one stop waits for a subagent that is seen to be working, and for one of which nothing is known. */
const WAIT_MS = { working: 5 * 60_000, unknown: 3000, ended: 0 };
/** A subagent that stalls reports nothing, so the gate does not wait for one for ever. */
const MAX_DEFERRED_STOPS = 6;

export async function endTurn(start: Run, caller: Caller, lastMessage: string): Promise<Reply> {
  const { via } = caller;
  if (start.state.damage !== undefined) {
    relaxMarker(start);
    return { toUser: renderWaiting(start, caller.prefix) };
  }
  const began = performance.now();
  let run = start;
  while (performance.now() - began < patienceMs(run, caller)) {
    await sleep(250);
    run = loadRun(run);
  }
  if (run.state.phase !== 'running') return {};
  if (patienceMs(run, caller) > 0) {
    await record(run, [byGate(via, { type: 'stop_deferred' })]);
    return {
      toAgent: `▸ ${run.name} · a subagent is still at work, so this was no pass. Wait for it, then end your turn.`,
    };
  }

  const claims = readClaims(run, lastMessage);
  const judged = await runGate(run, caller, { isPass: true, claims: [byAgent(via, { type: 'claimed', ...claims })] });
  // The verdict is on the record by now, and must be told whatever else fails.
  if (judged.state.pass > run.state.pass) attempt(() => consumeClaims(run, claims));
  attempt(() => resetCalls(run));
  return announce(judged, caller);
}

function patienceMs({ state }: Run, { hosts, owner }: Caller): number {
  const stateOf = hosts[owner?.host ?? '']?.subagentState;
  if (!stateOf || state.phase !== 'running' || state.deferredStops >= MAX_DEFERRED_STOPS || timeLeftMs(state) <= 0)
    return 0;
  return Math.max(
    state.unstartedSubagents > 0 ? WAIT_MS.unknown : 0,
    ...[...state.subagents.values()].map((transcript) => WAIT_MS[stateOf(transcript)]),
  );
}
