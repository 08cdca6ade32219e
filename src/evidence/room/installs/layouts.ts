import { listFolder } from '../../../system/disk.ts';
import { type InstallKind, type Layout, type Part, typeOf } from '../../../toolchains/installs.ts';
import { nodeLayout } from '../../../toolchains/javascript/installs.ts';
import { pythonLayout } from '../../../toolchains/python/installs.ts';

/** Composer, Bundler, Go and Cargo each nest packages differently, so all of a vendor folder has one owner. */
export const VENDORED = 'vendor';

const vendorLayout: Layout = {
  listParts: (root) => listVendored(root, '', 2),
  findOwners: () => () => [{ name: VENDORED, version: '', requires: [] }],
  skipped: /(^|\/)(\.git|\.cache|__pycache__|\.DS_Store)$/,
};

export const LAYOUTS: Record<InstallKind, Layout> = { node: nodeLayout, python: pythonLayout, vendor: vendorLayout };

/** Copied, because Composer's autoloader finds the project from its own real path. */
function listVendored(root: string, prefix: string, depth: number): Part[] {
  return listFolder(`${root}/${prefix}`).flatMap((entry): Part[] => {
    const [path, type] = [prefix + entry.name, typeOf(entry)];
    if (vendorLayout.skipped.test(path)) return [];
    return type === 'folder' && depth > 1
      ? listVendored(root, `${path}/`, depth - 1)
      : [{ path, type, isCopied: true }];
  });
}
