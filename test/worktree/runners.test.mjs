import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeProject, PLUGIN } from '../support/project.mjs';
import { startInWorktree } from './project.mjs';

const BIN = join(PLUGIN, 'node_modules/.bin');

test.for([
  ['node --test', 'node --test', 'const test = require("node:test");'],
  ['jest', `${BIN}/jest --no-watchman`, ''],
  ['vitest', `${BIN}/vitest run --globals`, ''],
])("%s in the checkout does not run the tests of another run's worktree", ([, command, prelude]) => {
  const project = makeProject({
    'package.json': '{ "name": "quiz" }\n',
    'test/quiz.test.js': `${prelude}\ntest("holds", () => {});\n`,
  });
  const line = `find the answer --until "${command}" --assurance light`;
  const other = startInWorktree(project, '--worktree', { line });
  expect(other.reply.toUser).toContain('already green');
  other.write('test/quiz.test.js', `${prelude}\ntest("breaks", () => { throw new Error("half done"); });\n`);
  project.start(line);
  expect(project.cli(['report']).stdout).toContain(': 1 of 1 test passes');
});
