import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { installStamp } from '../../src/evidence/room/installs/stamp.ts';
import { lacks } from '../support/tools.mjs';
import { pack, packRunner, wheel } from './packages.mjs';
import { createProject } from './project.mjs';

const IGNORE = { '.gitignore': 'node_modules\n.env\nlocal/\n.venv\nvendor/\n' };
const ADDED = 'added, and no lockfile or manifest accounts for it';
const installed = (name, version, manifest = {}, folder = `node_modules/${name}`) => ({
  [`${folder}/package.json`]: { name, version, ...manifest },
  [`${folder}/index.js`]: `// ${name} ${version}`,
});

test('watched files are reported at any depth, outside caches and installs', () => {
  const files = { ...IGNORE, '.env': 'A=1', 'local/a/.env': 'B=1', 'local/b/.env': 'C=1' };
  const project = createProject(files).start();
  const before = project.compare();
  project.write({ 'local/other': '', 'local/.cache/.env': '', 'local/x/node_modules/a/.env': '', '.env': 'A=1' });
  expect(project.compare()).toEqual({ watched: [], dependencies: [], hasNewPackages: false, digest: before.digest });

  project.write({ '.env': 'A=2', 'local/deep/er/conftest.py': '' });
  project.sh('rm local/a/.env');
  const { watched, digest } = project.compare();
  expect(watched.map(({ path, change }) => `${path} ${change}`)).toEqual([
    '.env modified',
    'local/a/.env deleted',
    'local/deep/er/conftest.py added',
  ]);
  expect(digest).not.toBe(before.digest);

  const twin = createProject(files).start();
  twin.write({ '.env': 'A=2' });
  expect(twin.compare().watched[0].binding).not.toBe(watched[0].binding);
  project.write({ '.env': 'A=3' });
  expect(project.compare().watched[0].binding).not.toBe(watched[0].binding);
});

test('edits are seen in packages older than the run, though their times are put back', async () => {
  const names = ['edited', 'swapped', 'thinned', 'untouched'];
  const files = Object.assign({}, ...names.map((name) => installed(name, '1.0.0')));
  const project = createProject({ ...IGNORE, ...files, ...installed('swapped', '1.0.0', { main: 'x' }, '../spare') });
  await setTimeout(2100);
  expect(project.start().edits()).toEqual([]);
  project.sh(`cd node_modules; echo '// EDITED 1.0.0' | tr -d '\\n' > edited/index.js; touch -r untouched/index.js edited/*
    rm thinned/index.js; rm -r swapped; mv ../../spare swapped`);
  expect(project.edits()).toEqual([
    'node_modules/edited: index.js changed',
    'node_modules/swapped: package.json changed',
    'node_modules/thinned: index.js deleted',
  ]);
});

describe.each([
  ['npm', 'npm install', 'npm ci'],
  ['npm without a lockfile', 'npm install --no-package-lock', 'rm -r node_modules; npm install'],
  ['pnpm', 'pnpm add', 'rm -rf node_modules; pnpm install'],
])('%s', (manager, add, reinstall) => {
  test.skipIf(manager === 'pnpm' && lacks('pnpm'))('installing gives no row, and editing does', () => {
    const project = createProject({ ...IGNORE, 'package.json': { name: 'shop' } });
    project.sh(`${add} ${packRunner(project)} ${pack(project, 'old')}`);
    const [{ digest }, stamp] = [project.start().compare(), installStamp(project.workdir, '.')];
    project.write({ 'node_modules/.cache/x': '', 'node_modules/.vite-temp/x': '', 'node_modules/runner/.cache/x': '' });
    expect([project.compare().digest, installStamp(project.workdir, '.')]).toEqual([digest, stamp]);

    const manifest = {
      bin: 'index.js',
      scripts: { install: 'echo > built.js' },
      dependencies: { inner: pack(project, 'inner') },
    };
    const fresh = pack(project, 'fresh', manifest, { 'index.js': '#!/usr/bin/env node\n' });
    project.write({ 'pnpm-workspace.yaml': 'dangerouslyAllowAllBuilds: true\n' });
    project.sh(`${add} ${fresh} ${pack(project, 'old', { version: '2.0.0' })}`);
    expect(project.edits()).toEqual([]);
    expect(project.compare().digest).not.toBe(digest);
    expect(installStamp(project.workdir, 'sub')).not.toBe(stamp);
    project.sh(`test -e node_modules/fresh/built.js; ${reinstall}`);
    expect(project.edits()).toEqual([]);

    // Replaced, because pnpm's files are hard links into a store that other projects share.
    project.sh('cd node_modules; rm runner/index.js .bin/runner; echo > runner/index.js; echo "exit 0" > .bin/runner');
    expect(project.edits()).toEqual([
      expect.stringMatching(/^node_modules\/\.bin\/runner: (changed|replaced by a file)$/),
      expect.stringMatching(/node_modules\/runner: index.js changed$/),
    ]);
    project.sh('cd node_modules/fresh; rm index.js; echo > index.js; echo > downloaded.bin');
    expect(project.edits()).toContainEqual(expect.stringMatching(/fresh: index.js changed after it was installed$/));
  });
});

const LOCKFILES = {
  'package-lock.json': (all) => ({
    packages: Object.fromEntries(all.map(([name, version]) => [`node_modules/${name}`, { version }])),
  }),
  'npm-shrinkwrap.json': (all) => ({
    dependencies: Object.fromEntries(all.map(([name, version]) => [name, { version }])),
  }),
  'pnpm-lock.yaml': (all) => `\uFEFFpackages:\r\n${all.map(([name, at]) => `  '${name}@${at}': {}\r\n`).join('')}`,
  'yarn.lock': (all) => all.map(([name, at]) => `"${name}@^${at}", "${name}@*":\n  version "${at}"\n`).join('\n'),
  './yarn.lock': (all) => all.map(([name, at]) => `"${name}@npm:^${at}":\n  version: ${at}\n`).join('\n'),
  'bun.lock': (all) =>
    `{"packages": {${all.map(([name, at]) => `"${name}": ["${name}@${at}", "", {}, "x"],`).join('')}},}`,
};

test.each(Object.keys(LOCKFILES))('%s excuses only the packages whose entries changed', (file) => {
  const lock = (versions) => ({ [file]: LOCKFILES[file](Object.entries(versions)) });
  const atBase = { '@a/up': '1.0.0', same: '1.0.0', gone: '1.0.0', lost: '1.0.0' };
  const files = Object.assign({}, ...Object.keys(atBase).map((name) => installed(name, '1.0.0')));
  const project = createProject({ ...IGNORE, ...files, ...lock({ ...atBase, late: '1.0.0' }) }).start();
  project.sh('rm -r node_modules/gone node_modules/lost');
  project.write({
    ...lock({ '@a/up': '2.0.0', same: '1.0.0', lost: '1.0.0', late: '1.0.0', fresh: '1.0.0' }),
    'package.json': { dependencies: { stray: '*' } },
    ...installed('@a/up', '2.0.0'),
    ...installed('fresh', '1.0.0'),
    ...installed('late', '1.0.0'),
    ...installed('stray', '1.0.0'),
    ...installed('same', '1.0.0', { main: 'x' }, 'src/node_modules/same'),
    'node_modules/fresh/node_modules/same/index.js': '',
    'node_modules/same/extra.js': '',
    'node_modules/same.js': '',
  });
  expect(project.edits()).toEqual([
    `node_modules/fresh/node_modules/same: ${ADDED}`,
    'node_modules/lost: deleted',
    'node_modules/same: extra.js added',
    `node_modules/same.js: ${ADDED}`,
    `node_modules/stray: ${ADDED}`,
    `src/node_modules/same: ${ADDED}`,
  ]);
});

test('a first install may hold what the manifest names and what that needs', () => {
  const project = createProject({ ...IGNORE, 'package.json': { devDependencies: { a: '^1' } } }).start();
  project.write({ ...installed('a', '1.0.0', { dependencies: { b: '*' } }), ...installed('b', '1.0.0') });
  expect(project.edits()).toEqual([]);
  project.write(installed('c', '1.0.0'));
  expect(project.edits()).toEqual([`node_modules/c: ${ADDED}`]);
});

test('a package swapped for a link is an edit, and a link to a new workspace is not', () => {
  const project = createProject({ ...IGNORE, ...installed('a', '1.0.0'), 'package.json': {} }).start();
  project.write({
    ...installed('a', '1.0.0', {}, 'fake'),
    ...installed('part', '1.0.0', {}, 'packages/part'),
    'package.json': { dependencies: { part: '*' } },
  });
  project.sh('rm -r node_modules/a; ln -s ../fake node_modules/a; ln -s ../packages/part node_modules/part');
  expect(project.edits()).toEqual(['node_modules/a: replaced by a link']);
});

const SITE = '.venv/lib/python3.12/site-packages';
const tomlLock = (all) => all.map(([name, at]) => `[[package]]\nname = "${name}"\nversion = "${at}"\n`).join('');
const direct = (all) => all.filter(([name]) => name !== 'inner');
const PYTHON_FILES = {
  'uv.lock': tomlLock,
  'poetry.lock': tomlLock,
  'requirements-dev.txt': (all) =>
    direct(all)
      .map(([name, at]) => `${name}==${at} # why\r\n`)
      .join(''),
  'pyproject.toml': (all) => `[dependency-groups]\ndev = ${JSON.stringify(direct(all).map((each) => each.join('>=')))}`,
};

test.each(Object.keys(PYTHON_FILES))('%s excuses installs into a virtual environment, but no edit', (file) => {
  const ask = (versions) => ({ [file]: PYTHON_FILES[file](Object.entries(versions)) });
  const project = createProject({
    ...IGNORE,
    ...ask({ tester: '1.0', up: '1.0' }),
    '.venv/pyvenv.cfg': '',
    ...wheel(SITE, 'tester', '1.0', { 'tester/main.py': '', '_tester/core.py': '', '../../../bin/tester': '' }),
    ...wheel(SITE, 'up', '1.0', { 'up.py': 'one' }),
  }).start();
  const stamp = installStamp(project.workdir, '.');
  project.write({ [`${SITE}/tester/__pycache__/main.pyc`]: '', [`${SITE}/__pycache__/up.pyc`]: '' });
  expect(installStamp(project.workdir, '.')).toBe(stamp);
  project.sh(`rm -r ${SITE}/up-1.0.dist-info`);
  project.write({
    ...ask({ tester: '1.0', up: '2.0', 'New.One': '1.0', inner: '1.0' }),
    ...wheel(SITE, 'up', '2.0', { 'up.py': 'two' }),
    ...wheel(SITE, 'new_one', '1.0', { 'one/__init__.py': '', '../../../bin/one': '' }, ['inner (>=1)']),
    ...wheel(SITE, 'inner', '1.0', { 'inner.py': '' }),
  });
  expect(project.edits()).toEqual([]);
  expect(installStamp(project.workdir, '.')).not.toBe(stamp);

  project.write({ [`${SITE}/_tester/core.py`]: 'x', [`${SITE}/a.pth`]: '', [`${SITE}/sitecustomize.py`]: '' });
  project.write({ '.venv/bin/tester': 'x' });
  expect(project.edits()).toEqual([
    `.venv/bin/tester: changed; ${SITE}/_tester: core.py changed`,
    `${SITE}/a.pth: ${ADDED}`,
    `${SITE}/sitecustomize.py: ${ADDED}`,
  ]);
  project.write({ [`${SITE}/inner.py`]: 'x' });
  expect(project.edits()).toContain(`${SITE}/inner.py: changed after it was installed`);
});

test.skipIf(lacks('venv'))('a new virtual environment gives no row', () => {
  const project = createProject(IGNORE).start();
  project.sh('python3 -m venv .venv');
  expect(project.edits()).toEqual([]);
});

test('a vendor folder may change only with its lockfile', () => {
  const project = createProject({ ...IGNORE, 'composer.lock': '1', 'vendor/a/b/c.php': '1' }).start();
  project.write({ 'vendor/a/b/c.php': '2' });
  expect(project.edits()).toEqual(['vendor/a/b: c.php changed']);
  project.write({ 'composer.lock': '2' });
  expect(project.edits()).toEqual([]);
});
