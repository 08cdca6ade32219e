import { findRun } from '../../engine/find-run.ts';
import { readPath } from '../../engine/typed/values.ts';
import { exportRun } from '../../engine/upkeep/export.ts';
import { type Command, print, readArgs, terminalCaller } from '../command.ts';

export const run: Command = async (args) => {
  const { values, positionals } = readArgs(args, { output: { type: 'string', short: 'o' } }, 1);
  const caller = terminalCaller();
  const found = findRun(caller, positionals[0]);
  const file = readPath(caller.cwd, values.output ?? `donegate-${found.name}.tar.gz`);
  await exportRun(found, caller.prefix, file);
  print(file);
  return 0;
};
