import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { readText } from '../../system/disk.ts';
import { fromAll } from '../../toolchains/lookup.ts';
import type { CheckSign, TestCommand } from '../../toolchains/toolchain.ts';

/** The project's own test command, if it has one. */
export function findTestCommand(dir: string): TestCommand | undefined {
  for (const way of [...fromAll('checks'), ...fromAll('guessCheck')]) {
    const found = typeof way === 'function' ? way(resolve(dir)) : findBySign(dir, way);
    if (found) return found;
  }
  return undefined;
}

function findBySign(dir: string, { file, holds, command }: CheckSign): TestCommand | undefined {
  const path = resolve(dir, file);
  return existsSync(path) && (!holds || holds.test(readText(path))) ? { command, source: file } : undefined;
}
