import { existsSync } from 'node:fs';
import { hashText, listFolder } from '../../../system/disk.ts';
import { type Install, type Layout, type Part, pin, typeOf } from '../../../toolchains/installs.ts';
import { fromAll, isCacheName } from '../../../toolchains/lookup.ts';

const VENDORING = fromAll('vendoring');
const VENDOR = 'vendor';

/** Each package manager nests packages in its own way, so all of such a folder has one owner. */
const vendorLayout: Layout = {
  kind: VENDOR,
  isInstall: (path) =>
    VENDORING.some(
      ({ folder, beside = '' }) => path.endsWith(`/${folder}`) && existsSync(path.slice(0, -folder.length) + beside),
    ),
  marks: VENDORING.flatMap(({ mark }) => mark ?? []),
  listParts: (root) => listVendored(root, '', 2),
  findOwners: () => () => [{ name: VENDOR, version: '', requires: [] }],
  readers: VENDORING.map(({ lockfile }) => ({
    file: new RegExp(`/${lockfile.replace(/\W/g, '\\$&')}$`),
    role: 'lock',
    read: (text) => [pin(VENDOR, '', hashText(text))],
  })),
  skipped: /(^|\/)\.git$/,
  listSigns: (tops) => ({
    lists: tops.flatMap((top) => [...new Set(VENDORING.map(({ folder }) => `${top}/${folder}`))]),
    records: tops.flatMap((top) =>
      VENDORING.flatMap(({ folder, record }) => (record ? `${top}/${folder}/${record}` : [])),
    ),
  }),
};

export const LAYOUTS: Layout[] = [...fromAll('layout'), vendorLayout];

export function layoutOf({ kind }: Pick<Install, 'kind'>): Layout {
  return LAYOUTS.find((layout) => layout.kind === kind) ?? vendorLayout;
}

/** Whether a package manager has filled the folder. */
export function hasInstallMark(folder: string): boolean {
  return LAYOUTS.some(({ marks }) => marks?.some((mark) => existsSync(`${folder}/${mark}`)));
}

function listVendored(root: string, prefix: string, depth: number): Part[] {
  return listFolder(`${root}/${prefix}`).flatMap((entry): Part[] => {
    const [path, type] = [prefix + entry.name, typeOf(entry)];
    if (entry.name === '.git' || isCacheName(entry.name)) return [];
    return type === 'folder' && depth > 1
      ? listVendored(root, `${path}/`, depth - 1)
      : [{ path, type, mayNameProject: true }];
  });
}
