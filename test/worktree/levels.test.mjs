import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeProject, QUIZ, UNTIL_QUIZ } from '../support/project.mjs';
import { startInWorktree } from './project.mjs';

const REPORT = '.donegate/find-answer/report.md';
const ruleOf = ({ denial }) => /\((\w+)\)/.exec(denial ?? '')?.[1];

test.for(['claude', 'codex'])('%s: a report run may only look, and ends with its report, red checks or not', (host) => {
  const project = makeProject();
  const chat = project.start(`${UNTIL_QUIZ} --level report`, host);
  const commands = ['echo 42 > answer.md', 'git commit -am x', 'sh check.sh', `echo found > ${REPORT}`];
  expect([chat.write('answer.md'), chat.write(REPORT), ...commands.map(chat.shell)].map(ruleOf)).toEqual([
    'read_only',
    undefined,
    'read_only',
    'read_only',
    undefined,
    undefined,
  ]);
  chat.stop();
  expect(project.verdict()).toEqual(['running', 'report_missing']);
  project.write(REPORT, ' \n');
  chat.stop();
  expect(project.verdict()).toEqual(['running', 'report_missing']);
  project.write(REPORT, 'answer.md holds 0.\n');
  expect(chat.stop().toUser).toContain('sh check.sh: fails with exit code 1');
  expect(project.verdict()).toEqual(['done']);
  expect(project.cli(['report']).stdout).toContain('answer.md holds 0.');
});

test('the gate catches an edit or a commit that the guard missed, but not what a check writes', () => {
  const project = makeProject({ ...QUIZ, 'check.sh': `echo ran >> runs.txt\n${QUIZ['check.sh']}` });
  const chat = project.start(`${UNTIL_QUIZ} --level report`);
  chat.stop();
  expect(project.verdict()).toEqual(['running', 'report_missing']);
  project.write(REPORT, 'answer.md holds 0.\n');
  project.write('answer.md', '42\n');
  chat.stop();
  expect(project.verdict()).toEqual(['running', 'source_changed']);
  project.sh('echo 0 > answer.md; git commit -q --allow-empty -m mine');
  expect(chat.stop().toAgent).toContain('HEAD moved');
  project.sh('git reset -q --soft HEAD~');
  chat.stop();
  expect(project.verdict()).toEqual(['done']);
});

test('a report run in a worktree commits nothing, and is not disturbed by edits in the checkout', () => {
  const project = makeProject();
  const run = startInWorktree(project, '--worktree --level report');
  project.write('answer.md', '7\n');
  run.write(REPORT, 'answer.md holds 0.\n');
  run.chat.stop();
  expect([project.verdict(), project.sh(`git rev-list HEAD..${run.branch}`)]).toEqual([['done'], '']);
  expect([project.cli(['delete', run.name]).status, existsSync(run.workdir)]).toEqual([0, false]);
});

test('from a shell that stays in the checkout, the guard lets the agent write only in the worktree', () => {
  const project = makeProject();
  const { chat, workdir } = startInWorktree(project, '--worktree', { host: 'codex' });
  const denied = [
    chat.write('answer.md'),
    chat.shell('echo 42 > answer.md'),
    chat.shell('git commit -am x'),
    chat.write(join(workdir, '.env')),
    chat.write(join(workdir, '.git')),
  ];
  expect(denied.map(ruleOf)).toEqual([
    'outside_workdir',
    'outside_workdir',
    'outside_workdir',
    'denied_path',
    'git_internals',
  ]);
  const allowed = [
    chat.write(join(workdir, 'answer.md')),
    chat.write(join(workdir, '.donegate/find-answer/notes.md')),
    chat.shell(`cd ${workdir} && echo 42 > answer.md && sh check.sh && git diff`),
  ];
  expect(allowed.map(({ denial }) => denial)).toEqual([undefined, undefined, undefined]);
});
