import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, utimesSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { findLostTests } from '../../src/evidence/checks/compare-tests.ts';
import { lacks } from '../support/tools.mjs';
import { createProject, listTests, probesDir } from './project.mjs';

const PYTEST = 'PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 python3 -m pytest -q';
const USES_LIB = 'from lib import value\ndef test_value():\n    assert value() == 2\n';

describe.skipIf(lacks('pytest'))('pytest', () => {
  test('gives each status once, beside its own report, and hides a pytest that a test starts', async () => {
    const project = createProject({
      'test_a.py': `import pytest, subprocess, sys
@pytest.fixture
def broken(): raise OSError("down")
def test_passes():
    subprocess.run([sys.executable, "-m", "pytest", "fixture.py"])
    pytest.main(["fixture.py"])
class TestCart:
    @pytest.mark.parametrize("n", [1, 2])
    def test_rounds(self, n): assert n == 1
def test_throws(): raise KeyError("k")
def test_setup(broken): pass
@pytest.mark.xfail
def test_known(): assert False
`,
      'test_b.py': 'import missing_module\n',
      'fixture.py': 'def test_inner(): assert False\n',
    });
    const outcome = await project.run(`${PYTEST} --continue-on-collection-errors --junitxml=out.xml`);
    expect(listTests(outcome)).toEqual([
      'errored test_a.py: test_setup',
      'errored test_b.py: test_b.py [whole]',
      'failed test_a.py: TestCart::test_rounds[2] [assertion]',
      'failed test_a.py: test_throws',
      'passed test_a.py: TestCart::test_rounds[1]',
      'passed test_a.py: test_passes',
      'skipped test_a.py: test_known',
    ]);
    expect(outcome.excerpt).toContain('  assert 2 == 1');
    expect(readdirSync(probesDir)).not.toContain('__pycache__');
  });

  test("survives an overwritten PYTHONPATH, and runs the set-up and the project's sitecustomize", async () => {
    const project = createProject({
      'src/lib.py': 'import sitecustomize, sys\ndef value(): return sitecustomize.ONE + sys.one\n',
      'src/sitecustomize.py': 'ONE = 1\n',
      'test_a.py': USES_LIB,
      Makefile: `PYTHONPATH ?= src\nexport PYTHONPATH\ntest:\n\t${PYTEST}\n`,
    });
    for (const command of [`PYTHONPATH=src ${PYTEST}`, 'make test']) {
      const outcome = await project.run(command, { env: { DONEGATE_PYTHON_SETUP: 'import sys\nsys.one = 1' } });
      expect([outcome.result, listTests(outcome)]).toEqual(['pass', ['passed test_a.py: test_value']]);
    }
  });

  test('falls back on a report when neither the probe nor a shim is reached', async () => {
    const python = execFileSync('python3', ['-c', 'import sys; print(sys.executable)'], { encoding: 'utf8' }).trim();
    const project = createProject({ 'src/lib.py': 'def value(): return 2\n', 'test_a.py': USES_LIB });
    expect(listTests(await project.run(`PYTHONPATH=src "${python}" -m pytest`))).toEqual([
      'passed : test_a > test_value',
    ]);
  });

  test('does not run stale bytecode of the code or of the tests', async () => {
    const project = createProject();
    const save = (files) => {
      project.write(files);
      for (const file of Object.keys(files)) utimesSync(`${project.root}/${file}`, 1e9, 1e9);
    };
    save({ 'lib.py': 'def value(): return 2\n', 'test_a.py': USES_LIB });
    execFileSync('sh', ['-c', `PYTHONDONTWRITEBYTECODE= ${PYTEST}`], { cwd: project.root });
    save({ 'lib.py': 'def value(): return 3\n', 'test_a.py': USES_LIB.replace('2', '4') });
    expect((await project.run(PYTEST)).excerpt).toContain('  assert 3 == 4');
  });

  test.each([
    ['import unittest; raise unittest.SkipTest("later")', 'skipped'],
    ['import pytest; pytest.xfail("later")', 'skipped'],
    ['import os; os._exit(0)', 'vanished'],
    ['import pytest; pytest.exit("bye", returncode=0)', 'vanished'],
  ])('the code under test cannot get out by: %s', async (body, fate) => {
    const project = createProject({ 'lib.py': `def value(): ${body}\n`, 'test_a.py': USES_LIB });
    const outcome = await project.run(PYTEST);
    expect(outcome).toMatchObject({ result: 'fail', exitCode: 0 });
    const before = { runner: 'pytest', file: 'test_a.py', name: 'test_value', status: 'failed' };
    expect(findLostTests([before], outcome.tests)).toEqual([{ test: before, fate }]);
  });
});

describe.skipIf(lacks('python3'))('unittest', () => {
  test('gives each status once', async () => {
    const project = createProject({
      'test_a.py': `import unittest
class Cart(unittest.TestCase):
    def test_adds(self): unittest.TestSuite([Cart("test_rounds")]).run(unittest.TestResult())
    def test_rounds(self): self.assertEqual(1, 2)
    def test_throws(self): raise KeyError("k")
    def test_parts(self):
        for n in range(3):
            with self.subTest(n): self.assertEqual(n, 0)
    @unittest.expectedFailure
    def test_known(self): self.fail()
class Db(unittest.TestCase):
    @classmethod
    def setUpClass(cls): raise OSError("down")
    def test_reads(self): pass
`,
      'test_b.py': 'import missing_module\n',
    });
    expect(listTests(await project.run('PYTHONPATH=. python3 -m unittest'))).toEqual([
      'errored test_a.py: setUpClass (test_a.Db) [whole]',
      'errored test_a.py: test_a.Cart.test_throws',
      'errored test_b.py: test_b [whole]',
      'failed test_a.py: test_a.Cart.test_parts [assertion]',
      'failed test_a.py: test_a.Cart.test_rounds [assertion]',
      'passed test_a.py: test_a.Cart.test_adds',
      'skipped test_a.py: test_a.Cart.test_known',
    ]);
    expect(readFileSync(project.outputFile, 'utf8')).toContain('FAILED (failures=3, errors=3, expected failures=1)');
  });

  test('an exit while loading is no pass', async () => {
    const project = createProject({ 'test_a.py': 'import lib\n', 'lib.py': 'raise SystemExit(0)\n' });
    expect(await project.run('python3 -m unittest test_a')).toMatchObject({ result: 'fail', exitCode: 0 });
  });

  test('a module that is not installed is an error', async () => {
    const outcome = await createProject().run('python3 -m no_such_runner');
    expect([outcome.result, outcome.problem]).toEqual(['error', expect.stringContaining('No module named')]);
  });
});
