// The default checks, manifests and marks of the JVM, Ruby, PHP, C, .NET and Swift. No runner is started.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findTestCommand } from '../../src/evidence/checks/find-command.ts';
import { manifestAt } from '../../src/evidence/oracle/manifests.ts';
import { relocator } from '../../src/evidence/room/builder.ts';
import { fromAll } from '../../src/toolchains/lookup.ts';

const cmakeIn = (folder) =>
  `cmake -S . -B ${folder} && cmake --build ${folder} && ctest --test-dir ${folder} --output-on-failure`;
const BOTH = { 'CMakeLists.txt': 'include(CTest)', Makefile: 'test:\n\t./demo\n' };

test.each([
  [{ 'pom.xml': '', mvnw: '' }, 'sh mvnw -B test'],
  [{ 'settings.gradle.kts': '', gradlew: '#!/bin/sh' }, './gradlew test --continue'],
  [{ 'spec/spec_helper.rb': '', 'Gemfile.lock': '' }, 'bundle exec rspec'],
  [{ 'spec/spec_helper.rb': 'require "minitest"', Rakefile: 'Rake::TestTask.new(:spec)' }, 'rake spec'],
  [{ Rakefile: 'Minitest::TestTask.create' }, 'rake test'],
  [{ Rakefile: 'task :deploy' }, undefined],
  [{ 'bin/rails': '', 'test/a_test.rb': '' }, 'bin/rails test'],
  [{ 'composer.json': '{"require-dev":{"pestphp/pest":"3"}}', 'vendor/bin/phpunit': '' }, 'vendor/bin/pest'],
  [{ 'CMakeLists.txt': 'enable_testing()', 'cmake-build-debug/CMakeCache.txt': '' }, cmakeIn('cmake-build-debug')],
  [{ 'CMakeLists.txt': 'project(shop)' }, undefined],
  [BOTH, 'make test'],
  [{ ...BOTH, '.gitlab-ci.yml': 'script:\n- cmake --build .\n- make test\n' }, cmakeIn('.donegate/.build/cmake')],
  [{ 'Shop.sln': '', 'Shop.csproj': '' }, 'dotnet test Shop.sln'],
  [{ 'Shop.csproj': '<Project/>' }, undefined],
  [{ 'phpunit.xml': '', 'vendor/autoload.php': '' }, 'phpunit --bootstrap vendor/autoload.php'],
  [
    { 'pytest.ini': '', 'uv.lock': '', '.venv/bin/python': '', 'src/a/b.py': '' },
    'PYTHONPATH=src:$PYTHONPATH .venv/bin/python -m pytest',
  ],
  [{ 'test/a.bats': '', 'test/bats/bin/bats': '' }, 'test/bats/bin/bats test'],
])('the check of %j is %s', (files, command) => {
  const top = mkdtempSync(join(tmpdir(), 'donegate-toolchain-'));
  onTestFinished(() => rmSync(top, { recursive: true }));
  for (const [path, text] of Object.entries({ '.git/HEAD': '', ...files })) {
    mkdirSync(dirname(join(top, path)), { recursive: true });
    writeFileSync(join(top, path), text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
  }
  expect(findTestCommand(top)?.command).toBe(command);
});

const MANIFESTS = {
  'CMakeLists.txt': 'add_library(shop a.c)\nadd_executable(shop_test\n  t.c)\nadd_test(NAME adds COMMAND shop_test)\n',
  'meson.build': "lib = library('shop', ['a.c'])\ntest('adds', executable('t', 't.c'))\n",
  'Shop.Tests.csproj': '<Project><ItemGroup><PackageReference Include="xunit" Version="2.5" /></ItemGroup></Project>',
  'Shop.sln': 'Project("{1}") = "Shop", "Shop\\Shop.csproj"\nProject("{2}") = "T", "Shop.Tests\\Shop.Tests.csproj"\n',
  'Package.swift':
    'targets: [\n.testTarget(name: "ShopTests", dependencies: [.target(name: "Shop")]),\n.target(name: "Shop", path: "a"),\n]',
};

test.each([
  ['CMakeLists.txt', 'a.c', 'a.c b.c', false],
  ['CMakeLists.txt', 't.c', 't.c b.c', false],
  ['CMakeLists.txt', /$/, 'add_test(NAME more COMMAND shop_test more)\n', false],
  ['CMakeLists.txt', 't.c', 'empty.c', true],
  ['CMakeLists.txt', 'add_test', '# add_test', true],
  ['CMakeLists.txt', 'COMMAND shop_test', 'COMMAND shop_test --skip=adds', true],
  ['CMakeLists.txt', /$/, 'set_tests_properties(adds PROPERTIES WILL_FAIL ON)\n', true],
  ['CMakeLists.txt', /^/, 'add_compile_definitions(NDEBUG)\n', true],
  ['meson.build', "'a.c'", "'a.c', 'b.c'", false],
  ['meson.build', "'t.c'))", "'t.c'), should_fail: true)", true],
  ['Shop.Tests.csproj', '2.5', '2.9', false],
  ['Shop.Tests.csproj', '</Item', '<Compile Remove="AddTests.cs" /></Item', true],
  [
    'Shop.Tests.csproj',
    '</Project',
    '<PropertyGroup><VSTestTestCaseFilter>A</VSTestTestCaseFilter></PropertyGroup></Project',
    true,
  ],
  ['Shop.sln', /$/, 'Project("{3}") = "Api", "Api\\Api.csproj"\n', false],
  ['Shop.sln', /Project\("\{2.*/, '', true],
  ['Package.swift', 'path: "a"', 'path: "b"', false],
  ['Package.swift', '")]),', '")], exclude: ["AddTests.swift"]),', true],
  ['Package.swift', '.testTarget', '// .testTarget', true],
])('in %s, %s made %j affects the check: %s', (path, from, to, counts) => {
  const baseText = MANIFESTS[path];
  const view = (text) => JSON.stringify(manifestAt(path).view({ path, text, baseText }));
  expect(view(baseText.replace(from, to)) !== view(baseText)).toBe(counts);
});

test.each([
  ['cmake', '#pragma GCC diagnostic ignored "-Wunused"', true],
  ['gcc', '# pragma clang diagnostic ignored "-Wall"', true],
  ['make', '_Pragma("GCC diagnostic ignored \\"-Wall\\"")', true],
  ['meson', '#pragma warning(disable: 4996)', true],
  ['cmake', '#pragma once\n#pragma GCC diagnostic error "-Wall"', false],
  ['dotnet', '#pragma warning disable CS0168', true],
  ['checkstyleMain', '@SuppressWarnings("all")', true],
  ['mvn', '@SuppressWarnings("unchecked")', false],
  ['swiftlint', '// swiftlint:disable all', true],
])('under %s, %j is a mark: %s', (tool, code, isMark) => {
  const marks = fromAll('marks').filter(([tools]) => new RegExp(`^(?:${tools})$`).test(tool));
  expect(marks.some(([, mark]) => code.match(mark))).toBe(isMark);
});

test.each([
  ['composer test', { 'composer.json': '{"scripts":{"test":"phpunit"}}' }, false],
  ['composer test', { 'composer.json': '{"scripts":{"test":["phpunit","phpstan"]}}' }, true],
  ['composer run test', { 'composer.json': '{"scripts":{"test":"phpunit && phpstan"}}' }, true],
  ['phpunit', { 'phpunit.xml': '<phpunit stopOnFailure="true"/>' }, true],
  ['phpunit', { 'phpunit.xml': '<phpunit stopOnFailure="false"/>' }, false],
])('%s with %j may leave something unrun: %s', (line, files, stops) => {
  expect(fromAll('stopsEarly').some((each) => each(line, (path) => files[path]))).toBe(stops);
});

test("the project's path is found where a compiler's options hold it", () => {
  expect(relocator(['/a/shop'], '/room')('-I/a/shop/x -Wl,-rpath,/a/shop,-z /b/a/shop x-y/a/shop /a/shop2')).toBe(
    '-I/room/x -Wl,-rpath,/room,-z /b/a/shop x-y/a/shop /a/shop2',
  );
});
