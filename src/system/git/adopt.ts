// Carries the change between two commits of the user's repository into a snapshot.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withTempFolder } from '../process/scratch.ts';
import { isWithin } from '../text/paths.ts';
import { GitError, git, joinNul, splitNul } from './git.ts';
import type { Snapshotter } from './snapshot.ts';
import { inStore } from './store.ts';
import {
  type Change,
  diffTrees,
  type Entry,
  isStandIn,
  listTree,
  overlayTree,
  parseChanges,
  readBlob,
  SUBMODULE_MODE,
  writeBlob,
} from './trees.ts';

interface Snapshots {
  base: string;
  /** The working directory before the commits arrived, and after. */
  before: string;
  after: string;
}

/** A commit of files that were there already brings nothing new, so it leaves the base as it is. */
export function adoptCommits(snapshotter: Snapshotter, from: string, to: string, trees: Snapshots): string {
  const { store, workdir: cwd } = snapshotter;
  const committed = parseChanges(splitNul(git(['diff-tree', '-r', '-z', '--no-renames', from, to], { cwd })));
  const byPath = new Map(committed.map((change) => [change.path, change]));
  const submodules = committed.filter(({ before, after }) => (after ?? before)?.mode === SUBMODULE_MODE);
  const arrived = diffTrees(store, trees.before, trees.after);
  const input = joinNul(arrived.map(({ path }) => path));
  // Each path comes back as three fields, of which the last is the filter.
  const filters = splitNul(git(['check-attr', '-z', '--stdin', 'filter'], { cwd, input }));
  const base = listTree(store, trees.base);
  const overlay = new Map<string, Entry | undefined>();
  for (const [at, { path, after: onDisk }] of arrived.entries()) {
    const change = byPath.get(path);
    if (submodules.some((submodule) => isWithin(path, submodule.path))) overlay.set(path, onDisk);
    else if (!change) continue;
    // The commit does not hold such a file as the disk does.
    else if (!/^(unspecified|unset)$/.test(filters[at * 3 + 2] ?? '') || isStandIn(store, onDisk))
      overlay.set(path, onDisk);
    else overlay.set(path, applyChange(snapshotter, change, base.get(path), onDisk));
  }
  return overlayTree(store, trees.base, overlay);
}

/** The file on disk may also hold the agent's edits, which must stay out of the base. */
function applyChange(
  snapshotter: Snapshotter,
  { before, after }: Change,
  base?: Entry,
  onDisk?: Entry,
): Entry | undefined {
  if (!after) return undefined;
  const { store, workdir: cwd } = snapshotter;
  const isBaseAsCommitted = base?.oid === before?.oid;
  if (isBaseAsCommitted && after.oid === onDisk?.oid) return onDisk;
  const hasCrlf = onDisk && /^[^\0\n]*\r\n[^\0]*$/.test(readBlob(store, onDisk.oid).toString('latin1'));
  const read = ({ oid }: Entry): Buffer => {
    const blob = git(['cat-file', 'blob', oid], { cwd });
    return hasCrlf ? Buffer.from(blob.toString('latin1').replace(/\r?\n/g, '\r\n'), 'latin1') : blob;
  };
  const theirs = read(after);
  const content =
    base && before && !isBaseAsCommitted
      ? merge(snapshotter, [readBlob(store, base.oid), read(before), theirs])
      : theirs;
  return { mode: after.mode, oid: writeBlob(store, content ?? theirs) };
}

/** Of the versions ours, common and theirs, the last wins a conflict. A binary file cannot be merged. */
function merge({ store, dir }: Snapshotter, versions: Buffer[]): Buffer | undefined {
  return withTempFolder(join(dir, 'merge-'), (scratch) => {
    try {
      for (const [at, content] of versions.entries()) writeFileSync(join(scratch, `${at}`), content);
      return inStore(store, ['merge-file', '-p', '--theirs', ...versions.map((_, at) => join(scratch, `${at}`))]);
    } catch (error) {
      if (error instanceof GitError) return undefined;
      throw error;
    }
  });
}
