// Doubts, consent in advance and the question, through the real hooks.
import { expect, test } from 'vitest';
import { makeProject } from '../support/project.mjs';
import { defect, summon } from './readers.mjs';

const testOf = (name, total) =>
  `import assert from 'node:assert';\nimport test from 'node:test';\nimport { fee } from '../fee.mjs';\n\ntest('${name}', () => assert.equal(fee(), ${total}));\n`;

/** A green base, and work that changes what each of its tests expects. */
function raiseFee(flags, names = ['a']) {
  const tests = (total) => names.map((name) => [`test/${name}.test.mjs`, testOf(name, total)]);
  const project = makeProject({ 'fee.mjs': 'export const fee = () => 1;\n', ...Object.fromEntries(tests(1)) });
  const chat = project.start(`Raise the fee to 2, and update the tests. --until "node --test" ${flags}`);
  for (const [path, text] of [['fee.mjs', 'export const fee = () => 2;\n'], ...tests(2)]) project.write(path, text);
  return { project, chat };
}

test('an edit that the goal orders is cleared in one review, and listed with those words and the open points', () => {
  const { project, chat } = raiseFee('--assurance standard');
  expect(chat.stop().toAgent).toContain('review round 1');
  const { brief, answer } = summon(chat);
  expect(brief).toMatch(/D1: test\/a\.test\.mjs.*\n`+\ndiff --git[^`]*\n\+test\('a'/);
  answer({
    rulings: [{ id: 'D1', ok: true, why: 'the fee is 2 now', words: 'Update the tests' }],
    findings: [defect('Should old orders pay it?', { kind: 'question', scenario: 'they pay 2' })],
  });
  expect(chat.stop().toUser).toMatch(/done in 2 passes.*test\/a\.test\.mjs, on your words "Update the tests"/s);
  expect(project.cli(['report']).stdout).toMatch(/To decide: open point .*old orders pay it\? For now: they pay 2/);
});

test('what is not cleared comes as one grouped question, with the diffs in a file and a line for each group', () => {
  const { project, chat } = raiseFee('--assurance standard', [...'abcde']);
  project.write('test/e.test.mjs', testOf('e', 2).replace(/^test.*/m, "test('other', () => assert.ok(true));"));
  chat.stop();
  const { brief, answer } = summon(chat);
  const id = /(D\d): test\/a/.exec(brief)[1];
  answer({ rulings: [{ id, ok: true, why: 'fine', words: 'weaken the tests' }] });
  const { toUser } = chat.stop();
  expect(toUser).toMatch(/Lost tests \(1 file\):.*accept lost-tests\nChanged tests.* \(4 files\):.*accept test-edits/s);
  expect(toUser).toContain('"weaken the tests" is no phrase of yours');
  expect(project.read(/with their diffs: (.*)/.exec(toUser)[1])).toContain("+test('d', () => assert.equal(fee(), 2));");
  expect(chat.type('accept', 'test-edits').toUser).toMatch(/not done.*test_vanished/s);
  expect(chat.type('accept', 'lost-tests').toUser).toContain('done in 2 passes');
});

test('paths and globs are accepted in advance, and a misspelt one is not', () => {
  const { chat } = raiseFee('--assurance light', ['a', 'b']);
  expect(chat.type('accept', 'test/a.test.mjs test/c.test.mjs').toUser).toContain('nothing named "test/c.test.mjs"');
  chat.type('accept', 'test/a.test.mjs, "b.*" as agreed');
  expect(chat.stop().toUser).toContain('[confirmation_needed]');
  expect(chat.type('accept', 'goal').toUser).toContain('any edit to b.* ("as agreed"), which covered test/b.test.mjs');
});
