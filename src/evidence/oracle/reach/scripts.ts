// A file that a check runs is either its judge or the product on trial.

import { posix } from 'node:path';
import micromatch from 'micromatch';
import { folderOf, joinInside, stemOf } from '../../../system/text/paths.ts';
import { quirks, quirksOf, wordsOf } from '../../../toolchains/lookup.ts';
import { isCode, isExpectation, isTestFile } from '../conventions.ts';
import type { TreeView } from '../tree-view.ts';
import { BUILDING_WORD, JUDGING_NAME, JUDGING_WORD, PRODUCT_PLACE } from './programs.ts';
import type { Call } from './reach.ts';

const CAN_FAIL = /assert|expect|exit|throw|raise|abort|\bdie\b|fail|test|spawn|exec|subprocess|system/i;
export const SHELL_ENDING = /\.(?:ba|z)?sh$/;
export const TOOLING_PLACE = /(?:^|\/)\.?(?:scripts?|tools?|ci|hack)\//;
/** Ways to spell the current folder at the start of a path. */
const HERE = ['$PWD', `\${PWD}`, ...quirks('loading').map(({ placeholder }) => placeholder)].map((name) => `${name}/`);
/** A file comes before a folder of the same name. */
const ENDINGS = ['', ...wordsOf(quirks('moduleEndings'))].sort((a, b) => Number(a[0] === '/') - Number(b[0] === '/'));

export function isShellScript(path: string, text: string): boolean {
  return SHELL_ENDING.test(path) || /^#!.*sh\b/.test(text) || (!posix.extname(path) && !text.startsWith('#!'));
}

/** A `builder` makes what a later step judges, and is itself the judge where no step follows. */
export function roleOf(tree: TreeView, path: string, isCaptured: boolean): 'judge' | 'builder' | 'product' {
  const [stem, text] = [stemOf(path), tree.text(path)];
  if (JUDGING_NAME.test(stem)) return 'judge';
  if (JUDGING_WORD.test(stem) && (TOOLING_PLACE.test(path) || !isCaptured)) return 'judge';
  if (isCaptured) return 'product';
  if (BUILDING_WORD.test(stem)) return 'builder';
  if (TOOLING_PLACE.test(path)) return 'judge';
  if (PRODUCT_PLACE.test(path)) return 'product';
  return text === undefined || isShellScript(path, text) || CAN_FAIL.test(text) ? 'judge' : 'product';
}

/** The paths that a word stands for. A path that is not there is still named, since the agent may create it. */
export function pathsOf({ tree, folder }: Pick<Call, 'tree' | 'folder'>, word: string): string[] {
  const bare = word.slice(HERE.find((start) => word.startsWith(start))?.length).replace(/::.*|:\d+$/, '');
  const path = /[$`\n]|^$/.test(bare) ? undefined : joinInside(folder, bare);
  if (path === undefined) return [];
  const { isGlob, base } = micromatch.scan(path);
  if (isGlob && !tree.entry(path)) return micromatch(tree.filesIn(base), path, { dot: true });
  const found = ENDINGS.map((ending) => path + ending).find((file) => tree.entry(file)) ?? path;
  return [...new Set([found, tree.resolve(found)])];
}

/** Of the files that are compared, those that say what is right. */
export function expectationsAmong(paths: string[]): string[] {
  const expected = paths.filter((path) => isExpectation(path) || /^(?:want|correct|ref|answer)/.test(stemOf(path)));
  return expected.length > 0 ? expected : paths.length === 1 ? paths : paths.filter((path) => !isCode(path));
}

/** Product code that carries its own tests, as opposed to a test file with an unusual name. */
export function isSelfTesting(tree: TreeView, path: string): boolean {
  const text = tree.text(path) ?? '';
  if (quirks('holdsOwnTests').some((holds) => holds(path, text))) return true;
  if (JUDGING_WORD.test(stemOf(path)) || TOOLING_PLACE.test(path) || !/\b(?:assert|expect)/.test(text)) return false;
  const isLocal = (module: string): boolean =>
    ['', 'src', folderOf(path)].some((root) => tree.names(root).some((name) => stemOf(name) === module));
  return quirksOf(path).isLibrary?.(text, isLocal) ?? false;
}

/** Which sources a recipe compiles is the product's own business, unless they are tests. */
export function isTestSource(path: string): boolean {
  return isTestFile(path) || JUDGING_WORD.test(stemOf(path));
}
