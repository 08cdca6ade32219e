// A test may follow a module that has moved. That risks no more than an edit to the module would.

import { folderOf, foldersUp } from '../../system/text/paths.ts';
import type { OracleContext } from './context.ts';
import { isTestFile } from './conventions.ts';
import { pathsOf } from './reach/scripts.ts';
import type { TreeView } from './tree-view.ts';

const RELATIVE_PATH = /(?<=["'])\.\.?\/[^"'\n]+(?=["'])/g;
const PYTHON_MODULE = /(?<=^[ \t]*from |["'])\w+(?:\.\w+)*(?= import |\.\w+["'])/gm;

/** The base's text of a test, with each import of a module that is gone pointed at the new one that took its place. */
export function followMoves({ base, current }: OracleContext, path: string, before: string, after: string): string {
  const isPython = path.endsWith('.py');
  const pattern = isPython ? PYTHON_MODULE : RELATIVE_PATH;
  const fileOf = (tree: TreeView, name: string): string | undefined => {
    const roots = isPython
      ? foldersUp(folderOf(path)).flatMap((at) => [at, at ? `${at}/src` : 'src'])
      : [folderOf(path)];
    const module = name.replaceAll('.', '/');
    // TypeScript imports a source by the name of its output.
    const words = isPython ? [module, `${module}/__init__.py`] : [name, name.replace(/\.js$/, ''), `${name}/index`];
    const files = roots.flatMap((folder) => words.flatMap((word) => pathsOf({ tree, folder }, word)));
    return files.find((file) => tree.entry(file));
  };
  const findOnlyIn = (tree: TreeView, text: string, other: TreeView, otherText: string): string[] => {
    const shared = new Set(otherText.match(pattern));
    return [...new Set(text.match(pattern))].filter((name) => {
      const file = !shared.has(name) && fileOf(tree, name);
      return file && /\.(?:py|[cm]?[jt]sx?)$/.test(file) && !isTestFile(file) && !other.entry(file);
    });
  };
  const gone = findOnlyIn(base, before, current, after);
  const arrived = gone.length > 0 ? findOnlyIn(current, after, base, before) : [];
  return before.replace(pattern, (name) => arrived[gone.indexOf(name)] ?? name);
}
