// The commands that start a run from a typed goal.

import { join } from 'node:path';
import { findTestCommands } from '../../evidence/checks/find-command.ts';
import { UsageError } from '../../system/errors.ts';
import { findRepository } from '../../system/git/repository.ts';
import { findSecrets, maskerFor } from '../../system/secrets/known.ts';
import type { Caller, Reply } from '../caller.ts';
import { startRun } from '../start-run.ts';
import type { Flags } from '../typed/flags.ts';
import { announceStart } from './announce-start.ts';
import { nameFor } from './run-name.ts';

export async function startLoop(caller: Caller, goal: string, flags: Flags): Promise<Reply> {
  if (goal === '') {
    throw new UsageError(
      `The goal is missing. It comes first: ${caller.prefix}loop fix the discount bug --until "npm test"`,
    );
  }
  const repository = findRepository(caller.cwd);
  const found = flags.until ? [] : findTestCommands(join(repository.workdir, repository.prefix));
  const commands = flags.until ?? found.map(({ command }) => command);
  const { run, ...echo } = await startRun(caller, repository, {
    goal,
    name: flags.name ?? safeNameFor(goal, repository.workdir),
    commands,
    flags,
  });
  return announceStart(run, caller, { ...echo, source: found.map(({ source }) => source).join(', and ') });
}

export async function startVerifying(caller: Caller, goal: string, flags: Flags): Promise<Reply> {
  if (goal === '') throw new UsageError(`Say what to prove: ${caller.prefix}verify-behavior a new user can check out`);
  const repository = findRepository(caller.cwd);
  const request = {
    goal,
    name: flags.name ?? safeNameFor(goal, repository.workdir),
    commands: flags.until ?? [],
    flags,
    isScenario: true,
  };
  const { run, ...echo } = await startRun(caller, repository, request);
  return announceStart(run, caller, echo);
}

/** The name goes into a branch, which may be pushed. */
function safeNameFor(goal: string, workdir: string): string {
  return nameFor(maskerFor(findSecrets(workdir))(goal));
}
