// The runners that a plan may name unasked, with the flags that neither load other code nor write files.

export interface Runner {
  /** The words that start it. */
  starts: string[];
  /** The manifests that may declare it, by `name`. A runner without a name only needs one of them to exist. */
  needs?: { files: string[]; name?: string };
  /** Flags without a value. */
  switches?: string;
  /** Flags that take a name filter or a number. */
  valued?: string;
  /** Words that are subcommands to it, although they look like filters. */
  refused?: string;
  /** What a file or name filter looks like, where the runner is stricter than any relative path. */
  filter?: RegExp;
}

const npm = (name: string): Runner['needs'] => ({ files: ['package.json'], name });
const python = (name: string): Runner['needs'] => ({
  name,
  files: `pyproject.toml setup.cfg setup.py tox.ini pytest.ini conftest.py tests/conftest.py Pipfile requirements.txt
    requirements-dev.txt requirements-test.txt dev-requirements.txt requirements/dev.txt`.split(/\s+/),
});
const NO_FILTER = /^$/;
const CARGO_SWITCHES =
  '-q --quiet --workspace --all --lib --bins --tests --all-targets --all-features --locked --offline';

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
  {
    starts: ['pytest', 'python -m pytest', 'python3 -m pytest'],
    needs: python('pytest'),
    switches: '-q -qq -v -vv -x -s -ra -rA --quiet --verbose --exitfirst --no-header --strict-markers',
    valued: '-k -m --tb --maxfail',
  },
  {
    starts: ['python', 'python3'].flatMap((name) => [`${name} -m unittest discover`, `${name} -m unittest`]),
    switches: '-v -q -b -f --verbose',
    valued: '-k',
    // A dotted name is imported and called, so it has to be a test's.
    filter: /^(?:\.\/)?(?:tests?(?:$|[./_])|(?:[\w-]+\/)*(?:test\w*|\w+_test)\.py$)/,
  },
  { starts: ['ruff check'], needs: python('ruff'), switches: '-q --quiet' },
  { starts: ['mypy', 'python -m mypy', 'python3 -m mypy'], needs: python('mypy'), switches: '--strict' },
  {
    starts: ['cargo test', 'cargo nextest run'],
    needs: { files: ['Cargo.toml'] },
    switches: `${CARGO_SWITCHES} -- --doc --release --no-fail-fast --exact --nocapture`,
    valued: '-p --package --test --bin --features --test-threads',
  },
  {
    starts: ['cargo check', 'cargo build', 'cargo clippy', 'cargo fmt --check'],
    needs: { files: ['Cargo.toml'] },
    switches: `${CARGO_SWITCHES} --`,
    valued: '-p --package --features -D',
    filter: NO_FILTER,
  },
  {
    starts: ['go test', 'go vet', 'go build'],
    needs: { files: ['go.mod', 'go.work'] },
    switches: '-v -race -short -failfast -json -cover',
    valued: '-run -skip -count -timeout -tags',
    // Without the dot it is an import path, which may be anyone's package.
    filter: /^\.(?:\/|$)/,
  },
  { starts: ['rspec', 'bundle exec rspec'], needs: { files: ['Gemfile'] }, valued: '-e --example' },
];
