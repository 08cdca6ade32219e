import { findRun } from '../../gate/find-run.ts';
import { type Screen, watchRun } from '../../gate/upkeep/watch.ts';
import { renderDone, renderWaiting } from '../../report/verdict.ts';
import { type Command, EXIT_CODES, type Help, print, readArgs, terminalCaller } from '../command.ts';
import { showLive } from '../terminal.ts';

const screen: Screen = {
  add(lines) {
    if (lines.length > 0) print(lines.join('\n'));
  },
  show: showLive,
};

export const help: Help = {
  summary: 'follow a run live',
  usage: ['[RUN]'],
  examples: ['', 'discount-bug'],
};

export const run: Command = async (args) => {
  const { positionals } = readArgs(args, {}, 1);
  const caller = terminalCaller();
  const rested = await watchRun(findRun(caller, positionals[0]), screen);
  screen.add([(rested.state.phase === 'waiting' ? renderWaiting : renderDone)(rested, caller.prefix)]);
  return EXIT_CODES[rested.state.phase];
};
