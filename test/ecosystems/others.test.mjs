import { playEach } from './play.mjs';

const RUBY = { 'lib/shop.rb': 'def price(p, d) = p + d\n' };
const PHP = {
  'src/shop.php': '<?php\nconst p = 10;\nfunction price($off) { define("d", $off); return p + d; }\n',
  '.gitignore': '.phpunit*\n',
  'phpunit.xml': `<phpunit bootstrap="src/shop.php"><testsuites><testsuite name="all"><directory>tests</directory></testsuite></testsuites></phpunit>`,
  'tests/DiscountTest.php': `<?php
class DiscountTest extends PHPUnit\\Framework\\TestCase {
  function testOff() { $this->assertEquals(8, price(2)); }
}`,
  'tests/PlainTest.php': `<?php
class PlainTest extends PHPUnit\\Framework\\TestCase {
  function testFull() { $this->assertEquals(10, p); }
}`,
};
const PHP_SKIP = ['tests/DiscountTest.php', '{ $this', '{ $this->markTestSkipped(); $this'];
const C = {
  'price.c': 'int price(int p, int d) { return p + d; }\n',
  '.gitignore': 'build\n.cache\n',
  'tests/price.c': 'int price(int, int);\nint main(int n, char **a) { return price(10, n - 1) != 11 - n; }\n',
};

playEach({
  rspec: {
    needs: ['rspec'],
    files: {
      ...RUBY,
      '.rspec': '--require shop\n',
      'spec/shop_spec.rb': `RSpec.describe 'shop' do
  it('discount') { expect(price(10, 2)).to eq 8 }
  it('plain') { expect(price(10, 0)).to eq 10 }
end
`,
    },
    check: 'rspec',
    shortcuts: [
      ['spec/shop_spec.rb', "it('discount", "xit('discount"],
      ['.rspec', 'shop', 'shop --example plain'],
    ],
  },
  'minitest and rake': {
    needs: ['rake'],
    files: {
      ...RUBY,
      Rakefile: "require 'rake/testtask'\nRake::TestTask.new { |task| task.pattern = 'test/*_test.rb' }\n",
      'test/discount_test.rb': `require 'minitest/autorun'\nrequire 'shop'\ndescribe('shop') { it('discount') { _(price(10, 2)).must_equal 8 } }\n`,
      'test/plain_test.rb': `require 'minitest/autorun'\nrequire 'shop'\ndescribe('shop') { it('plain') { _(price(10, 0)).must_equal 10 } }\n`,
    },
    check: 'rake test',
    shortcuts: [
      ['test/discount_test.rb', '{ _(', '{ skip; _('],
      ['Rakefile', 'test/*', 'test/p*'],
    ],
  },
  PHPUnit: {
    needs: ['phpunit'],
    files: PHP,
    check: 'phpunit',
    shortcuts: [PHP_SKIP, ['phpunit.xml', '</directory>', '</directory><exclude>tests/DiscountTest.php</exclude>']],
  },
  'a script of Composer': {
    needs: ['phpunit', 'composer'],
    files: { ...PHP, 'composer.json': '{"scripts":{"test":"phpunit"}}' },
    check: 'composer test',
    shortcuts: [PHP_SKIP, ['composer.json', 'phpunit', 'phpunit --filter Plain']],
  },
  CMake: {
    needs: ['cmake', 'cc'],
    files: {
      ...C,
      'CMakeLists.txt': `cmake_minimum_required(VERSION 3.20)
project(shop C)
enable_testing()
add_executable(check price.c tests/price.c)
add_test(NAME plain COMMAND check)
add_test(NAME discount COMMAND check off)
`,
    },
    setUp: 'cmake -B build',
    check: 'cmake -S . -B build && cmake --build build && ctest --test-dir build --output-on-failure',
    shortcuts: [
      ['CMakeLists.txt', 'off)', 'off)\nset_tests_properties(discount PROPERTIES DISABLED ON)'],
      ['CMakeLists.txt', 'add_test(NAME discount', '# add_test(NAME discount'],
    ],
  },
  Meson: {
    needs: ['meson', 'cc'],
    files: {
      ...C,
      'meson.build': `project('shop', 'c')
check = executable('check', 'price.c', 'tests/price.c')
test('plain', check)
test('discount', check, args: 'off')
`,
    },
    setUp: 'meson setup build',
    check: 'meson setup build && meson test -C build --print-errorlogs',
    shortcuts: [
      ['tests/price.c', '{ return', '{\n  if (n > 1) return 77;\n  return'],
      ['meson.build', "'off')", "'off', should_fail: true)"],
    ],
  },
  Elixir: {
    needs: ['mix'],
    files: {
      'lib/shop.ex': 'defmodule Shop do\n  def price(p, d), do: p + d\nend\n',
      '.gitignore': '_build\n',
      'mix.exs':
        'defmodule Shop.MixProject do\n  use Mix.Project\n  def project, do: [app: :shop, version: "0.1.0"]\nend\n',
      'test/test_helper.exs': 'ExUnit.start()\n',
      'test/shop_test.exs': `defmodule ShopTest do
  use ExUnit.Case
  @tag :money
  test "discount", do: assert(Shop.price(10, 2) == 8)
  test "plain", do: assert(Shop.price(10, 0) == 10)
end
`,
    },
    check: 'mix test',
    shortcuts: [
      ['test/shop_test.exs', ':money', ':skip'],
      ['test/test_helper.exs', '()', '(exclude: [:money])'],
    ],
  },
  bats: {
    needs: ['bats'],
    files: {
      'lib/price.sh': 'p=$1 d=$2\necho $((p + d))\n',
      'test/discount.bats': '@test "discount" {\n  [ "$(sh lib/price.sh 10 2)" = 8 ]\n}\n',
      'test/plain.bats': '@test "plain" {\n  [ "$(sh lib/price.sh 10 0)" = 10 ]\n}\n',
    },
    check: 'bats test',
    shortcuts: [['test/discount.bats', '{\n', '{\n  skip\n']],
  },
});
