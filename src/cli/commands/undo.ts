import { findRun } from '../../gate/find-run.ts';
import { undoRun } from '../../gate/upkeep/undo.ts';
import { UsageError } from '../../system/errors.ts';
import { type Command, type Help, print, readArgs, refuseAgent, terminalCaller } from '../command.ts';
import { withProgress } from '../terminal.ts';

export const help: Help = {
  summary: 'put the files back as they were after a pass',
  usage: ['[RUN] --to PASS|undo-N'],
  examples: ['--to 3', 'discount-bug --to undo-1'],
};

export const run: Command = async (args) => {
  const { values, positionals } = readArgs(args, { to: { type: 'string' } }, 1);
  const { to } = values;
  if (to === undefined) throw new UsageError('Name the pass to go back to: --to 2, or --to 0 for the start.');
  refuseAgent('undo a run');
  const caller = terminalCaller();
  print(await withProgress('Putting the files back', () => undoRun(findRun(caller, positionals[0]), caller, to)));
  return 0;
};
