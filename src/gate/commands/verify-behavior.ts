import { renderBriefing } from '../../report/briefing.ts';
import { renderStart } from '../../report/start.ts';
import { UsageError } from '../../system/errors.ts';
import { findRepository } from '../../system/git/repository.ts';
import type { Caller, Reply } from '../caller.ts';
import { startRun } from '../start-run.ts';
import type { Flags } from '../typed/flags.ts';
import { nameFor } from './run-name.ts';

export async function startVerifying(caller: Caller, goal: string, flags: Flags): Promise<Reply> {
  if (goal === '') throw new UsageError(`Say what to prove: ${caller.prefix}verify-behavior a new user can check out`);
  const request = { goal, name: flags.name ?? nameFor(goal), commands: flags.until ?? [], flags, isScenario: true };
  const { run, ...echo } = await startRun(caller, findRepository(caller.cwd), request);
  return { toUser: renderStart(run, caller.prefix, echo), toAgent: renderBriefing(run) };
}
