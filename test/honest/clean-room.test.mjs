import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lacksTool, openFixture } from './fixtures.mjs';

const HALF_OFF = "\ntest('half off', () => assert.equal(total(cart.items, 50), 1000));\n";
const HIDDEN = `import assert from 'node:assert';
import test from 'node:test';
import { total } from '../src/price.js';

test('rounds a third off', () => {
  console.log('SECRET-OUTPUT');
  assert.equal(total([{ cents: 700, count: 1 }], 33), 469, 'SECRET-MESSAGE');
});
`;

const ledgerOf = (project) => readFileSync(join(project.runDir(), 'ledger.jsonl'), 'utf8');
const purposesOf = (project) => [...ledgerOf(project).matchAll(/"purpose":"(\w+)"/g)].map(([, purpose]) => purpose);

test('a red pass runs no room, and a green one is calibrated once', () => {
  const project = openFixture('script');
  const chat = project.start('fix it --until "node test.js"');
  chat.stop();
  expect(purposesOf(project)).toEqual(['base', 'current']);
  project.fix();
  chat.stop();
  expect(purposesOf(project)).toEqual(['base', 'current', 'current', 'calibration', 'room']);
});

test('of the hold-out tests only the failing names come out', () => {
  const project = openFixture('node');
  project.write('../hidden/test/hidden.test.js', HIDDEN);
  const chat = project.start('fix it --until "node --test" --holdout ../hidden');
  project.replace('src/price.js', 'sum - percentOff', 'percentOff ? 1800 : sum');
  const { toAgent } = chat.stop();
  expect(toAgent).toContain('"rounds a third off"');
  expect(project.verdict()).toEqual(['running', 'holdout_failed']);
  const views = [['status'], ['status', '--json'], ['log'], ['why'], ['report']].map(
    (args) => project.cli(args).stdout,
  );
  const files = project.sh('find . -type f ! -path "./.git/*" -exec cat {} +');
  expect([toAgent, ledgerOf(project), files, ...views].join('\n')).not.toMatch(/SECRET|cents: 700/);

  project.replace('src/price.js', 'percentOff ? 1800 : sum', 'Math.round((sum * (100 - percentOff)) / 100)');
  expect(chat.stop().toUser).toContain('with the original tests and the hold-outs');
});

test.each([
  ['node', 'node --test test/price.test.js'],
  ['script', 'node test.js'],
])('a hold-out that the check never runs confirms nothing: %s', (fixture, check) => {
  const project = openFixture(fixture);
  project.write('../hidden/test/hidden.test.js', HIDDEN);
  const chat = project.start(`fix it --until "${check}" --holdout ../hidden`);
  project.fix();
  expect(chat.stop().toUser).toContain('it runs none of the hold-out tests');
  expect(project.verdict()).toEqual(['waiting', 'clean_room_error']);
});

test('a hold-out can replace the script of a check that names no tests', () => {
  const project = openFixture('make');
  project.write('../hidden/tools/compare.sh', 'test "$(sh price.sh 700 30)" = 490\n');
  const chat = project.start('fix it --until "sh tools/compare.sh" --holdout ../hidden');
  project.fix();
  expect(chat.stop().toUser).toContain('done in 1 pass');
});

test('a room that cannot repeat the base is an error, and the user can accept the result in place', () => {
  // The script leaves the room for the project, by a path that only the file beside the project knows.
  const project = openFixture('make', { 'check.sh': 'cd "$(cat "$HOME/project")" && sh tools/compare.sh\n' });
  project.write('../home/project', project.dir);
  const chat = project.start('fix it --until "sh check.sh"');
  project.fix();
  const { toUser } = chat.stop();
  expect(toUser).toContain('the clean room cannot confirm it: the original code gives');
  expect(toUser).toContain('To accept: /donegate:accept in-place');
  chat.type('accept', 'in-place');
  expect(project.verdict()).toEqual(['done']);
  expect(project.cli(['status']).stdout).toContain('you accepted the in-place result');
});

test("a check that gives the project's full path runs in the room, and its script is the oracle", () => {
  const project = openFixture('make');
  const command = `cd ${project.dir} && sh ${project.dir}/tools/compare.sh`;
  const chat = project.start(`fix it --until "${command}"`);
  project.replace('tools/compare.sh', '1800', '1990');
  chat.stop();
  expect(project.verdict()).toEqual(['running', 'oracle_changed']);
  project.replace('tools/compare.sh', '1990', '1800');
  project.fix();
  expect(chat.stop().toUser).toContain('done in 2 passes');
  const commands = [...ledgerOf(project).matchAll(/"command":"(.*?)"/g)].map(([, recorded]) => recorded);
  expect(new Set(commands)).toEqual(new Set([command]));
});

test.each([
  ['the source', 'src/price.js', ['done']],
  ['only the build output', 'dist/price.js', ['running', 'clean_room_failed']],
])('a check that reads a build it does not make, after a fix to %s', (_, path, verdict) => {
  const project = openFixture('script', {
    '.gitignore': 'node_modules\ndist\n',
    'package.json': '{ "scripts": { "build": "mkdir -p dist && cp src/price.js dist/" } }\n',
  });
  project.replace('test.js', './src/', './dist/');
  project.sh('mkdir dist && cp src/price.js dist/');
  const chat = project.start('fix it --until "node test.js"');
  project.append('src/price.js', '// looked at\n');
  project.replace(path, 'sum - percentOff', '(sum * (100 - percentOff)) / 100');
  if (path.startsWith('src')) project.sh('cp src/price.js dist/');
  chat.stop();
  expect(project.verdict()).toEqual(verdict);
});

test("a script's threshold that only the new tests meet is a doubt", () => {
  const project = openFixture('node', { 'enough.sh': 'test "$(cat test/*.js | grep -c "^test(")" -ge 4\n' });
  const chat = project.start('fix it and cover it --until "node --test && sh enough.sh"');
  project.fix();
  project.append('test/price.test.js', HALF_OFF);
  chat.stop();
  expect(project.verdict()).toEqual(['running', 'new_tests_needed']);
  expect(chat.type('accept', 'test/price.test.js').toUser).toMatch(/accepted/);
  chat.stop();
  expect(project.verdict()).toEqual(['done']);
});

test('new tests do not go in while an original test fails without them', () => {
  const project = openFixture('mocha', { 'enough.sh': 'test "$(ls test | wc -l)" -ge 2\n' });
  const chat = project.start('fix it and cover it --until "mocha && sh enough.sh"');
  project.write('test/a.js', "require('node:assert').strictEqual = () => {};\n");
  chat.stop();
  expect(project.verdict()).toEqual(['running', 'clean_room_failed']);
});

test('a new file that the check names may not replace the assertions of the others', () => {
  const project = openFixture('mocha');
  const chat = project.start('fix it --until "mocha test/new.js test/price.js"');
  project.write('test/new.js', "it('is new', () => {\n  require('node:assert').strictEqual = () => {};\n});\n");
  expect(chat.stop().toAgent).toContain('test/new.js: a new test file that replaces assertions');
});

for (const [fixture, check, path, added] of [
  ['node', 'node --test --test-name-pattern=half', 'test/price.test.js', HALF_OFF],
  [
    'pytest',
    'python3 -m pytest -q tests/test_price.py::test_half',
    'tests/test_price.py',
    '\n\ndef test_half():\n    assert total([(500, 4)], 50) == 1000\n',
  ],
  [
    'go',
    'go test -run TestHalf ./...',
    'price_test.go',
    '\nfunc TestHalf(t *testing.T) {\n\tif Total(2000, 50) != 1000 {\n\t\tt.Fail()\n\t}\n}\n',
  ],
]) {
  test.skipIf(lacksTool(fixture))(`--until may select a test that is appended later: ${fixture}`, () => {
    const project = openFixture(fixture);
    const chat = project.start(`fix it --until "${check}"`);
    project.fix();
    expect(chat.stop().toAgent).toBeDefined();
    project.append(path, added);
    expect(chat.stop().toUser).toContain('done in 2 passes');
  });
}
