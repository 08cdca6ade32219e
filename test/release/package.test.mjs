import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeProject, makeScratch, PLUGIN, QUIZ } from '../support/project.mjs';

const read = (path) => readFileSync(join(PLUGIN, path), 'utf8');
const { files, version } = JSON.parse(read('package.json'));

function copyPackage(target) {
  for (const part of [...files, 'package.json', 'LICENSE'])
    cpSync(join(PLUGIN, part), join(target, part), { recursive: true });
  return target;
}

test("installed from npm pack's tarball, it needs no dependency and the demo ends as done", () => {
  const project = makeProject({});
  project.sh(
    `npm pack --silent --ignore-scripts "${PLUGIN}" && npm install --silent --offline --global --prefix ../prefix ./donegate-*.tgz`,
  );
  expect(project.sh('../prefix/bin/donegate demo')).toMatch(/\ndone\n$/);
  expect(project.sh('ls ../prefix/lib/node_modules/donegate')).not.toContain('node_modules');
});

test('installed from a git URL, the demo ends as done', () => {
  const project = makeProject({});
  copyPackage(project.dir);
  project.sh(
    'git add -A && git commit -qm plugin && npm install --silent --offline --global --prefix ../prefix "git+file://$PWD"',
  );
  expect(project.sh('../prefix/bin/donegate demo')).toMatch(/\ndone\n$/);
});

test('a run goes on in an upgraded plugin, and a plugin that is gone blocks nothing', () => {
  const scratch = makeScratch();
  const project = makeProject(QUIZ, { scratch, plugin: copyPackage(join(scratch, 'old')) });
  const before = project.start();
  before.stop();
  rmSync(project.plugin, { recursive: true });
  expect([before.shell('ls').denial, before.stop().toAgent, before.stop().denial].filter(Boolean)).toEqual([]);

  project.plugin = copyPackage(join(scratch, 'new'));
  const after = project.converse();
  expect(after.type('resume').toUser).toContain('resumed after 1 pass');
  project.write('answer.md', '42\n');
  expect(after.stop().toUser).toContain('done in 2 passes');
});

test('the manifests carry one version, and the bundles their licences', () => {
  for (const manifest of ['.claude-plugin/plugin.json', '.codex-plugin/plugin.json'])
    expect(JSON.parse(read(manifest)).version).toBe(version);
  for (const name of ['@modelcontextprotocol/sdk', 'gray-matter', 'micromatch', 'picomatch', 'shell-quote', 'unbash']) {
    expect(read('dist/LICENSES.txt')).toContain(`\n${name} `);
  }
});
