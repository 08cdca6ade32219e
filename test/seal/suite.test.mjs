import { expect, test } from 'vitest';
import { FILES, seal, WORK } from './shop.mjs';

const OLD = `import assert from 'node:assert';
import test from 'node:test';
import { total } from '../src/price.js';
test('is free at full discount', () => assert.equal(total(100, 100), 0));
`;
const BROKEN = { ...WORK, 'src/price.js': WORK['src/price.js'].replace('- percentOff', '- (percentOff % 100)') };

test("a plan's work may not break the project's suite, and a failure from the start holds nothing up", () => {
  const files = { ...FILES, 'test/old.test.js': `${OLD}test('ancient', () => assert.fail());\n` };
  const { project, chat, started } = seal(BROKEN, { files });
  expect(started.toUser).toContain('Suite: npm test');
  expect(chat.stop().toAgent).toMatch(/npm test: .*\n.*✗ is free at full discount/);

  project.write('src/price.js', WORK['src/price.js']);
  chat.stop();
  expect(project.verdict()).toEqual(['waiting', 'confirmation_needed']);
  expect(chat.type('accept', 'AC-5').toUser).toMatch(/npm test did not pass at the start.*only a new failure counts/);
});

test('a suite in which nothing passed at the start does not count, and the report says so', () => {
  const files = { ...FILES, 'package.json': FILES['package.json'].replace('node --test', 'exit 1') };
  const { chat } = seal(WORK, { files });
  chat.stop();
  expect(chat.type('accept', 'AC-5').toUser).toMatch(/done.*npm test did not pass at the start.*it does not count/s);
});
