// Product code runs in the tests' own process, so it can change what they check without touching their files.

import { posix } from 'node:path';
import { folderOf, joinInside } from '../../system/text/paths.ts';
import type { Sign } from '../../toolchains/code/dialect.ts';
import { dialectOf, quirks } from '../../toolchains/lookup.ts';
import { findExits, findPaths, findSigns, spellProduct } from './code/meddling.ts';
import type { OracleContext } from './context.ts';
import { isCode, isTestFile, matchesAny } from './conventions.ts';
import { isTestIn, mentionsOf } from './test-files.ts';
import type { TreeView } from './tree-view.ts';

const SHELL = /\.(?:ba)?sh$/;

/** What a product file does to the tests that no product file of the base did. */
export function meddlingOf(context: OracleContext, path: string): string | undefined {
  const { base, current } = context;
  if (!isCode(path)) return undefined;
  const isHabit = ({ deed, word }: Sign): boolean =>
    base
      .grep(word.replace(/\W/g, '.'))
      .filter((file) => isCode(file) && !isTestFile(file))
      .some((file) => signsIn(context, base, file).some((sign) => sign.deed === deed && sign.word === word));
  const sign = signsIn(context, current, path).find((each) => !isHabit(each));
  return sign && isLoaded(context, path) ? `${sign.deed} (${sign.word})` : undefined;
}

function signsIn({ base, query, reach }: OracleContext, tree: TreeView, path: string): Sign[] {
  const code = spellProduct(path, tree.text(path) ?? '');
  const isOracle = (file: string | undefined): boolean =>
    !!file && file !== path && !!base.entry(file) && (reach.named.get(file) === 'script' || isTestIn(base, file));
  const named = findPaths(path, code).filter((text) =>
    ['', folderOf(path)].some((from) => isOracle(joinInside(from, text))),
  );
  // Where tests have names, an early exit shows in those.
  const exits = query.ranFiles.length === 0 && !reach.isOnlyLint ? findExits(path, code) : [];
  return [
    ...findSigns(path, code),
    ...named.map((text) => ({ deed: 'uses a file of the tests', word: posix.basename(text) })),
    ...(exits.length > 0 &&
    loadersOf(tree, path).some((file) => dialectOf(path)?.exits?.countsForAnyLoader || isOracle(file))
      ? exits
      : []),
  ];
}

function isLoaded({ base, current, reach }: OracleContext, path: string): boolean {
  // A new file that only tests load is loaded by new tests, which stay out of the clean room.
  const counts = (file: string): boolean => file !== path && isCode(file) && (!!base.entry(path) || !isTestFile(file));
  const isRunByScript = current.grep(posix.basename(path).replace(/\W/g, '.')).some((file) => reach.named.has(file));
  return (
    matchesAny(quirks('implied'), path) ||
    loadersOf(current, path).some(counts) ||
    mentionsOf(current, path).some(counts) ||
    isRunByScript
  );
}

/** The scripts that import or source the file, as opposed to running it as a program. */
export function loadersOf(tree: TreeView, path: string): string[] {
  const name = posix.basename(path.replace(/\/__init__\.\w+$|\.\w+$/, '')).replace(/\W/g, '.');
  const verb = SHELL.test(path) ? '^[[:space:]]*([.]|source) ' : '(^|[ =(])(from|import|require|require_relative)[ (]';
  return tree.grep(`${verb}(.*[^[:alnum:]_])?${name}([^[:alnum:]_]|$)`).filter(isCode);
}
