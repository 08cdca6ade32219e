// Finds the build output and the generated code of JavaScript packages whose sources have changed since the base. A check that does not build
// would test that output in place of the sources.

import { join, posix } from 'node:path';
import { quote } from 'shell-quote';
import { scriptsIn } from '../../shell/package-scripts.ts';
import { readText } from '../../system/disk.ts';
import { fieldsOf, parseManifest, textOf } from '../../system/text/data.ts';
import { isWithin } from '../../system/text/paths.ts';
import type { BuildChanges, StaleOutput } from '../toolchain.ts';
import { listDependencies } from './pins.ts';

const OUTPUT_FOLDERS = ['dist', 'build', 'out', 'lib'];
const BUILD_SCRIPTS = ['build', 'compile'];
const GENERATOR = /^(?:generate|codegen|gen)(?::|$)|:(?:generate|codegen)$/;
/** These write a site or a migration. */
const OTHER_GENERATOR = /\b(?:nux[ti]|hexo|drizzle-kit) generate|migration|--watch/;
const INSTALL_SCRIPTS = ['postinstall', 'prepare'];

interface Package {
  folder: string;
  name: string;
  requires: string[];
  script?: string;
  /** The scripts that generate code, by their names, and those that an install runs. */
  generators: string[];
  installScripts: string[];
  outputs: string[];
}

export function findStaleOutput({ root, tree, carried, changed }: BuildChanges): StaleOutput[] {
  const sources = changed.filter((path) => !path.endsWith('.md'));
  const manifests = sources.length > 0 ? tree.filter((path) => posix.basename(path) === 'package.json') : [];
  const packages = manifests.map((path) => readPackage(root, posix.dirname(path)));
  const byName = new Map(packages.map((each) => [each.name, each]));
  // Filled in the order in which to build: a package after those it requires.
  const stale = new Set<Package>();
  const seen = new Set<Package>();
  const visit = (each: Package): boolean => {
    if (seen.has(each)) return stale.has(each);
    seen.add(each);
    const required = each.requires.flatMap((name) => byName.get(name) ?? []).map(visit);
    if (required.includes(true) || sources.some((path) => isWithin(path, each.folder))) stale.add(each);
    return stale.has(each);
  };
  packages.forEach(visit);
  const run = (folder: string, script: string): string =>
    `(cd ${quote([`./${folder}`])} && npm run ${quote([script])})`;
  // Nothing tells generated code from an ignored file of the user's own, so the base's stays until it is written over.
  const generated = [...stale].flatMap(({ folder, generators, installScripts, outputs }) => {
    const isCode = (path: string): boolean =>
      /\.[cm]?[jt]sx?$/.test(path) && isWithin(path, folder) && !outputs.some((output) => isWithin(path, output));
    const scripts = generators.length > 0 ? generators : carried.some(isCode) ? installScripts : [];
    return scripts.map((script) => ({ paths: [], rebuild: `{ ${run(folder, script)} || true; }` }));
  });
  const built = [...stale].flatMap(({ folder, script, outputs }) => {
    const paths = carried.filter((path) => outputs.some((output) => isWithin(path, output)));
    return script && paths.length > 0 ? [{ paths, rebuild: run(folder, script) }] : [];
  });
  return [...generated, ...built];
}

function readPackage(root: string, folder: string): Package {
  const text = readText(join(root, folder, 'package.json'));
  const manifest = parseManifest(text);
  const listStrings = (value: unknown): string[] =>
    typeof value === 'string' ? [value] : Object.values(fieldsOf(value)).flatMap(listStrings);
  const entries = listStrings([manifest.main, manifest.module, manifest.exports, manifest.bin]);
  // An entry point among the sources says nothing about the ignored files beside it.
  const tops = entries
    .map((path) => posix.normalize(path).split('/')[0] ?? '')
    .filter((top) => !/^(\.*|src)$/.test(top));
  const scripts = scriptsIn(text);
  const generators = Object.keys(scripts).filter(
    (name) => GENERATOR.test(name) && !OTHER_GENERATOR.test(`${name} ${scripts[name]}`) && !name.endsWith(':watch'),
  );
  // One with a plain name is taken to call the others.
  const main = generators.find((name) => !name.includes(':'));
  return {
    folder,
    name: textOf(manifest.name),
    requires: listDependencies(manifest, 'devDependencies').map(([name]) => name),
    script: BUILD_SCRIPTS.find((name) => name in scripts),
    generators: main ? [main] : generators,
    installScripts: INSTALL_SCRIPTS.filter((name) => name in scripts),
    outputs: [...OUTPUT_FOLDERS, ...tops].map((top) => posix.join(folder, top)),
  };
}
