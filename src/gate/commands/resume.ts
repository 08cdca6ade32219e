import { existsSync } from 'node:fs';
import { checkLimit, checkRunsUsed } from '../../core/budget.ts';
import { limitsReached } from '../../core/limits.ts';
import type { Limits } from '../../core/records.ts';
import { isLive, type RunState } from '../../core/state.ts';
import { restoreCopies } from '../../evidence/room/release.ts';
import { renderBriefing } from '../../report/briefing.ts';
import { renderStart } from '../../report/start.ts';
import { renderWaiting } from '../../report/verdict.ts';
import { InputError } from '../../system/errors.ts';
import { makeLatest, projectOf } from '../../system/ledger/catalog.ts';
import type { Entry } from '../../system/ledger/ledger.ts';
import { withLock } from '../../system/ledger/lock.ts';
import type { Caller, Reply } from '../caller.ts';
import { findRun, liveRunIn, refuseSecondRun } from '../find-run.ts';
import { announce, runGate } from '../gate.ts';
import { refreshNotes } from '../notes.ts';
import { byGate, byUser, handOver, type Run, record } from '../run.ts';
import type { Flags } from '../typed/flags.ts';
import { joinUserWork, withLines } from '../user-work.ts';
import { inventoryDir } from '../workspace.ts';
import { splitRunName } from './run-name.ts';

export async function resumeRun(caller: Caller, text: string, flags: Flags): Promise<Reply> {
  const { via, prefix } = caller;
  const { name, words } = splitRunName(caller, text, flags);
  const found = findRun(caller, name);
  if (found.state.damage !== undefined) return { toUser: renderWaiting(found, prefix) };
  refuseSecondRun(caller, found.workdir);

  const { events, lines } = await joinUserWork(found);
  const joined = events.map((event) => byGate(via, event));
  const resumed = byUser(via, { type: 'resumed', limits: flags.limits, commands: flags.until, words });
  const run = isLive(found.state)
    ? await record(found, (state) => [resumed, ...joined, ...handOver(caller, state)])
    : await reopen(found, caller, flags, joined, words);
  // With no pass left to give, the gate judges the tree as it is: it may be done, and otherwise names the limit to raise.
  if (limitsReached(run.state).length > 0)
    return withLines(announce(await runGate(run, caller, { isPass: false }), caller), lines);
  refreshNotes(run);
  return withLines({ toUser: renderStart(run, prefix, { isResumed: true }), toAgent: renderBriefing(run) }, lines);
}

function reopen(run: Run, caller: Caller, flags: Flags, joined: Entry[], words?: string): Promise<Run> {
  if (!words) {
    throw new InputError(
      `The run ${run.name} is already ${run.state.phase}. To reopen it, say what is missing: ${caller.prefix}resume ${run.name} WORDS`,
    );
  }
  if (!existsSync(run.workdir))
    throw new InputError(
      `The worktree of ${run.name} is gone, so it cannot be reopened. Start another run: ${caller.prefix}loop GOAL`,
    );
  return withLock(projectOf(run), () => {
    const other = liveRunIn(projectOf(run), run.workdir);
    if (other)
      throw new InputError(
        `The run ${other.name} is ${other.state.phase} in this folder. End it first: ${caller.prefix}stop --abandon`,
      );
    restoreCopies(run.workdir, inventoryDir(run));
    makeLatest(run);
    return record(run, (state) => [
      byUser(caller.via, { type: 'reopened', words, commands: flags.until, limits: newWindow(state, flags.limits) }),
      ...joined,
      ...handOver(caller, state),
    ]);
  });
}

/** A new budget on top of what has been used, which stays on the record. */
function newWindow(state: RunState, given: Partial<Limits> = {}): Limits {
  const { passes, timeMs, checks } = { ...state.limits, checks: checkLimit(state), ...given };
  return {
    passes: state.pass + passes,
    timeMs: state.elapsedMs + timeMs,
    checks: checks && checkRunsUsed(state) + checks,
  };
}
