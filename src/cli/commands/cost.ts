import { formatDuration } from '../../core/phrases.ts';
import { costOf } from '../../gate/cost.ts';
import { findRun } from '../../gate/find-run.ts';
import { type Command, type Help, print, printJson, readArgs, terminalCaller } from '../command.ts';

export const help: Help = {
  summary: 'passes, check runs, time and tokens',
  usage: ['[RUN] [--json]'],
  examples: ['discount-bug'],
};

export const run: Command = async (args) => {
  const { values, positionals } = readArgs(args, { json: { type: 'boolean' } }, 1);
  const caller = terminalCaller();
  const found = findRun(caller, positionals[0]);
  const cost = await costOf(found, caller);
  const { passes, checkRuns, runningMs, inChecksMs, tokens } = cost;
  if (values.json) printJson({ run: found.name, ...cost });
  else {
    print(`Passes: ${passes}`);
    print(
      `Check runs: ${checkRuns.all}${checkRuns.limit ? `, of which ${checkRuns.counted} count against the limit of ${checkRuns.limit}` : ''}`,
    );
    print(`Time: ${formatDuration(runningMs)} running; the checks took ${formatDuration(inChecksMs)}`);
    print(
      `Tokens: ${tokens ? `${tokens.input} in, ${tokens.cachedInput} from the cache, ${tokens.output} out` : "unknown, since the host's transcript does not say"}`,
    );
  }
  return 0;
};
