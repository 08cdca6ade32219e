import { expect, test } from 'vitest';
import { makeProject, QUIZ } from '../support/project.mjs';

test.each(['loop', 'add', 'accept', 'resume', 'stop'])("%s needs a terminal, outside an agent's shell", (name) => {
  const project = makeProject();
  project.start();
  expect(project.cli([name, 'find-answer'])).toMatchObject({
    status: 64,
    stderr: expect.stringContaining('Only the user'),
  });
  for (const mark of ['CLAUDECODE', 'CODEX_THREAD_ID']) {
    expect(project.terminal([name, 'find-answer'], { env: { ...project.env, [mark]: '1' } }).status).toBe(64);
  }
  expect(project.status().state).toBe('running');
});

test('the twins drive a run from a terminal', () => {
  const project = makeProject({ ...QUIZ, 'answer.md': '42\n' });
  expect(
    project.terminal(['loop', 'tidy', 'up', '--until', 'sh check.sh', '--max-passes=7', '--assurance', 'light']).stdout,
  ).toContain('/donegate:resume');
  expect(project.verdict()).toEqual(['waiting', 'no_conversation']);
  const chat = project.converse();
  chat.type('resume');
  project.terminal(['add', 'one', 'more']);
  expect(chat.stop().toAgent).toContain('pass 1/7 · 1 backlog item open');
  project.terminal(['stop']);
  expect(chat.stop().isSilent).toBe(true);
  project.terminal(['resume', '--max-passes', '9']);
  chat.stop('DONEGATE CLOSED T1');
  expect(project.cli(['status']).stdout).toContain('To accept: donegate accept goal');
  expect(project.terminal(['accept', 'goal']).stdout).toContain('done in 2 passes');
});

test.each([
  [['nonsense'], 64],
  [['status', '--jsn'], 64],
  [['status', 'a', 'b'], 64],
  [['status'], 65],
  [['tests'], 64],
  [['tests', 'missing.xml'], 65],
  [['--help'], 0],
  [['loop', '--help'], 0],
  [['--version'], 0],
])('donegate %s exits %i', (args, exitCode) => {
  expect(makeProject().cli(args).status).toBe(exitCode);
});

test('doctor names a git that is too old', () => {
  const project = makeProject();
  project.write('old/git', '#!/bin/sh\necho git version 2.9.5\n');
  project.sh('chmod +x old/git');
  expect(project.cli(['doctor'], { env: { ...project.env, PATH: `${project.dir}/old` } })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('✘ git: donegate needs git 2.32 or later'),
  });
});

test('an unknown run is answered with the known ones', () => {
  const project = makeProject();
  project.start();
  expect(project.cli(['status', 'typo']).stderr).toContain('No run is named "typo". The latest are: find-answer.');
});

test('tests prints the counts of a report, and calls a broken one unknown', () => {
  const project = makeProject({
    'good.xml': '<testsuite><testcase name="a"/><testcase name="b"><failure/></testcase></testsuite>',
    'dtd.xml': '<!DOCTYPE x [<!ENTITY e "e">]><testsuite/>',
  });
  expect(JSON.parse(project.cli(['tests', 'good.xml', '--json']).stdout)).toMatchObject({
    passed: 1,
    failed: 1,
    errored: 0,
    skipped: 0,
  });
  expect(project.cli(['tests', 'dtd.xml', '--json'])).toMatchObject({
    status: 65,
    stderr: expect.stringMatching(/unknown.*DTD/),
  });
});
