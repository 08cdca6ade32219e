import { findRun } from '../../gate/find-run.ts';
import { readPath } from '../../gate/typed/values.ts';
import { exportRun } from '../../gate/upkeep/export.ts';
import { type Command, type Help, print, readArgs, terminalCaller } from '../command.ts';
import { withProgress } from '../terminal.ts';

export const help: Help = {
  summary: 'one archive of ledger, report and evidence',
  usage: ['[RUN] [--output FILE]'],
  examples: ['discount-bug --output evidence.tar.gz'],
};

export const run: Command = async (args) => {
  const { values, positionals } = readArgs(args, { output: { type: 'string', short: 'o' } }, 1);
  const caller = terminalCaller();
  const found = findRun(caller, positionals[0]);
  const file = readPath(caller.cwd, values.output ?? `donegate-${found.name}.tar.gz`);
  await withProgress('Writing the archive', () => exportRun(found, caller.prefix, file));
  print(file);
  return 0;
};
