import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fromAll } from '../../toolchains/lookup.ts';
import type { TestCommand } from '../../toolchains/toolchain.ts';

/** The project's own test command, if it has one. */
export function findTestCommand(dir: string): TestCommand | undefined {
  for (const way of [...fromAll('checks'), ...fromAll('guessCheck')]) {
    const found =
      typeof way === 'function'
        ? way(resolve(dir))
        : existsSync(resolve(dir, way.file)) && { command: way.command, source: way.file };
    if (found) return found;
  }
  return undefined;
}
