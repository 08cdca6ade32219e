// A folder that CMake or Meson has configured names the project's path throughout, in binary files too. A copy would
// build and write in the project. So it keeps only the user's options and the downloads, and is configured again.
import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { quote } from 'shell-quote';
import { listFolder } from '../../system/disk.ts';
import { isInside, isWithin } from '../../system/text/paths.ts';
import type { BuildChanges, StaleOutput } from '../toolchain.ts';

export const CMAKE_OPTIONS = 'CMakeCache.txt';
export const MESON_OPTIONS = 'meson-private/cmd_line.txt';
const DOWNLOAD = /^_deps\/([^/]+)-src(?:\/|$)/;

/** The project's configured folder, or else one that git and snapshots leave out. */
export function chooseFolder(dir: string, options: string, fallback: string): string {
  const below = (folder: string): string[] => listFolder(join(dir, folder)).map(({ name }) => posix.join(folder, name));
  const folders = ['build', ...below('.').sort(), ...below('build').sort(), ...below('out/build').sort()];
  return quote([folders.find((folder) => existsSync(join(dir, folder, options))) ?? `.donegate/.build/${fallback}`]);
}

export function findStaleOutput({ tree, carried }: BuildChanges): StaleOutput[] {
  const found = [CMAKE_OPTIONS, MESON_OPTIONS].flatMap((options) =>
    carried
      .filter((path) => `/${path}`.endsWith(`/${options}`))
      .map((path) => ({ options, folder: posix.normalize(`${path.slice(0, -options.length)}.`) })),
  );
  const sources = tree.filter((path) => /(?:^|\/)(?:CMakeLists\.txt|meson\.build)$/.test(path)).map(posix.dirname);
  // In the sources' own folder, other ignored files lie among the output.
  const isOutput = (path: string, folder: string): boolean =>
    isInside(path, folder) &&
    (!sources.includes(folder) || /(?:^|\/)(?:CMakeFiles\/|Makefile$|[^/]*\.(?:cmake|ninja)$)/.test(path));
  const isNested = (folder: string): boolean =>
    found.some((other) => other.folder !== folder && isInside(folder, other.folder) && !sources.includes(other.folder));
  return found
    .filter(({ folder }) => !isNested(folder))
    .flatMap(({ options, folder }) => {
      const inside = carried.filter((path) => isOutput(path, folder)).map((path) => posix.relative(folder, path));
      const paths = inside
        .filter((path) => path !== options && !DOWNLOAD.test(path))
        .map((path) => posix.join(folder, path));
      const source =
        sources.filter((each) => isWithin(folder, each)).sort((a, b) => b.length - a.length)[0] ??
        sources.toSorted((a, b) => a.length - b.length)[0];
      if (source === undefined) return [];
      const place = quote([`./${folder}`]);
      const downloads = [...new Set(inside.flatMap((path) => DOWNLOAD.exec(path)?.[1] ?? []))].map(
        (name) =>
          `${quote([`-DFETCHCONTENT_SOURCE_DIR_${name.toUpperCase()}`])}="$PWD"/${place}/_deps/${quote([name])}-src`,
      );
      const [configure, build] =
        options === CMAKE_OPTIONS
          ? [['cmake', ...downloads, `${place}/${options}`].join(' '), `cmake --build ${place}`]
          : [`meson setup --wipe ${place} ${quote([`./${source}`])}`, `meson compile -C ${place}`];
      // One folder that no longer builds must not keep the others from it.
      return {
        paths,
        configure: { options: posix.join(folder, options), command: configure },
        rebuild: `{ ${configure} && ${build} || true; }`,
      };
    });
}
