// Files that lie among the product, but that only the check uses: a helper that asserts, a budget, a list of cases.

import { posix } from 'node:path';
import { folderOf, stemOf } from '../../system/text/paths.ts';
import { quirks, quirksOf } from '../../toolchains/lookup.ts';
import type { OracleContext } from './context.ts';
import { isCode, isProjectFile, isProse, isTestFile, matchesAny } from './conventions.ts';
import { JUDGING_NAME, PRODUCT_PLACE } from './reach/programs.ts';
import { TOOLING_PLACE } from './reach/scripts.ts';
import { hasOwnTest, mentionsOf, patternOfName } from './test-files.ts';

const STANDARD =
  /(?:^|[/._-])(?:cases|vectors|samples|examples(?=\.)|expected|expectations|baselines?|budgets?|thresholds?|(?:allow|white|skip)-?list|known[-_]?(?:failures|issues))(?:$|[/._-])|\.(?:out|ans)$/i;
const OF_THE_PRODUCT = /(?:^|\/)(?:docs?|config|bin|src|lib|app)\//;

const ASSERTION = /\bassert|\bexpect\(/;

const isStandard = (path: string): boolean => STANDARD.test(path) && !isProse(path) && !OF_THE_PRODUCT.test(path);

/** Whether a file of the base looks like part of the check, and a test or the check's script is all that names it. */
export function isAidOfCheck(context: OracleContext, path: string): boolean {
  const { base, reach, ranFiles } = context;
  const isNamedHelper = (): boolean =>
    (TOOLING_PLACE.test(path) && JUDGING_NAME.test(stemOf(path))) ||
    (matchesAny(quirks('runnerImport'), base.text(path) ?? '') && !ranFiles.has(path));
  const isHelper = (): boolean => (isNamedHelper() || isAsserter(context, path)) && !hasOwnTest(base, path);
  if (!base.entry(path) || !(isCode(path) ? isHelper() : isStandard(path))) return false;
  const usersOf = (named: string): string[] => [
    ...mentionsOf(base, named),
    ...base.grep(`${patternOfName(named)}(/|[.]${posix.extname(path).slice(1)})`),
  ];
  const direct = usersOf(path).filter((file) => file !== path);
  // Cases are often listed from their folder.
  const isFoundByFolder = quirksOf(path).isImportedByFolder || (direct.length === 0 && !isCode(path));
  const users = isFoundByFolder && folderOf(path) !== '' ? usersOf(folderOf(path)) : direct;
  const isJudge = (file: string): boolean => isTestFile(file) || reach.named.has(file);
  const isProduct = (file: string): boolean => file !== path && !isJudge(file) && (isCode(file) || isProjectFile(file));
  // What a script runs may be a product that asserts.
  const isUser = isCode(path) && !isNamedHelper() ? isTestFile : isJudge;
  return users.some((file) => isUser(file)) && !users.some(isProduct);
}

/** A product may assert too. So it takes a helper's name as well, or an assertion that the change took away. */
function isAsserter({ base, current, ranFiles }: OracleContext, path: string): boolean {
  if (PRODUCT_PLACE.test(path) || ranFiles.has(path)) return false;
  const assertions = (base.text(path) ?? '').split('\n').filter((line) => ASSERTION.test(line));
  const now = current.text(path);
  const isLost = (line: string): boolean => now !== undefined && !now.includes(line.trim());
  return assertions.length > 0 && (/assert|expect|harness|helper/i.test(stemOf(path)) || assertions.some(isLost));
}
