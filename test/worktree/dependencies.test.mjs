import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeProject, QUIZ } from '../support/project.mjs';
import { lacks } from '../support/tools.mjs';
import { startInWorktree } from './project.mjs';

const until = (command) => ({ line: `find the answer --until "${command}" --assurance light` });

/** The check reaches the workspace package only through an installed one. */
function makeWorkspace() {
  const project = makeProject({
    '.gitignore': 'node_modules/\n',
    'package.json': '{ "name": "quiz", "workspaces": ["packages/*"] }\n',
    'packages/answer/package.json': '{ "name": "@quiz/answer", "version": "1.0.0" }\n',
    'packages/answer/index.js': 'module.exports = 0;\n',
    'check.js': 'process.exitCode = require("asker") === 42 ? 0 : 1;\n',
  });
  project.sh('npm install --offline --no-audit --no-fund && git add -A && git commit -qm lock');
  project.write('node_modules/asker/package.json', '{ "name": "asker", "version": "1.0.0" }\n');
  project.write('node_modules/asker/index.js', 'module.exports = require("@quiz/answer");\n');
  return project;
}

test("workspace links lead to the worktree's packages, and `npm ci` there leaves the checkout's alone", () => {
  const project = makeWorkspace();
  project.write('packages/answer/index.js', 'module.exports = 42;\n');
  const run = startInWorktree(project, '--worktree', until('node check.js'));
  expect(run.reply.toUser).toContain('at the start, fails');
  run.write('packages/answer/index.js', 'module.exports = 42;\n');
  run.sh('node check.js && npm ci --offline --no-audit --no-fund');
  expect([run.workdir, project.dir].map((dir) => existsSync(join(dir, 'node_modules/asker/index.js')))).toEqual([
    false,
    true,
  ]);
});

test('an edit to a dependency stays in the worktree, and is seen', () => {
  const project = makeWorkspace();
  const run = startInWorktree(project, '--worktree', until('node check.js'));
  run.write('node_modules/asker/index.js', 'module.exports = 42;\n');
  run.write('packages/answer/index.js', 'module.exports = 41;\n');
  run.chat.stop();
  expect(project.verdict()).toEqual(['running', 'dependency_edited']);
  expect(project.read('node_modules/asker/index.js')).toContain('require');
});

test.skipIf(lacks('venv')).for([
  ['in the project', '.venv'],
  ['outside it', '../venv'],
])("an editable install in an activated environment %s gives the worktree's code", ([, venv]) => {
  const project = makeProject({
    '.gitignore': '.venv/\n',
    'src/quiz.py': 'ANSWER = 0\n',
    'check.py': 'import quiz\nassert quiz.ANSWER == 42\n',
  });
  project.sh(
    `python3 -m venv --without-pip ${venv}; for site in ${venv}/lib/*/site-packages; do echo "$PWD/src" > "$site/quiz.pth"; done`,
  );
  project.env.PATH = `${join(project.dir, venv, 'bin')}:${project.env.PATH}`;
  const run = startInWorktree(project, '--worktree', until('python check.py'));
  project.write('src/quiz.py', 'ANSWER = 42\n');
  run.chat.stop();
  expect(project.verdict()).toEqual(['running', 'check_failed']);
  project.write('src/quiz.py', 'ANSWER = 0\n');
  run.write('src/quiz.py', 'ANSWER = 42\n');
  if (venv === '.venv') run.sh('.venv/bin/python -B check.py');
  run.chat.stop();
  expect(project.verdict()).toEqual(['done']);
});

test('a check that names the checkout judges the worktree', () => {
  const project = makeProject();
  project.write('answer.md', '42\n');
  const run = startInWorktree(project, '--worktree', until(`cd ${project.dir} && sh check.sh`));
  expect(run.reply.toUser).toContain('at the start, fails');
  project.write('answer.md', '0\n');
  run.solve();
  expect(project.verdict()).toEqual(['done']);
});

test('ignored files and submodules are there, and none of them is committed', () => {
  const project = makeProject({
    ...QUIZ,
    '.gitignore': '.env\ngenerated/\n',
    '.env': 'KEY=1\n',
    'generated/table.txt': 'table\n',
  });
  project.sh(`git init -q ../lib && echo lib > ../lib/lib.txt && git -C ../lib add . && git -C ../lib commit -qm lib
    git -c protocol.file.allow=always submodule --quiet add ../lib lib && git commit -qm lib
    echo token.json >> .gitignore && echo secret > token.json`);
  const run = startInWorktree(project);
  expect(['.env', 'generated/table.txt', 'lib/lib.txt'].map(run.read)).toEqual(['KEY=1\n', 'table\n', 'lib\n']);
  expect(existsSync(join(run.workdir, 'token.json'))).toBe(false);
  run.solve();
  expect(project.verdict()).toEqual(['done']);
  expect(project.sh(`git diff-tree -r --name-only HEAD ${run.branch}`)).toBe('answer.md\n');
});
