import { readdirSync, readFileSync, realpathSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { RoomError } from '../../src/evidence/room/types.ts';
import { createProject, writeFiles } from './project.mjs';

const FILES = { '.gitignore': '.env\nlocal/\nnode_modules\n', 'a.txt': 'a', '.env': 'A=1', 'local/made': 'made' };
const show = (project, command, options) => project.inRoom(({ root }) => project.sh(command, root), options);

test('ignored files are as at the base, unless the user accepted them', async () => {
  const project = createProject({ ...FILES, 'local/tool': 'echo ran', 'local/.cache/x': '' });
  project.sh('chmod +x local/tool && mkdir local/empty');
  project.start().write({ '.env': 'A=2', 'local/new': 'new' });
  project.sh('rm local/made');
  const command = 'cat .env; ls -A local; local/tool';
  expect(await show(project, command)).toBe('A=1empty\nmade\ntool\nran\n');
  expect(await show(project, command, { alsoIgnored: ['.env', 'local/'] })).toBe('A=2empty\nnew\ntool\nran\n');
});

test('a file too large to keep is taken from the project only while it is unchanged', async () => {
  const project = createProject({ ...FILES, 'local/big': '' });
  truncateSync(join(project.workdir, 'local/big'), 70 * 2 ** 20);
  const { digest } = project.start().compare();
  expect(await show(project, 'ls local/big; cat .env')).toBe('local/big\nA=1');
  project.sh('echo >> local/big');
  expect(await show(project, 'ls local')).toBe('made\n');
  expect(project.compare().digest).not.toBe(digest);
});

test('a large file of the tree is real in the room, or an error once it has changed', async () => {
  const project = createProject(FILES);
  project.write({ big: 'start' });
  truncateSync(join(project.workdir, 'big'), 33 * 2 ** 20);
  expect(await show(project.start(), 'test ! -L big; head -c 5 big')).toBe('start');
  project.sh('echo >> big');
  await expect(show(project, 'true', { tree: project.base })).rejects.toThrow(/big is too large/);
});

test('links and variables that lead into the project lead into the room', async () => {
  const project = createProject(FILES);
  const { workdir, top } = project;
  project.sh('ln -s "$PWD/a.txt" tracked; ln -s "$PWD/a.txt" local/ignored; echo s > ../sibling; ln -s ../sibling out');
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv('PYTHONPATH', `${workdir}/src:${workdir}-other:${workdir}`);
  vi.stubEnv('INIT_CWD', workdir);
  await project.start().inRoom(({ root, env, relocate }) => {
    const targets = ['tracked', 'local/ignored', 'out'].map((path) => realpathSync(join(root, path)));
    expect(targets).toEqual([join(root, 'a.txt'), join(root, 'a.txt'), join(top, 'sibling')]);
    expect(env).toMatchObject({ PYTHONPATH: `${root}/src:${workdir}-other:${root}`, INIT_CWD: root });
    expect(relocate(`sh "${workdir}/t.sh" /x${workdir}`)).toBe(`sh "${root}/t.sh" /x${workdir}`);
  });
});

test('an ignored file that names the project names the room, so a configured build stays there', async () => {
  const project = createProject(FILES);
  project.write({ 'local/build': `cp '${project.workdir}/a.txt' '${project.workdir}/local/made'` });
  project.sh('chmod +x local/build');
  const before = project.start().fingerprint();
  expect(await show(project, 'local/build; cat local/made')).toBe('a');
  expect(project.fingerprint()).toBe(before);
});

test('calibration leaves out packages added since the base, unless there were none', async () => {
  const packages = { 'node_modules/old/index.js': '', 'node_modules/@a/new/index.js': '' };
  const project = createProject({ ...FILES, 'node_modules/old/index.js': '' }).start();
  const empty = createProject(FILES).start();
  for (const each of [project, empty]) each.write(packages);
  expect(await show(project, 'ls node_modules', { packages: 'base' })).toBe('old\n');
  expect(await show(project, 'ls node_modules')).toBe('@a\nold\n');
  expect(await show(empty, 'ls node_modules', { packages: 'base' })).toBe('@a\nold\n');
});

test('hold-out files are there for one call, and what a killed call left is removed', async () => {
  const project = createProject({ ...FILES, 'test/seen': 'seen', 'test/same': 'old' });
  project.sh('echo outside > ../target; ln -s "$PWD/../target" test/link');
  const overlayDir = join(project.top, 'holdout');
  writeFiles(overlayDir, { same: 'new', link: 'laid', 'deep/er': 'deep' });
  writeFiles(project.top, { 'room/scratch/tree/my shop/test/left': '' });
  const options = { overlayDir, overlayAt: 'test' };
  const command = 'cd test; test ! -e left; cat seen same link deep/er; chmod 500 deep';
  expect(await show(project.start(), command, options)).toBe('seennewlaiddeep');
  await expect(project.inRoom(() => Promise.reject(new Error('mine')), options)).rejects.toThrow(/^mine$/);
  expect(readdirSync(join(project.top, 'room'))).toEqual([]);
  expect(readFileSync(join(project.top, 'target'), 'utf8')).toBe('outside\n');
});

test('nothing is laid through a link that leads out of the room', async () => {
  const project = createProject({ ...FILES, '.gitignore': 'sub/made\n', 'sub/made': '', 'sub/kept': '' }).start();
  project.sh('mkdir ../outside; rm -r sub; ln -s ../outside sub');
  writeFiles(project.top, { 'holdout/hidden': '' });
  const overlayDir = join(project.top, 'holdout');
  for (const overlayAt of ['sub', '../up']) {
    await expect(show(project, 'true', { overlayDir, overlayAt })).rejects.toThrow(/leads out of the clean room/);
  }
  expect(readdirSync(join(project.top, 'outside'))).toEqual([]);
});

const ORIGIN = `git init -q ../origin; cd ../origin; git config user.name A; git config user.email a@example.com
echo a > a.txt; git add .; git commit -qm one; git commit -qm two --allow-empty; git tag v1`;

test.each([
  ['a clone', `${ORIGIN}; git clone -q . '../my shop'`],
  ['a shallow clone', `${ORIGIN}; git clone -q --depth 1 "file://$PWD" '../my shop'`],
  ['a linked worktree', `${ORIGIN}; git worktree add -q --detach '../my shop'`],
  ['a repository with no commits', 'git init -q; echo a > a.txt; git add .'],
])('git answers as it does in %s, and commits stay in the room', async (_, setup) => {
  const project = createProject({}, setup).start();
  project.write({ 'a.txt': 'changed\n', new: '' });
  const questions =
    'git ls-files; git diff; git status -s; git tag; git log --oneline --all; git rev-parse --git-dir >&2';
  const [answers, before] = [project.sh(questions), project.fingerprint()];
  expect(await show(project, questions)).toBe(answers);
  await show(project, 'git add . && git -c user.name=B -c user.email=b@example.com commit -qm room && git tag v2');
  expect([project.sh(questions), project.fingerprint()]).toEqual([answers, before]);
});

test('a room that cannot be built is a RoomError', async () => {
  const project = createProject(FILES).start();
  await expect(show(project, 'true', { tree: '1'.repeat(40) })).rejects.toThrow(RoomError);
  await expect(show(project, 'true', { roomDir: join(project.workdir, 'room') })).rejects.toThrow(/inside the project/);
  expect(readdirSync(project.workdir)).not.toContain('room');
  writeFiles(project.top, { 'inventory/ignored.json': '{"format":99,"record":{}}' });
  await expect(show(project, 'true')).rejects.toThrow(/another version/);
});
