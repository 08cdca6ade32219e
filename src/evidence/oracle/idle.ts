import { posix } from 'node:path';
import type { Store } from '../../system/git/store.ts';
import { diffTrees } from '../../system/git/trees.ts';
import { isTestFile, mayBeProse } from './conventions.ts';
import { viewTree } from './tree-view.ts';

/** More than this is no passing touch. */
const MAX_FILES = 20;

/** Whether two trees differ only in documents that neither the check nor a file names, by name, folder or glob. */
export function differOnlyInIdleFiles(store: Store, from: string, to: string, command: string): boolean {
  const paths = diffTrees(store, from, to).map(({ path }) => path);
  if (paths.length > MAX_FILES || paths.some((path) => !mayBeProse(path) || isTestFile(path))) return false;
  const pattern = paths
    .flatMap((path) => [
      ...path.split('/').map((name) => name.replace(/\W/g, '.')),
      `["'*][.]${posix.extname(path).slice(1)}`,
    ])
    .join('|');
  const isReader = (path: string): boolean => !mayBeProse(path) && !path.endsWith('ignore');
  return !new RegExp(pattern).test(command) && !viewTree(store, to).grep(pattern).some(isReader);
}
