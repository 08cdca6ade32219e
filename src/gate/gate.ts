// Walks the rules: gathers whatever `decide` asks for, then records its verdict.

import { decide, type Step } from '../core/decide.ts';
import type { Reason } from '../core/reasons.ts';
import type { GateEvent } from '../core/records.ts';
import { isNote, mayBeProse } from '../evidence/oracle/conventions.ts';
import { renderSteering } from '../report/steering.ts';
import { renderDone, renderWaiting } from '../report/verdict.ts';
import { messageOf } from '../system/errors.ts';
import { readPosition } from '../system/git/position.ts';
import { diffTrees, readTreeFile } from '../system/git/trees.ts';
import type { Entry } from '../system/ledger/ledger.ts';
import { snapshotterOf } from '../system/ledger/run.ts';
import type { Caller, Reply } from './caller.ts';
import { surveyChanges } from './gather/changes.ts';
import { gather, gatherAll, isProof } from './gather/gather.ts';
import { refreshNotes } from './notes.ts';
import { byGate, type Run, record } from './run.ts';
import { findBranchChange } from './user-work.ts';
import { observe } from './workspace.ts';

/** git names the two sides by their commits. */
const CONFLICT_MARK = /^(?:<{7,}|>{7,}) [\da-f]{40}/m;

interface Look {
  isPass: boolean;
  /** Recorded together with the snapshot. */
  claims?: Entry[];
}

export async function runGate(start: Run, caller: Caller, look: Look): Promise<Run> {
  const { via } = caller;
  try {
    let run = await gatherProof(await takeLook(start, caller, look), caller);
    // Something that the agent left running may have changed the files meanwhile. The gate looks again only once, so
    // that a server which never stops writing holds nothing up.
    if (isProof(decide(run.state)) && (await observe(run)).tree !== run.state.tree)
      run = await takeLook(run, caller, { isPass: false });
    do run = await conclude(await gatherProof(run, caller), caller);
    while (decide(run.state).step === 'gather');
    return run;
  } catch (error) {
    return pause(start, via, { code: 'gate_error', detail: `the gate could not judge the work: ${messageOf(error)}` });
  }
}

/** Reads the spec and the plan, and takes a snapshot. */
async function takeLook(start: Run, { via, hosts }: Caller, { isPass, claims = [] }: Look): Promise<Run> {
  const position = readPosition(start.workdir);
  const change = findBranchChange(start, position);
  if (change) return pause(start, via, change);
  const changedSpec = start.state.spec ? (await import('./spec-files.ts')).changedSpecFiles(start, via) : [];
  const run = changedSpec.length > 0 ? await record(start, changedSpec) : start;
  const { tree, input } = await observe(run);
  const { store } = snapshotterOf(run);
  const changes = diffTrees(store, run.state.tree, tree);
  const hasCodeChanged = changes.some(({ path, before }) => before && !mayBeProse(path) && !isNote(path));
  const tokens = run.state.limits.tokens && (await (await import('./cost.ts')).countTokens(run, hosts));
  const unmerged = run.state.worktree?.conflicts?.filter((path) =>
    CONFLICT_MARK.test(String(readTreeFile(store, tree, path) ?? '')),
  );
  const looked = byGate(via, {
    type: 'looked',
    isPass,
    tree,
    input,
    hasCodeChanged,
    changed: surveyChanges(run, diffTrees(store, run.state.base, tree)),
    head: position.head,
    tokens,
    unmerged,
  });
  return record(run, ({ phase }) => (phase === 'running' ? [looked, ...claims] : []));
}

function gatherProof(start: Run, caller: Caller): Promise<Run> {
  return gatherAll(start, decide, async (run, need) =>
    record(run, [byGate(caller.via, await gather(run, caller, need))]),
  );
}

/** Commits a worktree's files, delivers them if that is due, and records the verdict on the state as it then is. */
async function conclude(start: Run, caller: Caller): Promise<Run> {
  const entriesOf = (events: GateEvent[]): Entry[] => events.map((event) => byGate(caller.via, event));
  let run = start;
  if (run.state.worktree && run.state.phase === 'running')
    run = await record(run, entriesOf((await import('../features/worktree/commit.ts')).commitWork(run)));
  const next = decide(run.state);
  if (next.step === 'gather') run = await record(run, entriesOf([await gather(run, caller, next)]));
  return record(run, (state) => entriesOf(verdictOf(decide(state))));
}

/** Makes a running run wait. */
export function pause(run: Run, via: string, reason: Reason): Promise<Run> {
  return record(run, ({ phase }) => (phase === 'running' ? [byGate(via, { type: 'waited', reasons: [reason] })] : []));
}

/** What to say once the gate has decided. */
export function announce(run: Run, caller: Caller): Reply {
  const { prefix } = caller;
  refreshNotes(run);
  if (run.state.phase === 'running') return { toAgent: steer(run, caller) };
  if (run.state.phase === 'waiting') return { toUser: renderWaiting(run, prefix) };
  return { toUser: renderDone(run, prefix) };
}

export function steer(run: Run, { hosts, prefix }: Caller): string {
  return renderSteering(run, prefix, hosts[run.state.owner?.host ?? '']?.summon);
}

function verdictOf(next: Step): GateEvent[] {
  if (next.step === 'finish') return [{ type: 'finished' }];
  if (next.step === 'continue') return [{ type: 'continued', reasons: next.reasons }];
  return next.step === 'wait' ? [{ type: 'waited', reasons: next.reasons }] : [];
}
