import { listFolder, readText, statOf } from '../../system/disk.ts';
import { type Layout, type Part, typeOf } from '../installs.ts';
import { listDependencies, parseManifest, textOf } from '../manifest.ts';

/** Where pnpm, bun and yarn keep the packages that the rest of node_modules links to. */
const STORES = ['.pnpm', '.bun', '.store'];

/** Matches a path that leads into a store's packages, as opposed to its folder of hoisted links. */
export const IN_STORE = /\/node_modules\/\.(pnpm|bun|store)\/(?!node_modules(\/|$|[:"]))/;

/** Other names that start with a dot are caches and bookkeeping: a room does without them. */
const GENERATED_PACKAGES = ['.prisma'];

export const nodeLayout: Layout = {
  listParts: (root, isDeep) => listModules(root, '', isDeep),
  findOwners: (root) => (part) => {
    if (part.isShim) return [];
    const manifest = parseManifest(readText(`${root}/${part.path}/package.json`));
    const name = /(@[^/]+\/)?[^/]+$/.exec(`/${part.path}`.replace(/.*\/node_modules\//, '/'))?.[0] ?? '';
    return [{ name, version: textOf(manifest.version), requires: listDependencies(manifest).map(([each]) => each) }];
  },
  // The top node_modules of a package is listed as parts of its own.
  skipped: /^node_modules$|(^|\/)(\.cache|\.vite[^/]*|__pycache__|\.DS_Store)$/,
};

function listModules(root: string, prefix: string, isDeep: boolean): Part[] {
  return listFolder(`${root}/${prefix}`).flatMap((entry): Part[] => {
    const { name } = entry;
    const [path, type] = [prefix + name, typeOf(entry)];
    if (name === '.bin') {
      const shims = listFolder(`${root}/${path}`);
      return shims.map((shim) => ({ path: `${path}/${shim.name}`, type: typeOf(shim), isShim: true, isCopied: true }));
    }
    if (STORES.includes(name)) {
      const packages = isDeep ? listFolder(`${root}/${path}`).filter((each) => each.name !== 'node_modules') : [];
      const folders = [path, ...packages.map((each) => `${path}/${each.name}`)];
      return folders.flatMap((folder) => listModules(root, `${folder}/node_modules/`, isDeep));
    }
    // yarn refuses to run a script without this record. It is listed for rooms alone.
    if (name === '.yarn-state.yml') return isDeep ? [] : [{ path, type, isCopied: true }];
    if (name.startsWith('.') && !GENERATED_PACKAGES.includes(name)) return [];
    if (name.startsWith('@') && type === 'folder') return listModules(root, `${path}/`, isDeep);
    const hasNested = isDeep && type === 'folder' && statOf(`${root}/${path}/node_modules`);
    return [{ path, type }, ...(hasNested ? listModules(root, `${path}/node_modules/`, isDeep) : [])];
  });
}
