import type { FilePatch } from '../../features/review/split.ts';
import { isDeniedPath } from '../../guard/denied-paths.ts';
import { patchesWithRenames } from '../../system/git/renames.ts';
import { snapshotterOf } from '../../system/ledger/run.ts';
import { isLockfile } from '../../toolchains/lookup.ts';
import type { Run } from '../run.ts';

export interface Patches {
  patches: FilePatch[];
  withheld: string[];
}

/** The change since a tree, for a reviewer or the user. Protected files and lockfiles are only named. */
export function readablePatches(run: Run, from: string): Patches {
  const { tree, settings, spec } = run.state;
  const all = patchesWithRenames(snapshotterOf(run).store, from, tree).filter(({ path }) => path !== spec?.planFile);
  const isWithheld = ({ path, oldPath = path }: FilePatch): boolean =>
    isLockfile(path) || [path, oldPath].some((name) => isDeniedPath(name, settings.deny));
  return { patches: all.filter((file) => !isWithheld(file)), withheld: all.filter(isWithheld).map(({ path }) => path) };
}
