import { expect, test } from 'vitest';
import { keepMavenInstalls } from '../../src/toolchains/jvm/local-repository.ts';
import { makeProject } from '../support/project.mjs';
import { lacks } from '../support/tools.mjs';
import { createProject } from './project.mjs';

const GENERATED = {
  'package.json': '{"scripts":{"generate":"mkdir -p made; cp schema.sql made/fields.txt; sh price.sh > expected.txt"}}',
  '.gitignore': 'made/\n',
  'made/fields.txt': 'id\n',
  'schema.sql': 'id\n',
  'price.sh': 'echo 8\n',
  'expected.txt': '8\n',
};

test('code that git ignores is generated again in the room', () => {
  const project = makeProject(GENERATED);
  const chat = project.start('add email --until "grep -q email made/fields.txt"');
  project.sh('echo email >> schema.sql; npm run -s generate');
  chat.stop();
  expect(project.verdict()).toEqual(['done']);
});

test('what a generator writes over in the tree is put back', async () => {
  const project = createProject(GENERATED).start();
  project.write({ 'price.sh': 'echo 9\n', 'schema.sql': 'email\n' });
  await project.inRoom(({ root, rebuild, keepTree }) => {
    const restore = keepTree();
    project.sh(rebuild, root);
    expect(project.sh('cat expected.txt', root)).toBe('9\n');
    restore();
    expect(project.sh('cat expected.txt made/fields.txt', root)).toBe('8\nemail\n');
  });
});

test("a host's worktrees in the checkout give no tests, in place or in the room", () => {
  const project = makeProject({
    'price.js': 'module.exports = 7;',
    'price.test.js': "require('node:test')('price', () => require('node:assert').equal(require('./price.js'), 8));",
  });
  project.sh('git worktree add -q .claude/worktrees/one; git worktree add -q trees/two');
  const chat = project.start('fix the price --until "node --test"');
  project.write('price.js', 'module.exports = 8;');
  chat.stop();
  expect(project.verdict()).toEqual(['done']);
});

test.skipIf(lacks('pnpm'))("pnpm's global links stay in the room", async () => {
  const project = createProject({
    '.gitignore': 'node_modules\n',
    'package.json': { name: 'shop', version: '1.0.0', bin: { shop: 'cli.js' } },
    'cli.js': '#!/usr/bin/env node\n',
  }).start();
  const user = `export PNPM_HOME=${project.top}/pnpm PATH=${project.top}/pnpm:$PATH`;
  expect(await project.check(`${user}; pnpm link --global && shop`)).toBe('pass');
  expect(project.sh('mkdir -p ../pnpm; find ../pnpm -name "shop*"')).toBe('');
});

test("a room's Maven repository leads to the user's, but for the project's own artifacts", () => {
  const project = createProject({
    'pom.xml':
      '<project><parent><groupId>com.shop</groupId><artifactId>all</artifactId></parent><artifactId>cart</artifactId></project>',
    '../home/.m2/repository/com/shop/cart/1/cart.jar': 'mine',
    '../home/.m2/repository/com/shop/all/1/all.pom': 'parent',
  });
  const inherited = { MAVEN_OPTS: `-Duser.home=${project.top}/home` };
  const { MAVEN_OPTS } = keepMavenInstalls({
    prefix: project.top,
    root: project.workdir,
    paths: ['pom.xml'],
    inherited,
  });
  expect(MAVEN_OPTS).toBe(`${inherited.MAVEN_OPTS} -Dmaven.repo.local=${project.top}/maven`);
  project.sh('echo room > ../maven/com/shop/cart/1/cart.jar');
  expect(project.sh('cat ../maven/com/shop/all/1/all.pom ../home/.m2/repository/com/shop/cart/1/cart.jar')).toBe(
    'parentmine',
  );
});
