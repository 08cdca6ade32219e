// Tells tests and their support from product code that only looks like them.

import { posix } from 'node:path';
import { folderOf, foldersUp, isInside, stemOf } from '../../system/text/paths.ts';
import {
  isCode,
  isProse,
  isTestCase,
  isTestFile,
  isTestSupport,
  looksLikeTestCase,
  looksLikeTestSupport,
  SUITE_FOLDER,
  SUPPORT_FOLDER,
  TEST_FOLDER,
  TOOL_CONFIGS,
} from './conventions.ts';
import type { TreeView } from './tree-view.ts';

export const MANIFEST =
  /^(?:package\.json|pyproject\.toml|setup\.py|Cargo\.toml|go\.mod|Gemfile|pom\.xml|Makefile|.*\.gemspec)$/;
const TEST_CODE =
  /\b(?:assert|expect\w*[.(]|(?:describe|it|test)(?:\.\w+)?[( ]['"`]|def test|@Test|Scenario|t\.(?:Error|Fatal)|exit[( ]1|throw new)|#\[test\]|^\s*(?:test|\[|diff|cmp) /m;

export function isTestIn(tree: TreeView, path: string): boolean {
  if (isProse(path)) return false;
  if (isTestCase(path) || isTestSupport(path)) return true;
  if (path.includes('src/main/')) return false;
  if (foldersUp(folderOf(path)).some((folder) => folder !== '' && isOracleFolder(tree, folder, path))) return true;
  if (looksLikeTestCase(path) && TEST_CODE.test(tree.text(path) ?? ''))
    return /^test_.*\.py$|^tests?\.rs$/.test(posix.basename(path)) || !isUsedByProduct(tree, path);
  return looksLikeTestSupport(path) && !/\.(?:md|rst)$/.test(path) && !isUsedByProduct(tree, path);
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
  const isAtRoot = parent === '' || tree.names(parent).some((sibling) => MANIFEST.test(sibling));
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
  const isProduct = (file: string): boolean =>
    isCode(file) &&
    !isInside(file, path) &&
    !isTestFile(file) &&
    !looksLikeTestSupport(file) &&
    !/\.config\.|\.stories\.|(?:^|\/)(?:scripts|tools|bench\w*|examples?|docs?|e2e|spec)\/|\.sh$/.test(file) &&
    !TOOL_CONFIGS.some(({ isMatch }) => isMatch(file)) &&
    !file.split('/').some((part) => SUPPORT_FOLDER.test(part) || TEST_FOLDER.test(part)) &&
    !(file.endsWith('.rs') && new RegExp(`#\\[cfg\\(test\\)\\][^]*${name}`).test(tree.text(file) ?? ''));
  // Where two folders share the name, a file means the one nearest to it.
  const meansThis = (file: string): boolean =>
    (foldersUp(folderOf(file)).find((above) => tree.names(above).includes(posix.basename(path))) ?? folderOf(path)) ===
    folderOf(path);
  return mentionsOf(tree, path).some((file) => isProduct(file) && meansThis(file));
}
