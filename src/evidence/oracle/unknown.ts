// A changed file that is no part of the oracle is the product only if something says so. The rest is of unknown kind.

import { posix } from 'node:path';
import { type Change, isStandIn } from '../../system/git/trees.ts';
import { folderOf, foldersUp, stemOf } from '../../system/text/paths.ts';
import { findInstalledFolder, isLockfile } from '../../toolchains/lookup.ts';
import type { OracleContext } from './context.ts';
import { isCode, isNote, isProse, isTestFile } from './conventions.ts';
import { loadersOf } from './meddler.ts';
import { JUDGING_WORD, PRODUCT_PLACE } from './reach/programs.ts';
import { TOOLING_PLACE } from './reach/scripts.ts';

/** Sources in languages in which nobody writes a check. */
const MARKUP = /\.(?:s?css|sass|less|html?|sql|proto|graphql)$/;
/** A tool's settings may be code, or hide behind a dot. */
const SETTINGS_NAME = /(?:^|\/)\.[^/]+$|[.-]conf(?:ig)?\.\w+$/;
const HELPER_NAME = /assert|expect|harness|helper|limit|threshold|budget/i;

export function isProduct({ query, reach, base, current, scriptModules }: OracleContext, change: Change): boolean {
  const { path, before } = change;
  // The earlier content of a large file is not kept, and packages are accounted for one by one.
  if (isStandIn(query.store, before) || isLockfile(path) || findInstalledFolder(path)) return true;
  if (isProse(path) || isNote(path) || reach.subjects.has(path)) return true;
  if (SETTINGS_NAME.test(path) && !PRODUCT_PLACE.test(path)) return false;
  if (isCode(path)) return !scriptModules().has(path);
  if (reach.isOnlyLint || MARKUP.test(path) || foldersUp(path).some((place) => reach.subjects.has(place))) return true;
  return posix.extname(path) === '' && ((before ? base : current).text(path)?.startsWith('#!') ?? false);
}

/** A script imports the product that it tries as well as its own helpers. Their place, name or text tells them apart. */
export function findScriptModules({ base, reach, changed }: OracleContext): Set<string> {
  const scripts = [...reach.named].flatMap(([path, kind]) => (kind === 'script' && base.entry(path) ? path : []));
  const tooling = (path: string): boolean =>
    TOOLING_PLACE.test(path) ||
    scripts.some((script) => folderOf(script) !== '' && path.startsWith(`${folderOf(script)}/`));
  const isHelper = (path: string): boolean =>
    tooling(path) ||
    (!PRODUCT_PLACE.test(path) &&
      (JUDGING_WORD.test(stemOf(path)) ||
        HELPER_NAME.test(stemOf(path)) ||
        /\b(?:assert|expect)|\bexit\W*[1-9]/.test(base.text(path) ?? '')));
  const isOfScript = (path: string, seen: string[]): boolean => {
    const users = loadersOf(base, path).filter(
      (user) => !seen.includes(user) && (scripts.includes(user) || !isTestFile(user)),
    );
    return (
      users.length > 0 &&
      users.every((user) => scripts.includes(user) || (isHelper(user) && isOfScript(user, [...seen, user])))
    );
  };
  const candidates = scripts.length > 0 ? changed.filter((path) => isCode(path) && base.entry(path)) : [];
  return new Set(candidates.filter((path) => isHelper(path) && isOfScript(path, [path])));
}
