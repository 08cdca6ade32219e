import { hasMovedOn } from '../../gate/commands/status.ts';
import { findRun } from '../../gate/find-run.ts';
import { hasHostGone } from '../../gate/upkeep/host-gone.ts';
import { isAgentShell } from '../../hosts/hosts.ts';
import { renderStatus, statusJson } from '../../report/status.ts';
import { renderHostGone, renderLine } from '../../report/watch.ts';
import {
  type Command,
  EXIT_CODES,
  type Help,
  print,
  printJson,
  readArgs,
  refuseSeveral,
  terminalCaller,
} from '../command.ts';

export const help: Help = {
  summary: 'where a run stands, and why',
  usage: ['[RUN] [--json|--line]'],
  flags: { '--line': 'one line, for a status bar' },
  examples: ['', 'discount-bug --json'],
};

export const run: Command = async (args) => {
  const { values, positionals } = readArgs(args, { json: { type: 'boolean' }, line: { type: 'boolean' } }, 1);
  refuseSeveral(values, ['json', 'line']);
  const caller = terminalCaller();
  const found = findRun(caller, positionals[0]);
  // From a sandbox no host can be seen.
  const isGone = !isAgentShell() && hasHostGone(found);
  // A status line is drawn often, so it takes no snapshot.
  const isStale = !values.line && (await hasMovedOn(found));
  if (values.line) print(renderLine({ ...found, hasHostGone: isGone }, Date.now()));
  else if (values.json) printJson({ ...statusJson(found, isStale), hostGone: isGone });
  else print([renderStatus(found, caller.prefix, isStale), ...(isGone ? [renderHostGone(found)] : [])].join('\n'));
  return EXIT_CODES[found.state.phase];
};
