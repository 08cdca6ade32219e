import { some } from '../../core/phrases.ts';
import { runsAround } from '../../gate/find-run.ts';
import { hasHostGone } from '../../gate/upkeep/host-gone.ts';
import { loadRuns } from '../../gate/upkeep/load-runs.ts';
import { isAgentShell } from '../../hosts/hosts.ts';
import { listJson, renderList } from '../../report/list.ts';
import { type Command, type Help, print, printAside, printJson, readArgs } from '../command.ts';

export const help: Help = {
  summary: "this repository's runs",
  usage: ['[--json]'],
  examples: ['', '--json'],
};

export const run: Command = (args) => {
  const { values } = readArgs(args, { json: { type: 'boolean' } }, 0);
  const { runs, unreadable } = loadRuns(runsAround(process.cwd()));
  // From a sandbox no host can be seen.
  const listed = runs.map((found) => ({ ...found, hasHostGone: !isAgentShell() && hasHostGone(found) }));
  if (values.json) printJson({ runs: listJson(listed) });
  else print(listed.length > 0 ? renderList(listed, Date.now()) : 'This repository has no run.');
  if (unreadable.length > 0) printAside(`Not listed, since a newer donegate wrote them: ${some(unreadable)}`);
  return 0;
};
