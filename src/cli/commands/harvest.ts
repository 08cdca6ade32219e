import { findRun } from '../../gate/find-run.ts';
import { harvestRun } from '../../gate/upkeep/harvest.ts';
import { type Command, type Help, print, readArgs, refuseAgent, terminalCaller } from '../command.ts';
import { withProgress } from '../terminal.ts';

export const help: Help = {
  summary: "bring a finished run's branch into the checkout",
  usage: ['[RUN] [--force]'],
  flags: { '--force': 'also a run that failed, or left files out of its commits' },
  examples: ['discount-bug'],
};

export const run: Command = async (args) => {
  const { values, positionals } = readArgs(args, { force: { type: 'boolean' } }, 1);
  refuseAgent('harvest a run');
  const caller = terminalCaller();
  const found = findRun(caller, positionals[0]);
  print(await withProgress(`Bringing in ${found.name}`, () => harvestRun(found, caller, values.force)));
  return 0;
};
