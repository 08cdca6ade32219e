import { computeStats, renderStats } from '../../report/stats.ts';
import { readObservations } from '../../system/ledger/outcomes.ts';
import { type Command, type Help, print, printJson, readArgs } from '../command.ts';

export const help: Help = {
  summary: 'outcomes of your runs on this machine',
  usage: ['[--json]'],
  examples: [''],
};

export const run: Command = (args) => {
  const { values } = readArgs(args, { json: { type: 'boolean' } }, 0);
  const { observations, unreadable } = readObservations();
  const stats = computeStats(observations, unreadable);
  if (values.json) printJson(stats);
  else print(renderStats(stats));
  return 0;
};
