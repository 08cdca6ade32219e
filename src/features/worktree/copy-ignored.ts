// Gives a new worktree what git does not check out: ignored files, installed dependencies and submodules.

import { spawnSync } from 'node:child_process';
import { readlinkSync, rmSync, symlinkSync } from 'node:fs';
import { join, posix } from 'node:path';
import { some } from '../../core/phrases.ts';
import { copyFile, copyRelocated, openBuilder, type RoomBuilder, relocator } from '../../evidence/room/builder.ts';
import { surveyIgnored } from '../../evidence/room/ignored.ts';
import { copyInstall } from '../../evidence/room/installs/copy.ts';
import { layoutOf } from '../../evidence/room/installs/layouts.ts';
import { keepFiles } from '../../evidence/room/keep.ts';
import { layIgnored } from '../../evidence/room/lay.ts';
import { statOf } from '../../system/disk.ts';
import { git } from '../../system/git/git.ts';
import { type Snapshotter, takeFirstSnapshot } from '../../system/git/snapshot.ts';
import { listTree } from '../../system/git/trees.ts';
import { gitWithoutHooks } from '../../system/git/user-git.ts';
import { isWithin } from '../../system/text/paths.ts';
import { fromAll, IGNORED, isCacheName } from '../../toolchains/lookup.ts';
import type { StaleOutput } from '../../toolchains/toolchain.ts';

const REMAKE_MS = 300_000;

/** `snapshotter` looks at the checkout, and its folder is scratch. Returns what the user should know. */
export function furnish(snapshotter: Snapshotter, workdir: string, submodules: string[]): string[] {
  const checkout = snapshotter.workdir;
  const builder = { ...openBuilder(checkout, workdir), relocate: relocator([checkout], workdir) };
  const tree = takeFirstSnapshot(snapshotter, IGNORED);
  const others =
    git(['worktree', 'list', '--porcelain'], { cwd: checkout })
      .toString()
      .match(/(?<=^worktree ).*/gm) ?? [];
  const nested = others.filter((folder) => folder !== checkout && isWithin(folder, checkout));
  const { files, installs } = surveyIgnored(snapshotter, []);
  const wanted = files.filter(({ path }) => !nested.some((folder) => isWithin(join(checkout, path), folder)));
  const carried = keepFiles(checkout, snapshotter.dir, wanted);
  // What is stale although nothing has changed holds only in the folder in which it was made.
  const paths = { tree: [...listTree(snapshotter.store, tree).keys()], carried: carried.map(({ path }) => path) };
  const stale = fromAll('findStaleOutput').flatMap((find) => find({ root: workdir, ...paths, changed: [] }));
  const outdated = new Set(stale.flatMap((output) => output.paths));
  const options = stale.flatMap(({ configure }) => (configure ? join(workdir, configure.options) : []));
  layIgnored(
    builder,
    snapshotter.dir,
    carried.filter(({ path }) => !outdated.has(path)),
    Date.now() - 60_000,
    (from, to, mode) => (options.includes(to) ? copyRelocated(builder, from, to, mode) : copyFile(from, to, mode)),
  );
  // What only an uncommitted rule ignores would otherwise be committed here.
  gitWithoutHooks(['clean', '--quiet', '-fd'], workdir);
  if (submodules.length > 0) carryFiles(builder, [...listTree(snapshotter.store, tree, submodules).keys()]);

  for (const install of installs) {
    const copy = {
      from: join(checkout, install.root),
      to: builder.reach(install.root) ?? '',
      layout: layoutOf(install),
    };
    if (copy.to && statOf(copy.to)?.isDirectory() !== false)
      copyInstall(builder, copy, (path) => isCacheName(posix.basename(path)));
  }
  const taken = new Set(carried.map(({ path }) => path));
  const left = [...new Set(wanted.filter(({ path }) => !taken.has(path)).map(({ top }) => top))];
  return [
    ...(left.length > 0 ? [`too large to copy into the worktree in full: ${some(left)}`] : []),
    ...remake(workdir, stale),
  ];
}

function remake(root: string, stale: StaleOutput[]): string[] {
  return stale
    .map(({ configure, rebuild }) => configure?.command ?? rebuild)
    .filter(
      (command) => spawnSync('sh', ['-c', command], { cwd: root, stdio: 'ignore', timeout: REMAKE_MS }).status !== 0,
    )
    .map((command) => `\`${command}\` failed in the worktree, so what it makes may be missing`);
}

/** Takes files from the checkout as they are now, over whatever is there. */
export function carryFiles(builder: RoomBuilder, paths: string[]): void {
  for (const path of paths) {
    const [original, place] = [join(builder.workdir, path), builder.reach(path)];
    const stats = statOf(original);
    if (!stats || !place) continue;
    rmSync(place, { force: true });
    if (stats.isSymbolicLink()) symlinkSync(readlinkSync(original), place);
    else copyFile(original, place);
  }
}
