// The red twin and the canary, through the real hooks.

import { expect, test } from 'vitest';
import { summon } from '../review/readers.mjs';
import { makeProject } from '../support/project.mjs';
import { lacks } from '../support/tools.mjs';

const HEAD = "import test from 'node:test';\nimport assert from 'node:assert';\n";
const suite = (module, ...cases) => `${HEAD}import * as it from './${module}';\n${cases.join('\n')}\n`;
const LIMITS = "test('keeps a small number', () => assert.equal(it.clamp(3), 3));";
const CAPS = "test('caps at ten', () => assert.equal(it.clamp(12), 10));";
const FILES = {
  '.gitignore': 'local.txt\n',
  'clamp.mjs': 'export const clamp = (n) => n;\n',
  'clamp.test.mjs': suite('clamp.mjs', LIMITS),
  'slow.test.mjs': `${HEAD}import fs from 'node:fs';\ntest('slow', () => fs.appendFileSync(process.env.HOME + '/ran', 'x'));\n`,
};
const FIXED = 'export const clamp = (n) => Math.min(n, 10);\n';

function start(assurance = 'standard', files = FILES, check = '--until "node --test"') {
  const project = makeProject(files);
  const chat = project.converse();
  const { toAgent } = chat.type('loop', `cap it at ten ${check} --assurance ${assurance}`);
  return { project, chat, briefing: toAgent };
}

test('on a green suite, the tests that failed before are named, and only their files run again', () => {
  const { project, chat, briefing } = start();
  expect(briefing).toContain('add a test that fails without your change');
  project.write('clamp.mjs', FIXED);
  project.write('clamp.test.mjs', suite('clamp.mjs', LIMITS, CAPS, "test.skip('rounds', () => {});"));
  project.write('floor.mjs', 'export const floor = 0;\n');
  project.write('floor.test.mjs', suite('floor.mjs', "test('starts at zero', () => assert.equal(it.floor, 0));"));
  chat.stop();
  const reviewer = summon(chat);
  reviewer.answer();
  const { toUser } = chat.stop();
  expect(toUser).toMatch(/^✔ .* done in 2 passes$/m);
  for (const text of [reviewer.brief, toUser]) {
    expect(text).toContain('1 test failed an assertion without the change: "caps at ten"');
    expect(text).toContain(
      '1 test did not load without the change, which shows only that the new code exists: "starts at zero"',
    );
    expect(text).toContain('1 new test is skipped: "rounds"');
  }
  expect(toUser).toContain('4 of 4 tests pass, 1 skipped; a clean copy passed 2 with the original tests, and 3 with');
  expect(project.status().proof.failedBefore).toEqual(['caps at ten', 'starts at zero']);
  // At the start, at the stop and in the confirmation.
  expect(project.read('../home/ran')).toBe('xxx');
});

test('a test that always passed proves nothing: the agent is asked, then the reviewer, and the headline says so', () => {
  const { project, chat } = start();
  project.write('clamp.mjs', FIXED);
  project.write('clamp.test.mjs', suite('clamp.mjs', LIMITS, "test('caps', () => assert.ok(it.clamp(12)));"));
  expect(chat.stop().toAgent).toContain('the tests pass on the original code too');
  chat.stop();
  summon(chat).answer({ rulings: [{ id: 'D1', ok: true, why: 'no test can tell' }] });
  expect(chat.stop().toUser).toMatch(/^✔ .* · no test fails without the change$/m);
  expect(project.status().proof.failedBefore).toEqual([]);
});

test('a new test that passes only beside an ignored file is no proof', () => {
  const { project, chat } = start('light');
  project.write('local.txt', '');
  project.write('clamp.mjs', FIXED);
  project.write(
    'local.test.mjs',
    `${HEAD}import fs from 'node:fs';\ntest('reads', () => void fs.readFileSync('local.txt'));\n`,
  );
  expect(chat.stop().toAgent).toContain('not in a clean copy with the new tests: 1 of 3 tests fails: "reads"');
  expect(project.status().proof.failedBefore).toEqual([]);
});

test('a red base names the tests that it cured', () => {
  const { project, chat } = start('light', { ...FILES, 'clamp.test.mjs': suite('clamp.mjs', LIMITS, CAPS) });
  project.write('clamp.mjs', FIXED);
  expect(chat.stop().toUser).toContain('1 test failed an assertion without the change: "caps at ten"');
  expect(project.status().proof.tests).toEqual([{ file: 'clamp.test.mjs', name: 'caps at ten', how: 'assertion' }]);
});

test('a check that runs another copy of the code does not pass for this one', () => {
  const project = makeProject({ 'clamp.mjs': FIXED, 'state.txt': 'open\n' });
  project.write('../elsewhere/clamp.mjs', FIXED);
  const chat = project.start(
    `close it --until "grep -q closed state.txt" --until "node ${project.scratch}/elsewhere/clamp.mjs"`,
  );
  project.write('state.txt', 'closed\n');
  project.write('clamp.mjs', 'throw new Error();\n');
  expect(chat.stop().toUser).toContain('with a syntax error in clamp.mjs, every check still passes');
  expect(project.verdict()).toEqual(['waiting', 'change_unread']);
});

test.skipIf(lacks('go'))('a row that does not compile on the original code is proof', () => {
  const suite = (rows) =>
    `package a\n\nimport "testing"\n\nfunc TestA(t *testing.T) {\n\tfor _, n := range []int{\n${rows}\t} {\n\t\tif n != 1 {\n\t\t\tt.Fail()\n\t\t}\n\t}\n}\n`;
  const project = makeProject({ 'go.mod': 'module a\n', 'a.go': 'package a\n', 'a_test.go': suite('\t\t1,\n') });
  const chat = project.start('add One');
  project.write('a.go', 'package a\n\nfunc One() int { return 1 }\n');
  project.write('a_test.go', suite('\t\t1,\n\t\tOne(),\n'));
  chat.stop();
  expect([project.verdict(), project.status().proof.checks]).toEqual([
    ['waiting', 'confirmation_needed'],
    ['go test ./...'],
  ]);
});
