// A room has its own copy of every install, so nothing that a check writes or installs there reaches the user's.
import { existsSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { lacks } from '../support/tools.mjs';
import { wheel } from './packages.mjs';
import { createProject, writeFiles } from './project.mjs';

const PACKAGES = {
  '.gitignore': 'node_modules\n',
  'node_modules/orm/index.js': 'orm',
  'node_modules/orm/lib/deep.js': 'deep',
  'node_modules/other/index.js': 'other',
};
const LISTING = 'cd node_modules; for file in $(find . -type f | sort); do echo "$file $(cat $file)"; done';
const show = (project, command, options) => project.inRoom(({ root }) => project.sh(command, root), options);
const fingerprint = (project, folder) =>
  project.sh(`cd '${folder}'; find . | sort; find . -type f -exec cksum {} + | sort`);

function stubEnv(name, value) {
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv(name, value);
}

test('what a check does to packages reaches neither the project nor the next room', async () => {
  const project = createProject(PACKAGES).start();
  const [before, listing] = [project.fingerprint(), project.sh(LISTING)];
  for (const change of [
    'echo x >> orm/index.js; echo x > orm/new.js; rm other/index.js; chmod 500 orm/lib',
    'mv orm swap; mv other orm; mv swap other',
    `cd ..; rm -r node_modules; ln -s '${project.workdir}/node_modules' node_modules`,
  ]) {
    expect(await show(project, `(${LISTING}); cd node_modules; ${change}`)).toBe(listing);
    expect(project.fingerprint()).toBe(before);
  }
  expect(await show(project, LISTING)).toBe(listing);
});

test('a later room follows the project, and copies only what has changed', async () => {
  const project = createProject({ ...PACKAGES, '../spare/deep.js': 'DEEP' }).start();
  const bornAt = () => project.inRoom(({ root }) => statSync(join(root, 'node_modules/other/index.js')).ctimeMs);
  // Whatever changed in the last two seconds is copied again, in case the file system counts whole seconds.
  await new Promise((resolve) => setTimeout(resolve, 2100));
  const first = await bornAt();
  const file = join(project.workdir, 'node_modules/orm/index.js');
  const { atime, mtime } = statSync(file);
  project.write({ 'node_modules/orm/index.js': 'ORM', 'node_modules/added/index.js': 'added' });
  utimesSync(file, atime, mtime);
  project.sh('mv node_modules/orm/lib ../old; mv ../spare node_modules/orm/lib');
  expect(await show(project, LISTING)).toBe(project.sh(LISTING));
  project.sh('rm -r node_modules/added');
  expect(await show(project, 'ls node_modules')).toBe('orm\nother\n');
  expect(await bornAt()).toBe(first);
});

test('a tracked file in an install is as in the tree, and a hold-out leaves no trace in the copy', async () => {
  const project = createProject(PACKAGES);
  project.sh('git add -f node_modules/orm/index.js');
  project.start().write({ 'node_modules/orm/index.js': 'edited' });
  const read = 'cat node_modules/orm/index.js node_modules/orm/lib/deep.js';
  expect(await show(project, read, { tree: project.base })).toBe('ormdeep');
  const overlayDir = join(project.top, 'holdout');
  writeFiles(overlayDir, { hidden: 'secret-answer' });
  expect(await show(project, `cp hidden node_modules/other; ${read}`, { overlayDir })).toBe('editeddeep');
  expect(project.sh('grep -rl secret-answer ../room || true')).toBe('');
});

test("an installed package that imports a workspace package gets the room's", async () => {
  const project = createProject({
    '.gitignore': 'node_modules\n',
    'core/index.js': 'module.exports = "base";',
    'node_modules/plugin/index.js': 'console.log(require("core"));',
  });
  project.sh('ln -s ../core node_modules/core');
  project.start().write({ 'core/index.js': 'module.exports = "edited";' });
  expect(await show(project, 'node node_modules/plugin', { tree: project.base })).toBe('base\n');
});

test("npm link leaves the user's global packages alone, and still finds them", async () => {
  const project = createProject({
    '.gitignore': 'node_modules\n',
    'package.json': { name: 'shop', version: '1.0.0', bin: { shop: 'cli.js' } },
    'cli.js': '#!/usr/bin/env node\nprocess.exit(__dirname === process.cwd() ? 0 : 1);\n',
    '../global/lib/node_modules/tool/package.json': { name: 'tool', version: '1.0.0' },
  }).start();
  stubEnv('npm_config_prefix', join(project.top, 'global'));
  const before = fingerprint(project, '../global');
  expect(await project.check('npm link && shop && npm link tool && test -e node_modules/tool')).toBe('pass');
  expect(fingerprint(project, '../global')).toBe(before);
});

// Builds an editable wheel with no library, so that pip needs no network.
const BACKEND = `import os, zipfile
def build_editable(folder, *args, **more):
    name = "shop-1.0-py3-none-any.whl"
    with zipfile.ZipFile(os.path.join(folder, name), "w") as wheel:
        wheel.writestr("shop.pth", os.path.abspath("src"))
        wheel.writestr("shop-1.0.dist-info/METADATA", "Metadata-Version: 2.1\\nName: shop\\nVersion: 1.0\\nRequires-Dist: helper\\n")
        wheel.writestr("shop-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n")
        wheel.writestr("shop-1.0.dist-info/entry_points.txt", "[console_scripts]\\nshop = shop:main\\n")
        wheel.writestr("shop-1.0.dist-info/RECORD", "")
    return name
`;

test.skipIf(lacks('venv'))('pip install -e leaves an environment outside the project as it was', async () => {
  const project = createProject({
    'pyproject.toml': '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n',
    'backend.py': BACKEND,
    'src/shop.py': 'import helper, os\ndef main(): assert __file__.startswith(os.getcwd())\n',
  });
  const outside = join(project.top, 'outside');
  project.sh(`python3 -m venv --without-pip --system-site-packages ${outside}`);
  const site = project.sh('ls -d ../outside/lib/*/site-packages').trim();
  project.write(wheel(site, 'helper', '1.0', { 'helper/__init__.py': '' }));
  const install = 'python -m pip install -q --no-index --no-cache-dir --disable-pip-version-check -e .';
  project.sh(`${outside}/bin/${install}`);
  project.start();
  const before = fingerprint(project, outside);
  expect(await project.check(`${outside}/bin/${install} && shop`)).toBe('pass');
  expect(fingerprint(project, outside)).toBe(before);

  // An active environment is copied, so any tool may write to it.
  stubEnv('VIRTUAL_ENV', outside);
  stubEnv('PATH', `${outside}/bin:${process.env.PATH}`);
  const generate = `python -c 'import helper; open(helper.__file__, "w").write("x = 1")'`;
  expect(await project.check(`${generate} && ${install} && shop && rm "$VIRTUAL_ENV/bin/shop"`)).toBe('pass');
  expect(fingerprint(project, outside)).toBe(before);
});

test.skipIf(lacks('go'))("go install builds into the room, and a hold-out stays out of the user's cache", async () => {
  const project = createProject({ 'go.mod': 'module shop\n\ngo 1.18\n', 'main.go': 'package main\nfunc main() {}\n' });
  const [bin, overlayDir] = [join(project.top, 'bin'), join(project.top, 'holdout')];
  stubEnv('GOBIN', bin);
  expect(await project.start().check('go install . && shop')).toBe('pass');
  expect(existsSync(bin)).toBe(false);
  writeFiles(overlayDir, { hidden: '' });
  const cache = await project.inRoom(({ env }) => project.sh(`mkdir '${env.GOCACHE}' && echo '${env.GOCACHE}'`), {
    overlayDir,
  });
  expect(cache).toContain(join(project.top, 'room'));
  expect(existsSync(cache.trim())).toBe(false);
});
