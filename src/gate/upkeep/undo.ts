// Puts the files back as a snapshot had them. HEAD, the index, ignored files and protected files stay as they are.

import { existsSync, rmdirSync, rmSync } from 'node:fs';
import { posix } from 'node:path';
import { count, some } from '../../core/phrases.ts';
import { isDeniedPath } from '../../guard/denied-paths.ts';
import { attempt, InputError } from '../../system/errors.ts';
import { bytesOf } from '../../system/git/names.ts';
import { listIgnored } from '../../system/git/snapshot.ts';
import { checkoutTree, listPathChanges, type PathChange } from '../../system/git/trees.ts';
import { projectOf } from '../../system/ledger/catalog.ts';
import { snapshotterOf } from '../../system/ledger/run.ts';
import { oneLine } from '../../system/text/plain.ts';
import type { Caller } from '../caller.ts';
import { hasHostGone, liveRunIn } from '../find-run.ts';
import { byUser, type Run, record } from '../run.ts';
import { observe } from '../workspace.ts';
import { treeAfter } from './diff.ts';
import { findLaterWork } from './later-work.ts';

/** `to` is a pass, or `undo-N` for the files as they were before the Nth undo. */
export async function undoRun(run: Run, { via, prefix }: Caller, to: string, isForced = false): Promise<string> {
  const target = run.state.undos[Number(/^undo-(\d+)$/.exec(to)?.[1]) - 1]?.from ?? treeAfter(run, to);
  const moment = to.startsWith('undo') ? `before ${to}` : Number(to) === 0 ? 'at the start' : `after pass ${to}`;
  refuseBusyFolder(run, prefix);
  const snapshotter = snapshotterOf(run);
  const { tree } = await observe(run);
  const later = isForced ? new Set<string>() : findLaterWork(run, tree);
  const { restored, kept } = sortChanges(run, listPathChanges(snapshotter.store, tree, target), later);
  const list = (lead: string, paths: string[]): string[] =>
    paths.length > 0 ? [oneLine(`${lead}: ${some(paths, paths.length, 5)}`)] : [];
  const keptLine = [
    ...list(
      'Kept as they are',
      kept.filter((path) => !later.has(path)),
    ),
    ...list(
      'Written after the run ended, and kept unless you add --force',
      kept.filter((path) => later.has(path)),
    ),
  ];
  if (restored.length === 0) return [`No file had to change to be as it was ${moment}.`, ...keptLine].join('\n');

  // Recorded first, so that an undo which is cut off can be taken back too.
  const { state } = await record(run, [byUser(via, { type: 'undone', from: tree, to: target })]);
  for (const { path } of restored.filter(({ isRemoved }) => isRemoved)) remove(run.workdir, path);
  const written = restored.filter(({ isRemoved }) => !isRemoved).map(({ path }) => path);
  checkoutTree(snapshotter.store, target, run.workdir, written);
  const paths = restored.map(({ path }) => path);
  return [
    oneLine(`Put ${count(paths.length, 'file')} back as ${moment}: ${some(paths, paths.length, 5)}`),
    ...keptLine,
    `To take this back: ${prefix}undo ${run.name} --to undo-${state.undos.length}`,
  ].join('\n');
}

function refuseBusyFolder(run: Run, prefix: string): void {
  if (!existsSync(run.workdir)) throw new InputError(`The run ${run.name} worked in ${run.workdir}, which is gone.`);
  const live = liveRunIn(projectOf(run), run.workdir);
  if (live && live.dir !== run.dir)
    throw new InputError(
      `The run ${live.name} holds this folder now. End it first: ${prefix}stop ${live.name} --abandon`,
    );
  if (run.state.phase === 'running' && !hasHostGone(run))
    throw new InputError(`The agent is at work on ${run.name}. Pause it first: ${prefix}stop ${run.name}`);
}

/** A file cannot come back where a folder holds something that must stay, nor below a file that must stay. */
function sortChanges(run: Run, changes: PathChange[], later: Set<string>): { restored: PathChange[]; kept: string[] } {
  const isKept = ({ path, isLarge, wasLarge }: PathChange): boolean =>
    isLarge || wasLarge || later.has(path) || isDeniedPath(path, run.state.settings.deny);
  const staying = new Set([...changes.filter(isKept).map(({ path }) => path), ...listIgnored(snapshotterOf(run))]);
  const holders = new Set([...staying].flatMap((path) => foldersAbove(path.endsWith('/') ? `${path}.` : path)));
  const isFree = (change: PathChange): boolean =>
    !isKept(change) &&
    (change.isRemoved || !(holders.has(change.path) || foldersAbove(change.path).some((path) => staying.has(path))));
  return { restored: changes.filter(isFree), kept: changes.filter((each) => !isFree(each)).map(({ path }) => path) };
}

function foldersAbove(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === '.' ? [] : [folder, ...foldersAbove(folder)];
}

/** Like git, it also removes the folders that this leaves empty. */
function remove(workdir: string, path: string): void {
  rmSync(bytesOf(`${workdir}/${path}`), { force: true });
  for (const folder of foldersAbove(path)) attempt(() => rmdirSync(bytesOf(`${workdir}/${folder}`)));
}
