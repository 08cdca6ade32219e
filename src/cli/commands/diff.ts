import { some } from '../../core/phrases.ts';
import { findRun } from '../../gate/find-run.ts';
import { diffRun } from '../../gate/upkeep/diff.ts';
import { escapeControls, oneLine } from '../../system/text/plain.ts';
import { type Command, type Help, printAside, readArgs, terminalCaller } from '../command.ts';
import { paint } from '../terminal.ts';

export const help: Help = {
  summary: 'what a run has changed',
  usage: ['[RUN] [--pass N] [--stat]'],
  flags: { '--pass N': 'only what that pass changed' },
  examples: ['discount-bug', '--pass 2 --stat'],
};

export const run: Command = async (args) => {
  const { values, positionals } = readArgs(args, { pass: { type: 'string' }, stat: { type: 'boolean' } }, 1);
  const found = findRun(terminalCaller(), positionals[0]);
  const { text, leftOut } = await diffRun(found, { pass: values.pass, isStat: values.stat });
  process.stdout.write(process.stdout.isTTY ? renderForTerminal(text.toString()) : text);
  if (leftOut.length > 0) printAside(oneLine(`Also changed, but protected or too large to show: ${some(leftOut)}`));
  return 0;
};

function renderForTerminal(patch: string): string {
  const safe = escapeControls(patch.replaceAll('\r\n', '\n'));
  return safe.replace(/^[+-].*/gm, (line) => paint(line.startsWith('+') ? 'green' : 'red', line));
}
