import { findRun } from '../../engine/find-run.ts';
import { diffRun } from '../../engine/upkeep/diff.ts';
import { some } from '../../run/phrases.ts';
import { escapeControls, oneLine } from '../../text/plain.ts';
import { type Command, readArgs, terminalCaller } from '../command.ts';

export const run: Command = async (args) => {
  const { values, positionals } = readArgs(args, { pass: { type: 'string' }, stat: { type: 'boolean' } }, 1);
  const found = findRun(terminalCaller(), positionals[0]);
  const { text, leftOut } = await diffRun(found, { pass: values.pass, isStat: values.stat });
  process.stdout.write(process.stdout.isTTY ? escapeControls(text.toString().replaceAll('\r\n', '\n')) : text);
  if (leftOut.length > 0) console.error(oneLine(`Also changed, but protected or too large to show: ${some(leftOut)}`));
  return 0;
};
