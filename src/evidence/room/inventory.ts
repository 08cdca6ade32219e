// Accounts for what snapshots leave out: ignored files and installed dependencies.

import { createHmac, randomBytes } from 'node:crypto';
import { mkdirSync, readlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { hashFile, hashText, signatureOf, statThroughLinks } from '../../system/disk.ts';
import { takeSnapshot } from '../../system/git/snapshot.ts';
import { type IgnoredFile, surveyIgnored } from './ignored.ts';
import { findEdits } from './installs/edits.ts';
import { scanInstalls, setClock } from './installs/scan.ts';
import { keepFiles } from './keep.ts';
import { noteRepository } from './repository.ts';
import { loadRecord, saveRecord } from './stored.ts';
import type { CompareOptions, Comparison, InventoryOptions, WatchedChange } from './types.ts';

export function takeInventory(options: InventoryOptions): void {
  const { snapshotter, dir, isCarried = () => true } = options;
  mkdirSync(dir, { recursive: true, mode: 0o700 });
  setClock(clockFileIn(dir));

  const { files, installs } = surveyIgnored(snapshotter);
  const key = randomBytes(32).toString('hex');
  const parts = scanInstalls(snapshotter.workdir, installs);
  const carried = keepFiles(
    snapshotter.workdir,
    dir,
    files.filter(({ path }) => isCarried(path)),
  );
  saveRecord(dir, 'hashes', { key, watched: [...bindWatched(options, files, key)], parts });
  saveRecord(dir, 'ignored', {
    tree: takeSnapshot(snapshotter),
    carried,
    installs,
    partIds: parts.map(({ id }) => id),
    repository: noteRepository(snapshotter.workdir),
  });
}

/** For changed settings. A file that is watched only from now on is taken as it is. */
export function changeWatched(options: InventoryOptions, wasWatched: InventoryOptions['isWatched']): void {
  const hashes = loadRecord(options.dir, 'hashes');
  const files = surveyIgnored(options.snapshotter).files.filter(({ path }) => !wasWatched(path));
  const watched = [
    ...hashes.watched.filter(([path]) => options.isWatched(path)),
    ...bindWatched(options, files, hashes.key),
  ];
  saveRecord(options.dir, 'hashes', { ...hashes, watched });
}

export function compareInventory(options: CompareOptions): Comparison {
  const { snapshotter, dir } = options;
  const [ignored, hashes] = [loadRecord(dir, 'ignored'), loadRecord(dir, 'hashes')];
  const { files, installs } = surveyIgnored(snapshotter, ignored.installs);
  const parts = scanInstalls(snapshotter.workdir, installs, { parts: hashes.parts, clockFile: clockFileIn(dir) });
  const watched = compareWatched(new Map(hashes.watched), bindWatched(options, files, hashes.key));
  const borrowed = new Set(ignored.carried.filter(({ signature }) => signature).map(({ path }) => path));
  const inputs = [
    ...watched.map(({ path, binding }) => `${path} ${binding}`),
    ...parts.map(({ id, content }) => `${id} ${content}`),
    ...files.filter(({ path }) => borrowed.has(path)).map((file) => `${file.path} ${signatureOf(file)}`),
  ];
  const installed = new Set(parts.map(({ id, content }) => `${id} ${content}`));
  const hasNewPackages = hashes.parts.some(({ id, content }) => !installed.has(`${id} ${content}`));
  return {
    watched,
    hasNewPackages,
    dependencies: findEdits(options, hashes.parts, parts),
    digest: hashText(inputs.sort().join('\0')),
  };
}

function clockFileIn(dir: string): string {
  return resolve(dir, 'clock');
}

function bindWatched(
  { snapshotter, isWatched }: InventoryOptions,
  files: IgnoredFile[],
  key: string,
): Map<string, string> {
  const bind = ({ path, type }: IgnoredFile): [string, string] => {
    const file = join(snapshotter.workdir, path);
    const target = type === 'link' ? readlinkSync(file) : '';
    const content = statThroughLinks(file)?.isFile() ? hashFile(file) : '';
    return [path, createHmac('sha256', key).update(`${path}\0${target}\0${content}`).digest('hex')];
  };
  return new Map(files.filter(({ path, type }) => type !== 'folder' && isWatched(path)).map(bind));
}

function compareWatched(before: Map<string, string>, now: Map<string, string>): WatchedChange[] {
  return [...new Set([...before.keys(), ...now.keys()])].sort().flatMap((path): WatchedChange[] => {
    const binding = now.get(path);
    if (binding === before.get(path)) return [];
    if (binding === undefined) return [{ path, change: 'deleted', binding: 'deleted' }];
    return [{ path, change: before.has(path) ? 'modified' : 'added', binding }];
  });
}
