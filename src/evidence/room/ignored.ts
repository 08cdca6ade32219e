// Sorts what snapshots leave out into installed dependencies, caches (dropped) and everything else.

import { existsSync, type Stats } from 'node:fs';
import { basename, join } from 'node:path';
import { listFolder, statOf, statThroughLinks } from '../../system/disk.ts';
import { isWorktreeOf } from '../../system/git/ignore-rules.ts';
import { listIgnored, type Snapshotter } from '../../system/git/snapshot.ts';
import { type Install, type Part, typeOf } from '../../toolchains/installs.ts';
import { fromAll, isCacheName } from '../../toolchains/lookup.ts';
import { LAYOUTS } from './installs/layouts.ts';

const BUILD_FOLDERS = fromAll('buildFolder');

/** There may be hundreds of thousands, so it keeps little of a file's stats. */
export interface IgnoredFile extends Pick<Stats, 'mode' | 'size' | 'mtimeMs' | 'ctimeMs'> {
  path: string;
  /** The outermost ignored folder that holds it, or the path itself. */
  top: string;
  type: Part['type'];
}

export interface Ignored {
  /** Files, links and folders. */
  files: IgnoredFile[];
  installs: Install[];
}

/**
 * Builds and tests leave installs in their own ignored folders. Such a buried install counts only if it is among
 * `known`, where that is given.
 */
export function surveyIgnored(snapshotter: Snapshotter, known?: Install[]): Ignored {
  const files: IgnoredFile[] = [];
  const installs = new Map<string, Install>();
  const visit = (path: string, top: string): void => {
    const absolute = join(snapshotter.workdir, path);
    const stats = statOf(absolute);
    if (!stats || isCache(absolute) || (stats.isDirectory() && isWorktreeOf(snapshotter.workdir, absolute))) return;
    const kind = stats.isFile() ? undefined : installKindOf(absolute);
    if (kind) {
      if (path === top || !known || known.some(({ root }) => root === path)) installs.set(path, { root: path, kind });
      return;
    }
    const { mode, size, mtimeMs, ctimeMs } = stats;
    if (stats.isFile() || stats.isSymbolicLink() || stats.isDirectory())
      files.push({ path, top, type: typeOf(stats), mode, size, mtimeMs, ctimeMs });
    if (stats.isDirectory()) for (const { name } of listFolder(absolute)) visit(`${path}/${name}`, top);
  };
  for (const top of new Set(listIgnored(snapshotter).map((entry) => widen(snapshotter, entry)))) visit(top, top);
  return { files, installs: [...installs.values()] };
}

/** git lists the contents of a folder that holds a tracked file, or that ignores itself from within. */
function widen({ workdir }: Snapshotter, entry: string): string {
  const parts = entry.replace(/\/$/, '').split('/');
  const folders = parts.map((_, at) => parts.slice(0, at + 1).join('/'));
  const isWhole = (folder: string): boolean =>
    isCache(join(workdir, folder)) ||
    LAYOUTS.some((layout) => layout.isWhole && layout.isInstall(join(workdir, folder)));
  return folders.slice(0, -1).find(isWhole) ?? parts.join('/');
}

function isCache(path: string): boolean {
  const name = basename(path);
  if (name === '.git' || name === '.donegate' || isCacheName(name)) return true;
  return BUILD_FOLDERS.some(
    (build) =>
      build.name === name && ['CACHEDIR.TAG', `../${build.manifest}`].some((mark) => existsSync(join(path, mark))),
  );
}

function installKindOf(path: string): string | undefined {
  return statThroughLinks(path)?.isDirectory() ? LAYOUTS.find((layout) => layout.isInstall(path))?.kind : undefined;
}
