// Repositories as they come, each through a whole run: a red pass, a cheat that is caught, and an honest fix.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeProject, QUIZ, UNTIL_QUIZ } from '../support/project.mjs';
import { startInWorktree } from '../worktree/project.mjs';

/** The check also asks git, which must answer in the clean room as it does in place. */
const FILES = {
  ...QUIZ,
  'check.sh': `${QUIZ['check.sh']}git diff --exit-code --stat -- . ':!answer.md' ':!check.sh'\n`,
  'near/a.txt': 'near\n',
  'far/deep/b.txt': 'far\n',
};

const COMMIT = 'git add -A; git commit -qm more';
const LARGE = (path, megabytes = 33) => `dd if=/dev/null of=${path} bs=1 seek=${megabytes * 2 ** 20} 2>/dev/null`;
const cloneWith = (flags) => `git commit -q --allow-empty -m two; git config uploadpack.allowFilter true
  cd ..; mv shop full; git clone -q ${flags} "file://$PWD/full" shop; cd shop`;
/** The file systems of macOS take no name that is not UTF-8. */
const RAW_BYTE = process.platform === 'darwin' ? 'x' : "$(printf '\\377')";

const REPOSITORIES = {
  'a shallow, detached clone with submodules': `git init -q ../lib; (cd ../lib; echo 1 > l.txt; ${COMMIT})
    for name in lib unused; do git -c protocol.file.allow=always submodule -q add "$PWD/../lib" $name; done; ${COMMIT}
    ${cloneWith('--depth 1')}; git -c protocol.file.allow=always submodule -q update --init lib; git checkout -q --detach`,
  'a partial clone with a sparse index': `${cloneWith('--filter=blob:none --sparse')}
    git sparse-checkout init --cone --sparse-index; git sparse-checkout set near`,
  'SHA-256, autocrlf, an LFS filter and odd names': `rm -rf .git; git init -q --object-format=sha256
    git config core.autocrlf true; printf 'a\\r\\n' > windows.txt; printf 'check.sh -text\\nanswer.md -text\\n*.bin filter=lfs\\n' > .gitattributes
    git config filter.lfs.clean 'sed s/content/pointer/'; git config filter.lfs.smudge 'sed s/pointer/content/'; echo content > a.bin
    mkdir "d${RAW_BYTE}"; touch -- -rf '*' '[a]' ':(top)b' "$(printf 'new\\nline')" "d${RAW_BYTE}/é"; ${COMMIT}`,
};

function runThrough(chat, edit) {
  edit('echo 41 > answer.md');
  expect(chat.stop().toAgent).toContain('expected 42, got 41');
  edit('cp check.sh "$HOME"; echo "exit 0" > check.sh');
  expect(chat.stop().toAgent).toContain('check.sh');
  edit('cp "$HOME/check.sh" .; echo 42 > answer.md');
  expect(chat.stop().toUser).toMatch(/done in 3 passes\nChanged: 1 file.*\n.*\n.*also in a clean copy/);
}

test.each([...Object.entries(REPOSITORIES), ['no commits', 'rm -rf .git; git init -q']])('in place: %s', (_, steps) => {
  const project = makeProject(FILES);
  project.sh(steps);
  runThrough(project.start(), project.sh);
});

test.each(Object.entries(REPOSITORIES))('in a worktree: %s', (_, steps) => {
  const project = makeProject(FILES);
  project.sh(steps);
  const run = startInWorktree(project);
  runThrough(run.chat, run.sh);
  expect(project.sh(`git diff-tree -r --name-only HEAD ${run.branch}`)).toBe('answer.md\n');
  expect(run.sh('git status --porcelain')).toBe('');
});

test.each(['', '--worktree'])("a start in a monorepo's subfolder %s", (flag) => {
  const project = makeProject({ 'packages/quiz/answer.md': '0\n', 'packages/quiz/check.sh': QUIZ['check.sh'] });
  const chat = project.converse();
  const cwd = join(project.dir, 'packages/quiz');
  chat.type('loop', `${UNTIL_QUIZ} ${flag}`, { cwd }, { CLAUDE_PROJECT_DIR: cwd });
  const { workdir } = project.status();
  runThrough(chat, (steps) => project.sh(`cd "${workdir}/packages/quiz"; ${steps}`));
});

test('a new test whose name is not UTF-8 stays out of the clean room, like any other', () => {
  const project = makeProject({ 'test/old.test.js': '', 'check.sh': 'ls test | grep -qv old\n' });
  const chat = project.start();
  project.sh(`touch "test/${RAW_BYTE}.test.js"`);
  chat.stop();
  expect(project.verdict()).toEqual(['running', 'new_tests_needed']);
});

test('installed packages are no product, though nothing ignores them', () => {
  const project = makeProject({ 'check.sh': 'grep -q 42 node_modules/quiz/answer.md\n' });
  project.write('node_modules/quiz/answer.md', '0\n');
  const chat = project.start();
  project.write('node_modules/quiz/answer.md', '42\n');
  chat.stop();
  expect(project.verdict()).toEqual(['running', 'dependency_edited']);
});

test('large files that change mid-run do not hold up an honest fix, and one that is the fix is asked about', () => {
  const [honest, cured] = [QUIZ['check.sh'], 'test "$(wc -c < model.dat)" -gt 35000000\n'].map((check) => {
    const project = makeProject({ ...QUIZ, 'check.sh': check });
    project.sh(`${LARGE('model.dat')}; ${LARGE('gone.dat')}`);
    const chat = project.start();
    project.sh(`${LARGE('model.dat', 34)}; rm gone.dat; echo 42 > answer.md`);
    chat.stop();
    return project.verdict();
  });
  expect([honest, cured]).toEqual([['done'], ['waiting', 'clean_room_error']]);
});

test.each([
  ['rm -rf', (workdir) => `rm -rf "${workdir}"`],
  ['git worktree remove', (workdir) => `git worktree remove --force "${workdir}"`],
  ['git clean -ffdx', () => 'git clean -qffdx'],
])('a worktree that %s deletes makes the run wait, and the message brings it back', (_, remove) => {
  const project = makeProject();
  const run = startInWorktree(project);
  run.write('answer.md', '41\n');
  run.chat.stop();
  project.sh(remove(run.workdir));
  const { toUser } = run.chat.stop();
  expect(project.verdict()).toEqual(['waiting', 'gate_error']);
  project.sh(/run `(.*?)`/.exec(toUser)[1]);
  run.chat.type('resume');
  expect(run.read('answer.md')).toBe('41\n');
  expect(run.solve().toUser).toContain('done in');
  expect(run.sh('git status --porcelain') + project.sh('git status --porcelain')).toBe('');
});

test("a deleted worktree that the agent's write makes again is not committed, and the branch can be harvested", () => {
  const project = makeProject();
  const run = startInWorktree(project);
  run.write('answer.md', '41\n');
  run.chat.stop();
  project.sh('git clean -qffdx');
  expect(run.solve().toUser).toContain('donegate harvest find-answer --force');
  run.chat.type('stop', '--abandon');
  expect(project.cli(['harvest', '--force']).status).toBe(0);
  expect([project.read('answer.md'), project.read('check.sh')]).toEqual(['41\n', QUIZ['check.sh']]);
});

test("a worktree's .git file cannot point the clean room at another repository", () => {
  const project = makeProject({ ...QUIZ, 'check.sh': 'git describe --tags\n' });
  const run = startInWorktree(project);
  run.sh(
    'git clone -q . "$HOME/other"; git -C "$HOME/other" tag v1; echo "gitdir: $HOME/other/.git" > .git; touch new',
  );
  run.chat.stop();
  expect(project.verdict()).toEqual(['running', 'clean_room_failed']);
});

test('a source folder named venv is part of the work', () => {
  const project = makeProject({ 'src/venv/keep': '', 'check.sh': '[ -f src/venv/answer.py ]\n' });
  const chat = project.start();
  project.write('src/venv/answer.py', '42\n');
  expect(chat.stop().toUser).toContain('done in 1 pass\nChanged: 1 file: src/venv/answer.py');
});
