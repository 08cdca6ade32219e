import { dirname, join, resolve } from 'node:path';
import { hashText, listFolder, statOf } from '../../../system/disk.ts';
import { isWithin } from '../../../system/text/paths.ts';
import { listSitePackages } from '../../../toolchains/python/installs.ts';

/** Files that a package manager writes at each install. The folders' own times move with every cache. */
const RECORDS = [
  ...['.package-lock.json', '.modules.yaml', '.yarn-integrity', '.yarn-state.yml'].map(
    (name) => `node_modules/${name}`,
  ),
  ...['vendor/composer/installed.json', 'vendor/modules.txt'],
];

/** Changes when packages are installed or removed, in `checkDir` or above it, and not when a check merely runs. */
export function installStamp(workdir: string, checkDir: string): string {
  const top = resolve(workdir);
  const folders = [top];
  for (let at = resolve(top, checkDir); at !== top && isWithin(at, top); at = dirname(at)) folders.push(at);
  const inEach = (names: string[]): string[] => folders.flatMap((folder) => names.map((name) => join(folder, name)));
  const environments = [...inEach(['.venv', 'venv', 'env']), process.env.VIRTUAL_ENV, process.env.CONDA_PREFIX];
  const sites = environments.flatMap((root) => (root ? listSitePackages(root).map((site) => join(root, site)) : []));
  const packages = [...inEach(['node_modules', 'vendor']), ...sites].flatMap((folder) =>
    listFolder(folder)
      .filter(({ name }) => !name.startsWith('.') && name !== '__pycache__')
      .map(({ name }) => join(folder, name)),
  );
  return hashText([...packages.sort(), ...inEach(RECORDS).map((file) => statOf(file)?.mtimeMs)].join('\0'));
}
