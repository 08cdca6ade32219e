import { criteriaOf } from '../core/criteria.ts';
import { isDeniedPath } from '../guard/denied-paths.ts';
import { screenshotsOf } from '../report/behavior.ts';
import type { Attachments } from '../report/html/run-page.ts';
import { patchesBetween } from '../system/git/trees.ts';
import { readIfPresent } from '../system/ledger/files.ts';
import { snapshotterOf } from '../system/ledger/run.ts';
import type { Run } from './run.ts';

const MAX_PICTURES = 20;

/** The diff and the screenshots for a page. A page gets passed around, so it never holds a protected file. */
export function attachmentsOf(run: Run): Attachments {
  const { base, tree, settings } = run.state;
  const patches = base ? patchesBetween(snapshotterOf(run).store, base, tree) : [];
  const isProtected = ({ path }: { path: string }): boolean => isDeniedPath(path, settings.deny);
  const pictures = criteriaOf(run.state).flatMap((criterion) => screenshotsOf(run, criterion));
  return {
    patches: patches.filter((patch) => !isProtected(patch)),
    withheld: patches.filter(isProtected).map(({ path }) => path),
    pictures: pictures.slice(0, MAX_PICTURES).flatMap(({ file, caption }) => {
      const png = readIfPresent(file);
      return png ? { caption, png } : [];
    }),
  };
}
