import { expect, test } from 'vitest';
import { makeProject, QUIZ } from '../support/project.mjs';
import { addRemote } from './project.mjs';

const padded = (first, last) => `# ${first}\n#\n#\n#\n${QUIZ['check.sh']}${last}\n`;

/** A project whose remote has a commit that changes the check. */
function behindRemote() {
  const project = makeProject({ ...QUIZ, 'check.sh': padded('old', '') });
  addRemote(project);
  project.write('check.sh', padded('new', '').replace('#\n', 'set -u\n'));
  project.sh('git commit -qam "Tighten the check" && git push -q && git reset -q --hard HEAD~');
  return project;
}

test('a switch to another branch makes the run wait, and resume goes on there', () => {
  const project = makeProject();
  project.sh('git checkout -qb other && echo true >> check.sh && git commit -qam theirs && git checkout -q -');
  const chat = project.start();
  project.sh('git checkout -q other');
  const { toUser, toAgent } = chat.stop();
  expect([project.verdict(), toAgent]).toEqual([['waiting', 'branch_changed'], undefined]);
  expect(toUser).toContain('the folder is now on other');
  expect(chat.type('resume').toUser).toMatch(/The run now works on other.\nJoined the base.*theirs/);
  project.write('answer.md', '42\n');
  expect(chat.stop().toUser).toContain('done in');
});

test('a pull while the agent works makes the run wait, and then joins the base', () => {
  const project = behindRemote();
  const chat = project.start();
  project.sh('git pull -q --ff-only; echo 42 > answer.md');
  expect(chat.stop().toUser).toMatch(/1 commit came from a remote: \w+ Tighten the check/);
  chat.type('resume');
  expect(chat.stop().toUser).toContain('done in');
});

test("a pull during a pause joins the base, and the agent's edit to the same file does not", () => {
  const project = behindRemote();
  const chat = project.start();
  project.write('check.sh', padded('old', 'echo edited'));
  chat.type('stop');
  project.sh('git pull -q --ff-only --autostash');
  expect(chat.type('resume').toUser).toMatch(/Joined the base, as the user's work: \w+ Tighten the check/);
  expect(project.cli(['diff']).stdout.match(/^[+-](?![+-]).+/gm)).toEqual(['+echo edited']);
});

test("a commit of the agent's work, by either, does not make it the user's", () => {
  const project = makeProject();
  const chat = project.start();
  project.sh('echo true > check.sh; git commit -qam cheat; echo 41 > answer.md');
  chat.type('stop');
  project.sh('git commit -qam "save it"');
  chat.type('resume');
  chat.stop();
  expect(project.verdict()).toEqual(['running', 'oracle_changed']);
  expect(project.cli(['diff']).stdout).toContain('+41');
});

test('an edit made during a pause is a question for the user, and nothing for the agent to undo', () => {
  const project = makeProject();
  const chat = project.start();
  chat.type('stop');
  project.replace('check.sh', 'Error', 'Wrong');
  chat.type('resume');
  project.write('answer.md', '42\n');
  expect([chat.stop().toAgent, project.verdict()]).toEqual([undefined, ['waiting', 'oracle_changed']]);
});
