import { findRun } from '../../gate/find-run.ts';
import { deleteRun } from '../../gate/upkeep/remove.ts';
import { UsageError } from '../../system/errors.ts';
import { type Command, type Help, print, readArgs, refuseAgent, terminalCaller } from '../command.ts';
import { withProgress } from '../terminal.ts';

export const help: Help = {
  summary: 'remove one ended run',
  usage: ['RUN [--force]'],
  flags: { '--force': 'even if its work is nowhere else' },
  examples: ['discount-bug'],
};

export const run: Command = async (args) => {
  const { values, positionals } = readArgs(args, { force: { type: 'boolean' } }, 1);
  if (!positionals[0]) throw new UsageError('Name the run to delete. donegate list shows them.');
  refuseAgent('delete a run');
  const caller = terminalCaller();
  const found = findRun(caller, positionals[0]);
  print(await withProgress(`Deleting ${found.name}`, () => deleteRun(found, caller, values.force)));
  return 0;
};
