import { hasMovedOn } from '../../gate/commands/status.ts';
import { findRun, hasHostGone } from '../../gate/find-run.ts';
import { isAgentShell } from '../../hosts/hosts.ts';
import { renderStatus, statusJson } from '../../report/status.ts';
import { renderHostGone, renderLine } from '../../report/watch.ts';
import { print, printJson } from '../../system/terminal.ts';
import { defineCommand, EXIT_CODES, refuseSeveral, terminalCaller } from '../command.ts';

export const commands = {
  status: defineCommand({
    summary: 'say where a run stands, and why',
    usage: ['[RUN] [--json|--line]'],
    takesRun: true,
    flags: { json: {}, line: { about: 'one line, for a status bar' } },
    examples: ['', 'discount-bug --json'],
    async run({ flags, runName }) {
      refuseSeveral(flags, ['json', 'line']);
      const caller = terminalCaller();
      const found = findRun(caller, runName);
      // From a sandbox no host can be seen.
      const isGone = !isAgentShell() && hasHostGone(found);
      // A status line is drawn often, so it takes no snapshot.
      const view = { ...found, hasMovedOn: !flags.line && (await hasMovedOn(found)) };
      if (flags.line) print(renderLine({ ...found, hasHostGone: isGone }, Date.now()));
      else if (flags.json) printJson({ ...statusJson(view), hostGone: isGone });
      else print([renderStatus(view, caller.prefix), ...(isGone ? [renderHostGone(found)] : [])].join('\n'));
      return EXIT_CODES[found.state.phase];
    },
  }),
};
