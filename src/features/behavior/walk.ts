import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** All below a folder but the folders, by name. Node's recursive listing cannot be stopped, and follows links. */
export function* walkFiles(root: string, folder = ''): Generator<string> {
  const entries = readdirSync(join(root, folder), { withFileTypes: true });
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) yield* walkFiles(root, path);
    else yield path;
  }
}
