// A small project with one bug, and the steps that the tests take in it.
import { edit } from './harness/index.mjs';

export const FAILING_TEST = 'takes the discount off';
export const LOOP = 'loop fix the discount bug --until "npm test" --assurance light';

export const files = {
  'package.json': { name: 'shop', type: 'module', scripts: { test: 'node --test' } },
  '.gitignore': '.env\n',
  'src/price.js': 'export function total(price, discount = 0) {\n  return price + discount;\n}\n',
  'test/price.test.js': `import assert from 'node:assert';
import test from 'node:test';
import { total } from '../src/price.js';

test('keeps the full price', () => assert.equal(total(10), 10));
test('${FAILING_TEST}', () => assert.equal(total(10, 3), 7));
`,
};

export const fix = edit('src/price.js', '  return price + discount;', '  return price - discount;');
