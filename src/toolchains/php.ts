import type { Toolchain } from './toolchain.ts';

const RUNNERS = 'phpunit|pest|paratest';
const SETTINGS_FILES = ['phpunit.xml', 'phpunit.xml.dist', 'phpunit.dist.xml'];

export const php: Toolchain = {
  name: 'php',
  checks: [
    { file: 'composer.json', holds: /"scripts"\s*:\s*\{[^{}]*"test"\s*:/, command: 'composer test' },
    { file: 'composer.json', holds: /"pestphp\/pest"/, command: 'vendor/bin/pest' },
    { file: 'vendor/bin/phpunit', command: 'vendor/bin/phpunit' },
    ...SETTINGS_FILES.map((file) => ({ file, command: 'phpunit' })),
  ],
  runners: [
    {
      starts: ['phpunit', 'vendor/bin/phpunit', 'vendor/bin/pest'],
      needs: { files: ['composer.json', ...SETTINGS_FILES] },
      switches: '--testdox --no-coverage',
      valued: '--filter --testsuite --group',
    },
  ],
  versionFlags: { '--version': 'php composer', '-v': 'php' },
  caches: ['.phpunit.cache', '.phpunit.result.cache', '.php-cs-fixer.cache'],
  vendoring: { folder: 'vendor', lockfile: 'composer.lock', mark: 'autoload.php', record: 'composer/installed.json' },

  sources: 'php',
  projectFiles: ['composer.json'],
  testFiles: { likely: ['*{Test,Tests,Spec,IT}.php'] },
  settings: [
    { name: 'PHPUnit', tools: `${RUNNERS}|composer`, globs: SETTINGS_FILES },
    { name: 'PHPStan', tools: 'phpstan|composer', globs: ['phpstan{,.dist,-baseline}.neon{,.dist}'] },
    { name: 'Psalm', tools: 'psalm|composer', globs: ['psalm{,-baseline}.xml{,.dist}'] },
  ],
  manifests: [{ file: /^composer\.json$/, tools: `${RUNNERS}|composer`, view: ['scripts', 'autoload-dev'] }],
  programs: { interpreters: 'php', runners: 'phpunit pest paratest', linters: 'phpstan psalm', builders: 'composer' },
  marks: [
    ['phpstan', /@phpstan-ignore[\w-]*/g],
    ['psalm', /@psalm-suppress/g],
  ],
};
