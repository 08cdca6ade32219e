import { renderBriefing } from '../../report/briefing.ts';
import { renderStart } from '../../report/start.ts';
import { renderWaiting } from '../../report/verdict.ts';
import { limitsReached } from '../../run/limits.ts';
import type { Caller, Reply } from '../caller.ts';
import { findLiveRun, refuseSecondRun } from '../find-run.ts';
import { announce, runGate } from '../gate.ts';
import { handOver } from '../hand-over.ts';
import { refreshNotes } from '../notes.ts';
import { byUser, record } from '../run.ts';
import type { Flags } from '../typed/flags.ts';
import { splitRunName } from './run-name.ts';

export async function resumeRun(caller: Caller, text: string, { limits, until }: Flags): Promise<Reply> {
  const { via, prefix } = caller;
  const { name, words } = splitRunName(caller, text);
  const found = findLiveRun(caller, name);
  if (found.state.damage !== undefined) return { toUser: renderWaiting(found, prefix) };
  refuseSecondRun(caller, found.workdir);

  const run = await record(found, (state) => [
    byUser(via, { type: 'resumed', limits, commands: until, words }),
    ...handOver(caller, state),
  ]);
  // With no pass left to give, the gate judges the tree as it is: it may be done, and otherwise names the limit to raise.
  if (limitsReached(run.state).length > 0) return announce(await runGate(run, { via, isPass: false }), caller);
  refreshNotes(run);
  return { toUser: renderStart(run, prefix, { isResumed: true }), toAgent: renderBriefing(run, words) };
}
