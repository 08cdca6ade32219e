// The clean room: a scratch checkout of one tree, with what the tree needs from outside itself.
import { existsSync, mkdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, posix, resolve } from 'node:path';
import { messageOf } from '../../system/errors.ts';
import { checkoutTree, diffTrees, type Entry, listTree } from '../../system/git/trees.ts';
import { isWithin } from '../../system/text/paths.ts';
import type { Install } from '../../toolchains/installs.ts';
import { findStaleOutput } from '../../toolchains/javascript/build-output.ts';
import { findVacancy, openBuilder, type RoomBuilder } from './builder.ts';
import { clearGrounds, type Grounds, groundsOf } from './clear.ts';
import { describeEnvironment, describePythonSetup } from './environment.ts';
import { type IgnoredFile, surveyIgnored } from './ignored.ts';
import { describeFile } from './keep.ts';
import { layIgnored, layOverlay, mendLinks } from './lay.ts';
import { linkPackages } from './link-packages.ts';
import { watchUnread } from './reads.ts';
import { createRepository, noteRepository } from './repository.ts';
import { type Carried, loadRecord } from './stored.ts';
import { type Room, RoomError, type RoomOptions } from './types.ts';

export async function withRoom<T>(options: RoomOptions, use: (room: Room) => Promise<T>): Promise<T> {
  const grounds = orRoomError(() => findGrounds(options));
  try {
    return await use(orRoomError(() => buildRoom(options, grounds)));
  } finally {
    clearGrounds(grounds);
  }
}

function orRoomError<T>(step: () => T): T {
  try {
    return step();
  } catch (error) {
    if (error instanceof RoomError) throw error;
    throw new RoomError(`The clean room could not be built: ${messageOf(error)}`, { cause: error });
  }
}

function findGrounds({ snapshotter, roomDir }: RoomOptions): Grounds {
  const real = realPathToBe(resolve(roomDir));
  if (isWithin(real, realpathSync(snapshotter.workdir)))
    throw new RoomError(
      `The clean room cannot be in ${roomDir}, inside the project. Set DONEGATE_HOME to another folder.`,
    );
  mkdirSync(real, { recursive: true, mode: 0o700 });
  return groundsOf(real);
}

function realPathToBe(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPathToBe(dirname(path)), basename(path));
}

function buildRoom(options: RoomOptions, grounds: Grounds): Room {
  const { snapshotter, dir, tree, overlayDir } = options;
  const base = loadRecord(dir, 'ignored');
  clearGrounds(grounds);
  // Some tools take a name from the project's folder.
  const root = join(grounds.scratch, 'tree', basename(snapshotter.workdir));
  mkdirSync(root, { recursive: true });
  const builder = openBuilder(snapshotter.workdir, root);
  const beforeCheckout = Date.now() - 5000;
  const entries = listTree(snapshotter.store, tree);
  checkoutTree(snapshotter.store, tree, root);
  mendLinks(builder, entries);

  const now = surveyIgnored(snapshotter, base.installs);
  const changed = base.carried.length > 0 ? diffTrees(snapshotter.store, base.tree, tree).map(({ path }) => path) : [];
  const carriedPaths = base.carried.map(({ path }) => path).filter((path) => !isAccepted(options, path));
  const stale = findStaleOutput(root, entries, carriedPaths, changed);
  const carried = base.carried.filter(({ path }) => !stale.paths.has(path));
  layIgnored(builder, dir, withAccepted(options, carried, now.files), beforeCheckout);
  for (const install of now.installs) linkPackages(builder, install, choosePackages(options, install, base.partIds));
  let atBase: Map<string, Entry> | undefined;
  const wasNeverThere = (path: string): boolean => {
    atBase ??= listTree(snapshotter.store, base.tree);
    return !entries.has(path) && !atBase.has(path);
  };
  const excluded = linkCargoTargets(builder, [...entries.keys()], grounds);
  createRepository(builder, { ...(base.repository ?? noteRepository(snapshotter.workdir)), excluded, wasNeverThere });

  const env = describeEnvironment(builder, grounds.cache);
  let isOverlayUnread = (): boolean => false;
  if (overlayDir) {
    writeFileSync(grounds.holdoutMark, '');
    const files = layOverlay(builder, overlayDir, options.overlayAt ?? '.');
    isOverlayUnread = watchUnread(files, join(grounds.scratch, 'trial'));
    // Test runners cache compiled test files in the temporary folder.
    env.TMPDIR = join(grounds.scratch, 'tmp');
    mkdirSync(env.TMPDIR);
  }
  return {
    root,
    env,
    pythonSetup: describePythonSetup(builder),
    rebuild: stale.rebuild,
    relocate: builder.relocate,
    isOverlayUnread,
  };
}

function isAccepted({ alsoIgnored }: RoomOptions, path: string): boolean {
  return alsoIgnored.some((accepted) => isWithin(path, posix.normalize(accepted).replace(/\/$/, '')));
}

function withAccepted(options: RoomOptions, carried: Carried[], present: IgnoredFile[]): Carried[] {
  return [
    ...carried.filter(({ path }) => !isAccepted(options, path)),
    ...present
      .filter(({ path }) => isAccepted(options, path))
      .map((file) => describeFile(options.snapshotter.workdir, file)),
  ];
}

function choosePackages({ packages }: RoomOptions, { root }: Install, baseIds: string[]): (id: string) => boolean {
  const atBase = new Set(packages === 'base' ? baseIds.filter((id) => isWithin(id, root)) : []);
  // An upgrade renames a Python package's metadata, without which its plugins are not found.
  const unversioned = (id: string): string => id.replace(/-[^-/]+\.dist-info$/, '');
  const names = new Set([...atBase].map(unversioned));
  return (id) => atBase.size === 0 || names.has(unversioned(id));
}

/** For checks that run `target/debug/NAME` themselves. */
function linkCargoTargets(builder: RoomBuilder, paths: string[], { cache }: Grounds): string[] {
  const crates = paths.filter((path) => posix.basename(path) === 'Cargo.toml').map((path) => posix.dirname(path));
  const outermost = crates.filter((crate) => !crates.some((other) => other !== crate && isWithin(crate, other)));
  const targets = outermost.map((crate) => posix.join(crate, 'target'));
  for (const place of targets.flatMap((target) => findVacancy(builder, target) ?? [])) {
    mkdirSync(join(cache, 'cargo'), { recursive: true });
    symlinkSync(join(cache, 'cargo'), place);
  }
  return targets;
}
