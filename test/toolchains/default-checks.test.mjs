// Which checks a project gets with no --until. No runner is started.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findTestCommand, findTestCommands } from '../../src/evidence/checks/find-command.ts';

const manifest = (scripts, more) => ({ 'package.json': JSON.stringify({ scripts, ...more }) });
const ci = (...lines) => ({ '.github/workflows/ci.yml': lines.map((line) => `      - run: ${line}\r\n`).join('') });
const NPM = manifest({ test: 'jest' });
const PYTEST = { 'pytest.ini': '' };
const GO = { 'go.mod': '' };
const UNITTEST = 'import unittest\nclass T(unittest.TestCase):\n    def test_a(self): pass\n';
const DJANGO = { 'manage.py': 'from django.core import management' };
const TOX = (command) => ({ 'tox.ini': `[testenv]\ncommands = ${command}\n` });

function folderWith(files, programs = ['uv', 'poetry', 'tox']) {
  const top = mkdtempSync(join(tmpdir(), 'donegate-default-'));
  onTestFinished(() => {
    rmSync(top, { recursive: true });
    vi.unstubAllEnvs();
  });
  const installed = Object.fromEntries(programs.map((name) => [`.git/${name}`, '']));
  for (const [path, text] of Object.entries({ '.git/HEAD': '', ...installed, ...files })) {
    mkdirSync(dirname(join(top, path)), { recursive: true });
    writeFileSync(join(top, path), text, { mode: 0o755 });
  }
  vi.stubEnv('PATH', join(top, '.git'));
  return top;
}

const checksOf = (...project) => findTestCommands(folderWith(...project)).map(({ command }) => command);

test.each([
  [{ ...manifest({}), 'bun.lock': '', 'src/a.test.ts': "import { test } from 'bun:test';" }, 'bun test'],
  [{ 'a.test.mjs': "import test from 'node:test';" }, 'node --test'],
  [{ 'deno.jsonc': '// ours\n{"tasks":{"test":"deno test -A"},}' }, 'deno task test'],
  [{ 'deno.json': '{}' }, 'deno test'],
  [{ 'deno.json': '{}', ...ci('deno test --allow-read=data --coverage=$OUT') }, 'deno test --allow-read=data'],
  [{ 'deno.json': '{}', ...manifest({}, { devDependencies: { ava: '6' } }) }, 'npx --no-install ava'],
  [{ ...manifest({}, { devDependencies: { '@playwright/test': '1' } }), 'yarn.lock': '' }, 'yarn playwright test'],
  [manifest({ 'test:unit': 'uvu', 'test:e2e': 'playwright test' }), 'npm run test:unit'],
  [{ ...manifest({}), 'pnpm-workspace.yaml': '', 'packages/a/package.json': NPM['package.json'] }, 'pnpm -r test'],
  [{ ...DJANGO, 'shop/tests.py': '', ...PYTEST }, 'python3 manage.py test --noinput'],
  [{ ...DJANGO, 'pytest.ini': 'DJANGO_SETTINGS_MODULE = shop.settings' }, 'python3 -m pytest'],
  [{ ...DJANGO, 'poetry.lock': '' }, 'poetry run python manage.py test --noinput'],
  [{ ...PYTEST, 'uv.lock': '', 'src/shop/a.py': '' }, 'uv run pytest'],
  [{ ...PYTEST, 'uv.lock': '', '.venv/bin/python': '' }, '.venv/bin/python -m pytest'],
  [{ ...PYTEST, 'src/shop/a.py': '' }, 'PYTHONPATH=src python3 -m pytest'],
  [{ 'pytest.ini': 'pythonpath = src', 'src/shop/a.py': '' }, 'python3 -m pytest'],
  [TOX('python runtests.py'), 'tox -e py'],
  [{ ...TOX('py.test'), ...ci('tox') }, 'python3 -m pytest'],
  [{ ...TOX('pytest'), '.tox/py/a': '' }, 'tox -e py'],
  [{ 'tests/test_a.py': UNITTEST }, 'python3 -m unittest discover -s tests'],
  [{ 'tests/test_a.py': UNITTEST, 'tests/__init__.py': '' }, 'python3 -m unittest'],
  [{ 'tests/test_a.py': UNITTEST, 'tests/test_b.py': 'def test_b(): pass' }, 'python3 -m pytest'],
  [{ 'tests/test_a.py': UNITTEST, 'tests/deep/test_b.py': UNITTEST }, 'python3 -m pytest'],
])('%j has the check %s', (files, command) => {
  expect(checksOf(files)).toEqual([command]);
});

test('a tool that is not installed is not the check', () => {
  expect(checksOf({ ...PYTEST, 'uv.lock': '' }, [])).toEqual(['python3 -m pytest']);
  expect(checksOf({ ...TOX('python -m unittest'), 'test_a.py': UNITTEST }, [])).toEqual(['python3 -m unittest']);
});

test.each([
  ['each toolchain has its own', { ...NPM, ...PYTEST, ...GO }, ['npm test', 'python3 -m pytest', 'go test ./...']],
  ['make stands for what it runs', { ...NPM, ...GO, Makefile: 'test:\n\tgo test ./...' }, ['npm test', 'make test']],
  ['and for nothing else', { ...PYTEST, ...GO, Makefile: 'test:\n\tpytest' }, ['make test', 'go test ./...']],
  ['one may run all', { ...NPM, ...GO, Makefile: 'test:\n\tnpm test\n\tgo test ./...' }, ['make test']],
  ['so may a script', { ...manifest({ test: 'jest && pytest' }), ...PYTEST }, ['npm test']],
  ['CI prefers make', { ...NPM, Makefile: 'test:\n\t./check', ...ci('npm ci && make test') }, ['make test']],
  ['CI prefers go', { ...GO, Makefile: 'test:\n\t./check', ...ci('go test -race ./a/...') }, ['go test ./...']],
  [
    'CI prefers a script',
    { ...manifest({ test: 'a', 'test:ci': 'b' }), ...ci('npm run test:ci') },
    ['npm run test:ci'],
  ],
  [
    'CI runs nothing in a comment or an install',
    { ...PYTEST, Makefile: 'test:\n\t./check', ...ci('pip install pytest', 'true # pytest') },
    ['make test'],
  ],
  [
    'parts lie in folders',
    { 'my app/package.json': NPM['package.json'], 'service/go.mod': '', 'examples/go.mod': '' },
    ["cd 'my app' && npm test", 'cd service && go test ./...'],
  ],
  [
    'beside a check at the top, only a part with a usual name counts',
    { ...PYTEST, 'frontend/package.json': NPM['package.json'], 'tool/go.mod': '' },
    ['python3 -m pytest', 'cd frontend && npm test'],
  ],
])('%s', (_, files, commands) => {
  expect(checksOf(files)).toEqual(commands);
});

test('as a suite, each check starts from the top', () => {
  const { command } = findTestCommand(folderWith({ 'api/go.mod': '', 'web/package.json': NPM['package.json'] }));
  expect(command).toBe('(cd api && go test ./...) && (cd web && npm test)');
});
