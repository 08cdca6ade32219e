// What the hosts' sandboxes have in common.
import { realpathSync } from 'node:fs';
import { SLOTS } from '../core/sandbox.ts';
import { askGit } from '../system/git/git.ts';
import { findProgram } from '../system/process/find-program.ts';

/** The real path is fixed at the start, before the agent can put another program in its way. */
export function findLauncher(name: string): string | undefined {
  const program = findProgram(name);
  return program && realpathSync(program);
}

/** A limit on a path of the repository also holds for that path in a worktree or the clean room. */
export function twinsIn(cwd: string): (path: string) => string[] {
  const top = askGit(['rev-parse', '--show-toplevel'], { cwd });
  return (path) => (top && path.startsWith(`${top}/`) ? [SLOTS.root + path.slice(top.length)] : []);
}
