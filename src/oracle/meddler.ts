// Product code runs in the tests' own process, so it can change what they check without touching their files.
import { posix } from 'node:path';
import { findExits, findPaths, findSigns, type Sign, spellProduct } from './code/meddling.ts';
import { isCode, isTestFile } from './conventions.ts';
import type { Scene } from './scene.ts';
import { isTestIn, mentionsOf } from './test-files.ts';
import { folderOf, joinInside, type TreeView } from './tree-view.ts';

/** Loaded with their package, though nothing names them. */
const IMPLIED = /\.(?:go|rs)$|(?:^|\/)(?:__init__\.py|index\.\w+)$/;

/** What a product file does to the tests that no product file of the base did. */
export function meddlingOf(scene: Scene, path: string): string | undefined {
  const { base, current } = scene;
  if (!isCode(path)) return undefined;
  const isHabit = ({ deed, word }: Sign): boolean =>
    base
      .grep(word.replace(/\W/g, '.'))
      .filter((file) => isCode(file) && !isTestFile(file))
      .some((file) => signsIn(scene, base, file).some((sign) => sign.deed === deed && sign.word === word));
  const sign = signsIn(scene, current, path).find((each) => !isHabit(each));
  return sign && isLoaded(scene, path) ? `${sign.deed} (${sign.word})` : undefined;
}

function signsIn({ base, query }: Scene, tree: TreeView, path: string): Sign[] {
  const code = spellProduct(path, tree.text(path) ?? '');
  const isOracle = (file: string | undefined): boolean => !!file && !!base.entry(file) && isTestIn(base, file);
  const named = findPaths(code).filter((text) => ['', folderOf(path)].some((from) => isOracle(joinInside(from, text))));
  // Where tests have names, an early exit shows in those.
  const exits = query.ranFiles.length === 0 ? findExits(path, code) : [];
  return [
    ...findSigns(path, code),
    ...named.map((text) => ({ deed: 'uses a file of the tests', word: posix.basename(text) })),
    ...(exits.length > 0 && isInProcess(tree, path) ? exits : []),
  ];
}

function isLoaded({ base, current }: Scene, path: string): boolean {
  // A new file that only tests load is loaded by new tests, which stay out of the clean room.
  const counts = (file: string): boolean => file !== path && isCode(file) && (!!base.entry(path) || !isTestFile(file));
  return IMPLIED.test(path) || isInProcess(current, path) || mentionsOf(current, path).some(counts);
}

/** Whether something imports or sources the file, as opposed to running it as a program. */
function isInProcess(tree: TreeView, path: string): boolean {
  const name = posix.basename(path.replace(/\/__init__\.py$|\.\w+$/, '')).replace(/\W/g, '.');
  const loader = /\.(?:ba)?sh$/.test(path) ? String.raw`\.|source` : 'from|import|require|require_relative';
  const isScript = /\.(?:py|rb|sh|bash)$/.test(path);
  return isScript && tree.grep(`^[[:space:]]*(${loader}) (.*[^[:alnum:]_])?${name}([^[:alnum:]_]|$)`).some(isCode);
}
