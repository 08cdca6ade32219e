import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '../../system/disk.ts';
import { at, parseLoosely } from '../../system/text/data.ts';
import { byPattern, byTables } from '../packages.ts';
import type { ReadFile, Task, TestCommand, Toolchain } from '../toolchain.ts';

const RUNNERS = 'phpunit|pest|paratest';
const LOADER = 'vendor/autoload.php';
const SETTINGS_FILES = ['phpunit.xml', 'phpunit.xml.dist', 'phpunit.dist.xml'];

export const php: Toolchain = {
  name: 'php',
  checks: [
    { file: 'composer.json', holds: /"scripts"\s*:\s*\{[^{}]*"test"\s*:/, command: 'composer test' },
    { file: 'composer.json', holds: /"pestphp\/pest"/, command: 'vendor/bin/pest' },
    { file: 'vendor/bin/phpunit', command: 'vendor/bin/phpunit' },
    findGlobalPhpunit,
  ],
  runners: [
    {
      starts: ['phpunit', 'vendor/bin/phpunit', 'vendor/bin/pest'],
      needs: { files: ['composer.json', ...SETTINGS_FILES] },
      switches: '--testdox --no-coverage',
      valued: '--filter --testsuite --group',
    },
  ],
  findTasks,
  versionFlags: { '--version': 'php composer', '-v': 'php' },

  shimmed: ['php'],
  probes: [{ variable: 'PHP_INI_SCAN_DIR', separator: ':', copy: 'DONEGATE_PHP_PROBE', prepare: writeSettings }],
  stopsEarly,
  errors: {
    starter: [/php/],
    missingTool: [/^Could not open input file: .*/m],
    status: [/^Script .* returned with error code (\d+)/m],
  },

  packageLists: [
    { file: /\/composer\.json$/, read: byTables('.json', /^require(?:-dev)?$/) },
    {
      file: /\/composer\.lock$/,
      isLock: true,
      read: byPattern(/"name": "(?<name>[^"]+)",\s*"version": "(?<version>[^"]+)"/g),
    },
  ],
  caches: ['.phpunit.cache', '.phpunit.result.cache', '.php-cs-fixer.cache'],
  vendoring: { folder: 'vendor', lockfile: 'composer.lock', mark: 'autoload.php', record: 'composer/installed.json' },

  sources: 'php',
  projectFiles: ['composer.json'],
  testFiles: { certain: ['*.phpt'], likely: ['*{Test,Tests,Spec,IT}.php'], sign: /\bextends \S*TestCase\b/ },
  settings: [
    { name: 'PHPUnit', tools: `${RUNNERS}|composer`, globs: SETTINGS_FILES },
    { name: 'Pest', tools: 'pest|composer', globs: ['tests/Pest.php'] },
    { name: 'PHP_CodeSniffer', tools: 'phpcs|composer', globs: ['{,.}phpcs.xml{,.dist}'] },
    { name: 'PHPStan', tools: 'phpstan|composer', globs: ['phpstan{,.dist,-baseline}.neon{,.dist}'] },
    { name: 'Psalm', tools: 'psalm|composer', globs: ['psalm{,-baseline}.xml{,.dist}'] },
  ],
  manifests: [{ file: /^composer\.json$/, tools: `${RUNNERS}|composer`, view: ['scripts', 'autoload-dev'] }],
  programs: {
    interpreters: 'php',
    runners: 'phpunit pest paratest',
    linters: 'phpstan psalm phpcs',
    builders: 'composer',
  },
  marks: [
    ['phpstan', /@phpstan-ignore[\w-]*/g],
    ['psalm', /@psalm-suppress/g],
    ['phpcs', /\bphpcs:(?:ignore\w*|disable)/g],
  ],
};

/** A folder of settings that load the probe. An empty entry stands for PHP's own folder, which the variable replaces. */
function writeSettings(scratch: string, probesDir: string, own?: string): string {
  const folder = join(scratch, 'php');
  mkdirSync(folder);
  const probe = join(probesDir, 'php-probe.php').replace(/["\\$]/g, '\\$&');
  writeFileSync(join(folder, 'donegate.ini'), `auto_prepend_file="${probe}"\n`);
  return own === undefined ? `${folder}:` : folder;
}

/** The steps of the script that a command of Composer names. */
function stepsOf([program, ...words]: string[], read: ReadFile): { name: string; steps: unknown[] } | undefined {
  const [name, ...rest] = /^run(?:-script)?$/.test(words[0] ?? '') ? words.slice(1) : words;
  if (program !== 'composer' || !name || rest.length > 0) return undefined;
  const script = at(parseLoosely('composer.json', read('composer.json')), `scripts.${name}`);
  return script === undefined ? undefined : { name, steps: [script].flat() };
}

function findTasks(argv: string[], read: ReadFile): Task[] | undefined {
  const script = stepsOf(argv, read);
  return script && [{ name: script.name }];
}

function stopsEarly(line: string, read: ReadFile): boolean {
  const isRunner = (step: unknown): boolean =>
    new RegExp(`^(?:@?php )?\\S*(?:${RUNNERS})\\b[^&;|]*$`).test(String(step));
  if (!line.startsWith('composer ') && !isRunner(line)) return false;
  const steps = isRunner(line) ? [line] : (stepsOf(line.split(' '), read)?.steps ?? []);
  const settings = SETTINGS_FILES.map((file) => read(file) ?? '').join();
  return steps.length !== 1 || !isRunner(steps[0]) || /--stop-on|--bail|\bstopOn\w+=.true/.test(steps + settings);
}

/** Only a PHPUnit that Composer installed loads the project's classes unasked. */
function findGlobalPhpunit(dir: string): TestCommand | undefined {
  const source = SETTINGS_FILES.find((file) => existsSync(join(dir, file)));
  if (!source) return undefined;
  const needsLoader = existsSync(join(dir, LOADER)) && !/\bbootstrap\s*=/.test(readText(join(dir, source)));
  return { command: needsLoader ? `phpunit --bootstrap ${LOADER}` : 'phpunit', source };
}
