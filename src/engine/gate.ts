// Walks the rules: gathers whatever `decide` asks for, then records its verdict.

import { diffTrees } from '../git/trees.ts';
import type { Entry } from '../ledger/ledger.ts';
import { renderSteering } from '../report/steering.ts';
import { renderDone, renderWaiting } from '../report/verdict.ts';
import { decide, type Step } from '../run/decide.ts';
import { messageOf } from '../run/errors.ts';
import type { Reason } from '../run/reasons.ts';
import type { GateEvent } from '../run/records.ts';
import type { Caller, Reply } from './caller.ts';
import { gather } from './gather/gather.ts';
import { refreshNotes } from './notes.ts';
import { byGate, type Run, record } from './run.ts';
import { cameraOf, headOf, observe } from './workspace.ts';

const PROSE = /\.(md|mdx|rst|txt|adoc)$|(^|\/)(LICENSE|README|CHANGELOG|\.gitignore)$/i;

interface Look {
  isPass: boolean;
  /** Recorded together with the snapshot. */
  claims?: Entry[];
}

export async function runGate(start: Run, caller: Caller, { isPass, claims = [] }: Look): Promise<Run> {
  const { via } = caller;
  try {
    const papers = start.state.spec ? (await import('./papers.ts')).changedPapers(start, via) : [];
    const { tree, input } = await observe(papers.length > 0 ? await record(start, papers) : start);
    const changes = diffTrees(cameraOf(start).store, start.state.tree, tree);
    const hasCodeChanged = changes.some(({ path, before }) => before && !PROSE.test(path));
    const looked = byGate(via, { type: 'looked', isPass, tree, input, hasCodeChanged, head: headOf(start) });
    let run = await record(start, ({ phase }) => (phase === 'running' ? [looked, ...claims] : []));
    for (;;) {
      const next = decide(run.state);
      if (run.state.worktree && next.step !== 'rest' && (next.step !== 'gather' || next.need === 'delivery')) {
        const { commitWork } = await import('./worktree/commit.ts');
        run = await record(
          run,
          commitWork(run).map((event) => byGate(via, event)),
        );
      }
      if (next.step === 'gather') {
        run = await record(run, [byGate(via, await gather(run, caller, next))]);
        continue;
      }
      run = await record(run, (state) => verdictOf(decide(state)).map((event) => byGate(via, event)));
      if (decide(run.state).step !== 'gather') return run;
    }
  } catch (error) {
    return pause(start, via, { code: 'gate_error', detail: `the gate could not judge the work: ${messageOf(error)}` });
  }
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

export function steer(run: Run, { hosts }: Caller): string {
  return renderSteering(run, hosts[run.state.owner?.host ?? '']?.summon);
}

function verdictOf(next: Step): GateEvent[] {
  if (next.step === 'finish') return [{ type: 'finished' }];
  if (next.step === 'continue') return [{ type: 'continued', reasons: next.reasons }];
  return next.step === 'wait' ? [{ type: 'waited', reasons: next.reasons }] : [];
}
