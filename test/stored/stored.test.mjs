// What the first release stored opens with this build, and goes on. make-fixture.mjs made the archive.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { CLI, NOTES_SERVER, openClient, textOf, YES } from '../approval/support.mjs';
import { makeScratch, openProject } from '../support/project.mjs';
import { unpack } from './unpack.mjs';

function openStored(folder) {
  const scratch = makeScratch();
  const verdicts = unpack(fileURLToPath(new URL('687ab68.tar.gz', import.meta.url)), scratch);
  const project = openProject({ folder, scratch });
  if (folder in verdicts) expect(project.verdict()).toEqual(verdicts[folder]);
  return project;
}

test('a run that was done keeps its verdict and its receipt, and can be reopened', () => {
  const project = openStored('done');
  expect(project.cli(['report']).stdout).toContain('sh check.sh: passes, also in a clean copy');
  expect(project.cli(['receipt']).stdout).toBe(project.read('../receipt.json'));
  expect(project.cli(['verify', '../receipt.json', '--key', '../state/keys/ed25519-v1.pub.pem']).status).toBe(0);
  const copies = () => project.sh('grep -rl tulipBulb ../state || true');
  expect(copies()).not.toBe('');
  project.cli(['prune']);
  expect(copies()).toBe('');

  const chat = project.converse();
  chat.type('resume', 'also say why');
  chat.type('accept', 'answer.txt');
  project.write('why.md', 'Six times seven.\n');
  chat.stop();
  chat.type('accept', 'all');
  expect(project.status()).toMatchObject({ state: 'done', pass: 2 });
});

test('a waiting run goes on, on another host', () => {
  const project = openStored('waiting');
  const chat = project.converse();
  chat.type('resume', '--max-passes 5');
  chat.type('accept', 'answer.txt');
  expect(chat.stop().toAgent).toContain('expected 42, got 0');
  project.write('answer.txt', '42\n');
  chat.stop();
  expect(project.status()).toMatchObject({ state: 'done', pass: 3 });
});

test('a sealed run goes on with its spec, its plan and its open question', () => {
  const project = openStored('sealed');
  const chat = project.converse();
  chat.type('accept', 'all');
  chat.type('resume');
  chat.type('accept', 'answer.txt');
  project.write('answer.txt', '42\n');
  chat.stop();
  expect(project.status()).toMatchObject({ state: 'done', criteria: [{ id: 'AC1', standing: 'met' }] });
});

test('a run in a worktree goes on, and is harvested and deleted', () => {
  const project = openStored('worktree');
  const chat = project.converse();
  chat.type('resume');
  chat.type('accept', 'answer.txt');
  project.write('.donegate/.worktrees/find-answer/answer.txt', '42\n');
  chat.stop();
  expect(project.cli(['harvest']).stdout).toContain('Its worktree is removed');
  expect(project.sh('git show HEAD:answer.txt')).toBe('42\n');
  expect(project.cli(['delete', 'find-answer']).stdout).toBe('Deleted find-answer.\n');
});

test('an approval route still holds its tool back', async () => {
  const project = openStored('route');
  const env = { ...project.env, SERVER: NOTES_SERVER, NOTES_DIR: project.scratch };
  const launcher = JSON.parse(project.read('../home/.claude.json')).projects[project.dir].mcpServers.notes.command;
  const proxy = [process.execPath, CLI, 'proxy', '--route', join(launcher, '..')];
  const client = await openClient(proxy, { cwd: project.dir, env }).greet();
  const prompt = await client.call('delete_all_notes');
  expect(prompt.method).toBe('elicitation/create');
  expect(textOf(await client.answer(prompt, YES))).toBe('ran delete_all_notes');
  const { routes } = JSON.parse(project.cli(['protect', '--status', '--json'], { env }).stdout);
  expect(routes).toMatchObject([{ server: 'notes' }]);
});
