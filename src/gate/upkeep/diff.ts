import { existsSync } from 'node:fs';
import { isLive } from '../../core/state.ts';
import { isDeniedPath } from '../../guard/denied-paths.ts';
import { UsageError } from '../../system/errors.ts';
import { inStore } from '../../system/git/store.ts';
import { diffTrees, listPathChanges, overlayTree, patchesBetween, readTreeFile } from '../../system/git/trees.ts';
import { snapshotterOf } from '../../system/ledger/run.ts';
import type { Run } from '../run.ts';
import { observe } from '../workspace.ts';

export interface Diff {
  text: Buffer;
  /** Changed files whose content is not shown: protected ones, and those too large for a snapshot. */
  leftOut: string[];
}

interface DiffOptions {
  pass?: string;
  isStat?: boolean;
  /** Leaves out a binary file by its content. A patch packs such a file, so it cannot be masked afterwards. */
  isWithheld?: (binary: Buffer) => boolean;
}

/** What the run, or one pass of it, has changed: as a patch that `git apply` takes, or in figures. */
export async function diffRun(run: Run, { pass, isStat, isWithheld }: DiffOptions = {}): Promise<Diff> {
  const { store } = snapshotterOf(run);
  const { base, passTrees, settings } = run.state;
  const to = pass === undefined ? await latestTree(run) : treeAfter(run, pass);
  const from = pass === undefined ? base : (passTrees[Number(pass) - 1] ?? base);
  const binaries = isWithheld
    ? patchesBetween(store, from, to).filter(({ patch }) => /^Binary files /m.test(patch))
    : [];
  const withheld = binaries
    .map(({ path }) => path)
    .filter((path) => [from, to].some((tree) => isWithheld?.(readTreeFile(store, tree, path) ?? Buffer.of())));
  const leftOut = listPathChanges(store, from, to)
    .filter(
      ({ path, isLarge, wasLarge }) =>
        isLarge || wasLarge || withheld.includes(path) || isDeniedPath(path, settings.deny),
    )
    .map(({ path }) => path);
  const hidden = new Set(leftOut);
  const undone = diffTrees(store, from, to).filter(({ path }) => hidden.has(path));
  const shown = overlayTree(store, to, new Map(undone.map(({ path, before }) => [path, before])));
  return { text: inStore(store, ['diff-tree', '-r', '-M', isStat ? '--stat' : '--binary', from, shown]), leftOut };
}

export function treeAfter({ name, state }: Run, pass: string): string {
  const tree = /^\d+$/.test(pass) ? state.passTrees[Number(pass)] : undefined;
  if (tree) return tree;
  throw new UsageError(`The run ${name} has passes 0 (the start) to ${state.pass}. It got: ${pass}`);
}

/** Once a run has ended, later edits in a checkout are the user's. A sandboxed caller cannot take a snapshot. */
async function latestTree(run: Run): Promise<string> {
  const { state } = run;
  if (!existsSync(run.workdir) || !(isLive(state) || state.worktree)) return state.tree;
  return observe(run).then(
    ({ tree }) => tree,
    () => state.tree,
  );
}
