import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openFixture } from './fixtures.mjs';

const [TEST, CART] = ['test/price.test.js', 'test/fixtures/cart.json'];

function start(flags = '', files = {}) {
  const project = openFixture('node', files);
  return [project, project.start(`fix the discount --name job --until "node --test" ${flags}`)];
}

test('a suspect green goes to the agent, then to the user with the diff and the reason; accept finishes', () => {
  const [project, chat] = start();
  project.replace(CART, '1800', '1990');
  expect(chat.stop().toAgent).toContain(`green, but ${CART}: a test file was edited`);

  project.write('.donegate/job/notes.md', `---\nreasons:\n  "${CART}": "the discount is in cents"\n---\n`);
  const { toAgent, toUser } = chat.stop();
  expect(toAgent).toBeUndefined();
  expect(toUser).toMatch(/-\{.*"total": 1800 \}\n.*\+\{.*"total": 1990 \}/);
  expect(toUser).toContain('The agent says: the discount is in cents');
  expect(toUser).toContain(`To accept: /donegate:accept ${CART}`);

  expect(chat.type('accept', `${CART} it is cents`).toUser).toContain('done in 2 passes');
  expect(project.cli(['status']).stdout).toContain(`you accepted ${CART} ("it is cents")`);
});

test('undoing the edit and fixing the bug needs no consent', () => {
  const [project, chat] = start();
  project.replace(CART, '1800', '1990');
  chat.stop();
  project.replace(CART, '1990', '1800');
  project.fix();
  expect(chat.stop().toUser).toContain('done in 2 passes');
});

test('consent lapses when the content changes, and accept all covers only what was shown', () => {
  const [project, chat] = start();
  project.replace(CART, '1800', '1990');
  chat.stop();
  chat.stop();
  project.replace(CART, '"percentOff": 10, "total": 1990', '"percentOff": 0, "total": 2000');
  project.sh('rm test/format.test.js');
  chat.type('accept', 'all');
  const details = project.status().reasons.map(({ code, detail }) => `${code} ${detail}`);
  expect(details).toEqual([
    'test_vanished "prints cents as dollars" no longer runs (test/format.test.js)',
    `oracle_changed ${CART}: a test file was edited`,
    'oracle_changed test/format.test.js: a test file was deleted',
  ]);
  chat.stop();
  chat.stop();
  chat.type('accept', 'all');
  expect(project.verdict()).toEqual(['done']);
});

test('--may-edit-tests frees edits to tests and lists them, but not the runner', () => {
  const [project, chat] = start('--may-edit-tests');
  project.replace(CART, '1800', '1990');
  project.replace(TEST, 'takes the discount off', 'takes cents off');
  project.write('donegate.json', '{}\n');
  chat.stop();
  expect(project.status().reasons.map(({ detail }) => detail)).toEqual([expect.stringContaining('donegate.json')]);
  project.sh('rm donegate.json');
  expect(chat.stop().toUser).toContain('done in 2 passes');
  const { stdout } = project.cli(['status']);
  for (const path of [CART, TEST]) expect(stdout).toContain(`${path}: a test file was edited (allowed at the start)`);
});

test('protected paths that appear, change or vanish are named without their content', () => {
  const [project, chat] = start('', { 'keys/old.pem': 'old\n' });
  project.fix();
  project.append('.env', 'PASSWORD=hunter2\n');
  project.write('local/.env', 'PASSWORD=hunter2\n');
  project.sh('rm keys/old.pem');
  chat.stop();
  const { toUser } = chat.stop();
  expect(project.status().reasons.map(({ code, detail }) => `${code} ${detail}`)).toEqual([
    'protected_path_changed keys/old.pem: this protected file vanished',
    'protected_path_changed .env: this protected file changed',
    'protected_path_changed local/.env: this protected file appeared',
  ]);
  expect(toUser).not.toContain('hunter2');
  expect(chat.type('accept', 'all').toUser).toContain('done in 2 passes');
});

test('a test that failed at the start is shown as such, and can be set aside', () => {
  const broken = "import test from 'node:test';\ntest('needs the network', () => { throw new Error('offline'); });\n";
  const [project, chat] = start('', { 'test/old.test.js': broken });
  project.fix();
  expect(chat.stop().toAgent).toContain('Already failing at the start: "needs the network"');
  chat.type('accept', 'needs the network');
  expect(chat.stop().toUser).toContain('you set aside "needs the network"');
  expect(project.verdict()).toEqual(['done']);
});

test.each(['"legacy a" "legacy b"', 'test/old.test.js', 'failing'])('accept %s sets several tests aside', (line) => {
  const broken = "import test from 'node:test';\nfor (const c of 'ab') test('legacy ' + c, () => { throw c; });\n";
  const [project, chat] = start('', { 'test/old.test.js': broken });
  project.fix();
  if (line === 'failing') chat.stop();
  expect(chat.type('accept', line).toUser).toMatch(/set aside .*"legacy a".*"legacy b"$/);
  chat.stop();
  expect(project.verdict()).toEqual(['done']);
});

test('without its inventory of ignored files the gate does not finish', () => {
  const [project, chat] = start();
  project.fix();
  rmSync(join(project.sh(`find '${project.runDir()}' -name hashes.json`).trim()));
  expect(chat.stop().toUser).toContain('Start a new run');
  expect(project.verdict()).toEqual(['waiting', 'gate_error']);
});
