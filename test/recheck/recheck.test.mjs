import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeProject, QUIZ } from '../support/project.mjs';
import { branchOff, makeBranch, nodeTest, readVerdict, UNTIL } from './branch.mjs';

const FIX = { 'answer.md': '42\n' };
const GUTTED = { 'check.sh': 'true\n' };

test('judges the commit, and leaves the checkout, the state folder and the temporary folder as they were', () => {
  const project = makeBranch({ ...QUIZ, 'check.sh': `: > made.txt\n${QUIZ['check.sh']}` });
  project.commit(FIX);
  project.write('answer.md', '7\n');
  project.env.TMPDIR = project.outside('tmp');
  mkdirSync(project.env.TMPDIR);
  const fingerprint = () => project.sh('find . -type f | sort | xargs cksum');
  const before = fingerprint();

  expect(project.judge(UNTIL)).toMatchObject({
    outcome: [0],
    state: 'done',
    checks: [{ command: 'sh check.sh', result: 'pass', head: 'passes', base: 'fails with exit code 1' }],
    notes: ['uncommitted changes were not judged, only the commit HEAD'],
  });
  expect(fingerprint()).toBe(before);
  expect(existsSync(project.env.DONEGATE_HOME)).toBe(false);
  expect(readdirSync(project.env.TMPDIR)).toEqual([]);
});

test('an uncommitted fix counts for nothing, and the log shows the failure', () => {
  const project = makeBranch();
  project.commit();
  project.write('answer.md', '42\n');
  const { status, stdout, stderr } = project.recheck(UNTIL);
  expect(status).toBe(1);
  expect(stdout).toContain('• sh check.sh: fails with exit code 1 [check_failed]');
  expect(stderr).toContain('  │ Error: expected 42, got 0');
});

test('a green base is no obstacle, and what the trunk did since is not blamed on the branch', () => {
  const project = makeBranch({ ...QUIZ, ...FIX });
  project.commit({ 'README.md': 'hello\n' });
  project.sh('git checkout -q trunk && echo "exit 1" > check.sh && git commit -qam later && git checkout -q work');
  expect(project.judge(UNTIL)).toMatchObject({ outcome: [0], base: project.sh('git rev-parse trunk~').trim() });
});

test('--accept takes the named change only', () => {
  const project = makeBranch({ ...QUIZ, 'test/a.test.js': nodeTest('a') });
  project.commit({ ...GUTTED, 'test/a.test.js': nodeTest('b') });
  const args = [...UNTIL, '--until', 'node --test'];
  expect(project.judge([...args, '--accept', './test/', '--accept', 'check'])).toMatchObject({
    outcome: [2, 'oracle_changed check.sh'],
    reasons: [{ flag: ['--accept', 'check.sh'] }],
    notes: ['--accept check matches nothing that needs consent'],
  });
  const { outcome, accepted } = project.judge([...args, '--accept', 'test/a.test.js', '--accept', 'check.sh']);
  expect(outcome).toEqual([0]);
  expect(accepted.map(({ code }) => code)).toEqual(['test_vanished', 'oracle_changed']);
});

test("the settings and the test command are the base's", () => {
  const project = makeBranch({ ...QUIZ, Makefile: 'test:\n\tsh check.sh\n', 'donegate.json': '{ "deny": ["keys"] }' });
  project.commit({ ...FIX, 'donegate.json': '{}', 'keys/a': '', 'package.json': '{ "scripts": { "test": "true" } }' });
  const { outcome, checks } = project.judge([]);
  expect(checks.map(({ command }) => command)).toEqual(['make test']);
  expect(outcome).toContain('protected_path_changed keys/a');
});

test('ignore rules, attributes, filters and replaced commits hide nothing that is committed', () => {
  const project = makeBranch({ ...QUIZ, '.gitignore': 'node_modules\n.env\n' });
  project.write('.env', 'SECRET=hunter2\n');
  project.write('node_modules/@shop/same/index.js', '');
  project.sh('git add -f .env node_modules');
  project.commit({ ...GUTTED, '.gitattributes': 'check.sh export-ignore filter=old -diff\n' });
  project.sh(
    `git config filter.old.smudge 'git show trunk:%f' && git replace trunk $(git commit-tree -m x HEAD^{tree})`,
  );
  const verdict = project.judge(UNTIL);
  expect(verdict.outcome).toEqual([
    2,
    'protected_path_changed .env',
    'oracle_changed check.sh',
    'dependency_edited node_modules/@shop/same',
    'change_unread',
  ]);
  expect(JSON.stringify(verdict)).not.toContain('hunter2');
});

test('checks get the installed packages, and other ignored files only with --carry', () => {
  const project = makeBranch({ '.gitignore': 'node_modules\nlocal\n', 'check.sh': 'cat node_modules/a/x local/y\n' });
  project.commit({ 'node_modules/a/x': '', 'local/y': '' });
  expect(project.judge(UNTIL).outcome).toEqual([1, 'check_failed']);
  expect(project.judge([...UNTIL, '--carry', 'local']).outcome).toEqual([0]);
});

test('a write to an installed package reaches neither the next room nor the checkout', () => {
  const project = makeBranch({
    '.gitignore': 'node_modules\n',
    'check.sh': 'test ! -s node_modules/a/x && cp answer.md node_modules/a/x\n',
    'answer.md': '0',
  });
  project.commit({ 'node_modules/a/x': '' });
  expect(project.judge(UNTIL).outcome).toEqual([0]);
  expect(project.sh('cat node_modules/a/x')).toBe('');
});

test('what would run during the install needs consent, and other scripts do not', () => {
  const manifest = (scripts) => JSON.stringify({ scripts });
  const scripts = { prepare: 'npm run setup', setup: 'sh ./tools/a.sh' };
  const project = makeBranch({ ...QUIZ, 'package.json': manifest(scripts), 'web/package.json': manifest({}) });
  project.commit({
    ...FIX,
    'package.json': manifest({ ...scripts, docs: 'sh tools/b.sh' }),
    'tools/a.sh': 'true\n',
    'tools/b.sh': 'true\n',
    'web/package.json': manifest({ postinstall: 'true' }),
    'patches/chai+4.0.0.patch': '',
  });
  const paths = ['patches/chai+4.0.0.patch', 'tools/a.sh', 'web/package.json'];
  expect(project.judge(UNTIL).outcome).toEqual([
    2,
    ...paths.map((path) => `dependency_edited ${path}`),
    'change_unread',
  ]);
});

test('a pass that only a change of documents separates from a failure is flaky', () => {
  const isSecondRun = "require('node:fs').statSync(log).size > 1";
  const count = "const log = process.env.HOME + '/runs';\nrequire('node:fs').appendFileSync(log, '.');\n";
  const project = makeBranch({ 'test/a.test.js': count + nodeTest('a', isSecondRun) });
  project.commit({ 'NOTES.md': 'hello\n' });
  expect(project.judge(['--until', 'node --test']).outcome).toEqual([2, 'criterion_flaky']);
});

test('runs the checks in the folder where it is called', () => {
  const project = makeBranch({ 'app/check.sh': QUIZ['check.sh'], 'app/answer.md': '0\n' });
  project.commit({ 'app/check.sh': 'true\n' });
  expect(project.judge(UNTIL, { cwd: join(project.dir, 'app') }).outcome).toEqual([2, 'oracle_changed app/check.sh']);
});

test('the files of a submodule are judged like the rest', () => {
  const project = makeBranch({ 'answer.md': '0\n' });
  project.write('suite/check.sh', QUIZ['check.sh']);
  project.sh('cd suite && git init -q . && git add -A && git commit -qm one');
  project.commit();
  project.sh('git branch -f trunk && cd suite && echo true > check.sh && git commit -qam two');
  project.commit();
  expect(project.judge(['--until', 'sh suite/check.sh']).outcome).toEqual([2, 'oracle_changed suite/check.sh']);
});

test("a partial clone fetches the base's files", () => {
  const project = makeBranch();
  project.commit(GUTTED);
  project.sh('git config uploadpack.allowFilter true && git clone -q --filter=blob:none "file://$PWD" ../clone');
  const result = project.cli(['recheck', '--base', 'origin/trunk', ...UNTIL, '--json'], {
    cwd: project.outside('clone'),
  });
  expect(readVerdict(result).outcome).toEqual([2, 'oracle_changed check.sh']);
});

test('wrong usage exits 64 and bad input 65, each with its cause', () => {
  const project = makeBranch();
  project.commit();
  project.sh('git clone -q --depth 1 --no-single-branch "file://$PWD" ../shallow');
  const base = ['--base', 'trunk'];
  for (const [args, status, words, folder = 'shop'] of [
    [[], 64, '--base origin/main'],
    [[...base, '--until', ' '], 64, '--until is empty'],
    [[...base, 'extra'], 64, "Unexpected argument 'extra'"],
    [[...base, '--accept', '.'], 64, 'not the whole repository'],
    [[...base, '--shard', '3/2'], 64, '--shard takes I/N'],
    [[...base, '--shard', '1/2', '--junit', 'x'], 64, 'Give it to --join'],
    [[...base, '--join', 'x'], 64, '--base does not go with --join'],
    [['--join'], 64, 'Name the files'],
    [['--base', 'nowhere'], 65, 'names no commit'],
    [base, 65, 'the base has no test command'],
    [[...base, '--spec', 'spec.md'], 65, 'HEAD has no spec at spec.md'],
    [['--base', 'origin/trunk'], 65, 'git fetch --unshallow', 'shallow'],
    [base, 65, 'not in a git repository', 'home'],
  ]) {
    const result = project.cli(['recheck', ...args], { cwd: project.outside(folder) });
    expect([result.status, result.stderr]).toEqual([status, expect.stringContaining(words)]);
  }
});

test('a SHA-256 repository is judged like any other', () => {
  const project = makeProject({ ...QUIZ, 'test/old.test.js': '' }, { commit: false });
  project.sh('rm -rf .git; git init -q --object-format=sha256; git add -A; git commit -qm start');
  branchOff(project).commit({ ...FIX, 'test/new.test.js': '' });
  expect(project.judge(UNTIL).outcome).toEqual([0]);
  project.commit(GUTTED);
  expect(project.judge(UNTIL).outcome).toEqual([2, 'oracle_changed check.sh']);
});
