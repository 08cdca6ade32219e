import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { playDemo } from '../../hosts/demo/play.ts';
import { type Command, EXIT_CODES, print, readArgs } from '../command.ts';

export const run: Command = (args) => {
  readArgs(args, {}, 0);
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'donegate-demo-')));
  try {
    const phase = playDemo(scratch, print);
    print(phase);
    return EXIT_CODES[phase];
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
};
