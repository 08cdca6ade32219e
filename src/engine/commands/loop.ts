import { join } from 'node:path';
import { findTestCommand } from '../../checks/find-command.ts';
import { findRepository } from '../../git/repository.ts';
import { renderBriefing } from '../../report/briefing.ts';
import { renderStart } from '../../report/start.ts';
import { UsageError } from '../../run/errors.ts';
import type { Caller, Reply } from '../caller.ts';
import { startRun } from '../start-run.ts';
import type { Flags } from '../typed/flags.ts';

const FILLER = new Set('a an and all fix for in it make of on please so that the this to with'.split(' '));

export async function startLoop(caller: Caller, goal: string, flags: Flags): Promise<Reply> {
  if (goal === '') {
    throw new UsageError(
      `The goal is missing. It comes first: ${caller.prefix}loop fix the discount bug --until "npm test"`,
    );
  }
  const repository = findRepository(caller.cwd);
  const found = flags.until ? undefined : findTestCommand(join(repository.workdir, repository.prefix));
  const commands = flags.until ?? (found ? [found.command] : []);
  const { run, replaced } = await startRun(caller, repository, {
    goal,
    name: flags.name ?? nameFor(goal),
    commands,
    flags,
  });
  return { toUser: renderStart(run, caller.prefix, { source: found?.source, replaced }), toAgent: renderBriefing(run) };
}

function nameFor(goal: string): string {
  const words =
    goal
      .toLowerCase()
      .replace(/['’]/g, '')
      .match(/[\p{L}\p{N}]{1,16}/gu) ?? [];
  return (
    words
      .filter((word) => !FILLER.has(word))
      .slice(0, 3)
      .join('-') || 'run'
  );
}
