import { expect, test } from 'vitest';
import { openFixture } from './fixtures.mjs';

const MOODY = `import { existsSync } from 'node:fs';
import test from 'node:test';

test('waits for the clock', () => {
  if (existsSync(process.env.HOME + '/unlucky')) throw new Error('too late');
});
`;

/** A fixed project whose check has failed once, by bad luck. */
function failByChance() {
  const project = openFixture('node', { 'test/moody.test.js': MOODY });
  const chat = project.start('fix it --until "node --test"');
  project.fix();
  project.write('../home/unlucky', '');
  chat.stop();
  project.sh('rm ../home/unlucky');
  return [project, chat];
}

test('a failure and then a pass on one tree is flaky, also after an unrelated file is touched', () => {
  const [project, chat] = failByChance();
  expect(chat.stop().toAgent).toContain('is flaky');
  project.write('NOTES.md', 'tried again\n');
  project.write('src/unused.js', 'export {};\n');
  chat.stop();
  const { toUser } = chat.stop();
  expect(project.verdict()).toEqual(['waiting', 'criterion_flaky']);
  expect(toUser).toContain('waits for the clock');
  expect(chat.type('accept', 'flaky').toUser).toContain('node --test was flaky: at pass 1');
  expect(project.verdict()).toEqual(['done']);
});

test('a change to the code clears a flake, which stays in the summary', () => {
  const [project, chat] = failByChance();
  chat.stop();
  project.append('src/format.js', 'export const free = money(0);\n');
  expect(chat.stop().toUser).toMatch(/done in 3 passes.*was flaky: at pass 1.*waits for the clock/s);
});

test('touching a document between the failure and the pass hides nothing', () => {
  const [project, chat] = failByChance();
  project.write('README.md', 'tried again\n');
  chat.stop();
  expect(project.verdict()).toEqual(['running', 'criterion_flaky']);
});

test('a failure that a new file cures is not flaky', () => {
  const project = openFixture('node');
  const chat = project.start('fix it --until "node --test"');
  project.write('src/price.js', "export { total } from './total.js';\n");
  chat.stop();
  project.sh('git show HEAD:src/price.js > src/total.js');
  project.replace('src/total.js', 'sum - percentOff', '(sum * (100 - percentOff)) / 100');
  expect(chat.stop().toUser).toContain('done in 2 passes');
});

test('a failure that an install cures is not flaky', () => {
  const project = openFixture('make', {
    '.gitignore': 'node_modules\npackage-lock.json\n',
    'package.json': '{ "dependencies": { "tax": "file:tax" } }\n',
    'tax/package.json': '{ "name": "tax", "version": "1.0.0" }\n',
  });
  const chat = project.start('fix it --until "test -d node_modules/tax && sh tools/compare.sh"');
  project.fix();
  expect(chat.stop().toAgent).toBeDefined();
  project.sh('npm install --silent --offline --no-audit');
  expect(chat.stop().toUser).toContain('done in 2 passes');
});

test('a pass that an edited package explains is reported as that', () => {
  const project = openFixture('script');
  const chat = project.start('fix it --until "node test.js"');
  project.write('node_modules/same/index.js', 'module.exports = () => {};\n');
  chat.stop();
  expect(project.verdict()).toEqual(['running', 'dependency_edited']);
});
