// What needs no real sandbox. test/real-hosts/sandbox.test.mjs has the rest.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findRefusals } from '../../src/evidence/checks/refusals.ts';
import { makeProject, QUIZ, UNTIL_QUIZ } from '../support/project.mjs';

/** A project with Claude Code's sandbox on, and a shell script in the place of `srt`. */
function withRuntime(script, files = QUIZ) {
  const project = makeProject({ ...files, '.claude/settings.json': '\uFEFF{"sandbox": {"enabled": true}}\r\n' });
  const bin = join(project.scratch, 'bin');
  mkdirSync(bin);
  writeFileSync(join(bin, 'srt'), `#!/bin/sh\nshift 3\n${script}\n`, { mode: 0o755 });
  project.env.PATH = `${bin}:${project.env.PATH}`;
  return project;
}

test.for([
  ['listen EPERM: operation not permitted 127.0.0.1', 'socket'],
  ['listen tcp 127.0.0.1:0: socket: operation not permitted', 'socket'],
  ['PermissionError: [Errno 1] Operation not permitted', 'socket'],
  ['spawnSync /bin/sh EPERM', 'program'],
  ["EROFS: read-only file system, open '/home/me/x'", 'file'],
  ["OSError: [Errno 30] Read-only file system: '/home/me/x'", 'file'],
  ['getaddrinfo EAI_AGAIN example.com', 'network'],
])('%s is a refusal, unless an assertion or a passing test says it', ([message, kind]) => {
  const failed = { runner: 'any', file: 'a', name: message, status: 'failed' };
  expect(findRefusals([{ ...failed, message, isAssertion: false }], '')).toEqual([kind]);
  expect(findRefusals([], `starting\n${message}\n`)).toEqual([kind]);
  expect(findRefusals([{ ...failed, message, isAssertion: true }], message)).toEqual([]);
  expect(findRefusals([{ ...failed, message: 'x is not a function', isAssertion: false }], message)).toEqual([]);
});

test('a bare error code, or a port that is merely closed, is no refusal', () => {
  const output = "handles EPERM and EROFS\nconnect ECONNREFUSED 127.0.0.1:80\nEACCES: permission denied, open 'x'";
  expect(findRefusals([], output)).toEqual([]);
});

test.for([
  ['without running the check', 'exit 0', 'sandbox_broke_check'],
  ['after the check was cut off', '"$@"; exit 0', 'check_error'],
])('a sandbox that exits with 0 %s gives no pass', ([, script, code]) => {
  const namingTheShell = `set -- sh -c 'export FIRST_SHELL=$$; exec "$@"' sh "$@"`;
  const project = withRuntime(`${namingTheShell}\n${script}`, { 'check.sh': 'kill $FIRST_SHELL\n' });
  project.start().stop();
  expect(project.verdict()[1]).toBe(code);
});

test('the user can take a check out of the sandbox unasked, and its pass there is no flake', () => {
  const project = withRuntime('IS_INSIDE=1 exec "$@"', {
    ...QUIZ,
    'check.sh': `${QUIZ['check.sh']}test -z "$IS_INSIDE"\n`,
  });
  const chat = project.start();
  project.write('answer.md', '42\n');
  chat.stop();
  expect(project.verdict()).toEqual(['running', 'check_failed']);
  chat.type('accept', 'sandbox');
  chat.stop();
  expect(project.verdict()).toEqual(['done']);
});

test('a sandbox that the user turns off again in a closer settings file is off', () => {
  const project = withRuntime('exit 1', { ...QUIZ, '.claude/settings.local.json': '{"sandbox": {"enabled": false}}' });
  const chat = project.start();
  project.write('answer.md', '42\n');
  chat.stop();
  expect(project.verdict()).toEqual(['done']);
});

test('where Codex does not say what its limits are, no check runs unasked', () => {
  const project = makeProject({ 'check.sh': 'touch ran\n' });
  writeFileSync(join(project.env.HOME, 'codex-linux-sandbox'), '#!/bin/sh\n', { mode: 0o755 });
  project.env.PATH = `${project.env.HOME}:${project.env.PATH}`;
  const chat = project.converse('codex');
  chat.type('loop', UNTIL_QUIZ, { transcript_path: null });
  expect(chat.stop().toUser).toContain('its limits are unknown');
  expect(project.sh('ls')).toBe('check.sh\n');
});
