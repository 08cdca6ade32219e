import { existsSync, readdirSync, utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { makeProject, QUIZ } from '../support/project.mjs';
import { addRemote, removeGh, startInWorktree } from '../worktree/project.mjs';

const namesIn = (project) => JSON.parse(project.cli(['list', '--json']).stdout).runs.map(({ run }) => run);
const refusal = (words) => ({ status: 65, stderr: expect.stringContaining(words) });

test('harvest merges beside new commits and uncommitted work, and removes the worktree', () => {
  const project = makeProject({ ...QUIZ, 'notes.txt': 'a\n' });
  const run = startInWorktree(project);
  expect(project.cli(['harvest'])).toMatchObject(refusal('is running'));
  run.solve();
  project.sh('echo b > other.txt && git add . && git commit -qm mine && echo c > notes.txt && git add notes.txt');

  expect(project.cli(['harvest']).stdout).toMatch(/^Brought donegate\/find-answer into \w+\.\nIts worktree is removed/);
  expect(project.sh('git show HEAD:answer.md HEAD:other.txt; git status --porcelain')).toBe('42\nb\nM  notes.txt\n');
  expect([existsSync(run.workdir), project.sh('git worktree list').split('\n').length]).toEqual([false, 2]);
  expect(project.cli(['list']).stdout).toMatch(/^find-answer +done +1 +\d+s ago +harvested +find the answer$/m);
  expect(project.cli(['harvest']).stdout).toContain('already holds');
  expect(project.cli(['diff']).stdout).toContain('+42');
  expect(project.cli(['delete', run.name]).stdout).toBe('Deleted find-answer.\n');
  expect([namesIn(project), project.sh('git branch --list "donegate/*"')]).toEqual([[], '']);
});

test('harvest refuses a conflict or an edit in the way and changes nothing, and takes only the proved commit', () => {
  const project = makeProject();
  const run = startInWorktree(project);
  run.solve();
  const look = () => project.sh('git rev-parse HEAD; git status --porcelain; cat answer.md');
  for (const [step, words] of [
    ['echo 7 > answer.md', 'The checkout is in the way'],
    ['git commit -qam seven', 'conflicts with your commits in answer.md'],
  ]) {
    project.sh(step);
    const before = look();
    expect(project.cli(['harvest'])).toMatchObject(refusal(words));
    expect(look()).toBe(before);
  }
  project.sh('git reset -q --hard HEAD~');
  run.sh('echo 43 > answer.md && git commit -qam later');
  expect(project.cli(['harvest']).stdout).toContain("has moved since the gate's last commit");
  expect([project.read('answer.md'), run.read('answer.md')]).toEqual(['42\n', '43\n']);
  expect(project.cli(['delete', run.name])).toMatchObject(refusal('neither harvested nor delivered'));
});

test('harvest refuses a branch that lacks part of the proved work', () => {
  const project = makeProject();
  const run = startInWorktree(project);
  run.write('model.bin', Buffer.alloc(33 * 2 ** 20));
  run.solve();
  expect(project.verdict()).toEqual(['done']);
  expect(project.cli(['harvest'])).toMatchObject(refusal('lacks model.bin (over 32 MB)'));
  expect(project.read('answer.md')).toBe('0\n');
});

test('a spec that was not committed goes into the worktree, and comes back with its plan', () => {
  const project = makeProject();
  const spec = '# Quiz\n\n## Acceptance criteria\n\n- AC1: The answer is 42.\n';
  project.write('specs/quiz/SPEC.md', spec);
  const chat = project.converse();
  expect(chat.type('seal', 'specs/quiz --worktree --assurance light').toUser).not.toContain('uncommitted');
  project.write('.donegate/.worktrees/quiz/answer.md', '41\n');
  chat.stop();
  chat.type('stop', '--abandon');
  expect(project.cli(['harvest'])).toMatchObject(refusal('not proved'));
  expect(project.cli(['harvest', '--force']).stdout).toContain('Brought');
  expect(project.sh('git status --porcelain; git show HEAD:specs/quiz/SPEC.md')).toBe(spec);
});

test('delete and prune leave live runs and unsaved work alone', () => {
  const project = makeProject();
  addRemote(project);
  removeGh(project);
  startInWorktree(project, '--level deliver --name pushed').solve();
  startInWorktree(project, '--worktree --name kept').solve();
  const edited = startInWorktree(project, '--worktree --name edited');
  edited.write('draft.txt', 'half done\n');
  edited.chat.type('stop', '--abandon');
  startInWorktree(project, '--worktree --name live');

  expect(project.cli(['delete', 'live', '--force'])).toMatchObject(refusal('End it first'));
  expect(project.cli(['delete', 'edited'])).toMatchObject(refusal('not on its branch: draft.txt'));
  expect(project.cli(['prune']).stdout).toContain('No ended run is that old.');
  for (const age of ['7', '3M', '-1d']) expect(project.cli(['prune', `--older-than=${age}`]).status).toBe(64);
  expect(project.cli(['prune', '--older-than', '0', '--dry-run', '--force']).stdout).toContain('Would delete kept.');
  expect(project.cli(['prune', '--older-than', '0']).stdout).toBe(
    'Deleted pushed.\n' +
      'Kept kept: donegate/kept has commits that were neither harvested nor delivered.\n' +
      'Kept edited: the worktree has changes that are not on its branch: draft.txt.\n' +
      'Snapshots stay on disk until a prune at which no run is live.\n',
  );
  project.cli(['prune', '--older-than', '0', '--force']);
  expect([namesIn(project), readdirSync(dirname(edited.workdir))]).toEqual([['live'], ['live']]);
  expect(project.sh('git branch --format="%(refname:short)"')).toBe('donegate/live\nmain\n');
});

test("delete frees the run's snapshots, and keeps those of other runs", () => {
  const project = makeProject();
  const first = project.start('find the answer --until "sh check.sh" --name first');
  const store = join(project.runDir(), '../../store.git');
  project.write('answer.md', '1\n');
  first.stop();
  first.type('stop', '--abandon');
  project.write('answer.md', '2\n');
  const second = project.start('find the answer --until "sh check.sh" --name second');
  project.write('answer.md', '42\n');
  second.stop();
  const isStored = (text) =>
    project
      .sh(`echo ${text} | git hash-object --stdin | git --git-dir '${store}' cat-file --batch-check`)
      .includes('blob');

  expect(['1', '2'].map(isStored)).toEqual([true, true]);
  expect(project.cli(['delete', 'first']).stdout).toBe('Deleted first.\n');
  expect(['1', '2'].map(isStored)).toEqual([false, true]);
  expect(readdirSync(join(project.dir, '.donegate'))).not.toContain('first');
  project.cli(['undo', '--to', '0']);
  expect(project.read('answer.md')).toBe('2\n');
  second.type('resume', 'second try again');
  project.write('answer.md', '42\n');
  second.stop();
  expect(project.cli(['report']).stdout).toContain('sh check.sh: passes, also in a clean copy');
});

test('prune clears what a start that was cut off left behind', async () => {
  const project = makeProject({ 'slow.sh': 'touch "$HOME/started"; sleep 60\n' });
  const fields = { command_name: 'donegate:loop', command_args: 'wait --until "sh slow.sh" --worktree' };
  const { child, reply } = project.converse().launch('UserPromptExpansion', { ...fields, prompt: '/donegate:loop' });
  await expect.poll(() => existsSync(join(project.env.HOME, 'started')), { timeout: 30_000 }).toBe(true);
  process.kill(-child.pid, 'SIGKILL');
  await reply;
  const draft = project.runDir();
  project.cli(['prune']);
  expect(existsSync(draft)).toBe(true);
  utimesSync(draft, new Date(0), new Date(0));
  project.cli(['prune']);
  expect([existsSync(draft), project.sh('git branch --list "donegate/*"; ls .donegate/.worktrees')]).toEqual([
    false,
    '',
  ]);
});
