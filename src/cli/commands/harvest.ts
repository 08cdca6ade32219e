import { findRun } from '../../engine/find-run.ts';
import { harvestRun } from '../../engine/upkeep/harvest.ts';
import { type Command, print, readArgs, refuseAgent, terminalCaller } from '../command.ts';

export const run: Command = async (args) => {
  const { values, positionals } = readArgs(args, { force: { type: 'boolean' } }, 1);
  refuseAgent('harvest a run');
  const caller = terminalCaller();
  print(await harvestRun(findRun(caller, positionals[0]), caller, values.force));
  return 0;
};
