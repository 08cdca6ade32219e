// The clean room: a scratch checkout of one tree, with what the tree needs from outside itself.
import { existsSync, mkdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, posix, resolve } from 'node:path';
import { messageOf } from '../../system/errors.ts';
import { checkoutTree, diffTrees, type Entry, listTree } from '../../system/git/trees.ts';
import { isWithin } from '../../system/text/paths.ts';
import { fromAll } from '../../toolchains/lookup.ts';
import { copyRelocated, findVacancy, openBuilder, type RoomBuilder } from './builder.ts';
import { clearGrounds, type Grounds, groundsOf } from './clear.ts';
import { prepareVariables } from './environment.ts';
import { type IgnoredFile, surveyIgnored } from './ignored.ts';
import { findOutsideInstalls, lendInstall, lendOutsideInstall } from './installs/furnish.ts';
import { describeFile } from './keep.ts';
import { keepTree, layIgnored, layOverlay, mendLinks, watchUnread } from './lay.ts';
import { createRepository, noteRepository } from './repository.ts';
import { type Carried, loadRecord } from './stored.ts';
import { type Room, RoomError, type RoomOptions } from './types.ts';

export async function withRoom<T>(options: RoomOptions, use: (room: Room) => Promise<T>): Promise<T> {
  const grounds = orRoomError(() => findGrounds(options));
  const loans: (() => void)[] = [];
  try {
    return await use(orRoomError(() => buildRoom(options, grounds, loans)));
  } finally {
    for (const takeBack of loans) takeBack();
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

/** Adds to `loans` a way to take back each install that the room is lent. */
function buildRoom(options: RoomOptions, grounds: Grounds, loans: (() => void)[]): Room {
  const { snapshotter, dir, tree, overlayDir, inherited = process.env } = options;
  const base = loadRecord(dir, 'ignored');
  clearGrounds(grounds);
  // Some tools take a name from the project's folder.
  const root = join(grounds.scratch, 'tree', basename(snapshotter.workdir));
  mkdirSync(root, { recursive: true });
  const outside = findOutsideInstalls(snapshotter.workdir, join(grounds.scratch, 'outside'), inherited);
  const builder = openBuilder(snapshotter.workdir, root, outside);
  const beforeCheckout = Date.now() - 5000;
  const entries = listTree(snapshotter.store, tree);
  checkoutTree(snapshotter.store, tree, root);
  mendLinks(builder, entries);

  const now = surveyIgnored(snapshotter, base.installs);
  const changed = diffTrees(snapshotter.store, base.tree, tree).map(({ path }) => path);
  const carriedPaths = base.carried.map(({ path }) => path).filter((path) => !isAccepted(options, path));
  const paths = [...entries.keys()];
  const stale = fromAll('findStaleOutput').flatMap((find) =>
    find({ root, tree: paths, carried: carriedPaths, changed }),
  );
  const outdated = new Set(stale.flatMap((output) => output.paths));
  const carried = base.carried.filter(({ path }) => !outdated.has(path));
  // A configured build folder or a database's address in .env would lead the check back to the project.
  layIgnored(
    builder,
    dir,
    withAccepted(options, carried, now.files),
    beforeCheckout,
    copyRelocated.bind(null, builder),
  );
  const baseIds = options.packages === 'base' ? base.partIds : [];
  for (const install of now.installs) loans.push(lendInstall(builder, install, grounds.installs, baseIds));
  for (const copy of outside) loans.push(lendOutsideInstall(builder, copy, grounds.installs));
  let atBase: Map<string, Entry> | undefined;
  const wasNeverThere = (path: string): boolean => {
    atBase ??= listTree(snapshotter.store, base.tree);
    return !entries.has(path) && !atBase.has(path);
  };
  const env = prepareVariables(builder, grounds.scratch, { inherited, paths, hasHoldouts: overlayDir !== undefined });
  const excluded = linkBuildFolders(builder, paths, grounds.cache, env);
  // The merge of a task is checked after its worktree has been put away.
  const noted = base.repository && existsSync(base.repository.gitDir) ? base.repository : undefined;
  createRepository(builder, { ...(noted ?? noteRepository(snapshotter.workdir)), excluded, wasNeverThere });

  let isOverlayUnread = (): boolean => false;
  if (overlayDir) {
    writeFileSync(grounds.holdoutMark, '');
    const files = layOverlay(builder, overlayDir, options.overlayAt ?? '.');
    isOverlayUnread = watchUnread(files, join(grounds.scratch, 'trial'));
  }
  return {
    root,
    env,
    rebuild: stale.map(({ rebuild }) => rebuild).join(' && ') || undefined,
    keepTree: () => keepTree(snapshotter.store, tree, root, paths),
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

/** Sets the variables in `env` that lead builds into `cache`, and links to it for checks that run what was built. */
function linkBuildFolders(builder: RoomBuilder, paths: string[], cache: string, env: Room['env']): string[] {
  return fromAll('buildFolder').flatMap(({ name, manifest, variable }) => {
    if (!variable) return [];
    const output = join(cache, variable.toLowerCase());
    env[variable] = output;
    const modules = paths.filter((path) => posix.basename(path) === manifest).map((path) => posix.dirname(path));
    const outermost = modules.filter((each) => !modules.some((other) => other !== each && isWithin(each, other)));
    const links = outermost.map((folder) => posix.join(folder, name));
    for (const place of links.flatMap((link) => findVacancy(builder, link) ?? [])) {
      mkdirSync(output, { recursive: true });
      symlinkSync(output, place);
    }
    return links;
  });
}
