import { expect, test } from 'vitest';
import { makeProject } from '../support/project.mjs';

const suite = (...lines) =>
  ["import assert from 'node:assert';", "import test from 'node:test';", "import { n } from './n.mjs';", ...lines].join(
    '\n',
  );

test('a failure that the first one hid at the start is found on the base, and can be set aside too', () => {
  const project = makeProject({
    'n.mjs': 'export const n = 1;\n',
    'a.test.mjs': suite("test('is two', () => assert.equal(n, 2));", "test('legacy', () => assert.fail());"),
    'b.test.mjs': suite("test('is a number', () => assert.ok(n));", "test('ancient', () => assert.fail());"),
  });
  const chat = project.start(
    'make it two --assurance light --until "node --test a.test.mjs && node --test b.test.mjs"',
  );
  project.write('n.mjs', 'export const n = 2;\n');
  chat.type('accept', 'legacy');
  expect(chat.stop().toAgent).toContain('Already failing at the start: "ancient"');
  chat.type('accept', 'ancient');
  chat.stop();
  expect(project.verdict()).toEqual(['done']);
});

test('a step that cannot be made to run keeps the run from being done, until it is a check of its own', () => {
  const project = makeProject({
    'n.txt': '1\n',
    'tap.sh': `printf 'TAP version 13\\n1..2\\nnot ok 1 - legacy\\n'; grep -q 2 n.txt || printf 'not '; echo 'ok 2 - is two'; exit 1\n`,
  });
  const chat = project.start('make it two --assurance light --until "sh tap.sh && test -s n.txt"');
  project.write('n.txt', '2\n');
  chat.type('accept', 'legacy');
  expect(chat.stop().toUser).toMatch(/`test -s n.txt` may not have run.*resume --until/s);
  expect(project.verdict()).toEqual(['waiting', 'steps_unrun']);
  chat.type('resume', '--until "sh tap.sh" --until "test -s n.txt"');
  chat.stop();
  expect(project.verdict()).toEqual(['done']);
});
