import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '../run/errors.ts';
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
    const [workdir = '', commonDir = '', prefix = ''] = output.toString().split('\n');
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
