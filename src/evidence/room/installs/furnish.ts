// Decides which installs a room gets, and in what state.
import { existsSync, mkdirSync, realpathSync, rmdirSync, rmSync, utimesSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { listFolder, statOf } from '../../../system/disk.ts';
import { isWithin } from '../../../system/text/paths.ts';
import type { Install } from '../../../toolchains/installs.ts';
import type { RoomBuilder } from '../builder.ts';
import type { Copy } from './copy.ts';
import { LAYOUTS, layoutOf } from './layouts.ts';
import { lendCopy } from './lend.ts';

/** The environments outside the project that the user has activated, each with a place under `folder`. */
export function findOutsideInstalls(workdir: string, folder: string, env: NodeJS.ProcessEnv): Copy[] {
  // A worktree lies inside its checkout, and has its own copies of that checkout's installs.
  const projects = [workdir];
  for (let at = workdir; at !== dirname(at); at = dirname(at)) if (existsSync(join(at, '.git'))) projects.push(at);
  const isOutside = (path: string): boolean =>
    !isWithin(workdir, path) && !projects.some((project) => isWithin(path, project));
  return LAYOUTS.flatMap((layout) =>
    [
      ...new Set(
        layout
          .listActive?.(env)
          .filter(isAbsolute)
          .map((path) => resolve(path)),
      ),
    ]
      .filter((from) => layout.isInstall(from) && isOutside(from) && isOutside(realpathSync(from)))
      .map((from, at) => ({ from, to: join(folder, `${layout.kind}-${at}`, basename(from)), layout })),
  );
}

export function lendOutsideInstall(builder: RoomBuilder, copy: Copy, store: string): () => void {
  mkdirSync(dirname(copy.to), { recursive: true });
  return lendCopy(builder, copy, store);
}

/** With `baseIds`, the packages that were added since the base are left out, unless it had none. */
export function lendInstall(builder: RoomBuilder, install: Install, store: string, baseIds: string[]): () => void {
  const [to, layout] = [builder.reach(install.root), layoutOf(install)];
  if (!to || statOf(to)?.isDirectory() === false) return () => {};
  const takeBack = lendCopy(builder, { from: join(builder.workdir, install.root), to, layout }, store);
  const { unversion = (id) => id } = layout;
  const atBase = new Set(baseIds.filter((id) => isWithin(id, install.root)).map((id) => unversion(id)));
  const now = new Date();
  for (const { path, type } of layout.listParts(to, false)) {
    // Through `reach`, since a folder above it may be a link that leads out.
    const place = builder.reach(`${install.root}/${path}`);
    if (!place) continue;
    if (atBase.size > 0 && !atBase.has(unversion(`${install.root}/${path}`))) {
      rmSync(place, { recursive: true, force: true });
      if (dirname(place) !== to && listFolder(dirname(place)).length === 0) rmdirSync(dirname(place));
    } else if (type === 'file') utimesSync(place, now, now);
  }
  // A build tool would install again if the folder, or a stamp in it, were older than the manifest.
  utimesSync(to, now, now);
  return takeBack;
}
