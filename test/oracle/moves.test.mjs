import { expect, test } from 'vitest';
import { account } from './account.mjs';

const TEST = 'test/a.test.js';
const importing = (path, wanted = 1) =>
  `import { total } from '${path}';\nit('adds', () => assert(total(), ${wanted}));\n`;
const FILES = { 'src/price.ts': 'old\n', [TEST]: importing('../src/price.js') };
const MOVE = { 'src/price.ts': null, 'src/cart/index.ts': 'new\n' };

test('a test follows a module that moved, and the clean room runs the old tests on it', () => {
  const followed = importing('../src/cart');
  const { questioned, room } = account('vitest', FILES, { ...MOVE, [TEST]: `${followed}it('more', () => {});\n` });
  expect([questioned, room[TEST]]).toEqual([[], followed]);
});

test('in Python the names that a test patches follow too', () => {
  const using = (module) => `from ${module} import total\n\n\n@patch("${module}.RATE")\ndef test_a():\n    total()\n`;
  const files = { 'src/shop/price.py': 'old\n', 'tests/test_a.py': using('shop.price') };
  const edits = { 'src/shop/price.py': null, 'src/shop/sums.py': 'new\n', 'tests/test_a.py': using('shop.sums') };
  expect(account('pytest', files, edits)).toMatchObject({
    questioned: [],
    room: { 'tests/test_a.py': using('shop.sums') },
  });
});

test.each([
  ['to a copy, while the module stays', { 'src/copy.ts': 'new\n', [TEST]: importing('../src/copy.js') }],
  ['to a stand-in among the tests', { ...MOVE, 'test/fake.js': 'new\n', [TEST]: importing('./fake.js') }],
  [
    'to a copy, while another file of that name goes',
    { 'old/price.ts': null, 'src/copy.ts': 'new\n', [TEST]: importing('../src/copy.js') },
  ],
  ['and changes what it expects', { ...MOVE, [TEST]: importing('../src/cart', 2) }],
])('a test that turns %s needs consent', (_, edits) => {
  expect(account('vitest', { ...FILES, 'old/price.ts': 'older\n' }, edits).questioned).toEqual([TEST]);
});

test('an expected word does not follow a file of that name', () => {
  const expecting = (word) => importing('../src/price.js', `'the ${word} tier'`);
  const files = { ...FILES, 'src/gold.ts': 'perks\n', [TEST]: expecting('gold') };
  const edits = { 'src/gold.ts': null, 'src/silver.ts': 'perks\n', [TEST]: expecting('silver') };
  expect(account('vitest', files, edits).questioned).toEqual([TEST]);
});

test('a test follows a module into a package', () => {
  const using = (line) => `${line}\n\n\ndef test_a():\n    assert price.total()\n`;
  const moved = using('from shop import price');
  const edits = { 'price.py': null, 'shop/price.py': 'new\n', 'test_a.py': moved };
  expect(account('pytest', { 'price.py': 'old\n', 'test_a.py': using('import price') }, edits)).toMatchObject({
    questioned: [],
    room: { 'test_a.py': moved },
  });
});
