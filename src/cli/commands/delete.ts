import { findRun } from '../../engine/find-run.ts';
import { deleteRun } from '../../engine/upkeep/remove.ts';
import { UsageError } from '../../run/errors.ts';
import { type Command, print, readArgs, refuseAgent, terminalCaller } from '../command.ts';

export const run: Command = async (args) => {
  const { values, positionals } = readArgs(args, { force: { type: 'boolean' } }, 1);
  if (!positionals[0]) throw new UsageError('Name the run to delete. donegate list shows them.');
  refuseAgent('delete a run');
  const caller = terminalCaller();
  print(await deleteRun(findRun(caller, positionals[0]), caller, values.force));
  return 0;
};
