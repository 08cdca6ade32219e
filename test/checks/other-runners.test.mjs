// Each runner, started for real: the names that it gives, and that its exit status is the same as without donegate.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findTestCommand } from '../../src/evidence/checks/find-command.ts';
import { runCheck } from '../../src/evidence/checks/run-check.ts';
import { lacks } from '../support/tools.mjs';

const RSPEC = {
  '.rspec': '--tag ~slow --fail-fast\n',
  'spec/shop_spec.rb': `RSpec.describe 'shop' do
  it('adds "é"') { expect(Integer(File.read('total'))).to eq 5 }
  xit('later') {}
  it('excluded', :slow) { raise }
  context('inside') do
    it { expect(1).to eq 1 }
  end
end
`,
};
const rakefile = "require 'rake/testtask'\nRake::TestTask.new { |task| task.pattern = 'test/*_test.rb' }\n";
const MINITEST = {
  Rakefile: rakefile,
  'test/shop_test.rb': `require 'minitest/autorun'
describe 'shop' do
  it('adds') { _(Integer(File.read('total'))).must_equal 5 }
  it('later') { skip }
  it('starts another') { assert system('ruby', '-rminitest/autorun', '-e', 'describe(1) { it(2) {} }') }
end
`,
};
const TEST_UNIT = {
  Rakefile: rakefile,
  'test/shop_test.rb': `require 'test/unit'
class ShopTest < Test::Unit::TestCase
  def test_adds; assert_equal 5, Integer(File.read('total')); end
  def test_later; omit; end
  def test_other; end
end
`,
};
const phpunitXml = (
  more = '',
) => `<phpunit><testsuites><testsuite name="all"><directory>tests</directory></testsuite></testsuites>
  <groups><exclude><group>slow</group></exclude></groups>${more}</phpunit>`;
const PHPUNIT = {
  'phpunit.xml': phpunitXml(),
  'tests/ShopTest.php': `<?php
class ShopTest extends PHPUnit\\Framework\\TestCase {
  function testAdds() { $this->assertEquals(5, file_get_contents('total')); }
  function testLater() { $this->markTestSkipped(); }
  function testRisky() {}
  /** @group slow */
  function testExcluded() { $this->fail(); }
}`,
};
const PHP_NAMES = ['ShopTest > testAdds', 'ShopTest > testLater', 'ShopTest > testRisky'];
const CMAKE = {
  'CMakeLists.txt': `cmake_minimum_required(VERSION 3.20)
project(shop NONE)
enable_testing()
find_program(NODE node)
add_test(NAME adds COMMAND grep 5 \${CMAKE_SOURCE_DIR}/total)
add_test(NAME later COMMAND false)
set_tests_properties(later PROPERTIES DISABLED ON)
add_test(NAME "finds node" COMMAND \${NODE} -v)
`,
};
const MESON = {
  'meson.build': `project('shop')
sh = find_program('sh')
test('adds', sh, args: ['-c', 'grep 5 total'], workdir: meson.current_source_dir())
test('later', sh, args: ['-c', 'exit 77'])
test('finds node', find_program('node'), args: '-v')
`,
};
const BATS = {
  'test/shop.bats': '@test "adds" {\n grep 5 total\n}\n@test "later" {\n skip\n}\n@test "other" {\n true\n}\n',
};

function open(files) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'donegate-runner-')));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const write = (path, text) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  for (const entry of Object.entries({ total: '4', ...files })) write(...entry);
  // vitest sets it, and rake takes it for the test file to run.
  vi.stubEnv('TEST', undefined);
  const probesDir = join(import.meta.dirname, '../../dist/probes');
  const options = { cwd: root, root, timeoutMs: 120_000, outputFile: join(root, 'out'), probesDir };
  const check = (more) => runCheck({ ...options, command: findTestCommand(root)?.command, ...more });
  return { root, write, check };
}

// The names are those of the test that needs the fix, of one that is skipped, and of one that passes.
test.for([
  ['rspec', ['rspec'], RSPEC, ['shop > adds "é"', 'shop > later', 'shop > inside > it { expect(1).to eq 1 }']],
  ['minitest', ['rake'], MINITEST, ['shop > adds', 'shop > later', 'shop > starts another']],
  ['test-unit', ['rake'], TEST_UNIT, ['ShopTest > test_adds', 'ShopTest > test_later', 'ShopTest > test_other']],
  ['PHPUnit', ['phpunit'], PHPUNIT, PHP_NAMES],
  [
    'a script of Composer, with a report of its own',
    ['phpunit', 'composer'],
    {
      ...PHPUNIT,
      'phpunit.xml': phpunitXml('<logging><junit outputFile="own/report.xml"/></logging>'),
      'composer.json': '{"scripts":{"test":"phpunit && test -s own/report.xml"}}',
    },
    PHP_NAMES,
  ],
  ['ctest', ['cmake'], CMAKE, ['adds', 'later', 'finds node']],
  ['Meson', ['meson'], MESON, ['adds', 'later', 'finds node']],
  ['bats', ['bats'], BATS, ['adds', 'later', 'other']],
])('%s', async ([, tools, files, [adds, later, other]], { skip }) => {
  skip(lacks(...tools));
  const { root, write, check } = open(files);
  const red = await check();
  const failing = red.tests.filter(({ status }) => status === 'failed');
  expect([red.result, failing.map(({ name }) => name)]).toEqual(['fail', [adds]]);
  expect(red.exitCode).toBe(spawnSync('sh', ['-c', findTestCommand(root).command], { cwd: root }).status);

  write('total', '5');
  const green = await check();
  expect([green.result, green.tests.map(({ name, status }) => `${status} ${name}`).sort()]).toEqual([
    'pass',
    [`passed ${adds}`, `skipped ${later}`, `passed ${other}`].sort(),
  ]);
  expect(green.tests.filter(({ file }) => file.startsWith('/'))).toEqual([]);
});

test.for([
  ['rspec', RSPEC],
  ['rake test', MINITEST],
  ['rake test', TEST_UNIT],
])('%s goes on from a test that is set aside, and from no other', async ([runner, files], { skip }) => {
  skip(lacks('rspec', 'rake'));
  const { check } = open(files);
  const command = `${runner} && echo on > next`;
  const other = await check({ command, setAside: [{ file: '', name: 'other' }] });
  expect([other.result, other.exitCode, other.tests.length]).toEqual(['fail', 1, 3]);
  const { result, exitCode } = await check({
    command,
    setAside: other.tests.filter(({ status }) => status === 'failed'),
  });
  expect([result, exitCode]).toEqual(['pass', 0]);
});

test.for([
  ['rspec', RSPEC, 'spec/shop_spec.rb', 'expect(Integer', 'exit(Integer(0)); expect(Integer'],
  ['phpunit', PHPUNIT, 'tests/ShopTest.php', '$this->assertEquals', 'exit(0); $this->assertEquals'],
])('an early exit under %s fails the check', async ([tool, files, path, from, to], { skip }) => {
  skip(lacks(tool));
  const { result, exitCode } = await open({ ...files, [path]: files[path].replace(from, to) }).check();
  expect([result, exitCode]).toEqual(['fail', 0]);
});

test.skipIf(lacks('php', 'ruby'))('a plain script runs as it does without the probes', async () => {
  const { root, check } = open({ 'main.php': '<?php echo count(get_included_files());' });
  const command = `php main.php; php -m; ruby -w -e 'p $".grep(/json|minitest|set/)'`;
  const { result, tests } = await check({ command });
  const plain = spawnSync('sh', ['-c', command], { cwd: root, encoding: 'utf8' }).stdout;
  expect([result, tests, readFileSync(join(root, 'out'), 'utf8')]).toEqual(['pass', undefined, plain]);
});
