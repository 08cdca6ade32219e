import { checkLimit, checkRunsUsed } from '../../core/budget.ts';
import { limitsReached } from '../../core/limits.ts';
import { describeLater } from '../../core/phrases.ts';
import type { Limits } from '../../core/records.ts';
import { isLive, type RunState } from '../../core/state.ts';
import { restoreCopies } from '../../evidence/room/release.ts';
import { renderBriefing } from '../../report/briefing.ts';
import { renderChanges, renderStart } from '../../report/start.ts';
import { renderWaiting } from '../../report/verdict.ts';
import { InputError } from '../../system/errors.ts';
import { makeLatest, projectOf } from '../../system/ledger/catalog.ts';
import type { Entry } from '../../system/ledger/ledger.ts';
import { withLock } from '../../system/ledger/lock.ts';
import { hasLostItsHost, SUPERVISOR } from '../aftermath.ts';
import type { Caller, Reply } from '../caller.ts';
import { forgetEnvironment } from '../environment.ts';
import { findRun, liveRunIn, refuseSecondRun } from '../find-run.ts';
import { announce, runGate } from '../gate.ts';
import { refreshNotes } from '../notes.ts';
import { type Reread, reread } from '../reread.ts';
import { byGate, byUser, handOver, type Run, record } from '../run.ts';
import type { Flags } from '../typed/flags.ts';
import { joinUserWork, withLines } from '../user-work.ts';
import { inventoryDir } from '../workspace.ts';
import { FINDING_ID, splitRunName } from './run-name.ts';

export async function resumeRun(caller: Caller, text: string, flags: Flags): Promise<Reply> {
  const { via, prefix } = caller;
  const { name, words: typed } = splitRunName(caller, text, flags);
  const found = findRun(caller, name);
  const words = typed && withFinding(found.state, typed);
  if (found.state.damage !== undefined) return { toUser: renderWaiting(found, prefix) };
  refuseSecondRun(caller, found.workdir);

  if (!isLive(found.state)) await prepareToReopen(found, caller, words);

  // When `donegate run` starts the host again, the user has not seen what the agent may have changed.
  const isUnasked = process.env[SUPERVISOR] && hasLostItsHost(found.state);
  const { settings, ...echo }: Reread = isUnasked ? {} : await reread(found, caller);
  const { events, lines } = await joinUserWork(found);
  const joined = [
    ...(settings ? [byUser(via, { type: 'settings_changed', settings })] : []),
    ...events.map((event) => byGate(via, event)),
  ];
  const resumed = byUser(via, { type: 'resumed', limits: flags.limits, commands: flags.until, words });
  const run = isLive(found.state)
    ? await record(found, (state) => [resumed, ...joined, ...handOver(caller, state)])
    : await reopenRun(found, caller, flags, joined, words);
  // With no pass left to give, the gate judges the tree as it is: it may be done, and otherwise names the limit to raise.
  if (limitsReached(run.state).length > 0)
    return withLines(announce(await runGate(run, caller, { isPass: false }), caller), [
      ...renderChanges(echo.changes),
      ...lines,
    ]);
  refreshNotes(run);
  return withLines(
    { toUser: renderStart(run, prefix, { ...echo, isResumed: true }), toAgent: renderBriefing(run) },
    lines,
  );
}

async function prepareToReopen(run: Run, caller: Caller, words?: string): Promise<void> {
  if (!words) {
    throw new InputError(
      `The run ${run.name} is already ${run.state.phase}. To reopen it, say what is missing: ${caller.prefix}resume ${run.name} WORDS`,
    );
  }
  await (await import('../upkeep/put-away.ts')).bringBack(run, caller.prefix);
}

export function reopenRun(
  run: Run,
  caller: Caller,
  flags: Flags,
  joined: Entry[],
  words = '',
  by: typeof byUser | typeof byGate = byUser,
): Promise<Run> {
  return withLock(projectOf(run), () => {
    const other = liveRunIn(projectOf(run), run.workdir);
    if (other) {
      forgetEnvironment(run);
      throw new InputError(
        `The run ${other.name} is ${other.state.phase} in this folder. End it first: ${caller.prefix}stop --abandon`,
      );
    }
    restoreCopies(run.workdir, inventoryDir(run));
    makeLatest(run);
    return record(run, (state) => [
      by(caller.via, { type: 'reopened', words, commands: flags.until, limits: newWindow(state, flags.limits) }),
      ...joined,
      ...handOver(caller, state),
    ]);
  });
}

/** A new budget on top of what has been used, which stays on the record. */
function newWindow(state: RunState, given: Partial<Limits> = {}): Limits {
  const { passes, timeMs, checks, tokens } = { ...state.limits, checks: checkLimit(state), ...given };
  return {
    passes: state.pass + passes,
    timeMs: state.elapsedMs + timeMs,
    checks: checks && checkRunsUsed(state) + checks,
    tokens: tokens && (state.tokens ?? 0) + tokens,
  };
}

/** Words that start with the id of a later finding stand for all that it says. */
function withFinding({ laterFindings }: RunState, words: string): string {
  const [id = ''] = FINDING_ID.exec(words) ?? [];
  const finding = laterFindings.get(id.toUpperCase());
  if (finding)
    return [`${finding.id}: ${describeLater(finding)}`, words.slice(id.length).trim()].filter(Boolean).join(' · ');
  if (id === words) throw new InputError(`There is no finding ${id}. donegate finding lists them.`);
  return words;
}
