import { join, posix } from 'node:path';
import { listFolder } from '../system/disk.ts';

/** Folders that hold no part of the project's own code. */
export const NOT_OWN =
  /^(?:[._].*|node_modules|venv|env|vendor|third[_-]party|deps|dist|build|target|examples?|samples?|demos?|docs?|website|fixtures|testdata|templates?|bench(?:marks?)?)$/;

/** The project's own files with such a name, the shallowest first. For guessing, so it does not look deep. */
export function findFiles(dir: string, name: RegExp, folder = '', depth = 3): string[] {
  const entries = listFolder(join(dir, folder));
  const below = entries.filter(
    (entry) => depth > 0 && entry.isDirectory() && (entry.name === '__tests__' || !NOT_OWN.test(entry.name)),
  );
  return [
    ...entries
      .filter((entry) => entry.isFile() && name.test(entry.name))
      .map((entry) => posix.join(folder, entry.name)),
    ...below.flatMap((entry) => findFiles(dir, name, posix.join(folder, entry.name), depth - 1)),
  ];
}
