// Files that the checks wrote, such as logs and reports. They are no part of the change, and may hold anything.
import { lstatSync } from 'node:fs';
import type { Writes } from '../../core/evidence.ts';
import { bytesOf } from '../../system/git/names.ts';
import { diffTrees } from '../../system/git/trees.ts';
import { type Run, snapshotterOf } from '../../system/ledger/run.ts';
import { readOpening } from './opening.ts';

/** What a check that began at `startedAt` did to the worktree, given the snapshots before and after it. */
export function describeWrites(run: Run, before: string, after: string, startedAt: number): Writes | undefined {
  const { store } = snapshotterOf(run);
  const opening = readOpening(run).tree;
  const wereChanged = new Set(diffTrees(store, opening, before).map(({ path }) => path));
  const byCheck = diffTrees(store, before, after);
  const changedAt = (path: string): number =>
    lstatSync(bytesOf(`${run.workdir}/${path}`), { throwIfNoEntry: false })?.ctimeMs ?? 0;
  const rewritten = diffTrees(store, opening, after)
    .filter(({ path, before: old }) => !old && wereChanged.has(path) && changedAt(path) >= startedAt)
    .map(({ path }) => path);
  const created = byCheck.filter(({ path, before: old }) => !old && !wereChanged.has(path)).map(({ path }) => path);
  const edited = byCheck
    .filter((change) => change.before)
    .map(({ path, before: old, after: now }) => ({
      path,
      from: wereChanged.has(path) ? old?.oid : undefined,
      to: now?.oid,
    }));
  return created.length + rewritten.length + edited.length > 0 ? { created, rewritten, edited } : undefined;
}

/** The changed files of a snapshot that a check created, or that none but checks have edited. */
export function listByProducts(run: Run, snapshot: string): Set<string> {
  const { writes } = run.state;
  if (writes.length === 0) return new Set();
  const created = new Set(writes.flatMap((each) => each.created));
  const versions = new Set<string>();
  for (const { path, from, to } of writes.flatMap(({ edited }) => edited)) {
    if (!from || versions.has(`${from} ${path}`)) versions.add(`${to} ${path}`);
  }
  return new Set(
    diffTrees(snapshotterOf(run).store, readOpening(run).tree, snapshot)
      .filter(({ path, before, after }) => (!before && created.has(path)) || versions.has(`${after?.oid} ${path}`))
      .map(({ path }) => path),
  );
}

/** New files that a command wrote over: a log that the agent's own run began, or a source file that it formatted. */
export function listRewritten(run: Run, command: string, snapshot: string): string[] {
  const rewritten = new Set(run.state.writes.flatMap((each) => (each.command === command ? each.rewritten : [])));
  const changes = diffTrees(snapshotterOf(run).store, readOpening(run).tree, snapshot);
  return changes.map(({ path }) => path).filter((path) => rewritten.has(path));
}
