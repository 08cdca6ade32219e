import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { attempt, InputError, messageOf } from '../../system/errors.ts';
import { decodeText } from '../../system/text/decode.ts';

export interface TestCommand {
  command: string;
  /** Where it came from, such as "the test script in package.json". */
  source: string;
}

const LOCKFILES = {
  pnpm: ['pnpm-lock.yaml', 'pnpm-workspace.yaml'],
  yarn: ['yarn.lock'],
  bun: ['bun.lock', 'bun.lockb'],
  npm: ['package-lock.json'],
};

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

const FINDERS = [
  findPackageScript,
  findMakeTarget,
  findPytest,
  (dir: string) => findByManifest(dir, 'Cargo.toml', 'cargo test'),
  (dir: string) => findByManifest(dir, 'go.mod', 'go test ./...'),
  findPythonTests,
];

/** The project's own test command, if it has one. */
export function findTestCommand(dir: string): TestCommand | undefined {
  for (const find of FINDERS) {
    const found = find(resolve(dir));
    if (found) return found;
  }
  return undefined;
}

function findPackageScript(dir: string): TestCommand | undefined {
  const script = readManifest(dir)?.scripts?.test;
  if (typeof script !== 'string' || !script.trim() || /no test specified/i.test(script)) return undefined;
  const manager = findPackageManager(dir);
  // `bun test` is bun's own runner, not the script.
  const command = manager === 'bun' ? 'bun run test' : `${manager} test`;
  return { command, source: 'the test script in package.json' };
}

/** A package in a workspace has its lockfile further up. */
function findPackageManager(dir: string): string {
  const managers = Object.entries(LOCKFILES);
  const declared = String(readManifest(dir)?.packageManager);
  const found =
    managers.find(([name]) => declared.startsWith(`${name}@`)) ??
    managers.find(([, files]) => files.some((file) => existsSync(join(dir, file))));
  if (found) return found[0];
  return existsSync(join(dir, '.git')) || dirname(dir) === dir ? 'npm' : findPackageManager(dirname(dir));
}

function findMakeTarget(dir: string): TestCommand | undefined {
  const names = listFolder(dir);
  const file = ['GNUmakefile', 'makefile', 'Makefile'].find((name) => names.includes(name));
  if (!file) return undefined;
  const rules = readText(dir, file)?.matchAll(/^([^\t\n#:=]+):(?!:*=)/gm) ?? [];
  const targets = [...rules].flatMap(([, list = '']) => list.trim().split(/\s+/));
  const target = ['test', 'check'].find((name) => targets.includes(name));
  return target ? { command: `make ${target}`, source: `the ${target} target in ${file}` } : undefined;
}

function findPytest(dir: string): TestCommand | undefined {
  const found = Object.entries(PYTEST_SIGNS).find(([file, sign]) => readText(dir, file)?.match(sign));
  return found && { command: pytestCommand(dir), source: `pytest, from ${found[0]}` };
}

function findPythonTests(dir: string): TestCommand | undefined {
  const names = ['tests', 'test', '.'].flatMap((folder) => listFolder(join(dir, folder)));
  const file = names.find((name) => /^test_.*\.py$|_test\.py$/.test(name));
  return file ? { command: pytestCommand(dir), source: `pytest, from ${file}` } : undefined;
}

function pytestCommand(dir: string): string {
  const python = ['.venv/bin/python', 'venv/bin/python'].find((path) => existsSync(join(dir, path)));
  return `${python ?? 'python3'} -m pytest`;
}

function findByManifest(dir: string, file: string, command: string): TestCommand | undefined {
  return existsSync(join(dir, file)) ? { command, source: file } : undefined;
}

function readManifest(dir: string): { scripts?: { test?: unknown }; packageManager?: unknown } | undefined {
  const text = readText(dir, 'package.json');
  try {
    return text === undefined ? undefined : JSON.parse(text);
  } catch (error) {
    const path = join(dir, 'package.json');
    throw new InputError(`${path} is not valid JSON (${messageOf(error)}). Mend it, or name a check with --until.`);
  }
}

function readText(dir: string, file: string): string | undefined {
  return attempt(() => decodeText(readFileSync(join(dir, file))));
}

function listFolder(dir: string): string[] {
  return attempt(() => readdirSync(dir)) ?? [];
}
