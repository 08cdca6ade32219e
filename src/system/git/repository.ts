import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '../errors.ts';
import { GitError, git } from './git.ts';

export interface Repository {
  /** The top of the working tree. */
  workdir: string;
  /** The git directory that linked worktrees share. */
  commonDir: string;
  /** Where the folder that was asked about lies in the working tree; empty at the top. */
  prefix: string;
}

export function findRepository(cwd: string): Repository {
  try {
    const output = git(['rev-parse', '--show-toplevel', '--git-common-dir', '--show-prefix'], { cwd });
    const [workdir = '', commonDir = '', prefix = '', ...rest] = output.toString().split('\n');
    if (rest.length > 1)
      throw new InputError(`donegate cannot work in a folder with a line break in its path. Rename ${cwd}`);
    return {
      workdir,
      commonDir: realpathSync(resolve(realpathSync(cwd), commonDir)),
      prefix: prefix.replace(/\/$/, ''),
    };
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    if (!error.message.includes('not a git repository')) throw new InputError(error.message);
    throw new InputError(
      `${cwd} is not in a git repository, and donegate needs one to see what changes. ` +
        'Go to your project, or run `git init` here (no commit is needed).',
    );
  }
}

/** `sha1` or `sha256`. */
export function objectFormatOf(cwd: string): string {
  return git(['rev-parse', '--show-object-format'], { cwd }).toString().trim();
}
