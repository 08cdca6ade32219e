// The default check of a Python project: its runner, started in the project's own environment.
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { quote } from 'shell-quote';
import { listFolder, readText } from '../../system/disk.ts';
import { findProgram } from '../../system/process/find-program.ts';
import { findFiles } from '../find-files.ts';
import type { CheckFinder, TestCommand } from '../toolchain.ts';

const PYTEST = /\bpy\.?test\b/;
const PYTEST_SIGNS = {
  'pytest.ini': /^/,
  '.pytest.ini': /^/,
  'pytest.toml': /^/,
  '.pytest.toml': /^/,
  'conftest.py': /^/,
  'pyproject.toml': PYTEST,
  'setup.cfg': /^\[tool:pytest\]/m,
  'tox.ini': PYTEST,
};
const TOX_SIGNS = { 'tox.ini': /^\[testenv/m, 'tox.toml': /^/, 'pyproject.toml': /^\[tool\.tox\b/m };
const REQUIREMENTS = ['requirements.txt', 'requirements-dev.txt', 'requirements-test.txt', 'requirements/dev.txt'];
const SETTINGS = [...Object.keys(PYTEST_SIGNS), ...REQUIREMENTS];
const TEST_FILE = /^test_.*\.py$|_test\.py$|^tests?\.py$/;

export const CHECKS: CheckFinder[] = [findPytest, findDjango, findTox, findInPackage];

function findPytest(dir: string): TestCommand | undefined {
  const file = findSign(dir, PYTEST_SIGNS);
  // Without its plugin, pytest does not set Django up.
  const lacksDjango = findDjango(dir) && !mentions(dir, /pytest[-_]django|DJANGO_SETTINGS_MODULE/);
  if (!file || lacksDjango || livesInTox(dir)) return undefined;
  return { command: inEnvironment(dir, '-m pytest'), source: `pytest, from ${file}` };
}

function findDjango(dir: string): TestCommand | undefined {
  if (!readText(join(dir, 'manage.py')).includes('django')) return undefined;
  // It would otherwise ask before replacing a test database that an interrupted run has left.
  return { command: inEnvironment(dir, 'manage.py test --noinput'), source: "Django's runner, from manage.py" };
}

/** tox installs everything anew in each clean room, so a pytest that it would only start is started directly. */
function findTox(dir: string): TestCommand | undefined {
  const file = findSign(dir, TOX_SIGNS);
  return file && findProgram('tox') && !findPytest(dir)
    ? { command: 'tox -e py', source: `tox, from ${file}` }
    : undefined;
}

function findInPackage(dir: string): TestCommand | undefined {
  const isPackage = ['pyproject.toml', 'setup.py'].some((file) => existsSync(join(dir, file)));
  return isPackage && !findPytest(dir) && !findDjango(dir) ? findByTestFiles(dir) : undefined;
}

export function findByTestFiles(dir: string): TestCommand | undefined {
  const files = findFiles(dir, TEST_FILE).filter(
    (path) => /^(?:tests?\/|[^/]+$)/.test(path) || isImportable(dir, path),
  );
  const [first] = files;
  if (!first) return undefined;
  const [folder, file] = [dirname(first), basename(first)];
  const isPlain = (text: string): boolean =>
    /\bunittest\b/.test(text) && !/^(?:async )?def test|\bpytest\b/m.test(text);
  // pytest may not be installed, but unittest finds only files named test*.py, in packages or in one folder.
  const suitsUnittest =
    !mentions(dir, PYTEST) &&
    files.every((path) => /(?:^|\/)test[^/]*$/.test(path) && isPlain(readText(join(dir, path))));
  const search = files.every((path) => isImportable(dir, path))
    ? ''
    : files.every((path) => dirname(path) === folder) && ` discover -s ${quote([folder])}`;
  if (suitsUnittest && search !== false)
    return { command: inEnvironment(dir, `-m unittest${search}`), source: `unittest, from ${file}` };
  return { command: inEnvironment(dir, '-m pytest'), source: `pytest, from ${file}` };
}

function isImportable(dir: string, path: string): boolean {
  const folder = dirname(path);
  return folder === '.' || (existsSync(join(dir, folder, '__init__.py')) && isImportable(dir, folder));
}

function inEnvironment(dir: string, args: string): string {
  const manager = findManager(dir);
  const own = findOwnPython(dir);
  if (manager && !own)
    return `${manager} run ${args.replace(/^-m pytest|^/, (start) => (start ? 'pytest' : 'python '))}`;
  const command = `${own ?? 'python3'} ${args}`;
  const hasSources = findFiles(join(dir, 'src'), /\.py$/).length > 0 && !existsSync(join(dir, 'src/__init__.py'));
  const isOnPath = args === '-m pytest' && mentions(dir, /^pythonpath\b/m);
  // No shim stands before the project's own Python, to put the probe back on the path.
  return hasSources && !isOnPath ? `PYTHONPATH=src${own ? ':$PYTHONPATH' : ''} ${command}` : command;
}

function findOwnPython(dir: string): string | undefined {
  return ['.venv/bin/python', 'venv/bin/python'].find((path) => existsSync(join(dir, path)));
}

function findManager(dir: string): string | undefined {
  const locked = ['uv', 'poetry'].find((name) => existsSync(join(dir, `${name}.lock`)));
  const manager = locked ?? /^\[tool\.(uv|poetry)[\].]/m.exec(readText(join(dir, 'pyproject.toml')))?.[1];
  // A contributor need not use the maintainers' tool.
  return manager && findProgram(manager) ? manager : undefined;
}

/** The only environments that the project has are those that tox has made. */
function livesInTox(dir: string): boolean {
  return (
    listFolder(join(dir, '.tox')).length > 0 &&
    findProgram('tox') !== undefined &&
    !findOwnPython(dir) &&
    !findManager(dir)
  );
}

function findSign(dir: string, signs: Record<string, RegExp>): string | undefined {
  return Object.entries(signs).find(
    ([file, sign]) => existsSync(join(dir, file)) && sign.test(readText(join(dir, file))),
  )?.[0];
}

function mentions(dir: string, word: RegExp): boolean {
  return SETTINGS.some((file) => word.test(readText(join(dir, file))));
}
