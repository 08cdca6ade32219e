import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { lacks } from '../support/tools.mjs';
import { createProject } from './project.mjs';

const cases = (head) => `${head}
it('legacy', () => { throw new Error('needs the vpn'); });
it('later', () => { if (process.env.BREAK) throw new Error('broken'); });`;
const PYTHON = `import os, unittest
class T(unittest.TestCase):
    def test_a_legacy(self): self.fail()
    def test_later(self): self.assertFalse(os.environ.get("BREAK"))
`;
const GO = `package shop
import ("os"; "testing")
func TestLegacy(t *testing.T) { t.Fail() }
func TestLater(t *testing.T) { if os.Getenv("BREAK") != "" { t.Fail() } }
`;
const CARGO = {
  'Cargo.toml': '[package]\nname = "shop"\nversion = "0.1.0"\n',
  'src/lib.rs': '#[test] fn legacy() { panic!() }',
  'tests/more.rs': '#[test] fn later() { assert!(std::env::var("BREAK").is_err()) }',
};
const NODE = { 'a.test.mjs': cases("import { it } from 'node:test';") };

async function setAsideLegacy(project, command) {
  const base = await project.run(command, { goesOn: true });
  expect(base.result).toBe('fail');
  return { setAside: base.tests.filter(({ name }) => /legacy/i.test(name)) };
}

describe.each([
  ['node --test', 'node', NODE],
  ['node a.test.mjs', 'node', NODE],
  ['vitest run --bail 1', 'node', { 'a.test.mjs': cases("import { it } from 'vitest';") }],
  ['jest --bail -i', 'node', { 'package.json': '{}', 'a.test.js': cases('') }],
  ['mocha --bail', 'node', { 'test/a.js': cases('') }],
  ['pytest -x', 'pytest', { 'test_a.py': PYTHON }],
  ['python3 -m unittest -f', 'python3', { 'test_a.py': PYTHON }],
  ['go test -failfast ./...', 'go', { 'go.mod': 'module shop\n', 'a_test.go': GO }],
  ['cargo test', 'cargo', CARGO],
])('%s', (runner, tool, files) => {
  test.skipIf(lacks(tool))('goes on after a test that is set aside, and after no other', async () => {
    const project = createProject(files);
    const leeway = await setAsideLegacy(project, runner);
    const broken = await project.run(`BREAK=1 ${runner} && touch next`, leeway);
    expect([broken.result, existsSync(join(project.root, 'next'))]).toEqual(['fail', false]);
    expect(broken.excerpt[0]).toMatch(/later/i);
    const green = await project.run(`${runner} && touch next`, leeway);
    expect([green.result, green.setAside.length, existsSync(join(project.root, 'next'))]).toEqual(['pass', 1, true]);
  });
});

test.skipIf(lacks('make'))('a later step counts, through a package script and make', async () => {
  const project = createProject({
    ...NODE,
    'package.json': '{"scripts":{"test":"node --test"}}',
    Makefile: 'test: unit lint\nunit:\n\tnpm test\nlint:\n\t@echo "error: no port"; exit 1\n',
  });
  const outcome = await project.run('make test', await setAsideLegacy(project, 'node --test'));
  expect(outcome).toMatchObject({
    result: 'fail',
    problem: 'apart from the tests that are set aside, it fails with exit code 2',
  });
});

test.skipIf(lacks('go'))('a runner that is told to go on still fails the check when its output is lost', async () => {
  const project = createProject({ 'go.mod': 'module shop\n', 'a_test.go': GO });
  expect(await project.run('go test ./... > log', { goesOn: true })).toMatchObject({ result: 'fail', exitCode: 0 });
});

test('a runner that only reports must be the last step, and run to its end', async () => {
  const project = createProject({
    'tap.cjs': "console.log('TAP version 13\\n1..2\\nnot ok 1 - legacy\\nok 2 - later'); process.exitCode = 1;",
    'both.sh': 'set -e\nnode tap.cjs\nnode lint.cjs\n',
    'package.json': '{"scripts":{"test":"node tap.cjs","all":"node tap.cjs && node lint.cjs"}}',
  });
  const leeway = await setAsideLegacy(project, 'node tap.cjs');
  const run = async (command) => {
    const { result, unrun } = await project.run(command, leeway);
    return unrun ?? result;
  };
  expect(await run('npm test | tail')).toBe('pass');
  expect(await run('tsc -v && npm test')).toBe('pass');
  expect(await run('npm run all')).toBe('`node lint.cjs` may not have run');
  expect(await run('sh both.sh')).toBe('`node lint.cjs` may not have run');
  expect(await run('node tap.cjs --bail')).toBe('`node tap.cjs --bail` may have stopped there');
});
