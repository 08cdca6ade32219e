import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { makeProject, QUIZ, UNTIL_QUIZ } from '../support/project.mjs';

function guess(project, chat, answer) {
  project.write('answer.md', `${answer}\n`);
  return chat.stop();
}

test('an agent whose code and failure keep changing runs 12 passes and more', () => {
  const project = makeProject();
  const chat = project.start();
  for (let pass = 1; pass <= 13; pass++) expect(guess(project, chat, pass).toAgent).toContain(`pass ${pass}/50`);
});

test('the same failure five times waits, though the code changes', () => {
  const project = makeProject();
  const chat = project.start();
  for (let pass = 1; pass <= 5; pass++) {
    project.write('attempt.txt', `${pass}`);
    expect(Boolean(chat.stop().toAgent)).toBe(pass < 5);
  }
  expect(project.verdict()).toEqual(['waiting', 'same_failure', 'check_failed']);
});

test.each([
  ['--max-passes', 'pass_limit'],
  ['--max-checks', 'check_limit'],
])('%s waits, names the line that raises it, and keeps what was used', (flag, code) => {
  const project = makeProject();
  const chat = project.start(`${UNTIL_QUIZ} ${flag} 2`);
  guess(project, chat, 1);
  expect(guess(project, chat, 2).toUser).toContain(`/donegate:resume ${flag} 4`);
  expect(chat.type('resume').toAgent).toBeUndefined();
  expect(project.verdict()).toEqual(['waiting', code, 'check_failed']);
  chat.type('resume', `${flag} 5`);
  expect(guess(project, chat, 3).toAgent).toContain('pass 3/');
});

test('a limit never withholds a done that is earned', () => {
  const project = makeProject();
  const chat = project.start(`${UNTIL_QUIZ} --max-passes 1 --max-checks 1 --for 1ms`);
  guess(project, chat, 42);
  expect(project.verdict()).toEqual(['done']);
});

test('past the deadline the guard ends the turn, and leaves the notes open', async () => {
  const project = makeProject();
  const chat = project.start(`${UNTIL_QUIZ} --for 1s`);
  await sleep(1100);
  expect(chat.shell('ls').denial).toContain('(deadline)');
  expect(chat.write('.donegate/find-answer/notes.md').denial).toBeUndefined();
  chat.stop();
  expect(project.verdict()).toEqual(['waiting', 'time_limit', 'check_failed']);
  expect(chat.shell('ls').isSilent).toBe(true);
});

test('the tool budget holds for one pass', () => {
  const project = makeProject({ ...QUIZ, 'donegate.json': '{"toolBudget": 2}' });
  const chat = project.start();
  expect([1, 2, 3].map(() => chat.shell('ls').denial)).toEqual([
    undefined,
    undefined,
    expect.stringContaining('tool_budget'),
  ]);
  chat.stop();
  expect(chat.shell('ls').isSilent).toBe(true);
});

test.each([
  ['cannot start', 'no-such-program-here', ['waiting', 'check_cannot_start']],
  ['times out', 'sleep 600', ['waiting', 'check_too_slow']],
  ['dies by a signal', 'kill -9 $$', ['running', 'evidence_pending']],
])('a check that %s is an error, which the agent may repair twice', (_, command, atTheStart) => {
  const project = makeProject({ 'donegate.json': '{"checkTimeout": "1s"}' });
  const chat = project.converse();
  chat.type('loop', `mend it --until '${command}' --assurance light`);
  expect(project.verdict()).toEqual(atTheStart);
  chat.type('resume');
  const verdicts = [1, 2, 3].map((pass) => {
    guess(project, chat, pass);
    return project.verdict();
  });
  expect(verdicts).toEqual([
    ['running', 'check_error'],
    ['running', 'check_error'],
    ['waiting', 'error_limit'],
  ]);
});
