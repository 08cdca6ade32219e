// The toolchains' tables, asked directly. No runner is started.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { prepareEnvironment } from '../../src/evidence/checks/environment.ts';
import { findTestCommand } from '../../src/evidence/checks/find-command.ts';
import { judge } from '../../src/evidence/checks/verdict.ts';
import { LAYOUTS } from '../../src/evidence/room/installs/layouts.ts';
import { isProjectsOwn } from '../../src/features/spec/own-command.ts';
import { isPlainProbe } from '../../src/features/spec/probe-tools.ts';
import { findInstalledFolder, fromAll, isCacheName, isLockfile } from '../../src/toolchains/lookup.ts';
import { TOOLCHAINS } from '../../src/toolchains/registry.ts';

/** For each toolchain with a default check: the smallest project, and its check. */
const PROJECTS = {
  javascript: [{ 'package.json': '{"scripts":{"test":"node --test"}}' }, 'npm test'],
  make: [{ Makefile: 'check:\n\ttrue\n' }, 'make check'],
  python: [{ 'pytest.ini': '' }, 'python3 -m pytest'],
  rust: [{ 'Cargo.toml': '' }, 'cargo test'],
  php: [{ 'phpunit.xml': '' }, 'phpunit'],
  go: [{ 'go.mod': '' }, 'go test ./...'],
  elixir: [{ 'mix.exs': '' }, 'mix test'],
  jvm: [{ 'pom.xml': '' }, 'mvn -B test'],
  ruby: [{ '.rspec': '' }, 'rspec'],
  dotnet: [{ 'Shop.sln': '' }, 'dotnet test'],
  swift: [{ 'Package.swift': '.testTarget(name: "ShopTests")' }, 'swift test'],
  c: [
    { 'CMakeLists.txt': 'enable_testing()' },
    'cmake -S . -B .donegate/.build/cmake && cmake --build .donegate/.build/cmake && ctest --test-dir .donegate/.build/cmake --output-on-failure',
  ],
  shell: [{ 'test/shop.bats': '' }, 'bats test'],
};

function folderWith(files) {
  const top = mkdtempSync(join(tmpdir(), 'donegate-toolchain-'));
  onTestFinished(() => rmSync(top, { recursive: true }));
  mkdirSync(join(top, '.git'));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(top, path)), { recursive: true });
    writeFileSync(join(top, path), text);
  }
  return top;
}

test('names and kinds of install are unique, and unknown comes last', () => {
  const [names, kinds] = [TOOLCHAINS.map(({ name }) => name), LAYOUTS.map(({ kind }) => kind)];
  expect([[...new Set(names)], [...new Set(kinds)], names.at(-1)]).toEqual([names, kinds, 'unknown']);
});

test.each(TOOLCHAINS.filter(({ checks }) => checks).map(({ name }) => name))(
  '%s finds its default check, which a plan may name',
  (name) => {
    expect(Object.keys(PROJECTS)).toContain(name);
    const [files, command] = PROJECTS[name];
    expect(findTestCommand(folderWith(files))?.command).toBe(command);
    expect(isProjectsOwn(command, (path) => files[path])).toBe(true);
  },
);

test('an earlier toolchain gives the check, and a guess comes after them all', () => {
  expect(findTestCommand(folderWith({ ...PROJECTS.rust[0], ...PROJECTS.make[0] })).command).toBe('make check');
  expect(findTestCommand(folderWith({ 'go.mod': '', 'test_a.py': '' })).command).toBe('go test ./...');
});

test('a toolchain of data alone gives a check, and only where its file says so', () => {
  TOOLCHAINS.push({ name: 'new', checks: [{ file: 'new.yaml', holds: /^test:/m, command: 'new test' }] });
  onTestFinished(() => TOOLCHAINS.pop());
  expect(findTestCommand(folderWith({ 'new.yaml': '\uFEFFtest:\r\n' }))).toEqual({
    command: 'new test',
    source: 'new.yaml',
  });
  expect(findTestCommand(folderWith({ 'new.yaml': 'build:\n' }))).toBeUndefined();
});

test.each(fromAll('runners').flatMap((runner) => runner.starts.map((start) => [start, runner])))(
  'a plan may name %s, but not with a flag that the table lacks',
  (start, { needs }) => {
    const read = (path) =>
      path === needs?.files[0] ? JSON.stringify({ devDependencies: { [needs.name]: '1' } }) : undefined;
    expect([isProjectsOwn(start, read), isProjectsOwn(`${start} --load-this`, read)]).toEqual([true, false]);
  },
);

test('patterns that are tested more than once keep no position', () => {
  const patterns = [
    ...fromAll('noise'),
    ...fromAll('outerVariables'),
    ...fromAll('formats').map(({ sign }) => sign),
    ...fromAll('checks').flatMap(({ holds }) => holds ?? []),
  ];
  expect(patterns.filter(({ global, sticky }) => global || sticky)).toEqual([]);
});

test.each([
  ['/usr/bin/python3: No module named pytest', 'could not start (/usr/bin/python3: No module named pytest)'],
  ['error: no such command: `nextest`', 'could not start (error: no such command: `nextest`)'],
  [
    'make: jest: No such file or directory\nmake: *** [test] Error 127',
    'could not start (make: jest: No such file or directory)',
  ],
  ['sh: 1: jest: not found\n ELIFECYCLE  Test failed. See above', 'could not start (sh: 1: jest: not found)'],
  ['error Command failed with exit code 137.', 'was killed by SIGKILL'],
  ['Exit status 139', 'was killed by SIGSEGV'],
  ['npm error signal SIGTERM', 'was killed by a signal (SIGTERM)'],
  ['make: *** [test] Error 1', undefined],
])('the output %j means: %s', (output, problem) => {
  const ending = { kind: 'exited', code: 2 };
  expect(judge({ ending, timeoutMs: 1, output })).toEqual({ result: problem ? 'error' : 'fail', problem });
});

test("a check inside a check has one of each probe, and the user's own values", () => {
  const probesDir = new URL('../../dist/probes', import.meta.url).pathname;
  const prepare = (scratch) => prepareEnvironment({ scratch, root: '/project', probesDir });
  onTestFinished(() => vi.unstubAllEnvs());
  for (const { variable } of fromAll('probes')) vi.stubEnv(variable, 'mine');
  for (const [name, value] of Object.entries(prepare(folderWith({})))) vi.stubEnv(name, value);
  vi.stubEnv('JEST_WORKER_ID', '1');
  const inner = prepare(folderWith({}));
  for (const { variable, separator, copy } of fromAll('probes'))
    expect(inner[variable]).toBe(`${inner[copy]}${separator}mine`);
  expect(inner.JEST_WORKER_ID).toBeUndefined();
});

test.each([
  [isCacheName, ['__pycache__', '.turbo', '.gradle', 'app.tsbuildinfo'], ['.vitepress', 'cache', 'node_modules']],
  [isLockfile, ['a/go.sum', 'Cargo.lock', 'pnpm-lock.yaml'], ['go.mod', 'lock.js', 'not-package-lock.json']],
  [
    isPlainProbe,
    ['go version', 'java -version', 'jq --version'],
    ['npx --version', 'go --version', 'node constructor'],
  ],
])('%o', (isOne, yes, no) => {
  expect([...yes, ...no].filter((each) => isOne(each))).toEqual(yes);
});

test.each([
  ['a/node_modules/@b/c/node_modules/d/e.js', 'a/node_modules/@b/c'],
  ['.venv/lib/site-packages/a/node_modules/b', '.venv'],
  ['env/site-packages/a/b.py', 'env/site-packages/a'],
  ['src/node_modules.js', undefined],
])('%s lies in the install %s', (path, folder) => {
  expect(findInstalledFolder(path)).toBe(folder);
});

test('a folder is an install by its name or its marks', () => {
  const files = { 'node_modules/a': '', 'env/pyvenv.cfg': '', 'vendor/bundle/a': '', 'bundle/a': '' };
  const top = folderWith(files);
  const kindOf = (path) => LAYOUTS.find((layout) => layout.isInstall(join(top, dirname(path))))?.kind;
  expect(Object.keys(files).map(kindOf)).toEqual(['node', 'python', 'vendor', undefined]);
});
