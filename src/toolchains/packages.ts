// Which packages a manifest or a lockfile names, for the report. No verdict rests on these readers.
import { fieldsOf, parseData, textOf } from '../system/text/data.ts';
import type { PinReader } from './installs.ts';

export interface Package {
  name: string;
  /** A version or a range, as the file has it. Empty where it gives none. */
  version: string;
}

export interface PackageList {
  /** Matches a path with a slash in front. */
  file: RegExp;
  /** It also names what the project's own packages need. */
  isLock?: boolean;
  read: (text: string) => Package[];
}

/** The pattern has the `g` flag, and the groups `name` and `version`. */
export function byPattern(pattern: RegExp): PackageList['read'] {
  return (text) =>
    [...text.matchAll(pattern)].map(({ groups }) => ({ name: groups?.name ?? '', version: groups?.version ?? '' }));
}

/** For a JSON or TOML file with tables of names and ranges, at any depth. */
export function byTables(ending: '.json' | '.toml', table: RegExp): PackageList['read'] {
  const search = (data: unknown): Package[] =>
    Object.entries(fieldsOf(data)).flatMap(([key, value]) =>
      table.test(key)
        ? Object.entries(fieldsOf(value)).map(([name, wish]) => ({
            name,
            version: textOf(wish) || textOf(fieldsOf(wish).version),
          }))
        : search(value),
    );
  return (text) => search(parseData(ending, text));
}

export function lockLists(readers: PinReader[]): PackageList[] {
  return readers.filter(({ role }) => role === 'lock').map(({ file, read }) => ({ file, read, isLock: true }));
}
