// The packages that a change adds, removes or moves to another version.
import type { PackageChange } from '../core/evidence.ts';
import { attempt } from '../system/errors.ts';
import type { Store } from '../system/git/store.ts';
import { type Change, type Entry, readBlob } from '../system/git/trees.ts';
import { decodeText } from '../system/text/decode.ts';
import { findInstalledFolder, fromAll } from '../toolchains/lookup.ts';
import type { Package } from '../toolchains/packages.ts';

/** Those that a manifest names come first. A lockfile speaks only of the others. */
export function findPackageChanges(
  store: Store,
  changes: Change[],
  isSecret: (path: string) => boolean,
): PackageChange[] {
  const lists = fromAll('packageLists');
  const files = changes.flatMap((change) => {
    const list = lists.find(({ file }) => file.test(`/${change.path}`));
    return list && !findInstalledFolder(change.path) && !isSecret(change.path) ? { ...change, ...list } : [];
  });
  const sides = files.flatMap(({ before, after, read, isLock = false }) => {
    const packagesIn = (entry?: Entry): Package[] => (entry ? read(decodeText(readBlob(store, entry.oid))) : []);
    // A first lockfile, or that of another package manager, changes no package.
    if (isLock && !(before && after)) return [];
    return attempt(() => ({ before: packagesIn(before), after: packagesIn(after), isLock })) ?? [];
  });
  const [asked = [], locked = []] = [false, true].map((isLock) => {
    const some = sides.filter((side) => side.isLock === isLock);
    return comparePackages(
      some.flatMap(({ before }) => before),
      some.flatMap(({ after }) => after),
    );
  });
  const named = new Set(asked.map(({ name }) => name));
  return [...asked, ...locked.filter(({ name }) => !named.has(name)).map((each) => ({ ...each, isLocked: true }))];
}

export function comparePackages(before: Package[], after: Package[]): PackageChange[] {
  const [old, now] = [versionsByName(before), versionsByName(after)];
  return [...new Set([...old.keys(), ...now.keys()])].sort().flatMap((name) => {
    const [from, to] = [old.get(name), now.get(name)].map((versions) => versions && [...versions].sort().join(' and '));
    return from === to ? [] : { name, from, to };
  });
}

function versionsByName(packages: Package[]): Map<string, Set<string>> {
  const versions = new Map<string, Set<string>>();
  // A package may be given by an address, and that may hold a password.
  for (const { name, version } of packages.filter((each) => each.name !== ''))
    versions.set(name, (versions.get(name) ?? new Set<string>()).add(version.replace(/(?<=\/\/)[^/]*@|\?.*/g, '')));
  return versions;
}
