import { expect, test } from 'vitest';
import { isProjectsOwn } from '../../src/features/spec/own-command.ts';
import { isPlainProbe, probeTools } from '../../src/features/spec/probe-tools.ts';
import { makeFolder } from './folder.mjs';

const scripts = {
  test: 'vitest run',
  'test:unit': 'sh t.sh',
  lint: 'x',
  'lint:fix': 'x',
  deploy: 'x',
  'build:release': 'x',
  jest: 'x',
};
const BASE = {
  'package.json': JSON.stringify({ scripts, devDependencies: { vitest: '4', jest: '29', typescript: '5' } }),
  Makefile: 'check := 1\ntest lint: deps\n\ttrue\ndeploy:\n\ttrue\n',
  'pyproject.toml': '[dependency-groups]\ndev = ["pytest"]\n',
  'Cargo.toml': '',
  'go.mod': '',
};
const linesOf = (text) => text.trim().split(/\n\s*/);

test.each(
  linesOf(`
  npm test
  npm run -s test:unit
  pnpm lint && yarn run test && bun run lint
  npm test -- test/a.test.js -t "adds tax"
  make test lint
  node --test --test-name-pattern='^adds (a|b)$' test/a.mjs
  npx vitest run test/a.test.js
  pnpm exec jest -i
  ./node_modules/.bin/tsc --noEmit
  uv run pytest -q tests/test_a.py::test_b -k "a and not b"
  python3 -m unittest -v tests.test_a
  cargo test -p core cart::adds -- --exact
  go test ./... -run '^TestA$' -count=1`),
)("the project's own: %s", (command) => expect(isProjectsOwn(command, (path) => BASE[path])).toBe(true));

test.each([
  '',
  'npm test\nnpm run lint',
  ...linesOf(`
  npm run build
  npm run deploy
  npm run lint:fix
  npm run build:release
  npm test --prefix other
  npm test -- --config other.js
  npm run test:unit -- extra
  npm test; npm test
  npm test || npm test
  npm test | npm test
  npm test &
  npm test &&
  npm test > out
  npm test && sh t.sh
  (npm test)
  CI=1 npm test
  make
  make check
  make deploy
  make test CC=other
  make -f other test
  node a.js
  node --test -r ./a.js
  node --test --import=./a.js
  node --test test/*.js
  node --test "$FILE"
  node --test ../a.js
  node --test /tmp/a.js
  node --test ~/a.js
  node --test node_modules/a/b.js
  node_modules/.bin/node --test
  npx mocha
  npx vitest@1 run
  npx pytest
  pnpm jest
  vitest run -u
  vitest run -t --config=a.js
  vitest watch
  uv run --with other pytest
  uv run mypy
  pytest -p plugin
  pytest @args
  python -m unittest os.abort
  cargo test --config a=b
  cargo run
  go test -exec other ./...
  go test -toolexec=other ./...
  go test example.com/other
  deno test`),
])('asked about: %j', (command) => expect(isProjectsOwn(command, (path) => BASE[path])).toBe(false));

test('without a readable manifest only a runner on the PATH is plain', () => {
  const judge = (command) => isProjectsOwn(command, (path) => (path === 'package.json' ? '{' : undefined));
  expect(['npm test', 'npx vitest', 'cargo test', 'pytest'].map(judge)).toEqual([false, false, false, true]);
});

test('a plain probe is a known tool with its version flag', () => {
  const plain = ['node --version', 'go version', 'java -version'];
  const others = [
    'node',
    './node --version',
    'node --version a',
    'node version',
    'python -v',
    'other --version',
    'go\nversion',
  ];
  expect([...plain, ...others].filter(isPlainProbe)).toEqual(plain);
});

test('each way that a probe ends has its outcome', async () => {
  const folder = makeFolder({ tool: 'not executable' });
  const probes = await probeTools(
    ['echo 1.2', 'no-such-tool-here', './tool', 'echo old; exit 3', 'kill -s KILL $$'],
    folder,
  );
  expect(probes.map(({ outcome }) => outcome)).toEqual(['ok', 'missing', 'not_executable', 'nonzero', 'signal']);
  expect([probes[0].detail, probes[3].detail]).toEqual(['1.2', 'exit 3: old']);
  expect(await probeTools(['sleep 30'], folder, 100)).toEqual([
    { command: 'sleep 30', outcome: 'timed_out', detail: 'no answer in 0.1 s' },
  ]);
});

test.each([
  ['grep -q "v\\.2" README.md', true],
  ["! grep -rn --include='*.js' -e TODO src && test -f docs/a.md", true],
  ['git grep -q /api/ -- src', true],
  ['diff -u a.txt b.txt', true],
  ['grep KEY .env', false],
  ['grep -e KEY -- certs/a.pem', false],
  ['grep x private/a', false],
  ['grep root /etc/passwd', false],
  ['grep x ../other', false],
  ['grep -f list src', false],
  ['grep x a > b', false],
  ['grep "\\\\$(id)" a', false],
  ['rg --pre=sh x', false],
  ['git grep -Osh x', false],
])('%s only reads the project: %s', (command, isPlain) => {
  expect(isProjectsOwn(command, () => undefined, ['private'])).toBe(isPlain);
});
