import type { Changed } from '../../core/evidence.ts';
import { MAX_NAMES } from '../../core/proof.ts';
import { findPackageChanges } from '../../evidence/packages.ts';
import { isDeniedPath } from '../../guard/denied-paths.ts';
import type { Change } from '../../system/git/trees.ts';
import { snapshotterOf } from '../../system/ledger/run.ts';
import type { Run } from '../run.ts';

const MAX_PATHS = 20;

/** Sums up a tree's changes from the base, for the report. */
export function surveyChanges(run: Run, changes: Change[]): Changed {
  const { store } = snapshotterOf(run);
  const { settings } = run.state;
  const packages = findPackageChanges(store, changes, (path) => isDeniedPath(path, settings.deny));
  return {
    count: changes.length,
    paths: changes.slice(0, MAX_PATHS).map(({ path }) => path),
    packages: packages.length > 0 ? { count: packages.length, first: packages.slice(0, MAX_NAMES) } : undefined,
  };
}
