import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { playDemo } from '../../hosts/demo/play.ts';
import { UsageError } from '../../system/errors.ts';
import { type Command, EXIT_CODES, type Help, print, readArgs } from '../command.ts';
import { paintMarks } from '../terminal.ts';
import { loadApproval } from './approval.ts';

export const help: Help = {
  summary: 'watch a run, or the approval gate, in a scratch folder',
  usage: ['[mcp]'],
  examples: ['', 'mcp'],
};

export const run: Command = (args) => {
  const [which] = readArgs(args, {}, 1).positionals;
  if (which === 'mcp') return loadApproval().run([], 'demo');
  if (which) throw new UsageError(`There is no demo of '${which}'`);
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'donegate-demo-')));
  try {
    print('A scripted agent in a scratch project, held by the real hooks.\n');
    const phase = playDemo(scratch, say);
    print(phase);
    return EXIT_CODES[phase];
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
};

function say(who: string, text: string): void {
  const margin = who.padEnd(7);
  print(margin + paintMarks(text).replaceAll('\n', `\n${' '.repeat(margin.length)}`));
  if (who === 'gate') print('');
}
