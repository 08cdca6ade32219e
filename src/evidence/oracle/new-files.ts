// New files that a runner picks up unasked, and new files that the check asks for.

import { posix } from 'node:path';
import { folderOf, foldersUp, stemOf } from '../../system/text/paths.ts';
import type { ChangedFile } from '../../toolchains/files.ts';
import { quirks } from '../../toolchains/lookup.ts';
import type { OracleContext } from './context.ts';
import { isCode, matchesAny } from './conventions.ts';
import { canReach } from './reach/reach.ts';
import { hasTestsIn, isTestIn } from './test-files.ts';

/** How a new file would change the running of the base's tests, if it would. */
export function interferenceOf(context: OracleContext, path: string): string | undefined {
  const { base, reach } = context;
  const target = [...reach.bareTargets].find(
    (bare) => path === bare || (path.startsWith(`${bare}/`) && !base.isFolder(bare)),
  );
  if (target) return `makes the target ${posix.basename(target)} count as up to date`;
  return askQuirk('interferes', context, path);
}

/** The first answer that a toolchain gives about a changed file. */
export function askQuirk(
  quirk: 'interferes' | 'silences',
  { base, current, reach }: OracleContext,
  path: string,
): string | undefined {
  const text = (): string => current.text(path) ?? '';
  const file: ChangedFile = {
    path,
    name: posix.basename(path),
    folder: folderOf(path),
    base,
    current,
    text,
    uses: (tools) => canReach(reach, tools),
    isCode: isCode(path),
    isTest: () => isTestIn(current, path),
    isAboveTests: () => hasTestsIn(base, folderOf(path)),
  };
  return quirks(quirk)
    .map((ask) => ask(file))
    .find(Boolean);
}

export function findNewChecks({ query, base, current, reach, added }: OracleContext): Set<string> {
  const isInNamedFolder = (path: string): boolean =>
    foldersUp(path).some((place) => reach.operands.has(place) && !base.isFolder(place)) && isTestIn(current, path);
  const isNamed = (path: string): boolean =>
    query.checkFiles.includes(path) || /script|test/.test(reach.named.get(path) ?? '') || isInNamedFolder(path);
  const checks = new Set([...added].filter(isNamed));
  const helpers = quirks('folderHelpers');
  // The set grows as it is walked, which takes in the helpers of helpers.
  for (const check of checks) {
    const text = current.text(check) ?? '';
    for (const path of added) {
      const isAbove = matchesAny(helpers, posix.basename(path)) && foldersUp(check).includes(folderOf(path));
      const isUsed = isAbove || text.includes(stemOf(path)) || path.includes(posix.basename(check));
      if (isUsed && isTestIn(current, path)) checks.add(path);
    }
  }
  return checks;
}
