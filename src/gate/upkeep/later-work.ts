// Tells the user's own work from a run's, for `undo` and for what removes the snapshots that can take an undo back.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { statOf, unlessAbsent } from '../../system/disk.ts';
import { askGit } from '../../system/git/git.ts';
import { type Change, diffTrees, readBlob } from '../../system/git/trees.ts';
import { type Run, snapshotterOf } from '../../system/ledger/run.ts';

/** The files of a snapshot that were written after the run ended, other than by an undo. */
export function findLaterWork(run: Run, snapshot: string): Set<string> {
  const { endedAt, undos } = run.state;
  if (endedAt === undefined) return new Set();
  const isLater = (path: string): boolean => (statOf(join(run.workdir, path))?.ctimeMs ?? 0) > endedAt;
  const strange = unknownTo(
    run,
    snapshot,
    undos.map(({ to }) => to),
  );
  return new Set(strange.map(({ path }) => path).filter(isLater));
}

/**
 * The user's files that only this run's snapshots have, each with the undo that brings it back: those that an undo took
 * away, and those that git never had and the run deleted.
 */
export function findUndoneWork(run: Run, repository: string): { undo: string; paths: string[] }[] {
  const { store } = snapshotterOf(run);
  const isElsewhere = ({ path, before }: Change): boolean => {
    const content = before ? readBlob(store, before.oid) : Buffer.of();
    if (unlessAbsent(() => readFileSync(join(run.workdir, path)))?.equals(content)) return true;
    const oid = askGit(['hash-object', '--stdin'], { cwd: repository, input: content });
    return Boolean(askGit(['log', '--all', '-1', '--format=%H', `--find-object=${oid}`], { cwd: repository }));
  };
  const undone = run.state.undos.map(({ from, to }, index) => ({
    undo: `undo-${index + 1}`,
    paths: unknownTo(run, from, [to]).flatMap((change) => (isElsewhere(change) ? [] : change.path)),
  }));
  return [{ undo: '0', paths: findDeletedDrafts(run, repository) }, ...undone].filter(({ paths }) => paths.length > 0);
}

function findDeletedDrafts(run: Run, cwd: string): string[] {
  const { base, tree, worktree } = run.state;
  if (worktree) return [];
  const changes = diffTrees(snapshotterOf(run).store, base, tree);
  const moved = new Set(changes.map(({ after }) => after?.oid));
  const gone = changes.filter(
    ({ path, before, after }) => !after && !moved.has(before?.oid) && !statOf(join(run.workdir, path)),
  );
  if (gone.length === 0) return [];
  const input = gone.map(({ before }) => `${before?.oid}\n`).join('');
  const answers = askGit(['cat-file', '--batch-check'], { cwd, input })?.split('\n') ?? [];
  // git may have stored it with other line ends.
  const wasTracked = (path: string): boolean =>
    Boolean(askGit(['--literal-pathspecs', 'log', '--all', '-1', '--format=%H', '--', path], { cwd }));
  return gone.filter(({ path }, at) => !answers[at]?.includes(' blob ') && !wasTracked(path)).map(({ path }) => path);
}

/** The snapshot's files that are in no tree which the gate saw, nor in `others`. Each has its entry as `before`. */
function unknownTo(run: Run, snapshot: string, others: string[]): Change[] {
  const { store } = snapshotterOf(run);
  let unknown = diffTrees(store, snapshot, run.state.tree).filter(({ before }) => before);
  for (const tree of new Set([...others, ...run.state.passTrees])) {
    if (unknown.length === 0) break;
    const differing = new Set(diffTrees(store, snapshot, tree).map(({ path }) => path));
    unknown = unknown.filter(({ path }) => differing.has(path));
  }
  return unknown;
}
