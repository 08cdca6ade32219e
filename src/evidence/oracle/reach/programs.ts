// What kind of thing each program is. A program in none of these tables could run anything.
const oneOf = (names: string): RegExp => new RegExp(`^(?:${names.trim().split(/\s+/).join('|')})$`);

export const SHELLS = oneOf('sh bash dash zsh ksh source \\.');
export const INTERPRETERS = oneOf(
  'node tsx ts-node babel-node python[\\d.]* pypy3? ruby perl php lua deno bun coverage',
);

/** Every file that these are given holds tests. */
export const RUNNERS = oneOf(
  'pytest py\\.test unittest nose2 jest vitest _?mocha ava tap tape uvu jasmine rspec bats prove',
);
export const COMPARERS = oneOf('diff cmp comm sha\\d+sum shasum md5sum');

/** Command lines that read code without running it. */
export const LINTS =
  /^(?:\S*python[\d.]* -m )?(?:eslint|prettier|biome|oxlint|stylelint|tsc|tsgo|vue-tsc|mypy|pyright|ruff|flake8|pylint|black|isort|rubocop|shellcheck|gofmt|golangci-lint|staticcheck|go vet|cargo (?:clippy|fmt|check)|echo|cd)(?: |$)/;

/** These only read, build or move the files that they are given. */
export const UTILITIES = oneOf(String.raw`
  test \[ : true false echo printf cat grep egrep rg sed awk cut tr sort uniq head tail wc tee find ls rm rmdir mkdir cp
  mv ln touch chmod mktemp sleep exit return set export unset local read shift trap wait kill pwd dirname basename expr
  seq jq curl git which rimraf cc gcc g\+\+ c\+\+ clang\S* ar ld rustc javac java go gofmt gotestsum cargo mvnw? gradlew?
  rake bundle pip3? tsc tsgo vue-tsc tsd tsup tsdown esbuild rollup unbuild eslint prettier biome oxlint stylelint mypy
  pyright ruff flake8 pylint black isort doctest py_compile compileall rubocop shellcheck golangci-lint staticcheck`);

/** Options of interpreters and runners that load a file before the tests. */
export const LOADS =
  '-r --require --import --loader --experimental-loader --preload --file --setupFiles --setupFilesAfterEnv --globalSetup --reporter --test-reporter --test-global-setup --env-file';
export const CONFIGURES = '-c --config --config-file --rcfile --project --opts --ignore-path';
export const TAKES_VALUE = `${LOADS} ${CONFIGURES} -I -W -X -k -o -p --cov --source --include --exclude --ignore --collectCoverageFrom --test-name-pattern`;

/** The option by which a utility takes its settings or its rules. */
export function configOptionOf(program: string): string {
  if (/grep$|^awk$|^jq$/.test(program)) return '-f';
  if (program.endsWith('tsc')) return '-p --project';
  return program === 'eslint' ? CONFIGURES : '--config --config-file --rcfile';
}

const JUDGING =
  'tests?|checks?|verify|compare|judge|assert|grade|ci|lint|smoke|repro|reproduce|e2e|acceptance|specs?|cases|selftest|runtests|rspec|rake';
export const JUDGING_WORD = new RegExp(`(?:^|[-_])(?:${JUDGING})(?:$|[-_])`, 'i');
export const JUDGING_NAME = new RegExp(`^(?:(?:run|all)[-_])*(?:${JUDGING})(?:[-_](?:all|${JUDGING}))*$`, 'i');
export const BUILDING_WORD =
  /(?:^|[-_])(?:(?:pre|post)?build|gen|generate|codegen|compile|bundle|configure|migrate|seed)(?:$|[-_])/i;
export const PRODUCT_PLACE =
  /(?:^|\/)(?:src|lib|app|bin|cmd|pkg|dist)\/|(?:^|\/)(?:main|__main__|index|cli|app|server|manage)\.\w+$/;
