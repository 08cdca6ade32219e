import { dirname, join, resolve } from 'node:path';
import { hashText, listFolder, statOf } from '../../../system/disk.ts';
import { isWithin } from '../../../system/text/paths.ts';
import { isCacheName } from '../../../toolchains/lookup.ts';
import { LAYOUTS } from './layouts.ts';

/**
 * Changes when packages are installed or removed, in `checkDir` or above it, and not when a check merely runs. The
 * folders' own times would move with every cache.
 */
export function installStamp(workdir: string, checkDir: string, env = process.env): string {
  const top = resolve(workdir);
  const folders = [top];
  for (let at = resolve(top, checkDir); at !== top && isWithin(at, top); at = dirname(at)) folders.push(at);
  const signs = LAYOUTS.map((layout) => layout.listSigns(folders, env));
  const packages = signs
    .flatMap(({ lists }) => lists)
    .flatMap((folder) =>
      listFolder(folder)
        .filter(({ name }) => !name.startsWith('.') && !isCacheName(name))
        .map(({ name }) => join(folder, name)),
    );
  const times = signs.flatMap(({ records }) => records.map((file) => statOf(file)?.mtimeMs));
  return hashText([...packages.sort(), ...times].join('\0'));
}
