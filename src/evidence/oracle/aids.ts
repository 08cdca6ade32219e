// Files that lie among the product, but that only the check uses: a helper that asserts, a budget, a list of cases.

import { posix } from 'node:path';
import { folderOf, stemOf } from '../../system/text/paths.ts';
import type { OracleContext } from './context.ts';
import { isCode, isTestFile } from './conventions.ts';
import { JUDGING_NAME } from './reach/programs.ts';
import { TOOLING_PLACE } from './reach/scripts.ts';
import { hasOwnTest, MANIFEST, mentionsOf, patternOfName } from './test-files.ts';

const IMPORTS_RUNNER =
  /(?:from |require\()["'](?:vitest|@jest\/globals|node:test|chai|expect)["']|^(?:import|from) (?:pytest|unittest)\b|^(?:import |\t)"testing"$/m;
const STANDARD =
  /(?:^|[/._-])(?:cases|vectors|samples|baselines?|budgets?|thresholds?|(?:allow|white|skip)-?list|known[-_]?(?:failures|issues))(?:$|[/._-])|\.(?:out|ans)$/i;
const OF_THE_PRODUCT = /\.(?:md|rst|adoc)$|(?:^|\/)(?:docs?|config|bin|src|lib|app)\//;

const isStandard = (path: string): boolean => STANDARD.test(path) && !OF_THE_PRODUCT.test(path);

/** Whether a file of the base looks like part of the check, and a test or the check's script is all that names it. */
export function isAidOfCheck({ base, reach, ranFiles }: OracleContext, path: string): boolean {
  const isHelper = (): boolean =>
    (TOOLING_PLACE.test(path) && JUDGING_NAME.test(stemOf(path))) ||
    (IMPORTS_RUNNER.test(base.text(path) ?? '') && !ranFiles.has(path));
  if (!base.entry(path) || !(isCode(path) ? isHelper() && !hasOwnTest(base, path) : isStandard(path))) return false;
  const usersOf = (named: string): string[] => [
    ...mentionsOf(base, named),
    ...base.grep(`${patternOfName(named)}(/|[.]${posix.extname(path).slice(1)})`),
  ];
  // Go imports a package by its folder, and cases are often listed from theirs.
  const direct = usersOf(path).filter((file) => file !== path);
  const isFoundByFolder = path.endsWith('.go') || (direct.length === 0 && !isCode(path));
  const users = isFoundByFolder && folderOf(path) !== '' ? usersOf(folderOf(path)) : direct;
  const isJudge = (file: string): boolean => isTestFile(file) || reach.named.has(file);
  const isProduct = (file: string): boolean =>
    file !== path && !isJudge(file) && (isCode(file) || MANIFEST.test(posix.basename(file)));
  return users.some(isJudge) && !users.some(isProduct);
}
