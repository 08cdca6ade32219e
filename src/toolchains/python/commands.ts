// The commands of a Python project: its default check, and the runners that a plan may name.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { listFolder, readText } from '../../system/disk.ts';
import type { Runner, TestCommand } from '../toolchain.ts';

const PYTEST_SIGNS = {
  'pytest.ini': /^/,
  '.pytest.ini': /^/,
  'pytest.toml': /^/,
  '.pytest.toml': /^/,
  'conftest.py': /^/,
  'pyproject.toml': /\bpytest\b/,
  'setup.cfg': /^\[tool:pytest\]/m,
  'tox.ini': /^\[pytest\]/m,
};

const python = (name: string): Runner['needs'] => ({
  name,
  files: `pyproject.toml setup.cfg setup.py tox.ini pytest.ini conftest.py tests/conftest.py Pipfile requirements.txt
    requirements-dev.txt requirements-test.txt dev-requirements.txt requirements/dev.txt`.split(/\s+/),
});

export const RUNNERS: Runner[] = [
  {
    starts: ['pytest', 'python -m pytest', 'python3 -m pytest'],
    needs: python('pytest'),
    switches: '-q -qq -v -vv -x -s -ra -rA --quiet --verbose --exitfirst --no-header --strict-markers',
    valued: '-k -m --tb --maxfail',
  },
  {
    starts: ['python', 'python3'].flatMap((name) => [`${name} -m unittest discover`, `${name} -m unittest`]),
    switches: '-v -q -b -f --verbose',
    valued: '-k',
    // A dotted name is imported and called, so it has to be a test's.
    filter: /^(?:\.\/)?(?:tests?(?:$|[./_])|(?:[\w-]+\/)*(?:test\w*|\w+_test)\.py$)/,
  },
  { starts: ['ruff check'], needs: python('ruff'), switches: '-q --quiet' },
  { starts: ['mypy', 'python -m mypy', 'python3 -m mypy'], needs: python('mypy'), switches: '--strict' },
];

export function findPytest(dir: string): TestCommand | undefined {
  const found = Object.entries(PYTEST_SIGNS).find(
    ([file, sign]) => existsSync(join(dir, file)) && sign.test(readText(join(dir, file))),
  );
  return found && { command: pytestCommand(dir), source: `pytest, from ${found[0]}` };
}

export function findPythonTests(dir: string): TestCommand | undefined {
  const names = ['tests', 'test', '.'].flatMap((folder) => listFolder(join(dir, folder))).map(({ name }) => name);
  const file = names.find((name) => /^test_.*\.py$|_test\.py$/.test(name));
  return file ? { command: pytestCommand(dir), source: `pytest, from ${file}` } : undefined;
}

function pytestCommand(dir: string): string {
  const python = ['.venv/bin/python', 'venv/bin/python'].find((path) => existsSync(join(dir, path)));
  return `${python ?? 'python3'} -m pytest`;
}
