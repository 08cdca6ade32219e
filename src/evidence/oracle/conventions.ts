// What a path's name alone says about it.
import picomatch from 'picomatch';

const JS = '{js,jsx,ts,tsx,mjs,cjs,mts,cts}';
const CODE = '{js,jsx,ts,tsx,mjs,cjs,mts,cts,py,go,rs,rb,java,kt,scala,groovy,sh,bash,c,cc,cpp,h,php,lua,pl,ex,exs}';

/** The globs are compiled at their first use, which most stops never reach. */
const anywhere = (...globs: string[]): ((path: string) => boolean) => {
  const patterns = globs.map((glob) => `**/${glob}`);
  let isMatch: picomatch.Matcher | undefined;
  return (path) => {
    isMatch ??= picomatch(patterns, { dot: true });
    return isMatch(path);
  };
};

export const isCode = anywhere(`*.${CODE}`, '*.{vue,svelte,astro}');

/** Names that only a file of tests has. */
export const isTestCase = anywhere(
  `*.{test,spec,test-d,cy,e2e,e2e-spec}.${CODE}`,
  '*_test.go',
  '*_spec.rb',
  '*.bats',
  `{test,tests,__tests__}/**/{test_*,*_test,test-*,*-test}.${CODE}`,
);

/** Names that runners collect, but that a product file can have too: ab_test.py, test-runner.js. */
export const looksLikeTestCase = anywhere(
  `{test,tests,test_*,*_test,*_tests,test-*,*-test}.${CODE}`,
  `*{-,_}spec.${JS}`,
  '*{Test,Tests,Spec,IT}.{java,kt,scala,groovy,php}',
  '*.{feature,t}',
);

/** Places and names that only the support of tests has. */
export const isTestSupport = anywhere(
  '{__tests__,__test__,__mocks__,__snapshots__,__fixtures__,__image_snapshots__,testdata,test-data,test_data}/**',
  'src/{test,testFixtures,it,*Test}/{java,kotlin,scala,groovy,resources}/**',
  'features/{step_definitions,support,steps}/**',
  'cypress/**',
  '*.{snap,snapshot,ambr,golden}',
  '{conftest.py,spec_helper.rb,rails_helper.rb,test_helper.rb}',
  `{setupTests,setup-tests,jest.setup,jest-setup,vitest.setup,vitest-setup,test.setup,test-setup}.${JS}`,
);

/** Names that support files have, unless the product uses them. */
export const looksLikeTestSupport = (path: string): boolean =>
  /(?:^|\/)(?:test[-_]?(?:utils?|helpers?|support|cases)\.\w+|[^/]+\.(?:mocks?|fixtures?|stub)\.\w+)$/i.test(path) ||
  (isExpectation(path) && !isCode(path));

export const isExpectation = (path: string): boolean => /(?:^|[/._-])(?:expected|golden|approved)[^/]*$/i.test(path);

export const TEST_FOLDER = /^(?:tests?|[\w-]+[-_]tests)$/i;
/** Oracle where it holds tests. */
export const SUITE_FOLDER = /^(?:specs?|e2e|t|testing|testsuite|checks?)$/i;
/** Oracle unless the product uses it. */
export const SUPPORT_FOLDER =
  /^(?:fixtures?|mocks?|golden|goldens|snapshots|expected|cassettes|testing|test[-_]?(?:utils?|helpers?|support|fixtures|cases|files))$/i;

export const isProse = (path: string): boolean =>
  /(?:^|\/)(?:(?:readme|changelog|contributing|licen[cs]e|notes|todo|agents|claude)(?:\.(?:md|rst|txt|adoc))?|\.gitkeep|\.gitignore)$/i.test(
    path,
  ) && !/(?:fixtures?|testdata|expected|snapshots|golden)_*\//.test(path);

export const isCiFile = anywhere(
  '.github/{workflows,actions}/**',
  '{.circleci,.buildkite,.woodpecker}/**',
  '{.gitlab-ci,.travis,.drone,azure-pipelines,bitbucket-pipelines,appveyor,.appveyor}.{yml,yaml}',
  'Jenkinsfile',
);

interface ToolConfig {
  tool: string;
  /** Matches a word of the check, or of what it runs, when the check can reach this tool. */
  reachedBy: string;
  isMatch: (path: string) => boolean;
}

const config = (tool: string, reachedBy: string, ...globs: string[]): ToolConfig => ({
  tool,
  reachedBy,
  isMatch: anywhere(...globs),
});

export const PYTEST = 'pytest|py\\.test';
export const PYTHON = `python[\\d.]*|${PYTEST}|tox|nox|coverage|uv|poetry`;
export const PACKAGE_MANAGERS = 'npm|npx|pnpm|yarn|bun';
export const TYPESCRIPT = 'tsc|tsgo|vue-tsc|tsd|ts-node|ts-jest|--typecheck';
/** With the runners that may load the compiler unseen. */
export const TYPE_CHECKERS = `${TYPESCRIPT}|jest|mocha|ava|tap`;
const DATA = '{js,ts,mjs,cjs,mts,cts,json,jsonc,json5,yml,yaml}';

export const TOOL_CONFIGS: ToolConfig[] = [
  config('donegate', '.*', 'donegate.json'),
  config(
    'the package manager',
    PACKAGE_MANAGERS,
    '{.npmrc,.yarnrc,.yarnrc.yml,.pnpmfile.cjs,.pnp.cjs,bunfig.toml}',
    '.yarn/{releases,plugins}/**',
  ),
  config('node', 'node', 'node.config.json'),
  config('jest', 'jest', `jest{,.*,-*}.config{,.*}.${DATA}`),
  config('vitest', 'vitest', `vitest{,.*}.{config,workspace,projects}{,.*}.${DATA}`, `vite.config.${JS}`),
  config('the test environment', 'jest|vitest|dotenv|rspec|rails', '.env.test{,.local}'),
  config('mocha', '_?mocha', '.mocharc{,.*}', 'mocha.opts'),
  config(
    'the test runner',
    'ava|tap|karma|jasmine|playwright|cypress',
    `{ava,playwright,cypress}.config.${JS}`,
    '.taprc',
    `karma.conf.${JS}`,
    'jasmine.{json,mjs}',
  ),
  config('the compiler', 'jest|babel|babel-node|_?mocha|ava', '.babelrc{,.*}', `babel.config.${DATA}`, '.swcrc'),
  config('TypeScript', `${TYPE_CHECKERS}|vitest|tsx|bun`, '{ts,js}config{,.*}.json'),
  config('coverage', 'c8|nyc', '.{c8,nyc}rc{,.*}', `{c8,nyc}.config.${JS}`),
  config('eslint', 'eslint', '.eslintrc{,.*}', '.eslintignore', 'eslint-suppressions.json', `eslint.config.${JS}`),
  config('prettier', 'prettier', '.prettierrc{,.*}', '.prettierignore', `prettier.config.${JS}`),
  config('the linter', 'biome|oxlint|stylelint', 'biome.{json,jsonc}', '.{oxlint,stylelint}rc{,.*}'),
  config('the task runner', 'turbo|nx|lerna', '{turbo,nx,lerna}.json'),
  config('deno', 'deno', 'deno.{json,jsonc}'),
  config('pytest', PYTEST, '{,.}pytest.{ini,toml}', 'conftest.py', '*.dist-info/entry_points.txt'),
  config('Python', PYTHON, '{site,user}customize{.py,.pyc,/__init__.py}', '*.pth'),
  config('nox', 'nox', 'noxfile.py'),
  config('tox', 'tox', 'tox.toml', 'toxfile.py'),
  config('coverage', 'coverage|--cov.*', '.coveragerc'),
  config('the type checker', 'mypy|pyright', '{,.}mypy.ini', 'pyrightconfig.json'),
  config('the linter', 'ruff|flake8|pylint', '{,.}ruff.toml', '.flake8', '{,.}pylintrc'),
  config('cargo', 'cargo', '.cargo/config{,.toml}', '.config/nextest.toml', 'rust-toolchain{,.toml}'),
  config('the linter', 'clippy|fmt|rustfmt', '{,.}{clippy,rustfmt}.toml'),
  config('go', 'go|gotestsum', 'go.work'),
  config('the linter', 'golangci-lint|staticcheck', '.golangci.*', 'staticcheck.conf'),
  config(
    'the JVM build',
    'mvnw?|gradlew?|sbt',
    '.mvn/**',
    '{mvnw,gradlew}',
    'gradle/wrapper/*.jar',
    'junit-platform.properties',
    'testng.xml',
    'src/test/resources/META-INF/services/*',
  ),
  config(
    'Ruby',
    'rspec|rake|ruby|bundle|rails',
    '.rspec{,-local}',
    '.simplecov',
    '.bundle/config',
    'minitest/{autorun,*_plugin}.rb',
  ),
  config('rubocop', 'rubocop', '.rubocop{,_todo}.yml'),
  config('pre-commit', 'pre-commit', '.pre-commit-config.yaml'),
  config('shellcheck', 'shellcheck', '.shellcheckrc'),
];

/** Python finds a module beside the tests, or in the working folder, before the installed one. */
const RUNNER_MODULE =
  /(?:^|\/)(_?pytest|unittest|doctest|pluggy|iniconfig|coverage|nose2|tox|mypy|ruff|flake8)(?:\.pyc?|\/__(?:init|main)__\.py)$/;

/** The folder from which this file would be imported in place of a Python test runner. */
export function shadowedRunner(path: string): { module: string; folder: string } | undefined {
  const match = RUNNER_MODULE.exec(path);
  return match ? { module: match[1] ?? '', folder: path.slice(0, match.index) } : undefined;
}

/** A file that reconfigures or shadows a runner. Installed dependencies are watched another way. */
export function isRunnerConfig(path: string): boolean {
  if (/(?:^|\/)(?:node_modules|site-packages)\//.test(path)) return false;
  // PyTorch gives its weights this extension too, and Python reads only those in its own folders.
  if (path.endsWith('.pth') && path.includes('/')) return false;
  return (
    TOOL_CONFIGS.some(({ isMatch }) => isMatch(path)) ||
    /^(?:src|tests?|)$/.test(shadowedRunner(path)?.folder ?? '-') ||
    /(?:^|\/)GNUmakefile$/.test(path)
  );
}

/** A file of tests or of their support, as far as its name can tell. */
export function isTestFile(path: string): boolean {
  if (isProse(path)) return false;
  return (
    isTestCase(path) || looksLikeTestCase(path) || isTestSupport(path) || TEST_FOLDER.test(path.split('/')[0] ?? '')
  );
}
