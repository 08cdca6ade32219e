import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { playDemo } from '../../hosts/demo/play.ts';
import { UsageError } from '../../run/errors.ts';
import { type Command, EXIT_CODES, print, readArgs } from '../command.ts';
import { loadApproval } from './approval.ts';

export const run: Command = (args) => {
  const [which] = readArgs(args, {}, 1).positionals;
  if (which === 'mcp') return loadApproval().run([], 'demo');
  if (which) throw new UsageError(`There is no demo of '${which}'`);
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'donegate-demo-')));
  try {
    const phase = playDemo(scratch, print);
    print(phase);
    return EXIT_CODES[phase];
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
};
