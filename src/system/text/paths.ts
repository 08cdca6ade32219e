import { posix } from 'node:path';

/** Whether `path` is `folder` or lies below it. Both are normalised, and both absolute or both relative. */
export function isWithin(path: string, folder: string): boolean {
  return folder === '.' || path === folder || path.startsWith(folder === '/' ? '/' : `${folder}/`);
}

// The rest is for paths within a tree, whose top folder is ''.

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

/** The folder and each one above it, nearest first. */
export function foldersUp(folder: string): string[] {
  return folder === '' ? [''] : [folder, ...foldersUp(folderOf(folder))];
}

export function isInside(path: string, folder: string): boolean {
  return isWithin(path, folder || '.');
}

/** Undefined for a path that leaves the tree. */
export function joinInside(folder: string, path: string): string | undefined {
  const joined = posix.join(folder, path).replace(/\/$/, '');
  return /^\/|^\.\.(?:\/|$)/.test(joined) || path.startsWith('/') ? undefined : joined.replace(/^\.$/, '');
}

/** The name up to its first dot. */
export function stemOf(path: string): string {
  return posix.basename(path).replace(/(?<=.)\..*/s, '');
}
