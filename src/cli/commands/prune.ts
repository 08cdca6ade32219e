import parse from 'parse-duration';
import { pruneRuns } from '../../gate/upkeep/remove.ts';
import { UsageError } from '../../system/errors.ts';
import { type Command, type Help, print, readArgs, refuseAgent, terminalCaller } from '../command.ts';
import { withProgress } from '../terminal.ts';

export const help: Help = {
  summary: 'remove old ended runs',
  usage: ['[--older-than 30d] [--dry-run] [--force]'],
  flags: { '--force': 'even those whose work is nowhere else' },
  examples: ['--older-than 7d --dry-run'],
};

export const run: Command = async (args) => {
  const { values } = readArgs(
    args,
    { 'older-than': { type: 'string', default: '30d' }, force: { type: 'boolean' }, 'dry-run': { type: 'boolean' } },
    0,
  );
  const olderThanMs = readAge(values['older-than']);
  refuseAgent('prune runs');
  const choice = { olderThanMs, isForced: values.force, isDryRun: values['dry-run'] };
  print(await withProgress('Pruning', () => pruneRuns(terminalCaller(), choice)));
  return 0;
};

/** A bare number would count as milliseconds, and "3M" as minutes: either would delete far more than was meant. */
function readAge(text: string): number {
  const ms = /^(0|(\d+ ?(s|min|h|hours?|d|days?|w|weeks?|months?|y|years?))+)$/i.test(text) ? parse(text) : null;
  if (ms !== null) return ms;
  throw new UsageError(`--older-than needs an age such as 12h, 30d or 8w, or 0 for every ended run. It got: ${text}`);
}
