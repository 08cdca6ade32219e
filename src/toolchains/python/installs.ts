import { posix } from 'node:path';
import { listFolder, readText } from '../../system/disk.ts';
import { type Layout, type Owner, type Part, typeOf } from '../installs.ts';
import { pythonNameOf } from '../manifest.ts';

/** Stands for the files that come with an empty environment. */
export const ENVIRONMENT = 'the environment';

const CONTAINER = /^(bin|lib(64)?(\/(python|pypy)[^/]*(\/site-packages)?)?)$/;
const BOOKKEEPING = /(^|\/)(__pycache__|\.DS_Store)$|^(\.lock|\.gitignore|CACHEDIR\.TAG)$/;
const SCAFFOLD = /^(?!bin\/|lib(64)?\/)|^bin\/((de)?activate|python|pypy|pydoc|𝜋thon)[^/]*$|\/_virtualenv\.(py|pth)$/i;

export const pythonLayout: Layout = {
  listParts: (root) => listParts(root, ''),
  findOwners: (root) => {
    const owners = readOwners(root);
    const environment = [{ name: ENVIRONMENT, version: '', requires: [] }];
    return ({ path }) => owners.get(path) ?? (SCAFFOLD.test(path) ? environment : []);
  },
  skipped: /(^|\/)(__pycache__|\.DS_Store)$|^(RECORD|INSTALLER|REQUESTED|direct_url\.json|uv_\w+\.json)$/,
};

export function listSitePackages(root: string): string[] {
  return listFolder(`${root}/lib`).map(({ name }) => `lib/${name}/site-packages`);
}

function listParts(root: string, prefix: string): Part[] {
  return listFolder(`${root}/${prefix}`).flatMap((entry): Part[] => {
    const [path, type] = [prefix + entry.name, typeOf(entry)];
    if (BOOKKEEPING.test(path)) return [];
    if (type === 'folder' && CONTAINER.test(path)) return listParts(root, `${path}/`);
    // An installer that replaces an editable install deletes these files one by one.
    const isEditable = path.endsWith('.dist-info') && readText(`${root}/${path}/direct_url.json`).includes('editable');
    const mayNameProject = /^(bin\/)?[^/]+$|\.(pth|egg-link)$|\/_+editable[^/]*$/.test(path);
    return [{ path, type, isCopied: isEditable || (type === 'file' && mayNameProject) }];
  });
}

/** Each distribution's RECORD lists its files. Several may share one folder, as namespace packages do. */
function readOwners(root: string): Map<string, Owner[]> {
  const owners = new Map<string, Owner[]>();
  for (const site of listSitePackages(root)) {
    for (const { name } of listFolder(`${root}/${site}`).filter((entry) => /\.(dist|egg)-info$/.test(entry.name))) {
      const [project = '', version = ''] = name.replace(/\.\w+-info$/, '').split('-');
      const needs = readText(`${root}/${site}/${name}/METADATA`).match(/(?<=^Requires-Dist:).*/gm) ?? [];
      const owner = { name: pythonNameOf(project), version, requires: needs.map(pythonNameOf) };
      const tops = readText(`${root}/${site}/${name}/RECORD`).match(/^(\.\.\/)*(bin\/)?[^/,\n]+/gm) ?? [];
      for (const top of new Set([name, ...tops])) {
        const path = posix.join(site, top);
        owners.set(path, [...(owners.get(path) ?? []), owner]);
      }
    }
  }
  return owners;
}
