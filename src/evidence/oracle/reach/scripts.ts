// A file that a check runs is either its judge or the product on trial.

import { posix } from 'node:path';
import micromatch from 'micromatch';
import { folderOf, joinInside, stemOf } from '../../../system/text/paths.ts';
import { isCode, isExpectation, isTestFile } from '../conventions.ts';
import type { TreeView } from '../tree-view.ts';
import { BUILDING_WORD, JUDGING_NAME, JUDGING_WORD, PRODUCT_PLACE } from './programs.ts';
import type { Call } from './reach.ts';

const CAN_FAIL = /assert|expect|exit|throw|raise|abort|\bdie\b|fail|test|spawn|exec|subprocess|system/i;
export const TOOLING_PLACE = /(?:^|\/)\.?(?:scripts?|tools?|ci|hack)\//;

export function isShellScript(path: string, text: string): boolean {
  return /\.(?:ba|z)?sh$/.test(path) || /^#!.*sh\b/.test(text) || (!posix.extname(path) && !text.startsWith('#!'));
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
  const bare = word.replace(/^(?:\$\{?PWD\}?|<rootDir>|\{toxinidir\})\//, '').replace(/::.*|:\d+$/, '');
  const path = /[$`\n]|^$/.test(bare) ? undefined : joinInside(folder, bare);
  if (path === undefined) return [];
  const { isGlob, base } = micromatch.scan(path);
  if (isGlob && !tree.entry(path)) return micromatch(tree.filesIn(base), path, { dot: true });
  const endings = ['', '.js', '.cjs', '.mjs', '.ts', '.jsx', '.tsx', '.py', '.rb', '/index.js', '/__main__.py'];
  const found = endings.map((ending) => path + ending).find((file) => tree.entry(file)) ?? path;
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
  if (path.endsWith('.rs') || text.includes('import.meta.vitest')) return true;
  if (/^\s*>>> /m.test(text) && !/^\s*(?:async )?def test/m.test(text)) return true;
  if (JUDGING_WORD.test(stemOf(path)) || TOOLING_PLACE.test(path) || !/\b(?:assert|expect)/.test(text)) return false;
  if (!path.endsWith('.py')) return /^(?:export |module\.exports|exports\.)/m.test(text);
  const isLocal = (module: string): boolean =>
    ['', 'src', folderOf(path)].some((root) => tree.names(root).some((name) => stemOf(name) === module));
  const imports = [...text.matchAll(/^\s*(?:from|import) (\w*)/gm)].map(([, module = '']) => module);
  const usesProduct = imports.some((module) => module === '' || module === 'subprocess' || isLocal(module));
  return !usesProduct && /^(?:def (?!test|main)|class (?!Test|.*TestCase))/m.test(text);
}

/** Which sources a recipe compiles is the product's own business, unless they are tests. */
export function isTestSource(path: string): boolean {
  return isTestFile(path) || JUDGING_WORD.test(stemOf(path));
}
