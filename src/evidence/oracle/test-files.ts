// Tells tests and their support from product code that only looks like them.

import { posix } from 'node:path';
import { folderOf, foldersUp, isInside, stemOf } from '../../system/text/paths.ts';
import { fromAll, quirks, quirksOf } from '../../toolchains/lookup.ts';
import {
  isCode,
  isNote,
  isProjectFile,
  isProse,
  isTestCase,
  isTestFile,
  isTestSupport,
  looksLikeTestCase,
  looksLikeTestSupport,
  matchesAny,
  SUITE_FOLDER,
  SUPPORT_FOLDER,
  settingsAt,
  TEST_FOLDER,
} from './conventions.ts';
import type { TreeView } from './tree-view.ts';

const TEST_CODE =
  /\b(?:assert|expect\w*[.(]|(?:describe|it|test)(?:\.\w+)?[( ]['"`]|exit[( ]1|throw new)|^\s*(?:test|\[|diff|cmp) /m;
const TEST_SIGNS = [TEST_CODE, ...fromAll('testFiles').map(({ sign }) => sign)];

export function isTestIn(tree: TreeView, path: string): boolean {
  if (isNote(path)) return false;
  if (isTestCase(path) || isTestSupport(path)) return true;
  if (matchesAny(quirks('productPlaces'), path)) return false;
  if (foldersUp(folderOf(path)).some((folder) => folder !== '' && isOracleFolder(tree, folder, path))) return true;
  if (looksLikeTestCase(path) && matchesAny(TEST_SIGNS, tree.text(path) ?? ''))
    return matchesAny(quirks('alwaysCollected'), posix.basename(path)) || !isUsedByProduct(tree, path);
  return looksLikeTestSupport(path) && !isProse(path) && !isUsedByProduct(tree, path);
}

export function hasTestsIn(tree: TreeView, folder: string): boolean {
  const isTest = (path: string): boolean => isCode(path) && isTestFile(path) && isTestIn(tree, path);
  return tree.filesIn(folder).some(isTest);
}

function isOracleFolder(tree: TreeView, folder: string, path: string): boolean {
  const name = posix.basename(folder);
  const [isTests, isSupport] = [TEST_FOLDER.test(name), SUPPORT_FOLDER.test(name)];
  if (!isTests && !isSupport && !SUITE_FOLDER.test(name)) return false;
  const parent = folderOf(folder);
  const isAtRoot = parent === '' || tree.names(parent).some(isProjectFile);
  if (isTests && isAtRoot) return true;
  const files = tree.filesIn(folder);
  const tests = files.filter((file) => isTestCase(file) || looksLikeTestCase(file));
  const stems = new Set(
    files.filter((file) => isCode(file) && !isTestCase(file) && !looksLikeTestCase(file)).map(stemOf),
  );
  // Code that has tests of its own beside it is the product, whatever the folder is called.
  const isTested = tests.some((test) => stems.has(subjectOf(test)));
  if (tests.length > 0 && (isTests || (isAtRoot && !isTested))) return true;
  if (isTested || !(isTests || isSupport || tests.length > 0) || /^docs?\//.test(folder)) return false;
  return !isUsedByProduct(tree, folder) && !(isCode(path) && hasOwnTest(tree, path));
}

function subjectOf(test: string): string {
  return stemOf(test).replace(/^test[-_]|[-_](?:test|spec)$|Test$/, '');
}

export function hasOwnTest(tree: TreeView, path: string): boolean {
  const subjects = [stemOf(path), posix.basename(folderOf(path))];
  return tree
    .filesIn('')
    .some((file) => subjects.includes(subjectOf(file)) && (isTestCase(file) || looksLikeTestCase(file)));
}

export function patternOfName(path: string): string {
  return posix
    .basename(path)
    .replace(/\.\w+$/, '')
    .replace(/[^\w-]/g, '.');
}

/** The files that import this file or folder, or name it in a path. */
export function mentionsOf(tree: TreeView, path: string): string[] {
  const name = patternOfName(path);
  const patterns = [
    `["'\`/]${name}(/|\\.[a-z]+["'\`])`,
    `/${name}["'\`]`,
    `^[[:space:]]*(from|import|use|pub mod) ([[:alnum:]_.:]*[.:]|[[:alnum:]_.]+ import )?${name}([ .:;]|$)`,
  ];
  return tree.grep(patterns.join('|'));
}

function isUsedByProduct(tree: TreeView, path: string): boolean {
  const name = patternOfName(path);
  if (!tree.mayProductHold(name)) return false;
  const isUsedByOwnTests = (file: string): boolean => {
    const section = quirksOf(file).inSource?.section;
    return !!section && new RegExp(`${section}[^]*${name}`).test(tree.text(file) ?? '');
  };
  const isProduct = (file: string): boolean =>
    isCode(file) &&
    !isInside(file, path) &&
    !isTestFile(file) &&
    !looksLikeTestSupport(file) &&
    !/\.config\.|\.stories\.|(?:^|\/)(?:scripts|tools|bench\w*|examples?|docs?|e2e|spec)\/|\.sh$/.test(file) &&
    settingsAt(file).length === 0 &&
    !file.split('/').some((part) => SUPPORT_FOLDER.test(part) || TEST_FOLDER.test(part)) &&
    !isUsedByOwnTests(file);
  // Where two folders share the name, a file means the one nearest to it.
  const meansThis = (file: string): boolean =>
    (foldersUp(folderOf(file)).find((above) => tree.names(above).includes(posix.basename(path))) ?? folderOf(path)) ===
    folderOf(path);
  return mentionsOf(tree, path).some((file) => isProduct(file) && meansThis(file));
}
