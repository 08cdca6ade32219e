// What the lockfiles of npm, pnpm, yarn and bun, and package.json, ask to have installed.

import { fieldsOf, parseManifest, textOf } from '../../system/text/data.ts';
import { type Pin, type PinReader, pin } from '../installs.ts';
import { byTables, lockLists, type PackageList } from '../packages.ts';

export const PIN_READERS: PinReader[] = [
  { file: /\/(package-lock|npm-shrinkwrap)\.json$/, role: 'lock', read: readNpmLock },
  { file: /\/pnpm-lock\.yaml$/, role: 'lock', read: readPnpmLock },
  { file: /\/yarn\.lock$/, role: 'lock', read: readYarnLock },
  { file: /\/bun\.lock$/, role: 'lock', read: readBunLock },
  { file: /\/package\.json$/, role: 'manifest', read: readPackageJson },
];

export const PACKAGE_LISTS: PackageList[] = [
  { file: /\/package\.json$/, read: byTables('.json', /^(?:dependencies|(?:dev|optional|peer)Dependencies)$/) },
  ...lockLists(PIN_READERS),
];

/** What a package.json depends on, as name and range. */
export function listDependencies(manifest: Record<string, unknown>, ...moreFields: string[]): [string, unknown][] {
  const fields = ['dependencies', 'optionalDependencies', 'peerDependencies', ...moreFields];
  return fields.flatMap((field) => Object.entries(fieldsOf(manifest[field])));
}

function splitAtVersion(descriptor: string): [string, string] {
  const [, name = '', version = ''] = /^["/]?(@?[^@]+)@?(.*)/.exec(descriptor) ?? [];
  return [name, version];
}

function readNpmLock(text: string): Pin[] {
  const { packages, dependencies } = parseManifest(text);
  const read = (entries: unknown): Pin[] =>
    Object.entries(fieldsOf(entries)).flatMap(([path, entry]) => {
      const { version, integrity, resolved, dependencies: nested } = fieldsOf(entry);
      const own = pin(path.replace(/.*node_modules\//, ''), version, integrity ?? resolved);
      return [own, ...(packages ? [] : read(nested))];
    });
  return read(packages ?? dependencies);
}

function readPnpmLock(text: string): Pin[] {
  // Loaded late, since most stops read no lockfile.
  const yaml: typeof import('js-yaml') = require('js-yaml');
  return yaml.safeLoadAll(text).flatMap((document: unknown) => {
    const { packages, patchedDependencies } = fieldsOf(document);
    const patches = fieldsOf(patchedDependencies);
    return Object.entries(fieldsOf(packages)).map(([key, entry]) => {
      const [name, version] = splitAtVersion(key.replace(/\(.*/, '').replace(/^(\/.+)\/(\d[^_/]*)[^/]*$/, '$1@$2'));
      const { resolution, version: stated } = fieldsOf(entry);
      return pin(name, stated ?? version, resolution, patches[`${name}@${version}`] ?? patches[name]);
    });
  });
}

/** Both yarn formats are blocks that start in the first column. */
function readYarnLock(text: string): Pin[] {
  return text.split(/\n(?=\S)/).flatMap((block) => {
    const field = (name: string): string | undefined => new RegExp(`^  ${name}:? "?([^"\n]+)`, 'm').exec(block)?.[1];
    const names = (block.split('\n', 1)[0] ?? '').split(', ').map((descriptor) => splitAtVersion(descriptor)[0]);
    const source = field('checksum') ?? field('integrity') ?? field('resolved');
    return field('version') ? [...new Set(names)].map((name) => pin(name, field('version'), source)) : [];
  });
}

function readBunLock(text: string): Pin[] {
  const { packages, patchedDependencies } = parseManifest(text);
  return Object.entries(fieldsOf(packages)).map(([path, entry]) => {
    const fields = Object.values(fieldsOf(entry));
    const id = textOf(fields[0]);
    const name = /(@[^/]+\/)?[^/]+$/.exec(path)?.[0] ?? '';
    return pin(name, splitAtVersion(id)[1], id, fields[3], fieldsOf(patchedDependencies)[id]);
  });
}

function readPackageJson(text: string): Pin[] {
  return listDependencies(parseManifest(text), 'devDependencies').map(([name, range]) => pin(name, '', range));
}
