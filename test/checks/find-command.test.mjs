import { expect, test } from 'vitest';
import { findTestCommand } from '../../src/evidence/checks/find-command.ts';
import { createProject } from './project.mjs';

const manifest = (test, more) => JSON.stringify({ scripts: { test }, ...more });
const SCRIPT = 'the test script in package.json';

test.each([
  [{ 'package.json': `\uFEFF${manifest('jest')}`, Makefile: 'test:' }, 'npm test', SCRIPT],
  [{ 'package.json': manifest('jest'), 'pnpm-lock.yaml': '' }, 'pnpm test', SCRIPT],
  [{ 'package.json': manifest('jest'), 'bun.lock': '' }, 'bun run test', SCRIPT],
  [{ 'package.json': manifest('jest', { packageManager: 'yarn@4.1.0' }), 'pnpm-lock.yaml': '' }, 'yarn test', SCRIPT],
  [
    {
      'package.json': manifest('echo "Error: no test specified" && exit 1'),
      Makefile: 'test := 1\r\nlint check: all\r\n',
    },
    'make check',
    'the check target in Makefile',
  ],
  [
    { 'pyproject.toml': '[tool.pytest.ini_options]', '.venv/bin/python': '' },
    '.venv/bin/python -m pytest',
    'pytest, from pyproject.toml',
  ],
  [{ 'tests/test_cart.py': '' }, 'python3 -m pytest', 'pytest, from test_cart.py'],
  [{ 'Cargo.toml': '', Makefile: '.PHONY: test\n' }, 'cargo test', 'Cargo.toml'],
  [{ 'go.mod': '' }, 'go test ./...', 'go.mod'],
])('%j', (files, command, source) => {
  expect(findTestCommand(createProject(files).root)).toEqual({ command, source });
});

test("a workspace's package uses the workspace's manager", () => {
  const { root } = createProject({ 'pnpm-workspace.yaml': '', 'a/package.json': manifest('jest') });
  expect(findTestCommand(`${root}/a`).command).toBe('pnpm test');
});

test('finds nothing where there is nothing, and names a broken manifest', () => {
  expect(findTestCommand(createProject({ 'package.json': '{}', 'pyproject.toml': '' }).root)).toBeUndefined();
  expect(() => findTestCommand(createProject({ 'package.json': '{' }).root)).toThrow(/package.json is not valid JSON/);
});
