// The commands of a JavaScript project: its test script, its other scripts, and the runners that it may name.

import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { scriptsIn } from '../../shell/package-scripts.ts';
import { readText } from '../../system/disk.ts';
import { InputError, messageOf } from '../../system/errors.ts';
import { fieldsOf } from '../../system/text/data.ts';
import { parseJson } from '../../system/text/json.ts';
import type { ReadFile, Runner, Task, TestCommand } from '../toolchain.ts';

const MANAGERS = {
  pnpm: ['pnpm-lock.yaml', 'pnpm-workspace.yaml'],
  yarn: ['yarn.lock'],
  bun: ['bun.lock', 'bun.lockb'],
  npm: ['package-lock.json'],
};

const SCRIPT_STARTS =
  /^(?:(?:npm|pnpm|yarn|bun) (?:(?:-s|--silent) )?run(?:-script)?(?: -s| --silent)?|pnpm|yarn|npm(?= test\b))(?= )/;

const npm = (name: string): Runner['needs'] => ({
  name,
  files: ['package.json'],
  isDeclared: (text) => {
    const { dependencies, devDependencies } = fieldsOf(parseJson(text));
    return name in { ...fieldsOf(dependencies), ...fieldsOf(devDependencies) };
  },
});

export const RUNNERS: Runner[] = [
  { starts: ['node --test'], valued: '--test-name-pattern --test-skip-pattern --test-concurrency --test-timeout' },
  {
    starts: ['vitest run', 'vitest'],
    needs: npm('vitest'),
    switches: '--run --silent --no-color --no-file-parallelism',
    valued: '-t --testNamePattern --project --testTimeout --maxWorkers',
    refused: 'watch dev init bench list',
  },
  {
    starts: ['jest'],
    needs: npm('jest'),
    switches: '--ci -i --runInBand --silent --verbose --runTestsByPath --no-cache',
    valued: '-t --testNamePattern --testPathPattern --testPathPatterns --testTimeout --maxWorkers',
  },
  {
    starts: ['mocha'],
    needs: npm('mocha'),
    switches: '--recursive --exit -b --bail',
    valued: '-g --grep -f --fgrep -t --timeout',
    refused: 'init inspect debug',
  },
  { starts: ['playwright test'], needs: npm('@playwright/test'), valued: '-g --grep --project --workers' },
  { starts: ['tsc --noEmit'], needs: npm('typescript'), switches: '--strict' },
  { starts: ['eslint'], needs: npm('eslint'), switches: '--quiet', valued: '--max-warnings' },
  { starts: ['biome check', 'biome lint', 'biome ci'], needs: npm('@biomejs/biome'), switches: '--error-on-warnings' },
  { starts: ['bun test'], needs: { files: ['package.json'] }, valued: '-t --test-name-pattern --timeout' },
  { starts: ['deno test'], needs: { files: ['deno.json', 'deno.jsonc'] }, valued: '--filter' },
];

export function findTasks(argv: string[], read: ReadFile): Task[] | undefined {
  const start = SCRIPT_STARTS.exec(argv.join(' '))?.[0].split(' ');
  if (!start?.every((word, at) => argv[at] === word)) return undefined;
  const [name = '', ...rest] = argv.slice(start.length);
  const script = scriptsIn(read('package.json'))[name];
  if (typeof script !== 'string') return undefined;
  // npm keeps for itself the flags that come before `--`.
  if (argv[0] === 'npm' && rest[0] !== '--' && rest.some((word) => word.startsWith('-'))) return undefined;
  return [{ name, script, args: rest[0] === '--' ? rest.slice(1) : rest }];
}

export function findPackageScript(dir: string): TestCommand | undefined {
  const script = fieldsOf(readManifest(dir).scripts).test;
  if (typeof script !== 'string' || !script.trim() || /no test specified/i.test(script)) return undefined;
  const manager = findPackageManager(dir);
  // `bun test` is bun's own runner, not the script.
  const command = manager === 'bun' ? 'bun run test' : `${manager} test`;
  return { command, source: 'the test script in package.json' };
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
