// The scripts of a JavaScript project, and the runners that a plan may name.
import { scriptsIn } from '../../shell/package-scripts.ts';
import { fieldsOf } from '../../system/text/data.ts';
import { parseJson } from '../../system/text/json.ts';
import type { ReadFile, Runner, Task } from '../toolchain.ts';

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
  {
    starts: ['ava'],
    needs: npm('ava'),
    switches: '-s --serial -v --verbose',
    valued: '-m --match',
    refused: 'debug reset-cache',
  },
  { starts: ['uvu'], needs: npm('uvu') },
  { starts: ['playwright test'], needs: npm('@playwright/test'), valued: '-g --grep --project --workers' },
  { starts: ['tsc --noEmit'], needs: npm('typescript'), switches: '--strict' },
  { starts: ['eslint'], needs: npm('eslint'), switches: '--quiet', valued: '--max-warnings' },
  { starts: ['biome check', 'biome lint', 'biome ci'], needs: npm('@biomejs/biome'), switches: '--error-on-warnings' },
  { starts: ['bun test'], needs: { files: ['package.json'] }, valued: '-t --test-name-pattern --timeout' },
  {
    starts: ['deno test'],
    needs: { files: ['deno.json', 'deno.jsonc'] },
    switches: '--parallel --doc',
    valued: '--filter',
  },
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
