import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { onlyAddsTests } from '../../src/evidence/oracle/code/appends.ts';

const JS = `import assert from 'node:assert';
import { total } from './price.js';

const cases = [[1, 1], [2, 2]];
function cart() {
  return [];
}
describe('price', () => {
  it('one', () => {
    assert.match(\`\${total(cart())})\`, /['(]/);
    assert.deepEqual(total(), [1]);
  });
  // between
  it('two', () => {
    return expect(total()).rejects.toThrow();
  });
});
// end`;
const PYTHON = `import pytest
from shop import total

@pytest.mark.parametrize("n", [1, 2])
def test_one(n):
    assert total(n) == [1]
# between
class TestCart(unittest.TestCase):
    def test_two(self):
        self.assertEqual(total(), 2)
    # inside
# end`;
const GO = `package shop

import "testing"

func TestOne(t *testing.T) {
	tests := []struct{ in int }{
		{1},
	}
	want := []int{1}
	for _, tt := range tests {
		check(t, tt.in, want)
	}
}

func ExampleTotal() {
	print(1)
	// Output:
	// 1
}
// end`;
const NEW = "it('new', () => { assert.ok(1) });";
const at = (place) => (text) => [place, text];

describe.each([
  {
    path: 'a.test.ts',
    text: JS,
    grown: [
      ...[
        NEW,
        `describe('more', () => { beforeEach(() => {});\n${NEW} });`,
        `const big = [9];\n${NEW}`,
        `for (const n of [1]) {\n${NEW}\n}`,
        '// reworded',
      ].flatMap((text) => [
        ['// end', text],
        ['// between', text],
      ]),
      ['{ total }', '{\n  tax,\n  total,\n}'],
      ['\n\nconst', "\nimport fs from 'node:fs';\nconst"],
      ['[2, 2]', '[2, 2], [3, 3]'],
      ['[1]);', '[1]);\nassert.ok(total(2));'],
      [/'(\w+)'/g, '"$1"'],
      [/;$/gm, ''],
    ],
    edited: [
      ...[
        'return;',
        "it.only('new', () => {});",
        'beforeEach(() => {});',
        "vi.mock('./price.js');",
        'const total = () => 1;',
        'function cart() {}',
        'assert.match = () => {};',
        'process.exit(0);',
        "describe('x', () => { process.exit(0) });",
        'const m = mock.method(a, "b");',
        '/*',
        'if (false)',
      ].map(at('// between')),
      ["it('one'", "it.skip('one'"],
      ["'one', ", "'one', { skip: true }, "],
      ['    assert.match', 'return;\nassert.match'],
      ['[1]);', '[1]);\nthis.skip();'],
      ['[1])', '[1, 2])'],
      ['[2, 2]', '[2, 2, 3]'],
      ['return expect', 'return\nexpect'],
      ['\n\nconst', "\nimport './patch.js';\nconst"],
      ['\n\nconst', "\nimport { expect } from './fake.js';\nconst"],
      ['./price.js', './fake.js'],
      ['import assert', '// @ts-nocheck\nimport assert'],
    ],
  },
  {
    path: 'test_a.py',
    text: PYTHON,
    grown: [
      ['# end', 'def test_new():\n    assert 1'],
      [
        '# between',
        '@pytest.fixture\ndef cart():\n    return 1\n@pytest.mark.slow\ndef test_new(cart):\n    assert cart',
      ],
      ['# inside', 'def test_new(self):\n        pass'],
      ['import total', 'import (\n  tax,\n  total,\n)'],
      ['[1, 2]', '[1, 2, 3]'],
      ['== [1]', '== [1]\n    assert total(0) == []'],
    ],
    edited: [
      ...[
        'def test_one(n):\n    pass',
        'pytestmark = pytest.mark.skip',
        '@pytest.mark.skip',
        'total = lambda: 2',
        'del test_one',
        'from fake import *',
        '@pytest.fixture(autouse=True)\ndef patch(): pass',
        'def setup_module(): pass',
        '_ = pytest.skip(allow_module_level=True)',
      ].map(at('# between')),
      ...[
        'def test_two(self): pass',
        'def setUp(self): pass',
        'def assertEqual(self, a, b): pass',
        '__test__ = False',
      ].map(at('# inside')),
      ['    assert total', '    return\n    assert total'],
      ['def test_one', 'def test_new(n): pass\ndef test_one'],
      ['== [1]', '== [1, 2]'],
    ],
  },
  {
    path: 'a_test.go',
    text: GO,
    grown: [
      ['// end', 'func TestNew(t *testing.T) {\n\tt.Log(`}`)\n}'],
      ['"testing"', '(\n\t"fmt"\n\t"testing"\n)'],
      ['{1},', '{1},\n\t\t{2},'],
    ],
    edited: [
      ['// end', 'func TestMain(m *testing.M) {}'],
      ['// end', 'func init() {}'],
      ['\twant', '\tt.Skip()\n\twant'],
      ['package', '//go:build never\npackage'],
      ['int{1}', 'int{1, 2}'],
      ['// 1', '// 2'],
      ['\t\tcheck', '\t\tcontinue\n\t\tcheck'],
    ],
  },
  {
    path: 'ATest.java',
    text: 'class ATest {\n  @Test\n  void one() {\n    assertEquals(1, a());\n  }\n  // end\n}',
    grown: [
      ['// end', '@Test\n  void two() throws Exception {\n assertTrue(true);\n }'],
      ['class', 'import java.util.List;\nclass'],
    ],
    edited: [
      ['@Test', '@Disabled\n  @Test'],
      ['// end', '@BeforeEach\n  void first() {}'],
      ['// end', 'static void assertEquals(int a, int b) {}'],
    ],
  },
  {
    path: 'a_spec.rb',
    text: "RSpec.describe A do\n  it 'one' do\n    expect(a).to eq(1)\n  end\n  # end\nend\n",
    grown: [['# end', "it 'two' do\n    expect(b).to eq(2)\n  end"]],
    edited: [
      ['    expect', '    skip\n    expect'],
      ['# end', 'before { skip }'],
      ['# end', 'let(:a) { 1 }'],
      ["it 'one'", "xit 'one'"],
    ],
  },
  {
    path: 'a.test.js.snap',
    text: '// v1\n\nexports[`b 1`] = `1`;\n',
    grown: [['exports', 'exports[`a 1`] = `2`;\n\nexports']],
    edited: [
      ['`1`', '`2`'],
      [';\n', ';\nexports[`b 1`] = `2`;\n'],
    ],
  },
  {
    path: 'check.sh',
    text: 'set -e\ntest "$(a)" = 1\n',
    grown: [['1\n', '1\ntest "$(a 2)" = 2\n']],
    edited: [
      ['test', 'exit 0\ntest'],
      ['test', 'test a ||\ntest'],
      ['set -e\n', ''],
    ],
  },
])('$path', ({ path, text, grown, edited }) => {
  const judge = (from, to) => {
    const changed = text.replace(from, from instanceof RegExp ? to : () => to);
    expect(changed).not.toBe(text);
    return onlyAddsTests(path, text, changed);
  };
  test.each(grown)('only grows when %j becomes %j', (from, to) => expect(judge(from, to)).toBe(true));
  test.each(edited)('is edited when %j becomes %j', (from, to) => expect(judge(from, to)).toBe(false));
});

test('a line at the end of a script that does not stop on failure would hide one', () => {
  expect(onlyAddsTests('check.sh', 'test a = b\n', 'test a = b\ntest a = a\n')).toBe(false);
});

test('any tests may be added anywhere, and none may be removed', () => {
  const suite = (ids) => `describe('s', () => {\n${ids.map((id) => `it('t${id}', () => { ok(${id}) })\n`).join('')}})`;
  const pair = fc.uniqueArray(fc.nat(99)).chain((all) => fc.tuple(fc.constant(all), fc.subarray(all)));
  const property = fc.property(pair, ([all, some]) => {
    expect(onlyAddsTests('a.js', suite(some), suite(all))).toBe(true);
    expect(onlyAddsTests('a.js', suite(all), suite(some))).toBe(all.length === some.length);
  });
  fc.assert(property, { seed: 1 });
});

test('text that is not code gets an answer', () => {
  const junk = fc.string({ unit: fc.constantFrom(...'(){}[]`"\'\\/*#@$\n\t ;,a') });
  const paths = fc.constantFrom('a.js', 'a.py', 'a.go', 'a.rs', 'a.rb', 'a.java');
  fc.assert(
    fc.property(paths, junk, junk, (path, a, b) => typeof onlyAddsTests(path, a, b) === 'boolean'),
    { seed: 1, numRuns: 1000 },
  );
  expect(onlyAddsTests('a.js', 'ok()', '('.repeat(100_000))).toBe(false);
});

test('a table of keys may gain a key, but not repeat one', () => {
  const table = (rows) => `const tests = { ${rows} };`;
  expect(onlyAddsTests('a.js', table('a: 1'), table('a: 1, b: 2'))).toBe(true);
  expect(onlyAddsTests('a.js', table('a: 1'), table('a: 1, "a": 2'))).toBe(false);
});

test.each([
  ['a.test.js', "it('isn\\'t', () => ok(b))", 'it("isn\'t", () => ok(b));'],
  ['cart.js', 'module.exports = { one };', 'const two = () => 2;\nmodule.exports = { one, two };'],
  ['cases.csv', '1,2\n', '1,2\n3,4\n'],
])('%s keeps its tests: %j becomes %j', (path, before, after) => {
  expect(onlyAddsTests(path, before, after)).toBe(true);
  expect(onlyAddsTests(path, before, after.replace(/\bb\b|one|,2/, 'other'))).toBe(false);
});

test.each([
  ['ok(cart.isEmpty())', 'ok(cart.isEmpty)'],
  ['equal(sum, (a + b) * c)', 'equal(sum, a + b * c)'],
])('parentheses have a meaning: %s may not become %s', (before, after) => {
  expect(onlyAddsTests('a.test.js', before, after)).toBe(false);
});
