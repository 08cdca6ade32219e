import { accessSync, constants, realpathSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { askGit } from '../../git/git.ts';
import { SLOTS } from '../../run/sandbox.ts';

/** The real path of a program on PATH. It is fixed at the start, before the agent can put another in its way. */
export function findProgram(name: string): string | undefined {
  for (const folder of process.env.PATH?.split(':').filter(isAbsolute) ?? []) {
    try {
      accessSync(join(folder, name), constants.X_OK);
      return realpathSync(join(folder, name));
    } catch {
      // It is not in this folder.
    }
  }
  return undefined;
}

/** A limit on a path of the repository also holds for that path in a worktree or the clean room. */
export function twinsIn(cwd: string): (path: string) => string[] {
  const top = askGit(['rev-parse', '--show-toplevel'], { cwd });
  return (path) => (top && path.startsWith(`${top}/`) ? [SLOTS.root + path.slice(top.length)] : []);
}
