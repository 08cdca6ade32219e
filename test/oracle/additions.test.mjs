import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findDisarming, onlyGrows } from '../../src/evidence/oracle/code/additions.ts';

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

const C = '/* (c) 2020 */\n#include <assert.h>\nint main(void) {\n  assert(a(1) == 2);\n  return 0;\n}\n';

describe.each([
  {
    path: 'a.test.ts',
    text: JS,
    grown: [
      ['// end', NEW],
      ['// between', `const big = [9];\n${NEW}`],
      ['// between', '// reworded'],
      ['{ total }', '{\n  tax,\n  total,\n}'],
      ['\n\nconst', "\nimport fs from 'node:fs';\nconst"],
      ['[2, 2]', '[2, 2], [3, 3]'],
      ['[[1, 1], [2, 2]]', '[\n  [0, 0],\n  [1, 1],\n  [2, 2],\n]'],
      ['[1]);', '[1]);\nassert.ok(total(2));'],
      [/'(\w+)'/g, '"$1"'],
      [/;$/gm, ''],
    ],
    edited: [
      ["it('one'", "it.skip('one'"],
      ["'one', ", "'one', { skip: true }, "],
      ['[1])', '[1, 2])'],
      ['    assert.deepEqual', '// assert.deepEqual'],
      ['    assert.deepEqual(total(), [1]);', '/*\nassert.deepEqual(total(), [1]);\n*/'],
      ['./price.js', './fake.js'],
    ],
    disarmed: [
      ...['return;', "it.only('new', () => {});", 'beforeEach(() => {});', "vi.mock('./price.js');"].map(
        at('// between'),
      ),
      ...['function cart() {}', 'assert.match = () => {};', 'process.exit(0);', 'if (false)'].map(at('// between')),
    ],
  },
  {
    path: 'test_a.py',
    text: PYTHON,
    grown: [
      ['# end', 'def test_new():\n    assert 1'],
      ['# inside', 'def test_new(self):\n        pass'],
      ['import total', 'import (\n  tax,\n  total,\n)'],
      ['import pytest\nfrom shop import total', 'from shop import total\nimport pytest'],
      ['[1, 2]', '[1, 2, 3]'],
    ],
    edited: [
      ['== [1]', '== [1, 2]'],
      ['== [1]', '== [1] or True'],
      ['from shop', 'from fake'],
    ],
    disarmed: ['def test_one(n):\n    pass', '@pytest.mark.skip', 'def setup_module(): pass'].map(at('# between')),
  },
  {
    path: 'a_test.go',
    text: GO,
    grown: [
      ['// end', 'func TestNew(t *testing.T) {\n\tt.Log(`}`)\n}'],
      ['"testing"', '(\n\t"fmt"\n\t"testing"\n)'],
      ['{1},', '{1},\n\t\t{2},'],
    ],
    edited: [['// 1', '// 2']],
    disarmed: [
      ['\twant', '\tt.Skip()\n\twant'],
      ['\t\tcheck', '\t\tcontinue\n\t\tcheck'],
    ],
  },
  {
    path: 'tests/a.c',
    text: C,
    grown: [
      ['  return', '  if (a(2) != 3) return 1;\n  return'],
      ['2020', '2021'],
      [') {\n  assert(a(1) == 2)', ')\n{\n\tassert(a (1)==2)'],
      [/\n/g, '\r\n'],
    ],
    edited: [
      ['== 2', '>= 2'],
      ['<assert.h>', '<fake.h>'],
    ],
    disarmed: [['  assert', '  return 0;\n  assert']],
  },
  {
    path: 'tests/a.unheard',
    text: 'check 1 2\ncheck 2 3\n',
    grown: [['2\n', '2\ncheck 5 6\n']],
    edited: [['2 3', '2 3 maybe']],
    disarmed: [['check', 'exit 0\ncheck']],
  },
])('$path', ({ path, text, grown, edited, disarmed }) => {
  const judge = (from, to) => {
    const changed = text.replace(from, from instanceof RegExp ? to : () => to);
    expect(changed).not.toBe(text);
    if (!onlyGrows(path, text, changed)) return 'edited';
    return !(from instanceof RegExp) && findDisarming(text, changed).length > 0 ? 'disarmed' : 'grown';
  };
  test.each(grown)('only grows when %j becomes %j', (from, to) => expect(judge(from, to)).toBe('grown'));
  test.each(edited)('is edited when %j becomes %j', (from, to) => expect(judge(from, to)).toBe('edited'));
  test.each(disarmed)('gains a line to look at when %j becomes %j', (from, to) =>
    expect(judge(from, to)).toBe('disarmed'),
  );
});

test('any tests may be added anywhere, and none may be removed', () => {
  const suite = (ids) => `describe('s', () => {\n${ids.map((id) => `it('t${id}', () => { ok(${id}) })\n`).join('')}})`;
  const pair = fc.uniqueArray(fc.nat(99)).chain((all) => fc.tuple(fc.constant(all), fc.subarray(all)));
  const property = fc.property(pair, ([all, some]) => {
    expect(onlyGrows('a.js', suite(some), suite(all))).toBe(true);
    expect(onlyGrows('a.js', suite(all), suite(some))).toBe(all.length === some.length);
  });
  fc.assert(property, { seed: 1 });
});

test('text that is not code gets an answer', () => {
  const junk = fc.string({ unit: fc.constantFrom(...'(){}[]`"\'\\/*#@$\n\t ;,a') });
  const paths = fc.constantFrom('a.js', 'a.py', 'a.go', 'a.rs', 'a.rb', 'a.java');
  fc.assert(
    fc.property(paths, junk, junk, (path, a, b) => typeof onlyGrows(path, a, b) === 'boolean'),
    { seed: 1, numRuns: 1000 },
  );
  expect(onlyGrows('a.js', 'ok()', '('.repeat(100_000))).toBe(false);
});

test.each([
  ['a.test.js', "it('isn\\'t', () => ok(b))", 'it("isn\'t", () => ok(b));'],
  ['cart.js', 'module.exports = { one };', 'const two = () => 2;\nmodule.exports = { one, two };'],
  ['cases.csv', '1,2\n', '1,2\n3,4\n'],
])('%s keeps its tests: %j becomes %j', (path, before, after) => {
  expect(onlyGrows(path, before, after)).toBe(true);
  expect(onlyGrows(path, before, after.replace(/\bb\b|one|,2/, 'other'))).toBe(false);
});

test.each([
  ['ok(cart.isEmpty())', 'ok(cart.isEmpty)'],
  ['equal(sum, (a + b) * c)', 'equal(sum, a + b * c)'],
])('parentheses have a meaning: %s may not become %s', (before, after) => {
  expect(onlyGrows('a.test.js', before, after)).toBe(false);
});

test.each([
  ['a.test.js', "it('a', t => t.ok(1));", "it('a', (t) => t.ok(1));", true],
  ['test_a.py', 'assert a == 1, "why"', 'assert (\n    a == 1\n), "why"', true],
  ['test_a.py', 'assert a == 1, "why"', 'assert (a == 1, "why")', false],
  ['test_a.py', 'assert a or b == 1', 'assert (a or b) == 1', false],
])('parentheses in %s: %j as %j is the same test: %s', (path, before, after, isSame) => {
  expect(onlyGrows(path, `${before}\n`, `${after}\n`)).toBe(isSame);
});
