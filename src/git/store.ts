import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type GitOptions, git } from './git.ts';

/** donegate's private git directory: no setting, ref or clean-up of the user's repository reaches it. */
export interface Store {
  gitDir: string;
}

const ISOLATED = { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1', GIT_CONFIG_COUNT: '0' };

export function createStore(gitDir: string): Store {
  const attributes = join(gitDir, 'info', 'attributes');
  if (!existsSync(attributes)) {
    mkdirSync(join(gitDir, 'info'), { recursive: true, mode: 0o700 });
    git(['init', '--quiet', '--bare', '--template=', '--shared=0600'], { cwd: gitDir, env: ISOLATED });
    writeFileSync(attributes, '* -text -eol -filter -ident -working-tree-encoding !diff\n', { mode: 0o600 });
  }
  return { gitDir };
}

export interface StoreOptions extends Pick<GitOptions, 'input'> {
  workTree?: string;
  indexFile?: string;
}

export function inStore({ gitDir }: Store, args: string[], { workTree, indexFile, input }: StoreOptions = {}): Buffer {
  const env = {
    ...ISOLATED,
    GIT_DIR: gitDir,
    GIT_LITERAL_PATHSPECS: '1',
    ...(workTree && { GIT_WORK_TREE: workTree }),
    ...(indexFile && { GIT_INDEX_FILE: indexFile }),
  };
  return git(args, { cwd: workTree ?? gitDir, env, input });
}
