// A drive keeps its data in its scratch folder. What it writes to the project could be the user's own data.
import { join } from 'node:path';
import { surveyIgnored } from '../../evidence/room/ignored.ts';
import { statOf } from '../../system/disk.ts';
import { diffTrees } from '../../system/git/trees.ts';
import { snapshotterOf } from '../../system/ledger/run.ts';
import type { Run } from '../run.ts';

/** Ignored files that building or serving an app makes again each time. */
const BY_PRODUCT = /(?:^|\/)(?:\.[^/]+|_?build|dist|out|obj|bin|coverage|tmp|logs?)\/|\.(?:log|pid|tsbuildinfo)$/;

/** Call it before the drive. What it returns takes the tree after the drive, and gives the paths that were written. */
export function watchWrites(run: Run): (tree: string) => string[] {
  const snapshotter = snapshotterOf(run);
  // A file that an earlier drive left may be written again with the same content.
  const earlier = run.state.behavior.drives.flatMap(({ wrote = [] }) => wrote);
  const readStamps = (): Map<string, number | undefined> =>
    new Map([
      ...surveyIgnored(snapshotter)
        .files.filter(({ type, path }) => type !== 'folder' && !BY_PRODUCT.test(path))
        .map(({ path, ctimeMs }) => [path, ctimeMs] as const),
      ...earlier.map((path) => [path, statOf(join(run.workdir, path))?.ctimeMs] as const),
    ]);
  const before = readStamps();
  return (tree) => {
    const after = readStamps();
    const touched = [...before.keys(), ...after.keys()].filter((path) => before.get(path) !== after.get(path));
    return [...new Set([...diffTrees(snapshotter.store, run.state.tree, tree).map(({ path }) => path), ...touched])];
  };
}
