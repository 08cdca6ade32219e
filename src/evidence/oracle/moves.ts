// A test may follow a module that has moved. That risks no more than an edit to the module would.

import { posix } from 'node:path';
import { folderOf } from '../../system/text/paths.ts';
import type { Imports } from '../../toolchains/files.ts';
import { dialectOf, quirksOf } from '../../toolchains/lookup.ts';
import type { OracleContext } from './context.ts';
import { isTestFile } from './conventions.ts';
import { pathsOf } from './reach/scripts.ts';
import type { TreeView } from './tree-view.ts';

const RELATIVE_PATH = /(?<=["'])\.\.?\/[^"'\n]+(?=["'])/g;

/** The base's text of a test, with each import of a module that is gone pointed at the new one that took its place. */
export function followMoves({ base, current }: OracleContext, path: string, before: string, after: string): string {
  const { pattern = RELATIVE_PATH, pathsOf: spell = (name, folder) => [posix.join(folder, name)] }: Partial<Imports> =
    quirksOf(path).imports ?? {};
  const fileOf = (tree: TreeView, name: string): string | undefined =>
    spell(name, folderOf(path))
      .flatMap((word) => pathsOf({ tree, folder: '' }, word))
      .find((file) => tree.entry(file));
  const findOnlyIn = (tree: TreeView, text: string, other: TreeView, otherText: string): string[] => {
    const shared = new Set(otherText.match(pattern));
    return [...new Set(text.match(pattern))].filter((name) => {
      const file = !shared.has(name) && fileOf(tree, name);
      return file && dialectOf(file) && quirksOf(file).imports && !isTestFile(file) && !other.entry(file);
    });
  };
  const gone = findOnlyIn(base, before, current, after);
  const arrived = gone.length > 0 ? findOnlyIn(current, after, base, before) : [];
  return before.replace(pattern, (name) => arrived[gone.indexOf(name)] ?? name);
}
