// The default check of a JavaScript project.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readText } from '../../system/disk.ts';
import { InputError, messageOf } from '../../system/errors.ts';
import { fieldsOf, parseManifest } from '../../system/text/data.ts';
import { listCiCommands } from '../ci.ts';
import { findFiles } from '../find-files.ts';
import type { CheckFinder, TestCommand } from '../toolchain.ts';

const MANAGERS = {
  pnpm: ['pnpm-lock.yaml', 'pnpm-workspace.yaml'],
  yarn: ['yarn.lock'],
  bun: ['bun.lock', 'bun.lockb'],
  npm: ['package-lock.json'],
};

const IN_EVERY_PACKAGE: Record<string, string> = {
  pnpm: 'pnpm -r test',
  npm: 'npm test --workspaces --if-present',
  bun: 'bun run --workspaces --if-present test',
};
/** Runners that find their tests unaided, by their package. Tests in a browser come last, as they need the most. */
const DECLARED = {
  vitest: 'vitest run',
  jest: 'jest',
  mocha: 'mocha',
  ava: 'ava',
  uvu: 'uvu',
  '@playwright/test': 'playwright test',
};
const TEST_FILE = /[._](?:test|spec)\.[cm]?[jt]sx?$/;

export const CHECKS: CheckFinder[] = [
  ...['test', 'test:ci', 'ci:test', 'test:unit', 'tests'].map((name) => (dir: string) => findScript(dir, name)),
  findDenoTests,
  // A script says how the runner is to be started, whatever CI seems to do.
  (dir) => (findScript(dir, 'test') ? undefined : (findPackageTests(dir) ?? findRunner(dir))),
];

function findScript(dir: string, name: string): TestCommand | undefined {
  const script = fieldsOf(readManifest(dir).scripts)[name];
  if (typeof script !== 'string' || !script.trim() || /no test specified/i.test(script)) return undefined;
  const manager = findPackageManager(dir);
  // `bun test` is bun's own runner, not the script.
  const command = name === 'test' && manager !== 'bun' ? `${manager} test` : `${manager} run ${name}`;
  return { command, source: `the ${name} script in package.json` };
}

function findDenoTests(dir: string): TestCommand | undefined {
  const file = ['deno.json', 'deno.jsonc'].find((name) => existsSync(join(dir, name)));
  if (!file) return undefined;
  if (fieldsOf(parseManifest(readText(join(dir, file))).tasks).test)
    return { command: 'deno task test', source: `the test task in ${file}` };
  // Many a Node package has this file only to be published.
  if (existsSync(join(dir, 'package.json')) && !existsSync(join(dir, 'deno.lock'))) return undefined;
  // The tests get the permissions that CI gives them, and no others.
  const inCi = listCiCommands(dir).find((words) => words.join(' ').includes('deno test')) ?? [];
  const flags = inCi.filter((word) => /^(?:-[ARWNES]+|--(?:allow|unstable)-[\w-]+)(?:=[\w.,:/-]+)?$/.test(word));
  return { command: ['deno test', ...flags].join(' '), source: `deno, from ${file}` };
}

function findPackageTests(dir: string): TestCommand | undefined {
  if (!readManifest(dir).workspaces && !existsSync(join(dir, 'pnpm-workspace.yaml'))) return undefined;
  const scripts = findFiles(dir, /^package\.json$/).map((path) => parseManifest(readText(join(dir, path))).scripts);
  if (!scripts.some((each) => /^(?!.*no test specified)./.test(String(fieldsOf(each).test ?? '')))) return undefined;
  const yarn = readText(join(dir, 'yarn.lock')).includes('__metadata:') ? 'foreach -A run' : 'run';
  const command = IN_EVERY_PACKAGE[findPackageManager(dir)] ?? `yarn workspaces ${yarn} test`;
  return { command, source: "the test scripts of the workspace's packages" };
}

function findRunner(dir: string): TestCommand | undefined {
  if (!existsSync(join(dir, 'package.json'))) return undefined;
  const { dependencies, devDependencies } = readManifest(dir);
  const declared = { ...fieldsOf(dependencies), ...fieldsOf(devDependencies) };
  const manager = findPackageManager(dir);
  const start = { npm: 'npx --no-install', pnpm: 'pnpm exec', bun: 'bunx' }[manager] ?? manager;
  const [name, runner] = Object.entries(DECLARED).find(([each]) => each in declared) ?? [];
  if (name && name !== '@playwright/test')
    return { command: `${start} ${runner}`, source: `${name}, from package.json` };
  return (
    findBuiltInRunner(dir) ??
    (name ? { command: `${start} ${runner}`, source: `${name}, from package.json` } : undefined)
  );
}

/** The runner that the test files themselves import. */
export function findBuiltInRunner(dir: string): TestCommand | undefined {
  for (const file of findFiles(dir, TEST_FILE).slice(0, 50)) {
    const text = readText(join(dir, file));
    const runner = /["'](bun|node):test["']/.exec(text)?.[1] ?? (text.includes('Deno.test(') ? 'deno' : undefined);
    if (runner)
      return { command: runner === 'node' ? 'node --test' : `${runner} test`, source: `${runner}, from ${file}` };
  }
  return undefined;
}

/** A package in a workspace has its lockfile further up. */
function findPackageManager(dir: string): string {
  const managers = Object.entries(MANAGERS);
  const declared = String(readManifest(dir).packageManager);
  const found =
    managers.find(([name]) => declared.startsWith(`${name}@`)) ??
    managers.find(([, files]) => files.some((file) => existsSync(join(dir, file))));
  if (found) return found[0];
  return existsSync(join(dir, '.git')) || dirname(dir) === dir ? 'npm' : findPackageManager(dirname(dir));
}

function readManifest(dir: string): Record<string, unknown> {
  const path = join(dir, 'package.json');
  try {
    return existsSync(path) ? fieldsOf(JSON.parse(readText(path))) : {};
  } catch (error) {
    throw new InputError(`${path} is not valid JSON (${messageOf(error)}). Mend it, or name a check with --until.`);
  }
}
