import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { playDemo } from '../../hosts/demo.ts';
import { UsageError } from '../../system/errors.ts';
import { paintMarks, print } from '../../system/terminal.ts';
import { defineCommand, EXIT_CODES } from '../command.ts';
import { loadApproval } from './approval.ts';

export const commands = {
  demo: defineCommand({
    summary: 'watch a run, or the approval gate, in a scratch folder',
    usage: ['[mcp]'],
    maxWords: 1,
    examples: ['', 'mcp'],
    run({ words }) {
      const [which] = words;
      if (which === 'mcp') return loadApproval().demo();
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
    },
  }),
};

function say(who: string, text: string): void {
  const margin = who.padEnd(7);
  print(margin + paintMarks(text).replaceAll('\n', `\n${' '.repeat(margin.length)}`));
  if (who === 'gate') print('');
}
