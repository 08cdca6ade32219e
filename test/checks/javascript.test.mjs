import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { findLostTests } from '../../src/evidence/checks/compare-tests.ts';
import { createProject, listTests } from './project.mjs';

const NODE_HEAD = `const { describe, it, before } = require('node:test'); const assert = require('node:assert');\n`;
const manifest = (script) => JSON.stringify({ scripts: { test: script } });
const startsRunner = (command) =>
  `require('node:child_process').spawnSync('${command}', { shell: true, stdio: 'inherit' })`;
const MIXED = `describe('cart', () => {
  it('adds', () => {});
  it('rounds', () => assert.equal(1, 2));
  it('throws', () => null.length);
  it.skip('waits', () => {});
});\n`;
const mixedIn = (file, joint = ' > ') => [
  `failed ${file}: cart${joint}rounds [assertion]`,
  `failed ${file}: cart${joint}throws`,
  `passed ${file}: cart${joint}adds`,
  `skipped ${file}: cart${joint}waits`,
];

describe('node:test', () => {
  test('gives names through make and npm, with NODE_OPTIONS overwritten, a watch flag and its own reporter', async () => {
    const project = createProject({
      Makefile: 'test:\n\tnpm test\n',
      'package.json': manifest(
        'NODE_OPTIONS=--no-warnings node --test --watch --test-reporter=junit --test-reporter-destination=junit.xml',
      ),
      'a.test.js': `${NODE_HEAD}${MIXED}it.todo('later', () => assert.fail());`,
      'b.test.js': `require('./missing.js');`,
    });
    const outcome = await project.run('make test');
    expect(listTests(outcome)).toEqual([
      'errored b.test.js: b.test.js [whole]',
      ...mixedIn('a.test.js'),
      'skipped a.test.js: later',
    ]);
    expect(outcome.result).toBe('fail');
    expect(outcome.excerpt).toContain('✗ cart > rounds (a.test.js)');
    expect(outcome.excerpt).toContain("  Error: Cannot find module './missing.js'");
    expect(readFileSync(`${project.root}/junit.xml`, 'utf8')).toContain('name="rounds"');
  });

  test('gives names for a file that is run directly', async () => {
    const outcome = await createProject({ 'a.js': NODE_HEAD + MIXED }).run('node a.js || true');
    expect(listTests(outcome)).toEqual(mixedIn('a.js'));
    expect(outcome).toMatchObject({ result: 'fail', exitCode: 0, problem: 'exited with 0, but 2 tests failed' });
  });

  test('leaves out a runner that a test starts', async () => {
    const project = createProject({
      'a.test.js': `${NODE_HEAD}delete process.env.NODE_TEST_CONTEXT;
        it('outer', () => { ${startsRunner('node --test fixture.js; mocha fixture.js')} });`,
      'fixture.js': NODE_HEAD + MIXED,
    });
    const outcome = await project.run('node --test');
    expect([outcome.result, listTests(outcome)]).toEqual(['pass', ['passed a.test.js: outer']]);
  });

  test.each([
    ['no file', {}, 'node --test'],
    ['a file with no tests', { 'a.test.js': NODE_HEAD }, 'node --test'],
    [
      'a filter that matches nothing',
      { 'test/a.js': NODE_HEAD + MIXED, 'test/helper.js': '' },
      'node --test --test-name-pattern=nothing',
    ],
  ])('%s is no pass', async (_, files, command) => {
    const outcome = await createProject(files).run(command);
    expect(outcome).toMatchObject({ result: 'fail', exitCode: 0 });
    expect(outcome.problem).toMatch(/no test ran|every test was skipped/);
  });

  test('a plain script passes, even one that exits by itself, and mends a file that did not load', async () => {
    const project = createProject({
      'a.test.js': `require('node:assert').equal(require('./lib.js'), 1); process.exit(0);`,
    });
    const base = await project.run('node --test');
    project.write({ 'lib.js': 'module.exports = 1;' });
    const outcome = await project.run('node --test');
    expect([base.result, outcome.result]).toEqual(['fail', 'pass']);
    expect(findLostTests(base.tests, outcome.tests)).toEqual([]);
  });
});

describe('an early exit from the code under test', () => {
  const USE = `require('./lib.js')()`;
  const IN_TEST = `it('first', () => {}); it('second', async () => { ${USE}; await new Promise((done) => setTimeout(done, 200)); });`;
  test.each([
    ['node --test', `${NODE_HEAD}${USE}; ${MIXED}`, 'process.exit(0)'],
    ['node --test', NODE_HEAD + IN_TEST, 'setTimeout(process.exit)'],
    ['node --test', USE, 'process.reallyExit(0)'],
    ['node a.test.js', USE, 'process.exit()'],
    ['mocha a.test.js', USE, 'process.exit(0)'],
    ['mocha a.test.js', IN_TEST, 'process.exit(0)'],
    ['jest -i', IN_TEST, 'process.exit(0)'],
  ])('is no pass: %s, case %#', async (command, source, exit) => {
    const project = createProject({
      'package.json': '{}',
      'a.test.js': source,
      'lib.js': `module.exports = () => ${exit};`,
    });
    expect(await project.run(command)).toMatchObject({
      result: 'fail',
      exitCode: 0,
      problem: 'exited with 0, but the tests did not run to their end',
    });
  });
});

describe('mocha', () => {
  const files = {
    'test/a.js': `const assert = require('node:assert');\n${MIXED}
      let tries = 0;
      it('retries', function () { this.retries(1); assert.equal(tries++, 1); });`,
    'test/b.js': `describe('db', () => { before(() => { throw new Error('down'); }); it('reads', () => {}); });`,
  };
  test.each(['mocha --watch', 'mocha --parallel -j 2 -R tap', 'mocha --no-warnings -R xunit -O output=junit.xml'])(
    '%s',
    async (command) => {
      expect(listTests(await createProject(files).run(command))).toEqual(
        [
          'errored test/b.js: db "before all" hook for "reads" [whole]',
          ...mixedIn('test/a.js', ' '),
          'passed test/a.js: retries',
        ].sort(),
      );
    },
  );
});

test('jest keeps its reporters, never watches, and hides the runners that its tests start', async () => {
  const project = createProject({
    'package.json': JSON.stringify({ jest: { reporters: ['default', '<rootDir>/own.js'] } }),
    'own.js': `module.exports = class { onRunComplete() { console.log('own reporter ran'); } };`,
    'a.test.js': `const assert = require('node:assert');\n${MIXED}
      it('expects', () => expect(1).toBe(2));
      it.failing('is known to fail', () => expect(1).toBe(2));
      it('starts', () => { ${startsRunner('node fixture.js')} });`,
    'b.test.js': `require('./missing.js');`,
    'fixture.js': NODE_HEAD + MIXED,
  });
  const outcome = await project.run('jest --watchAll');
  expect(listTests(outcome)).toEqual(
    [
      'errored b.test.js: b.test.js [whole]',
      ...mixedIn('a.test.js'),
      'failed a.test.js: expects [assertion]',
      'passed a.test.js: starts',
      'skipped a.test.js: is known to fail',
    ].sort(),
  );
  expect(readFileSync(project.outputFile, 'utf8')).toContain('own reporter ran');
});

test('vitest keeps its reporters and never watches', async () => {
  const project = createProject({
    'vitest.config.mjs': `export default { test: { globals: true, reporters: ['junit'], outputFile: 'junit.xml' } };`,
    'a.test.mjs': `${MIXED}it.fails('is known to fail', () => expect(1).toBe(2));`,
    'b.test.mjs': `import './missing.js';`,
  });
  const outcome = await project.run('vitest --watch');
  expect(listTests(outcome)).toEqual([
    'errored b.test.mjs: b.test.mjs [whole]',
    ...mixedIn('a.test.mjs'),
    'skipped a.test.mjs: is known to fail',
  ]);
  expect(readFileSync(`${project.root}/junit.xml`, 'utf8')).toContain('cart &gt; rounds');
});

test('a workspace passes when only some of its packages have tests', async () => {
  const project = createProject({
    'package.json': JSON.stringify({ workspaces: ['a', 'b', 'c'] }),
    'a/package.json': manifest('jest --passWithNoTests'),
    'b/package.json': manifest('vitest --passWithNoTests'),
    'c/package.json': manifest('node --test'),
    'c/c.test.js': `${NODE_HEAD}it(__dirname + ' works', () => {});`,
  });
  const outcome = await project.run('npm test --workspaces');
  expect([outcome.result, listTests(outcome)]).toEqual(['pass', ['passed c/c.test.js: c works']]);
  expect((await project.run('cd a && jest --passWithNoTests')).problem).toBe('exited with 0, but no test ran');
});
