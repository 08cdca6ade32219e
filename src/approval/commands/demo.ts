import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { print } from '../../system/terminal.ts';
import { playDemo } from '../demo.ts';

export async function demo(): Promise<number> {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'donegate-demo-')));
  try {
    return (await playDemo(scratch, print, confirm)) ? 0 : 1;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

async function confirm(): Promise<boolean> {
  if (!process.stdin.isTTY) {
    print('There is no terminal to ask, so the demo itself says yes.');
    return true;
  }
  const terminal = createInterface(process.stdin, process.stdout);
  const answer = await new Promise<string>((resolve) => {
    terminal.once('close', () => resolve('')).question('Approve? [y/N] ', resolve);
  });
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}
