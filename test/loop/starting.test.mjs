import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeProject, QUIZ, UNTIL_QUIZ } from '../support/project.mjs';

test.each(['claude', 'codex'])('a goal stays text on %s', (host) => {
  const project = makeProject();
  const goal = 'don\'t [break] the "--force" flag\nor $(touch made-1) `touch made-2 --now`, \u001b[2J ok';
  const { toUser } = project
    .converse(host)
    .type('loop', `${goal} --until 'sh check.sh' --max-passes=2 --for 90m --name Quiz`);
  expect(project.status()).toMatchObject({ run: 'Quiz', goal, limits: { passes: 2, timeMs: 5_400_000 } });
  expect(toUser).toContain('Limits: 2 passes, 1h30m');
  expect(toUser).not.toContain('\u001b');
  expect(project.sh('git status --porcelain')).toBe('');
});

test.each([
  ['fix it --untill "sh check.sh"', /Unknown flag --untill\..*quoted text is never a flag/s],
  ['fix it --max-passes many', /--max-passes needs a whole number/],
  ['fix it --for 2', /--for needs a length of time with its unit/],
  ['fix it --until', /--until needs a value/],
  ['fix it --until "sh check.sh', /never closed/],
  ['fix it --name ../up', /--name needs one word/],
  ['fix it --assurance high', /--assurance is one of light, standard, strict/],
  ['fix it --holdout nowhere', /--holdout needs a folder/],
  ['--until "sh check.sh"', /The goal is missing/],
])('loop %s starts no run, and says why', (line, message) => {
  const project = makeProject();
  const chat = project.converse();
  const { toUser, toAgent } = chat.type('loop', line);
  expect(toUser).toMatch(message);
  expect([toAgent, project.cli(['status']).status, chat.stop().isSilent]).toEqual([undefined, 65, true]);
});

test('a folder that is no repository is told what to do', () => {
  const project = makeProject();
  rmSync(join(project.dir, '.git'), { recursive: true });
  expect(project.converse().type('loop', UNTIL_QUIZ).toUser).toMatch(/not in a git repository.*run `git init`/);
  expect(existsSync(join(project.dir, '.donegate'))).toBe(false);
});

test("with no --until it takes the project's test command, and resume corrects it", () => {
  const project = makeProject({ ...QUIZ, Makefile: 'test:\n\tfalse\n' });
  const chat = project.converse();
  expect(chat.type('loop', 'find the answer --assurance light').toUser).toMatch(
    /Check: make test .*\n {2}That is .*Makefile/,
  );
  project.write('answer.md', '42\n');
  expect(chat.type('resume', '--until "sh check.sh"').toUser).toContain('Check: sh check.sh');
  chat.stop();
  expect(project.status()).toMatchObject({ state: 'done', criteria: [{ command: 'sh check.sh', kind: 'change' }] });
});

test('a check named later that was green at the base proves nothing either', () => {
  const project = makeProject();
  const chat = project.start();
  chat.type('resume', '--until true');
  chat.stop();
  expect(project.verdict()).toEqual(['waiting', 'confirmation_needed']);
});

test('with no test command the run has one manual criterion', () => {
  const project = makeProject({ 'poem.txt': 'roses\n' });
  const chat = project.converse();
  expect(chat.type('loop', 'improve the poem --assurance light').toUser).toContain('one manual criterion');
  chat.stop();
  expect(project.status()).toMatchObject({ state: 'waiting', criteria: [{ id: 'goal', kind: 'manual' }] });
  chat.type('accept', 'goal');
  expect(project.verdict()).toEqual(['done']);
});

test('a second loop is refused by name, until the first is stopped', () => {
  const project = makeProject();
  const first = project.start();
  const second = project.converse('codex');
  expect(second.type('loop', UNTIL_QUIZ).toUser).toContain('The run find-answer is already running');
  first.type('stop');
  expect(second.type('loop', UNTIL_QUIZ).toUser).toContain('The stopped run find-answer is now abandoned');
  expect([project.status().run, project.status('find-answer').state]).toEqual(['find-answer-2', 'abandoned']);
  expect(first.stop().isSilent).toBe(true);
});

test('settings are read from the base, as editors save them', () => {
  const project = makeProject({ ...QUIZ, 'donegate.json': '\uFEFF{\r\n  // ours\r\n  "deny": ["vault/"],\r\n}\r\n' });
  const chat = project.start();
  project.write('donegate.json', '{}');
  chat.stop();
  expect(chat.write('vault/key').denial).toContain('denied_path');
});

test('settings that git ignores hold too, and a file that would not be read is refused', () => {
  const project = makeProject({ ...QUIZ, '.gitignore': '*.json\n', '.donegate.json': '{}' });
  expect(project.converse().type('loop', UNTIL_QUIZ).toUser).toContain('.donegate.json would not be read');
  project.write('donegate.json', '{"deny": ["vault/"]}');
  expect(project.start().write('vault/key').denial).toContain('denied_path');
});

test.each([
  ['{"deny": ["../vault"]}', /at "deny": "..\/vault" can match nothing/],
  ['{"denny": []}', /at "denny": there is no such setting/],
  ['{\n“deny”: []}', /donegate.json:2 is not valid JSON.*curly quotes/],
  ['{"toolBudget": NaN}', /donegate.json:1 is not valid JSON \(InvalidSymbol at NaN\)/],
  [Buffer.from('\uFEFF{}', 'utf16le'), /Save it as UTF-8/],
  ['['.repeat(100_000), /nested far deeper/],
  ['\n', /donegate.json is empty/],
  ['{"version": 2}', /knows only version 1/],
  ['{"checkTimeout": "soon"}', /"checkTimeout" in donegate.json needs a length of time/],
])('broken settings (%#) start no run', (text, message) => {
  const project = makeProject({ ...QUIZ, 'donegate.json': text });
  expect(project.converse().type('loop', UNTIL_QUIZ).toUser).toMatch(message);
  expect(project.cli(['status']).status).toBe(65);
});
