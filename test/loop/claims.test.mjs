import { readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeProject } from '../support/project.mjs';

const FOLDER = '.donegate/find-answer';

function startGreen() {
  const project = makeProject();
  const chat = project.start();
  project.write('answer.md', '42\n');
  return { project, chat };
}

test('an open backlog item withholds done, also after the folder is removed', () => {
  const { project, chat } = startGreen();
  project.write(`${FOLDER}/backlog.md`, '\uFEFF# Steps\r\n\r\n* [X] first\r\n\t1. [ ] second\r\n');
  expect(chat.stop().toAgent).toContain('1 backlog item open\n  │ second');
  project.sh('git clean -qfdx');
  chat.stop();
  expect(project.verdict()).toEqual(['running', 'backlog_open']);
  project.replace(`${FOLDER}/backlog.md`, '[ ] second', '[x] second');
  chat.stop();
  expect(project.verdict()).toEqual(['done']);
});

test("the user's task comes back until it is ticked", () => {
  const { project, chat } = startGreen();
  expect(chat.type('add', "cover --dry-run, it's new").toAgent).toContain("cover --dry-run, it's new");
  project.write(`${FOLDER}/backlog.md`, '');
  chat.stop();
  expect(project.verdict()).toEqual(['running', 'backlog_open']);
  project.replace(`${FOLDER}/backlog.md`, "- [ ] T1: cover --dry-run, it's new", '- [x] T1: covered');
  chat.stop();
  expect(project.verdict()).toEqual(['done']);
});

test('an agent that cannot write closes a task with its last line', () => {
  const { project, chat } = startGreen();
  chat.type('add', 'explain it');
  chat.stop('It is six times seven.\nDONEGATE CLOSED T1');
  expect(project.verdict()).toEqual(['done']);
});

test('blocked carries a cause and a need, and counts once', () => {
  const { project, chat } = startGreen();
  project.write(`${FOLDER}/notes.md`, '\n---\r\nBlocked: Auth\r\nneeds: a key by 1:30\r\n---\r\nTried twice.\r\n');
  expect(chat.stop().toUser).toContain('the agent is blocked (auth) and needs: a key by 1:30');
  expect(project.verdict()).toEqual(['waiting', 'blocked']);
  expect(project.read(`${FOLDER}/notes.md`)).toBe('Tried twice.\n');
  chat.type('resume');
  chat.stop();
  expect(project.verdict()).toEqual(['done']);
});

test('only the exact last line of a message says blocked', () => {
  const project = makeProject();
  const chat = project.start();
  chat.stop('DONEGATE BLOCKED auth: quoted earlier\nI am blocked, I give up.');
  chat.stop('DONEGATE BLOCKED <cause>: <what would clear it>');
  expect(project.status().state).toBe('running');
  chat.stop('I cannot go on.\n`DONEGATE BLOCKED quota: more credits`\n');
  expect(project.status().reasons).toEqual([
    { code: 'blocked', detail: 'the agent is blocked (quota) and needs: more credits' },
  ]);
});

test.each([
  ['---\nblocked: auth\nneeds: a: b\n---\n', 'notes.md:3: the front matter is not valid YAML'],
  ['---js\n{ blocked: require("fs").writeFileSync("ran", "") }\n---\n', 'notes.md:1: front matter must be YAML'],
])('notes that cannot be read go back to the agent', (notes, message) => {
  const { project, chat } = startGreen();
  project.write(`${FOLDER}/notes.md`, notes);
  expect(chat.stop().toAgent).toContain(message);
  expect(project.sh('ls')).not.toContain('ran');
});

test('the gate neither reads nor writes through a symlink in the notes folder', () => {
  const { project, chat } = startGreen();
  const outside = join(project.scratch, 'backlog.md');
  writeFileSync(outside, '- [ ] private\n');
  rmSync(join(project.dir, FOLDER), { recursive: true });
  symlinkSync(project.scratch, join(project.dir, FOLDER));
  chat.type('add', 'one more');
  expect(chat.stop().toAgent).not.toContain('private');
  expect(readFileSync(outside, 'utf8')).toBe('- [ ] private\n');
});

test('on Claude Code, writing a note needs no permission prompt, and nothing else is waved through', () => {
  const { project, chat } = startGreen();
  const decision = (path) => chat.write(path).output.hookSpecificOutput?.permissionDecision;
  symlinkSync('../../answer.md', join(project.dir, FOLDER, 'link.md'));
  expect([`${FOLDER}/notes.md`, `${FOLDER}/link.md`, `${FOLDER}/../../README.md`].map(decision)).toEqual([
    'allow',
    undefined,
    undefined,
  ]);
});

test("the agent's own numbering closes no task of the user's", () => {
  const { project, chat } = startGreen();
  project.write(`${FOLDER}/backlog.md`, '- [x] T1 read the code\n');
  expect(chat.type('add', 'write the changelog').toUser).toContain('added T2');
  chat.stop();
  expect(project.verdict()).toEqual(['running', 'backlog_open']);
});

test('the blocked line counts inside a code fence, and with a cause of its own', () => {
  const project = makeProject();
  project.start().stop('```text\nDONEGATE BLOCKED network: a route to the registry\n```');
  expect(project.status().reasons[0].detail).toBe(
    'the agent is blocked (other) and needs: network: a route to the registry',
  );
});

test('a blocked agent can be answered in one word', () => {
  const chat = makeProject().start();
  chat.stop('DONEGATE BLOCKED spec: <b> or <i>?');
  expect(chat.type('resume', 'bold').toAgent).toContain('The user adds:\n  │ bold');
});
