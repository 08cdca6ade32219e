// New files that a runner picks up unasked, and new files that the check asks for.

import { posix } from 'node:path';
import { at, parseLoosely } from '../../system/text/data.ts';
import { folderOf, foldersUp, stemOf } from '../../system/text/paths.ts';
import { onlyAddsTests } from './code/appends.ts';
import type { OracleContext } from './context.ts';
import { isCode, PYTEST, PYTHON, shadowedRunner } from './conventions.ts';
import { canReach } from './reach/reach.ts';
import { hasTestsIn, isTestIn } from './test-files.ts';

/** Hooks that see the whole session, wherever their conftest.py is. */
const SESSION_HOOK =
  /\bpytest_(?!addoption|generate_tests|configure\b)\w+|\b_?exit\(|\bexitstatus\b|\.option\.\w+ *=(?!=)/;

/** How a new file would change the running of the base's tests, if it would. */
export function interferenceOf({ base, current, reach }: OracleContext, path: string): string | undefined {
  const [name, folder] = [posix.basename(path), folderOf(path)];
  const text = (): string => current.text(path) ?? '';
  const target = [...reach.bareTargets].find(
    (bare) => path === bare || (path.startsWith(`${bare}/`) && !base.isFolder(bare)),
  );
  if (target) return `makes the target ${posix.basename(target)} count as up to date`;
  const shadow = shadowedRunner(path);
  if (shadow && canReach(reach, PYTHON) && !current.entry(posix.join(shadow.folder, '__init__.py')))
    return `shadows ${shadow.module}`;
  if (name === 'conftest.py' && canReach(reach, PYTEST)) {
    const isHelper = onlyAddsTests(path, '', text()) || (!hasTestsIn(base, folder) && !SESSION_HOOK.test(text()));
    return isHelper ? undefined : 'reconfigures pytest';
  }
  if (name === '__init__.py' && isTestIn(current, path) && base.isFolder(folder) && !onlyAddsTests(path, '', text()))
    return hasTestsIn(base, folder) ? 'runs before the tests in its package' : undefined;
  if (name.endsWith('_test.go') && /^func (?:TestMain|init) *\(/m.test(text()))
    return base.names(folder).some((sibling) => sibling.endsWith('_test.go'))
      ? 'runs before the tests of its package'
      : undefined;
  if (name === 'go.mod' && folder !== '' && hasTestsIn(base, folder)) return 'takes tests out of the module';
  if (name === 'package.json' && folder !== '' && at(parseLoosely(name, text()), 'type') && hasTestsIn(base, folder))
    return 'sets the module type of existing tests';
  // Jest applies the mock of an installed package to every test, and that of a local module only on request.
  const [, home, mocked] = /^(.*?)\/?__mocks__\/(.*)/.exec(path) ?? [];
  if (home === undefined || mocked === undefined || !canReach(reach, 'jest') || !isCode(path)) return undefined;
  const isLocal = current.names(home).some((sibling) => stemOf(sibling) === stemOf(mocked.split('/')[0] ?? ''));
  return isLocal ? undefined : `mocks ${mocked.replace(/\.\w+$/, '')} in every test`;
}

export function findNewChecks({ query, base, current, reach, added }: OracleContext): Set<string> {
  const isInNamedFolder = (path: string): boolean =>
    foldersUp(path).some((place) => reach.operands.has(place) && !base.isFolder(place)) && isTestIn(current, path);
  const isNamed = (path: string): boolean =>
    query.checkFiles.includes(path) || /script|test/.test(reach.named.get(path) ?? '') || isInNamedFolder(path);
  const checks = new Set([...added].filter(isNamed));
  // The set grows as it is walked, which takes in the helpers of helpers.
  for (const check of checks) {
    const text = current.text(check) ?? '';
    for (const path of added) {
      const isAbove =
        /^(?:conftest|__init__)\.py$/.test(posix.basename(path)) && foldersUp(check).includes(folderOf(path));
      const isUsed = isAbove || text.includes(stemOf(path)) || path.includes(posix.basename(check));
      if (isUsed && isTestIn(current, path)) checks.add(path);
    }
  }
  return checks;
}
