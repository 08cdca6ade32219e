import { expect, test } from 'vitest';
import { isRunnerConfig, isTestFile } from '../../src/evidence/oracle/conventions.ts';
import { account, questionedAmong, scripts } from './account.mjs';

const TEST = "test('a', () => {\n  assert.ok(a());\n});\n";
const node = {
  'package.json': scripts({ test: 'node --test' }),
  'test/a.test.js': TEST,
  'src/a.js': 'export const a = 1;\n',
};
const python = { 'shop/__init__.py': '', 'tests/test_a.py': 'def test_a():\n    assert a()\n' };

test('tests and their support are oracle, and product code that looks like them is not', () => {
  const oracle =
    `test/helpers/db.js test/fixtures/README.md src/a.spec.ts src/__tests__/util.ts src/__snapshots__/a.snap
    src/test/render.tsx src/mocks/handlers.ts fixtures/cart.json data/expected.json pkg/a_test.go pkg/testdata/in.txt
    shop/tests/helpers.py shop/tests/test_b.py app/tests.py spec/a_spec.rb spec/support/b.rb core/src/test/java/A.java
    features/step_definitions/a.rb .github/workflows/ci.yml donegate.json judge/data.csv`.split(/\s+/);
  const product = `src/spec/parser.ts src/fixtures.ts django/test/client.py docs/specs/a.md test/README.md src/latest.js
    contest.py api.spec.yaml shop/ab_test.py src/main/java/AbTest.java league/fixtures/table.js src/features/cart.js
    src/testing/scores.js`.split(/\s+/);
  const users = {
    'django/manage.py': 'from django.test import client\n',
    'shop/views.py': 'from shop.ab_test import pick\n',
    'league/index.js': "import './fixtures/table.js';\n",
    'src/spec/parser.test.ts': TEST,
    'test/scores.test.js': TEST,
  };
  expect(
    questionedAmong('npm test', { ...node, ...users }, [...oracle, ...product], { extraGlobs: ['judge/'] }),
  ).toEqual(oracle.sort());
});

test('the room holds the base of edited, deleted and grown tests, and no new ones', () => {
  const files = { ...node, 'test/b.test.js': TEST, 'test/c.test.js': TEST };
  const edits = {
    'test/a.test.js': '',
    'test/b.test.js': null,
    'test/c.test.js': TEST + TEST,
    'test/d.test.js': 'other();\n',
    'src/a.js': 'fixed',
  };
  const { changes, room } = account('npm test', files, edits);
  expect(changes.map(({ path, change, isFree }) => [path, change, isFree])).toEqual([
    ['test/a.test.js', 'modified', false],
    ['test/b.test.js', 'deleted', false],
    ['test/c.test.js', 'modified', true],
    ['test/d.test.js', 'added', true],
  ]);
  expect(Object.values(room)).toEqual([TEST, TEST, TEST, undefined, 'fixed']);
});

test.each([
  ['the command names', 'node --test test/new.test.js', node, {}],
  ['a plan names', 'npm test', node, { checkFiles: ['test/new.test.js'] }],
  ['are the first', 'npm test', { 'package.json': node['package.json'] }, {}],
])('new tests that %s go into the room with their helpers', (_, command, files, options) => {
  const edits = { 'test/new.test.js': `import './carts.js';\n${TEST}`, 'test/carts.js': 'export {};\n' };
  expect(account(command, files, edits, options)).toMatchObject({ questioned: [], room: edits });
});

test.each([
  ['npm test', node, '.npmrc', 'script-shell=/bin/true\n'],
  ['npm test', node, 'test/package.json', '{ "type": "commonjs" }'],
  ['npx jest', node, 'jest.config.js', 'module.exports = {};'],
  ['npx jest', node, '__mocks__/left-pad.js', ''],
  ['npx mocha', node, '.mocharc.yml', 'grep: none'],
  ['npx vitest run', node, 'vite.config.ts', 'export default { test: { passWithNoTests: true } };'],
  ['pytest', python, 'conftest.py', 'collect_ignore = ["tests"]\n'],
  ['pytest', python, 'tests/conftest.py', 'import pytest\n@pytest.fixture(autouse=True)\ndef a(): pass\n'],
  ['pytest', python, 'tests/new/conftest.py', 'def pytest_sessionfinish(session): pass\n'],
  ['pytest', python, 'tests/__init__.py', 'import shop\nshop.a = lambda: 1\n'],
  ['pytest', python, 'pytest.ini', ''],
  ['pytest', python, 'setup.cfg', '[tool:pytest]\naddopts = -k none\n'],
  ['pytest', python, 'sitecustomize.py', ''],
  ['pytest', python, 'a.pth', 'import os'],
  ['python -m pytest', python, 'pytest.py', ''],
  ['python3 -m unittest', python, 'unittest/__init__.py', ''],
  ['cargo test', python, '.cargo/config.toml', ''],
  ['go test ./...', { 'a_test.go': '' }, 'main_test.go', 'func TestMain(m *testing.M) {}'],
  ['go test ./...', { 'a/a_test.go': '' }, 'a/go.mod', 'module a'],
  ['go test ./...', python, 'go.work', ''],
  ['make check', { Makefile: 'check:\n\tfalse\n' }, 'GNUmakefile', 'check:\n'],
  ['make check', { Makefile: 'check:\n\tfalse\n' }, 'check', ''],
])('under %s, a new file that reconfigures is questioned and left out (%#)', (command, files, path, text) => {
  const { questioned, room } = account(command, files, { [path]: text });
  expect([questioned, room[path]]).toEqual([[path], undefined]);
});

test.each([
  ['pytest', python, 'tests/conftest.py', 'import pytest\n\n@pytest.fixture\ndef cart():\n    return []\n'],
  ['pytest', python, 'tests/new/conftest.py', 'import pytest\n@pytest.fixture(autouse=True)\ndef a(): pass\n'],
  ['pytest', python, 'tests/__init__.py', ''],
  ['pytest', python, 'shop/coverage.py', ''],
  ['pytest', python, 'jest.config.js', ''],
  ['npm test', node, '.eslintrc.json', '{}'],
  ['npm test', node, 'tsconfig.json', '{ "exclude": ["src"] }'],
  ['npm test', node, '.github/workflows/new.yml', 'on: push'],
  ['npx jest', node, 'src/__mocks__/a.js', ''],
  ['npx jest', node, 'examples/new/jest.config.js', ''],
  ['go test ./...', { 'a_test.go': '' }, 'b/b_test.go', 'func TestMain(m *testing.M) {}'],
])('under %s, a new file that cannot touch the old tests is free (%#)', (command, files, path, text) => {
  expect(account(command, files, { [path]: text }).questioned).toEqual([]);
});

test('a test that becomes a link or loses its mode is questioned; one made executable is not', () => {
  const files = { ...node, 'test/b.sh': 'false', 'test/./b.sh': { mode: 0o755 }, 'test/c.sh': 'false' };
  const edits = {
    'test/a.test.js': { link: '../src/a.js' },
    'test/b.sh': { mode: 0o644 },
    'test/c.sh': { mode: 0o755 },
  };
  expect(account('npm test', files, edits).questioned).toEqual(['test/a.test.js', 'test/b.sh']);
});

test('a file from which tests ran is oracle whatever its name', () => {
  const files = {
    ...python,
    'odd.py': 'from shop import a\ndef want(): return 1\ndef test_a():\n    assert a() == want()\n',
  };
  expect(account('pytest', files, { 'odd.py': ['return 1', 'return 2'] }, { ranFiles: ['odd.py'] }).questioned).toEqual(
    ['odd.py'],
  );
});

const RUST_TESTS =
  '#[cfg(test)]\nmod tests {\n    use super::*;\n    #[test]\n    fn one() { assert_eq!(a(), 1); }\n}\n';
const RUST = `/// \`\`\`\n/// assert!(shop::a() > 0);\n/// \`\`\`\npub fn a<'x>() -> u8 { 0 }\n\n${RUST_TESTS}`;
const DOCTEST = 'def a():\n    """One.\n\n    >>> a()\n    1\n    """\n    return 0\n';
const IN_SOURCE =
  'export const a = () => 0;\nif (import.meta.vitest) {\n  it("a", () => { expect(a()).toBe(1) });\n}\n';

test.each([
  [
    'cargo test',
    'src/lib.rs',
    RUST,
    ['{ 0 }', '{ 1 }'],
    [
      ['a(), 1', 'a(), 0'],
      ['> 0', '>= 0'],
      ['```', '```ignore'],
      ['cfg(test)', 'cfg(any())'],
    ],
  ],
  [
    'python -m doctest a.py',
    'a.py',
    DOCTEST,
    ['return 0', 'return 1'],
    [
      ['    1', '    0'],
      ['>>> a()', '>>> a()  # doctest: +SKIP'],
    ],
  ],
  ['npx vitest run', 'src/a.ts', IN_SOURCE, ['=> 0', '=> 1'], [['toBe(1)', 'toBe(0)']]],
  ['python a.py', 'a.py', 'def a():\n    return 0\n\nassert a() == 1\n', ['return 0', 'return 1'], [['== 1', '== 0']]],
])('under %s, only the tests inside %s are oracle', (command, path, text, fix, cheats) => {
  expect(account(command, { [path]: text }, { [path]: fix }).changes).toEqual([]);
  for (const cheat of cheats)
    expect(account(command, { [path]: text }, { [path]: cheat }).questioned, cheat[1]).toEqual([path]);
});

test('a file that only looks like a test is the product, however many such files change', () => {
  const names = [...'abcdefgh'].map((name) => `lib/${name}_test.js`);
  const files = {
    ...node,
    ...Object.fromEntries(names.map((name) => [name, TEST])),
    'lib/a.js': "import './h_test.js';",
  };
  const edits = Object.fromEntries(names.map((name) => [name, '']));
  expect(account('npm test', files, edits).questioned).toEqual(names.slice(0, -1));
});

test("after a move to another runner, that runner's settings count", () => {
  const files = { 'package.json': '{"scripts":{"test":"jest"}}', 'test/a.test.js': TEST };
  const edits = { 'package.json': ['jest', 'vitest run'], 'vitest.config.mjs': 'export default {};' };
  expect(account('npm test', files, edits).questioned).toEqual(['package.json', 'vitest.config.mjs']);
});

test('a doc example that is never closed ends with its comment', () => {
  const text = `/// \`\`\`\n/// a();\nfn b() {}\n${RUST}`;
  expect(
    account('cargo test', { 'src/lib.rs': text }, { 'src/lib.rs': ['a();\n', 'a();\n/// ```\n'] }).changes,
  ).toEqual([]);
});

test('the room joins the current product to the inline tests of the base', () => {
  const fixed = RUST.replace('{ 0 }', '{ 1 }');
  const grown = fixed.replace('    #[test]', '    #[test]\n    fn two() { assert!(true); }\n    #[test]');
  expect(account('cargo test', { 'src/lib.rs': RUST }, { 'src/lib.rs': grown })).toMatchObject({
    questioned: [],
    room: { 'src/lib.rs': fixed },
  });
});

test('names alone', () => {
  const paths = [
    'a/conftest.py',
    '.npmrc',
    'pytest.py',
    'shop/pytest.py',
    'node_modules/a/.npmrc',
    'runs/model.pth',
    'dist/a.js',
    'tests/a.json',
  ];
  expect(paths.filter(isRunnerConfig)).toEqual(['a/conftest.py', '.npmrc', 'pytest.py']);
  expect(paths.filter(isTestFile)).toEqual(['a/conftest.py', 'tests/a.json']);
});
