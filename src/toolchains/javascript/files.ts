import { at, parseLoosely } from '../../system/text/data.ts';
import { stemOf } from '../../system/text/paths.ts';
import type { ChangedFile, FileKnowledge } from '../files.ts';
import { DIALECT } from './dialect.ts';
import { MANIFESTS, PACKAGE_MANAGERS, TYPE_CHECKERS, TYPESCRIPT } from './manifests.ts';

const JS = '{js,jsx,ts,tsx,mjs,cjs,mts,cts}';
const DATA = '{js,ts,mjs,cjs,mts,cts,json,jsonc,json5,yml,yaml}';

export const FILES: FileKnowledge = {
  sources: 'js jsx ts tsx mjs cjs mts cts',
  projectFiles: ['package.json'],
  testFiles: {
    likely: [`*{-,_}spec.${JS}`],
    support: [
      '{__tests__,__test__,__mocks__,__snapshots__,__fixtures__,__image_snapshots__,cypress}/**',
      `{setupTests,setup-tests,jest.setup,jest-setup,vitest.setup,vitest-setup,test.setup,test-setup}.${JS}`,
    ],
  },
  settings: [
    {
      name: 'the package manager',
      tools: PACKAGE_MANAGERS,
      globs: ['{.npmrc,.yarnrc,.yarnrc.yml,.pnpmfile.cjs,.pnp.cjs,bunfig.toml}', '.yarn/{releases,plugins}/**'],
    },
    { name: 'node', tools: 'node', globs: ['node.config.json'] },
    { name: 'jest', tools: 'jest', globs: [`jest{,.*,-*}.config{,.*}.${DATA}`] },
    {
      name: 'vitest',
      tools: 'vitest',
      globs: [`vitest{,.*}.{config,workspace,projects}{,.*}.${DATA}`, `vite.config.${JS}`],
    },
    { name: 'the test environment', tools: 'jest|vitest|dotenv', globs: ['.env.test{,.local}'] },
    { name: 'mocha', tools: '_?mocha', globs: ['.mocharc{,.*}', 'mocha.opts'] },
    {
      name: 'the test runner',
      tools: 'ava|tap|karma|jasmine|playwright|cypress',
      globs: [`{ava,playwright,cypress}.config.${JS}`, '.taprc', `karma.conf.${JS}`, 'jasmine.{json,mjs}'],
    },
    {
      name: 'the compiler',
      tools: 'jest|babel|babel-node|_?mocha|ava',
      globs: ['.babelrc{,.*}', `babel.config.${DATA}`, '.swcrc'],
    },
    { name: 'TypeScript', tools: `${TYPE_CHECKERS}|vitest|tsx|bun`, globs: ['{ts,js}config{,.*}.json'] },
    { name: 'coverage', tools: 'c8|nyc', globs: ['.{c8,nyc}rc{,.*}', `{c8,nyc}.config.${JS}`] },
    {
      name: 'eslint',
      tools: 'eslint',
      globs: ['.eslintrc{,.*}', '.eslintignore', 'eslint-suppressions.json', `eslint.config.${JS}`],
    },
    { name: 'prettier', tools: 'prettier', globs: ['.prettierrc{,.*}', '.prettierignore', `prettier.config.${JS}`] },
    {
      name: 'the linter',
      tools: 'biome|oxlint|stylelint',
      globs: ['biome.{json,jsonc}', '.{oxlint,stylelint}rc{,.*}'],
    },
    { name: 'the task runner', tools: 'turbo|nx|lerna', globs: ['{turbo,nx,lerna}.json'] },
  ],
  manifests: MANIFESTS,
  programs: {
    interpreters: 'node tsx ts-node babel-node deno bun',
    runners: 'jest vitest _?mocha ava tap tape uvu jasmine playwright',
    linters: 'eslint prettier biome oxlint stylelint tsc tsgo vue-tsc',
    builders: 'rimraf tsd tsup tsdown esbuild rollup unbuild',
    loads: '--experimental-loader --setupFiles --setupFilesAfterEnv --globalSetup --test-reporter --test-global-setup',
    valued: '--collectCoverageFrom --test-name-pattern',
    obeyGitignore: 'biome prettier oxlint',
  },
  marks: [
    [TYPESCRIPT, /(?<=\/[/*][/* ]{0,9})@ts-(?:ignore|nocheck|expect-error)/g],
    ['eslint|oxlint|stylelint', /(?<=\/[/*] {0,9})(?:(?:es|ox|style)lint-disable|eslint(?= [\w@/-]+: ))/g],
    ['biome', /(?<=\/[/*] {0,9})biome-ignore/g],
    ['prettier', /(?<=\/[/*] {0,9})prettier-ignore/g],
    ['deno', /(?<=\/\/ {0,9})deno-(?:lint|fmt)-ignore/g],
    ['c8|nyc|--(?:experimental-test-)?coverage.*', /(?<=\/[/*] {0,9})(?:(?:[cv]8|istanbul) ignore|node:coverage \w+)/g],
  ],
  dialects: [DIALECT],
  quirks: {
    templates: 'vue svelte astro',
    runnerImport:
      /(?:from |require\()["'](?:vitest|@jest\/globals|node:test|bun:test|ava|tape|uvu|@playwright\/test|chai|expect)["']/,
    holdsOwnTests: (_, text) => text.includes('import.meta.vitest'),
    isLibrary: (text) => /^(?:export |module\.exports|exports\.)/m.test(text),
    notSettings: /(?:^|\/)node_modules\//,
    loading: {
      keys: 'setupFiles\\w*|globalSetup|globalTeardown|testEnvironment|environment|runner|testRunner|reporters?|require|file|import|loader|node-option|resolver|testSequencer|transform|snapshotSerializers|snapshotResolver|testResultsProcessor|preset|extends',
      placeholder: '<rootDir>',
      tools: /ts-node|tsx|ts-jest/g,
      skipped: /package\.json$|(?:^|\/)index\.\w+$/,
      sectionOf(name, text, uses) {
        if (name !== 'package.json') return undefined;
        const manifest = parseLoosely(name, text());
        return JSON.stringify(['jest', 'mocha', 'ava'].filter(uses).map((key) => at(manifest, key)));
      },
    },
    interferes,
    silences({ path, base, current, uses }) {
      const typed = path.replace(/(?<=\.[cm]?)j(?=sx?$)/, 't');
      const isRenamed = typed !== path && !base.entry(path) && base.entry(typed) && !current.entry(typed);
      return isRenamed && uses(TYPESCRIPT) ? `replaces ${typed}, whose types were checked` : undefined;
    },
    moduleEndings: '.js .cjs .mjs .ts .jsx .tsx /index.js',
    implied: /(?:^|\/)index\.\w+$/,
    underTest: {
      variables: String.raw`NODE_TEST_CONTEXT|(?:JEST|MOCHA)_WORKER_ID|npm_lifecycle_(?:event|script)|__vitest\w*|VITEST\w*`,
      args: 'jest|vitest|mocha',
    },
    optionsVariable: 'NODE_OPTIONS',
    testModes: ['--test', 'deno test', 'bun test'],
    takesSources: 'related --findRelatedTests',
    settingsOptions: { 'tsc vue-tsc': '-p --project', eslint: '-c --config --config-file --project --ignore-path' },
    installed: /node_modules\//,
    spawns: /child_process|execa|\bzx\b/,
  },
};

function interferes({
  path,
  name,
  folder,
  current,
  uses,
  text,
  isCode,
  isAboveTests,
}: ChangedFile): string | undefined {
  if (name === 'package.json' && folder !== '' && at(parseLoosely(name, text()), 'type') && isAboveTests())
    return 'sets the module type of existing tests';
  // Jest applies the mock of an installed package to every test, and that of a local module only on request.
  const [, home, mocked] = /^(.*?)\/?__mocks__\/(.*)/.exec(path) ?? [];
  if (home === undefined || mocked === undefined || !uses('jest') || !isCode) return undefined;
  const isLocal = current.names(home).some((sibling) => stemOf(sibling) === stemOf(mocked.split('/')[0] ?? ''));
  return isLocal ? undefined : `mocks ${mocked.replace(/\.\w+$/, '')} in every test`;
}
