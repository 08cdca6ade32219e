import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { makeProject, QUIZ } from '../support/project.mjs';
import { lacks } from '../support/tools.mjs';

const SECRET = 'kq7-Zr2x-91mm-Hd4p';

function writeHome(project, path, text) {
  const file = join(project.env.HOME, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text, { mode: 0o755 });
}

const filesHolding = (project, text) => project.run('grep', ['-rlF', text, project.env.DONEGATE_HOME]).stdout;

test("a session hook's variables are fixed at the start, read again at resume, and gone at the end", () => {
  const project = makeProject(QUIZ);
  const chat = project.converse();
  const setRegion = (region) =>
    writeHome(
      project,
      `.claude/session-env/${chat.session}/sessionstart-hook-1.sh`,
      `export REGION=${region} SHOP_TOKEN=${SECRET}\n`,
    );
  setRegion('us');
  const { toUser } = chat.type('loop', `move --until '[[ $REGION == eu && -z $LATE ]]' --assurance light`);
  expect(toUser).toContain("Environment: with the host's session hooks");
  expect(filesHolding(project, SECRET)).toMatch(/^[^\n]*\/hidden\/environment\.json\n$/);

  setRegion('eu');
  project.env.REGION = 'eu';
  chat.stop();
  expect(project.verdict()).toEqual(['running', 'check_failed']);

  chat.type('stop');
  expect(chat.type('resume').toUser).toContain('Changed: the variables REGION\n');
  project.env.LATE = '1';
  chat.stop();
  expect(project.verdict()).not.toContain('check_failed');
  chat.type('stop', '--abandon');
  expect(filesHolding(project, SECRET)).toBe('');
});

test.skipIf(lacks('python3'))("the project's virtual environment is active, in place and in the clean room", () => {
  const project = makeProject({ 'price.py': 'price = 7\n' });
  project.sh('python3 -m venv --without-pip .venv; echo "eight = 8" > "$(echo .venv/lib/*/site-packages)/only.py"');
  const chat = project.start(`fix it --until "python3 -c 'import only, price; assert price.price == only.eight'"`);
  project.write('price.py', 'price = 8\n');
  chat.stop();
  expect(project.verdict()).toEqual(['done']);
});

test.skipIf(lacks('zsh', 'direnv'))(
  "a host from the desktop gets the tools of the user's profile, and direnv's",
  () => {
    const project = makeProject({ '.envrc': 'export FLAVOUR=mint\n' });
    project.env.SHELL = project.sh('command -v zsh').trim();
    writeHome(project, '.zshrc', 'echo Welcome; PATH=$HOME/tools:$PATH\n');
    writeHome(project, 'tools/taste', '#!/bin/sh\n[ "$FLAVOUR $1" = "mint MINT" ]\n');
    const chat = project.converse();
    const line = "taste it --until 'taste ${(U)FLAVOUR} | cat' --assurance light";
    const blocked = chat.type('loop', line).toUser;
    expect(blocked).toContain('without the variables of direnv: run `direnv allow`');
    expect(blocked).toContain('`taste ${(U)FLAVOUR}` fails with exit code 1, in a pipeline');

    chat.type('stop');
    project.sh('direnv allow 2>&1');
    const allowed = chat.type('loop', line).toUser;
    expect(allowed).toContain('Environment: with your zsh profile, direnv');
    expect(allowed).toContain('already green');
  },
);

test('a check that cannot start is put to the user at once, and the line can be typed again', () => {
  const project = makeProject(QUIZ);
  const chat = project.converse();
  const { toUser, toAgent } = chat.type('loop', 'find it --until "shh check.sh"');
  expect([toAgent, project.verdict()]).toEqual([undefined, ['waiting', 'check_cannot_start']]);
  expect(toUser).toMatch(/shh: command not found/);
  chat.type('loop', 'find it --until "sh check.sh"');
  expect(project.status().state).toBe('running');
});

test('a timeout at the start names its setting, and resume takes up what was changed', () => {
  const project = makeProject({
    ...QUIZ,
    '.gitignore': 'local.key\n',
    'local.key': 'k',
    'donegate.json': '{"checkTimeout":"1s"}',
  });
  const chat = project.converse();
  expect(chat.type('loop', 'find it --until "sleep 1.2; sh check.sh" --assurance light').toUser).toContain(
    '"checkTimeout"',
  );
  expect(project.verdict()).toEqual(['waiting', 'check_too_slow']);
  project.write('donegate.json', '{"checkTimeout":"5m","deny":["local.key"]}');
  expect(chat.type('resume').toUser).toContain(
    'Changed: checkTimeout, from 1s to 5m\nChanged: deny, from none to local.key\n',
  );
  expect(chat.shell('cat local.key').denial).toContain('secret_read');
  project.write('answer.md', '42\n');
  chat.stop();
  expect(project.verdict()).toEqual(['done']);
});

test('a goal that names tracked code under a denied path is offered the line that allows it', () => {
  const project = makeProject({ ...QUIZ, 'src/secrets/store.js': '', 'ops/secrets/notes.txt': '' });
  const chat = project.converse();
  const { toUser } = chat.type('loop', 'fix `src/secrets/store.js`, which reads .env. --until "sh check.sh"');
  expect(toUser.match(/To allow it: .*/g)).toEqual(['To allow it: /donegate:accept src/secrets']);
  chat.type('accept', 'src/secrets');
  expect(chat.write('src/secrets/store.js').denial).toBeUndefined();
});
