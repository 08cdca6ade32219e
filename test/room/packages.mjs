// Real installs without a network: packages are tarballs made on the spot.
import { join } from 'node:path';
import { writeFiles } from './project.mjs';

/** Returns the specifier by which to install the package. */
export function pack({ top, sh }, name, manifest = {}, files = {}) {
  const { version = '1.0.0' } = manifest;
  const folder = join(top, 'packed', `${name}-${version}`);
  writeFiles(join(folder, 'package'), {
    'package.json': { name, version, ...manifest },
    'index.js': `module.exports = '${name} ${version}';\n`,
    ...files,
  });
  sh(`tar czf ../${name}-${version}.tgz package`, folder);
  return `file:${folder}.tgz`;
}

/** A package with a command that runs the file it is given. */
export function packRunner(project) {
  const cli = "#!/usr/bin/env node\nrequire(require('node:path').resolve(process.argv[2]));\n";
  return pack(project, 'runner', { bin: { runner: 'cli.js' } }, { 'cli.js': cli });
}

/** The files that an installer leaves for a wheel. */
export function wheel(site, name, version, files, requires = []) {
  const info = `${name}-${version}.dist-info`;
  const metadata = `Name: ${name}\nVersion: ${version}\n${requires.map((each) => `Requires-Dist: ${each}\n`).join('')}`;
  const record = Object.keys(files).map((path) => `${path},,\n`);
  const all = { ...files, [`${info}/METADATA`]: metadata, [`${info}/RECORD`]: record.join('') };
  return Object.fromEntries(Object.entries(all).map(([path, content]) => [`${site}/${path}`, content]));
}
