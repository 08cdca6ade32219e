// Where a file system ignores letter case, git finds `a.js` under the name `A.js`, and so misses a rename between them.
import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { bytesOf, namesFrom } from './names.ts';

export function ignoresCase(workdir: string): boolean {
  const [lower, upper] = ['.git', '.GIT'].map((name) => lstatSync(join(workdir, name), { throwIfNoEntry: false }));
  return lower !== undefined && lower.ino === upper?.ino;
}

/** The paths that the disk spells in another case, each with that spelling. */
export function findRespelt(workdir: string, paths: string[]): Map<string, string> {
  const listings = new Map<string, string[]>();
  const spellings = new Map([['', '']]);
  const spell = (path: string): string => {
    const known = spellings.get(path);
    if (known !== undefined) return known;
    const cut = path.lastIndexOf('/');
    const [folder, name] = [spell(path.slice(0, Math.max(0, cut))), path.slice(cut + 1)];
    const names = listings.get(folder) ?? listNames(`${workdir}/${folder}`);
    listings.set(folder, names);
    // git may store an accent in another form than the disk does, and that is no rename.
    const wanted = name.normalize();
    const found = names.includes(wanted) ? name : names.find((other) => other.toLowerCase() === wanted.toLowerCase());
    const spelling = (folder && `${folder}/`) + (found ?? name);
    spellings.set(path, spelling);
    return spelling;
  };
  return new Map(paths.filter((path) => spell(path) !== path).map((path) => [path, spell(path)]));
}

function listNames(folder: string): string[] {
  try {
    return readdirSync(bytesOf(folder), 'buffer').map((name) => namesFrom(name).normalize());
  } catch {
    return [];
  }
}
