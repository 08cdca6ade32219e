// A room must run its own source: a fault only in the room fails the check, and a fault only in the project does not.
import { mkdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { lacks } from '../support/tools.mjs';
import { packRunner, wheel } from './packages.mjs';
import { createProject, writeFiles } from './project.mjs';

async function expectOwnSource(project, command, path, [good, bad]) {
  project.write({ [path]: good });
  project.sh(command);
  project.start();
  project.write({ [path]: bad });
  const poisoned = project.snapshot();
  const before = project.fingerprint();
  expect(await project.check(command, { tree: project.base })).toBe('pass');
  expect(project.fingerprint()).toBe(before);
  project.write({ [path]: good });
  expect(await project.check(command, { tree: poisoned })).toBe('fail');
  expect(project.edits()).toEqual([]);
}

const JS = ['module.exports = 1;', 'module.exports = 2;'];
const PYTHON = ['value = 1\n', 'value = 2\n'];
const assertOne = (name) => `require('node:assert').equal(require('${name}'), 1);`;

function createWorkspace(install, range) {
  const project = createProject({ '.gitignore': 'node_modules\n' });
  // pnpm records a tarball by its relative path, so it must travel with the project.
  project.sh(`cp ${packRunner(project).slice('file:'.length)} runner.tgz`);
  project.write({
    'package.json': { workspaces: ['packages/*'], devDependencies: { runner: 'file:runner.tgz' } },
    'pnpm-workspace.yaml': 'packages: ["packages/*"]\n',
    'packages/core/package.json': { name: '@shop/core', version: '1.0.0' },
    'packages/app/package.json': { name: 'app', dependencies: { '@shop/core': range } },
    'packages/app/check.js': assertOne('@shop/core'),
  });
  project.sh(install);
  return project;
}

for (const [manager, range, reinstall] of [
  ['npm', '*', 'npm ci'],
  ['pnpm', 'workspace:*', 'pnpm install --frozen-lockfile'],
]) {
  test.skipIf(manager === 'pnpm' && lacks('pnpm'))(`${manager} workspace`, async () => {
    const project = createWorkspace(`${manager} install`, range);
    const command = 'node_modules/.bin/runner packages/app/check.js';
    await expectOwnSource(project, command, 'packages/core/index.js', JS);
    const before = project.fingerprint();
    for (const install of [reinstall, `${manager} install`]) {
      expect(await project.check(`${install} && ${command}`)).toBe('pass');
      expect(project.fingerprint()).toBe(before);
    }
  });
}

test('a package that imports itself through an absolute link', async () => {
  const project = createProject({ '.gitignore': 'node_modules\n', 'check.js': assertOne('shop') });
  project.sh('mkdir node_modules && ln -s "$PWD" node_modules/shop');
  await expectOwnSource(project, 'node check.js', 'index.js', JS);
});

const EDITABLE = {
  'a path file': (src) => ({ 'shop.pth': `${src}\n` }),
  'an import hook': (src) => ({
    '__editable__.shop.pth': 'import __editable___shop_finder\n',
    '__editable___shop_finder.py': `import sys, importlib.util
MAPPING = {"shop": "${src}/shop"}
class Finder:
    def find_spec(name, path=None, target=None):
        if name in MAPPING:
            return importlib.util.spec_from_file_location(name, MAPPING[name] + "/__init__.py")
sys.meta_path.append(Finder)
`,
  }),
};

for (const [kind, filesFor] of Object.entries(EDITABLE)) {
  test.skipIf(lacks('venv')).each(['.venv', '../outside'])(`Python, ${kind}, in %s`, async (place) => {
    const project = createProject({ '.gitignore': '.venv\n' });
    project.sh(`python3 -m venv --without-pip ${place}`);
    const site = project.sh(`ls -d ${place}/lib/*/site-packages`).trim();
    project.write(wheel(site, 'shop', '1.0', filesFor(join(project.workdir, 'src'))));
    project.write(wheel(site, 'helper', '1.0', { 'helper/__init__.py': '' }));
    const python = `${place === '.venv' ? place : join(project.workdir, place)}/bin/python`;
    const command = `${python} -c 'import helper, shop; assert shop.value == 1'`;
    await expectOwnSource(project, command, 'src/shop/__init__.py', PYTHON);
  });
}

test.skipIf(lacks('cargo'))('cargo, with no trace of a hold-out left in its cache', async () => {
  const project = createProject({
    '.gitignore': 'target/\nCargo.lock\n',
    'Cargo.toml': '[package]\nname = "shop"\nversion = "1.0.0"\nedition = "2021"\n',
  });
  const sources = [0, 1].map((code) => `fn main() { std::process::exit(${code}) }`);
  await expectOwnSource(project, 'cargo build --offline && target/debug/shop', 'src/main.rs', sources);
  const overlayDir = join(project.top, 'holdout');
  writeFiles(overlayDir, { 'tests/hidden.rs': '#[test] fn hidden() { println!("secret-answer") }' });
  expect(await project.check('cargo test --offline --test hidden', { overlayDir })).toBe('pass');
  expect(project.sh('grep -rl secret-answer ../room || true')).toBe('');
  expect(await project.check('cargo run --offline')).toBe('pass');
});

test.skipIf(lacks('go'))('go', async () => {
  const project = createProject({
    'go.mod': 'module shop\n\ngo 1.18\n',
    'shop_test.go': 'package shop\nimport "testing"\nfunc TestValue(t *testing.T) { if Value != 1 { t.Fail() } }\n',
  });
  const sources = [1, 2].map((value) => `package shop\nvar Value = ${value}\n`);
  await expectOwnSource(project, 'go test -vet=off ./...', 'shop.go', sources);
});

test.skipIf(lacks('make'))('make builds again what the base had built, even if that is dated ahead', async () => {
  const project = createProject({
    '.gitignore': 'built\n',
    Makefile: 'check: built\n\tgrep -q 1 built\nbuilt: source\n\tcp source built && touch -t 209901010000 built\n',
  });
  await expectOwnSource(project, 'make check', 'source', ['1', '2']);
});

test('build output whose sources changed is left out, and the room says how to build it', async () => {
  const build = { main: 'dist/index.js', scripts: { build: 'mkdir -p dist && cp index.js dist' } };
  const project = createProject({
    '.gitignore': 'node_modules\ndist\n',
    'app/package.json': { name: 'app', ...build, dependencies: { core: '*' } },
    'app/index.js': "module.exports = require('core');",
    'core/package.json': { name: 'core', ...build },
    'core/index.js': JS[0],
    'other/package.json': { name: 'other', ...build },
    'other/index.js': '',
    'check.js': `require('./other'); ${assertOne('./app')}`,
  });
  for (const name of ['app', 'core', 'other']) project.sh(`cd ${name} && ${build.scripts.build}`);
  mkdirSync(join(project.workdir, 'node_modules'));
  project.sh('ln -s ../core node_modules/core');
  project.start();
  expect(await project.check('node check.js')).toBe('pass');

  project.write({ 'core/index.js': JS[1] });
  expect(await project.check('node check.js')).toBe('fail');

  project.write({ 'core/index.js': `${JS[0]} // tidied` });
  await project.inRoom(async (room) => {
    expect(room.rebuild).toBe('(cd ./core && npm run build) && (cd ./app && npm run build)');
    expect(await project.run(`${room.rebuild} && node check.js`, room)).toBe('pass');
    expect(relative(project.top, room.root)).toBe('room/scratch/tree/my shop');
  });
});
