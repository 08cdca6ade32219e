export const BUG = 'cents - percentOff';
export const FIX = 'Math.round((cents * (100 - percentOff)) / 100)';

export const FILES = {
  '.gitignore': '.env\n',
  'price.mjs': `export const total = (cents, percentOff = 0) => ${BUG};\n`,
  'price.test.mjs': `import assert from 'node:assert';
import test from 'node:test';
import { total } from './price.mjs';

test('keeps the full price', () => assert.equal(total(2000), 2000));
test('takes the discount off', () => assert.equal(total(2000, 10), 1800));
`,
};
