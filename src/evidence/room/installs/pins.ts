// What a tree's lockfiles and manifests ask to have installed.

import { posix } from 'node:path';
import yaml from 'js-yaml';
import { parse as parseToml } from 'smol-toml';
import { hashText } from '../../../system/disk.ts';
import { attempt } from '../../../system/errors.ts';
import type { Store } from '../../../system/git/store.ts';
import { listTree, readBlob } from '../../../system/git/trees.ts';
import { decodeText } from '../../../system/text/decode.ts';
import { isWithin } from '../../../system/text/paths.ts';
import type { InstallKind } from '../../../toolchains/installs.ts';
import { fieldsOf, listDependencies, parseManifest, pythonNameOf, textOf } from '../../../toolchains/manifest.ts';
import { VENDORED } from './layouts.ts';

export interface Pin {
  name: string;
  /** Empty where any version will do. */
  version: string;
  /** Whatever else decides the content: a checksum, an address, a patch or a range. */
  source: string;
}

export interface Demand extends Pin {
  kind: InstallKind;
  /** A lockfile names every package; a manifest leaves its packages' own dependencies unsaid. */
  isLocked: boolean;
}

const READERS: { file: RegExp; kind: InstallKind; isLocked: boolean; read: (text: string) => Pin[] }[] = [
  { file: /\/(package-lock|npm-shrinkwrap)\.json$/, kind: 'node', isLocked: true, read: readNpmLock },
  { file: /\/pnpm-lock\.yaml$/, kind: 'node', isLocked: true, read: readPnpmLock },
  { file: /\/yarn\.lock$/, kind: 'node', isLocked: true, read: readYarnLock },
  { file: /\/bun\.lock$/, kind: 'node', isLocked: true, read: readBunLock },
  { file: /\/package\.json$/, kind: 'node', isLocked: false, read: readPackageJson },
  { file: /\/((uv|poetry|pdm)\.lock|pylock\.toml)$/, kind: 'python', isLocked: true, read: readPythonLock },
  { file: /\/(pyproject\.toml|Pipfile)$/, kind: 'python', isLocked: false, read: readPythonManifest },
  { file: /(requirements[^/]*|\/requirements\/[^/]+)\.(txt|in)$/, kind: 'python', isLocked: false, read: readLines },
  { file: /\/setup\.(cfg|py)$/, kind: 'python', isLocked: false, read: readSetup },
  { file: /\/((composer|Gemfile|Cargo)\.lock|go\.mod)$/, kind: 'vendor', isLocked: true, read: readVendorLock },
];

export function readDemands(store: Store, tree: string, parsed: Map<string, Pin[]>): Demand[] {
  const files = [...listTree(store, tree)].flatMap(([path, { oid }]) => {
    const reader = READERS.find(({ file }) => file.test(`/${path}`));
    return reader ? [{ ...reader, path, oid }] : [];
  });
  const locks = files.filter(({ isLocked }) => isLocked);
  return files.flatMap(({ kind, isLocked, read, path, oid }) => {
    const isCovered = locks.some((lock) => lock.kind === kind && isWithin(path, posix.dirname(lock.path)));
    if (isCovered && !isLocked && read !== readLines) return [];
    const key = `${oid} ${path}`;
    // A file that cannot be parsed excuses no change.
    const pins = parsed.get(key) ?? attempt(() => read(decodeText(readBlob(store, oid)))) ?? [];
    parsed.set(key, pins);
    return pins.map((pin) => ({ ...pin, kind, isLocked }));
  });
}

function pin(name: string, version: unknown, ...source: unknown[]): Pin {
  return {
    name,
    version: /^\d[\w.+!-]*$/.test(textOf(version)) ? textOf(version) : '',
    source: JSON.stringify(source),
  };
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

function readPythonLock(text: string): Pin[] {
  const lock = parseToml(text);
  return Object.values(fieldsOf(lock.package ?? lock.packages)).map((entry) => {
    const { name, version, source } = fieldsOf(entry);
    return pin(pythonNameOf(textOf(name)), version, source);
  });
}

/** Tools each have their own table for dependencies, as a list of requirements or a table of ranges. */
function readPythonManifest(text: string): Pin[] {
  const search = (value: unknown, isInside: boolean): Pin[] =>
    Object.entries(fieldsOf(value)).flatMap(([key, inner]) => {
      if (isInside && Array.isArray(value)) return readLines(textOf(inner));
      if (isInside && !Array.isArray(inner)) return pin(pythonNameOf(key), '', inner);
      return search(inner, isInside || /dependenc|^(dev-)?packages$/.test(key));
    });
  const manifest = parseToml(text);
  const { name, version } = fieldsOf(manifest.project ?? fieldsOf(manifest.tool).poetry);
  return [pin(pythonNameOf(textOf(name)), '', version), ...search(manifest, false)];
}

function readLines(text: string): Pin[] {
  return text.split('\n').flatMap((line) => {
    const name = pythonNameOf(/#egg=(.*)/.exec(line)?.[1] ?? line);
    return name ? pin(name, '', line.replace(/\s#.*|\s|\\$/g, '')) : [];
  });
}

/** setup.py is a program, so any string in it, and any value in setup.cfg, may be a requirement. */
function readSetup(text: string): Pin[] {
  return readLines((text.match(/(?<=["'])[^"'\n]+(?=["'])|(?<=^[ \t]+|^name *= *)\w.*/gm) ?? []).join('\n'));
}

function readVendorLock(text: string): Pin[] {
  return [pin(VENDORED, '', hashText(text))];
}
