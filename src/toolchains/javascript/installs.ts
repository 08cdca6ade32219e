import { basename } from 'node:path';
import { listFolder, readText, statOf } from '../../system/disk.ts';
import { parseManifest, textOf } from '../../system/text/data.ts';
import { type Layout, type Part, typeOf } from '../installs.ts';
import { listDependencies, PIN_READERS } from './pins.ts';
import { isGenuineShim, withoutSearchPath } from './shims.ts';

/** Where pnpm, bun and yarn keep the packages that the rest of node_modules links to. */
const STORES = ['.pnpm', '.bun', '.store'];

/** Matches a path that leads into a store's packages, as opposed to its folder of hoisted links. */
const IN_STORE = /\/node_modules\/\.(pnpm|bun|store)\/(?!node_modules(\/|$|[:"]))/;

/** Other names that start with a dot are caches and bookkeeping. yarn refuses to run a script without its record. */
const UNUSED = /^\.(?!(bin|pnpm|bun|store|prisma|yarn-state\.yml)(\/|$))/;
const RECORDS = ['.package-lock.json', '.modules.yaml', '.yarn-integrity', '.yarn-state.yml'];

export const nodeLayout: Layout = {
  kind: 'node',
  isInstall: (folder) => basename(folder) === 'node_modules',
  folder: /^(?:.*?\/)??node_modules(?:\/(?:@[^/]+\/)?[^/]+)?(?=\/|$)/i,
  isWhole: true,
  listParts: (root, isDeep) => listModules(root, '', isDeep),
  findOwners: (root) => (part) => {
    if (part.isShim) return [];
    const manifest = parseManifest(readText(`${root}/${part.path}/package.json`));
    const name = /(@[^/]+\/)?[^/]+$/.exec(`/${part.path}`.replace(/.*\/node_modules\//, '/'))?.[0] ?? '';
    return [{ name, version: textOf(manifest.version), requires: listDependencies(manifest).map(([each]) => each) }];
  },
  // The top node_modules of a package is listed as parts of its own.
  skipped: /^node_modules$|(^|\/)\.vite[^/]*$/,
  unused: UNUSED,
  readers: PIN_READERS,
  listSigns: (folders) => ({
    lists: folders.map((folder) => `${folder}/node_modules`),
    records: folders.flatMap((folder) => RECORDS.map((name) => `${folder}/node_modules/${name}`)),
  }),
  installedAt: (root, { path }) => {
    const time = Math.max(...RECORDS.map((name) => statOf(`${root}/${name}`)?.ctimeMs ?? 0));
    // An older record is from another package manager.
    return time >= (statOf(`${root}/${path}/package.json`)?.mtimeMs ?? Infinity) ? time : undefined;
  },
  canShadow: true,
  shims: { isGenuine: isGenuineShim, normalize: withoutSearchPath },
  links: { store: IN_STORE, nameOf: (folder) => parseManifest(readText(`${folder}/package.json`)).name },
};

function listModules(root: string, prefix: string, isDeep: boolean): Part[] {
  return listFolder(`${root}/${prefix}`).flatMap((entry): Part[] => {
    const { name } = entry;
    const [path, type] = [prefix + name, typeOf(entry)];
    if (name === '.bin') {
      const shims = listFolder(`${root}/${path}`);
      return shims.map((shim) => ({
        path: `${path}/${shim.name}`,
        type: typeOf(shim),
        isShim: true,
        mayNameProject: true,
      }));
    }
    if (STORES.includes(name)) {
      const packages = isDeep ? listFolder(`${root}/${path}`).filter((each) => each.name !== 'node_modules') : [];
      const folders = [path, ...packages.map((each) => `${path}/${each.name}`)];
      return folders.flatMap((folder) => listModules(root, `${folder}/node_modules/`, isDeep));
    }
    if (UNUSED.test(name) || RECORDS.includes(name)) return [];
    if (name.startsWith('@') && type === 'folder') return listModules(root, `${path}/`, isDeep);
    const hasNested = isDeep && type === 'folder' && statOf(`${root}/${path}/node_modules`);
    return [{ path, type }, ...(hasNested ? listModules(root, `${path}/node_modules/`, isDeep) : [])];
  });
}
