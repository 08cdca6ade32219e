import { splitNul } from './git.ts';
import { inStore, type Store } from './store.ts';

/** Each changed file's patch, as people read it: a renamed file has one, which shows only what changed in it. */
export function patchesWithRenames(
  store: Store,
  from: string,
  to: string,
): { path: string; oldPath?: string; patch: string }[] {
  const diff = (format: string[]): Buffer => inStore(store, ['diff-tree', '-r', '-M', ...format, from, to]);
  const patches = diff(['-p'])
    .toString()
    .split(/(?<=\n)(?=diff --git )/);
  const fields = splitNul(diff(['-z', '--name-status'])).values();
  return Array.from(fields, (status) => {
    const oldPath = status.startsWith('R') ? fields.next().value : undefined;
    // A file that became a symlink, or the reverse, has two patches.
    return { oldPath, path: fields.next().value ?? '', patch: patches.splice(0, status === 'T' ? 2 : 1).join('') };
  });
}
