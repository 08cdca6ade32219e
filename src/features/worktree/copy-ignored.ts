// Gives a new worktree what git does not check out: ignored files, installed dependencies and submodules.

import { existsSync, mkdirSync, readlinkSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, isAbsolute, join, posix, resolve } from 'node:path';
import { some } from '../../core/phrases.ts';
import {
  copyFile,
  copyLink,
  copyScript,
  findVacancy,
  openBuilder,
  type RoomBuilder,
  relocator,
} from '../../evidence/room/builder.ts';
import { surveyIgnored } from '../../evidence/room/ignored.ts';
import { LAYOUTS } from '../../evidence/room/installs/layouts.ts';
import { keepFiles } from '../../evidence/room/keep.ts';
import { layIgnored } from '../../evidence/room/lay.ts';
import { linkPackages } from '../../evidence/room/link-packages.ts';
import { listFolder, statOf, unlessAbsent } from '../../system/disk.ts';
import { git } from '../../system/git/git.ts';
import { type Snapshotter, takeFirstSnapshot } from '../../system/git/snapshot.ts';
import { listTree } from '../../system/git/trees.ts';
import { gitWithoutHooks } from '../../system/git/user-git.ts';
import { isWithin } from '../../system/text/paths.ts';
import type { Install } from '../../toolchains/installs.ts';

/** Past this, an install is linked package by package. */
const MAX_COPIED_BYTES = 4 * 2 ** 30;
const CACHE = /^(\.cache|\.vite(-temp)?|__pycache__)$/;

/** `snapshotter` looks at the checkout, and its folder is scratch. Returns what the user should know. */
export function furnish(snapshotter: Snapshotter, workdir: string, submodules: string[]): string[] {
  const checkout = snapshotter.workdir;
  const builder = { ...openBuilder(checkout, workdir), relocate: relocator([checkout], workdir) };
  const tree = takeFirstSnapshot(snapshotter);
  const others =
    git(['worktree', 'list', '--porcelain'], { cwd: checkout })
      .toString()
      .match(/(?<=^worktree ).*/gm) ?? [];
  const nested = others.filter((folder) => folder !== checkout && isWithin(folder, checkout));
  const { files, installs } = surveyIgnored(snapshotter, []);
  const wanted = files.filter(({ path }) => !nested.some((folder) => isWithin(join(checkout, path), folder)));
  const carried = keepFiles(checkout, snapshotter.dir, wanted);
  layIgnored(builder, snapshotter.dir, carried, Date.now() - 60_000);
  // What only an uncommitted rule ignores would otherwise be committed here.
  gitWithoutHooks(['clean', '--quiet', '-fd'], workdir);
  if (submodules.length > 0) carryFiles(builder, [...listTree(snapshotter.store, tree, submodules).keys()]);

  const linked = installs.filter(({ root }) => weigh(join(checkout, root)) > MAX_COPIED_BYTES);
  for (const install of installs) {
    if (linked.includes(install)) linkPackages(builder, install, () => true);
    else copyInstall(builder, install);
  }
  const taken = new Set(carried.map(({ path }) => path));
  const left = [...new Set(wanted.filter(({ path }) => !taken.has(path)).map(({ top }) => top))];
  return [
    ...(left.length > 0 ? [`too large to copy into the worktree in full: ${some(left)}`] : []),
    ...linked.map(({ root }) => `${root} is over 4 GB, so the worktree shares its packages with the checkout`),
  ];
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

/**
 * A copy, where a clean room has links. An agent works here for hours: through a link, its edit or install would
 * reach the user's packages, unseen by the gate, and the user's own install would change what is being checked.
 */
function copyInstall(builder: RoomBuilder, { root, kind }: Install): void {
  const [from, to] = [join(builder.workdir, root), findVacancy(builder, root) ?? builder.reach(root)];
  if (!to || statOf(to)?.isDirectory() === false) return;
  const scripts = new Set(LAYOUTS[kind].listParts(from, true).flatMap(({ path, isCopied }) => (isCopied ? path : [])));
  const copyFolder = (folder: string, isScript: boolean): void => {
    // Only a tracked file can be here already.
    const isNew = mkdirSync(join(to, folder), { recursive: true }) !== undefined;
    for (const entry of listFolder(join(from, folder)).filter(({ name }) => !CACHE.test(name))) {
      const path = posix.join(folder, entry.name);
      const [original, place] = [join(from, path), join(to, path)];
      const present = isNew ? undefined : statOf(place);
      if (present && !(present.isDirectory() && entry.isDirectory())) continue;
      if (entry.isDirectory()) copyFolder(path, isScript || scripts.has(path));
      else if (entry.isSymbolicLink()) copyInstalledLink(builder, root, path, place);
      else if (entry.isFile() && (isScript || scripts.has(path))) copyScript(original, place, builder.relocate);
      else if (entry.isFile()) unlessAbsent(() => copyFile(original, place));
    }
  };
  copyFolder('.', false);
}

/** A link to a workspace package, or into another install of the project, must lead to the worktree's. */
function copyInstalledLink(builder: RoomBuilder, root: string, path: string, place: string): void {
  const original = join(builder.workdir, root, path);
  const target = readlinkSync(original);
  const destination = resolve(dirname(original), target);
  const twin = builder.relocate(destination);
  if (twin === destination || (!isAbsolute(target) && !existsSync(destination) && existsSync(original)))
    copyLink(builder, `${root}/${path}`, target, place);
  else symlinkSync(isAbsolute(target) ? twin : target, place);
}

function weigh(folder: string): number {
  return listFolder(folder).reduce((bytes, entry) => {
    const path = join(folder, entry.name);
    return bytes + (entry.isDirectory() ? weigh(path) : (statOf(path)?.size ?? 0));
  }, 0);
}
