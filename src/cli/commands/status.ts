import { hasMovedOn } from '../../engine/commands/status.ts';
import { findRun } from '../../engine/find-run.ts';
import { renderStatus, statusJson } from '../../report/status.ts';
import { type Command, EXIT_CODES, print, printJson, readArgs, terminalCaller } from '../command.ts';

export const run: Command = async (args) => {
  const { values, positionals } = readArgs(args, { json: { type: 'boolean' } }, 1);
  const caller = terminalCaller();
  const found = findRun(caller, positionals[0]);
  const isStale = await hasMovedOn(found);
  if (values.json) printJson(statusJson(found, isStale));
  else print(renderStatus(found, caller.prefix, isStale));
  return EXIT_CODES[found.state.phase];
};
