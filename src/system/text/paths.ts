/** Whether `path` is `folder` or lies below it. Both are normalised, and both absolute or both relative. */
export function isWithin(path: string, folder: string): boolean {
  return folder === '.' || path === folder || path.startsWith(folder === '/' ? '/' : `${folder}/`);
}
