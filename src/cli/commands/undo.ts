import { findRun } from '../../engine/find-run.ts';
import { undoRun } from '../../engine/upkeep/undo.ts';
import { UsageError } from '../../run/errors.ts';
import { type Command, print, readArgs, refuseAgent, terminalCaller } from '../command.ts';

export const run: Command = async (args) => {
  const { values, positionals } = readArgs(args, { to: { type: 'string' } }, 1);
  if (values.to === undefined) throw new UsageError('Name the pass to go back to: --to 2, or --to 0 for the start.');
  refuseAgent('undo a run');
  const caller = terminalCaller();
  print(await undoRun(findRun(caller, positionals[0]), caller, values.to));
  return 0;
};
