import { findRun } from '../../engine/find-run.ts';
import { type Screen, watchRun } from '../../engine/upkeep/watch.ts';
import { renderDone, renderWaiting } from '../../report/verdict.ts';
import { type Command, EXIT_CODES, print, readArgs, terminalCaller } from '../command.ts';

const CLEAR_LINE = '\r\u001b[K';

export const run: Command = async (args) => {
  const { positionals } = readArgs(args, {}, 1);
  const caller = terminalCaller();
  const screen = openScreen(process.stdout);
  const rested = await watchRun(findRun(caller, positionals[0]), screen);
  screen.add([(rested.state.phase === 'waiting' ? renderWaiting : renderDone)(rested, caller.prefix)]);
  return EXIT_CODES[rested.state.phase];
};

/** Only a terminal gets the line that is drawn over again. One that wrapped could not be. */
function openScreen(output: NodeJS.WriteStream): Screen {
  const isLive = output.isTTY && process.env.TERM !== 'dumb';
  return {
    add: (lines) => {
      if (lines.length > 0) print((isLive ? CLEAR_LINE : '') + lines.join('\n'));
    },
    show: (line) => {
      if (isLive) output.write(CLEAR_LINE + line.slice(0, (output.columns || 80) - 2));
    },
  };
}
