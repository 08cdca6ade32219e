// Yarn's Plug'n'Play finds packages by a map of relative paths, so a copy of the project in another place needs its own.
import { join, posix } from 'node:path';
import { quote } from 'shell-quote';
import { readText, statOf } from '../../system/disk.ts';
import type { BuildChanges, StaleOutput } from '../toolchain.ts';

export function findMissingMaps({ root, tree }: BuildChanges): StaleOutput[] {
  const folders = tree.filter((path) => posix.basename(path) === 'yarn.lock').map((path) => posix.dirname(path));
  const outermost = folders.includes('.') ? ['.'] : folders.filter((folder) => !folder.includes('/'));
  return outermost.flatMap((folder) => {
    const read = (name: string): string => readText(join(root, folder, name));
    const isMapped =
      /^__metadata:/m.test(read('yarn.lock')) && !/^nodeLinker: *["']?(?:node-modules|pnpm)/m.test(read('.yarnrc.yml'));
    // A map that is committed beside its packages holds anywhere.
    const isWhole = statOf(join(root, folder, '.pnp.cjs')) && tree.some((path) => path.includes('.yarn/cache/'));
    return isMapped && !isWhole
      ? [{ paths: [], rebuild: `(cd ${quote([`./${folder}`])} && yarn install --immutable)` }]
      : [];
  });
}
