import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type GitOptions, git, ISOLATED } from './git.ts';

/** donegate's private git directory: no setting, ref or clean-up of the user's repository reaches it. */
export interface Store {
  gitDir: string;
}

/** git starts zlib anew for each file. Where glibc hands that memory back each time, storing takes three times as long. */
const KEEP_HEAP = { MALLOC_TRIM_THRESHOLD_: String(2 ** 23) };

export function createStore(gitDir: string, objectFormat = 'sha1'): Store {
  const attributes = join(gitDir, 'info', 'attributes');
  if (!existsSync(attributes)) {
    mkdirSync(join(gitDir, 'info'), { recursive: true, mode: 0o700 });
    const flags = ['--quiet', '--bare', '--template=', '--shared=0600', `--object-format=${objectFormat}`];
    git(['init', ...flags], { cwd: gitDir, env: ISOLATED });
    writeFileSync(attributes, '* -text -eol -filter -ident -working-tree-encoding !diff\n', { mode: 0o600 });
  }
  return { gitDir };
}

export interface StoreOptions extends Pick<GitOptions, 'input' | 'settings'> {
  workTree?: string;
  indexFile?: string;
}

export function inStore(store: Store, args: string[], options?: StoreOptions): Buffer {
  return git(args, optionsFor(store, options));
}

export function optionsFor(
  { gitDir }: Store,
  { workTree, indexFile, settings = [], input }: StoreOptions = {},
): GitOptions {
  const env = {
    ...ISOLATED,
    ...KEEP_HEAP,
    GIT_DIR: gitDir,
    GIT_LITERAL_PATHSPECS: '1',
    ...(workTree && { GIT_WORK_TREE: workTree }),
    ...(indexFile && { GIT_INDEX_FILE: indexFile }),
  };
  // `git init` sets this by the disk that holds the store, and with it two spellings of a name would be one.
  return { cwd: workTree ?? gitDir, env, input, settings: ['core.ignorecase=false', ...settings] };
}
