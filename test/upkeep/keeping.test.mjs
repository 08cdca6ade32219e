// What the commands that look after runs must not lose, leak or break.
import { chmodSync, existsSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { makeProject, QUIZ, UNTIL_QUIZ } from '../support/project.mjs';
import { startInWorktree } from '../worktree/project.mjs';

const refusal = (words) => ({ status: 65, stderr: expect.stringContaining(words) });
const grep = (project, pattern, folder) => project.sh(`grep -rlE '${pattern}' '${folder}' || true`);

test('nothing that is shared holds a secret, even once its file is gone', async () => {
  const token = `ghp_${'Ab1'.repeat(8)}`;
  const project = makeProject({
    '.gitignore': '.env\n',
    'api/.env': 'NODE_ENV=development\r\nDB_URL=postgres://app:tulipBulb@db/shop\r\n',
    'answer.md': '0\n',
    'check.sh': `echo 'TAP version 13'; echo 1..1; [ "$(cat answer.md)" = 42 ] || printf 'not '
      echo "ok 1 - development signs in with $(sed -n 's/.*app:\\(.*\\)@.*/\\1/p' api/.env)"; [ "$(cat answer.md)" = 42 ]\n`,
  });
  const out = join(project.scratch, 'out');
  project.write(
    '../home/.config/donegate/settings.json',
    JSON.stringify({ notify: `echo "$DONEGATE_SUMMARY" >> ${out}/notice` }),
  );
  project.write('../out/notice', '');
  const chat = project.start(
    `find tulipBulb answer --until "sh check.sh ${token}" --assurance standard --max-passes 1`,
  );
  chat.stop();
  await expect.poll(() => project.read('../out/notice')).toContain('is waiting');
  project.write('../out/waiting.txt', project.cli(['report']).stdout);
  chat.type('resume', '--max-passes 5');
  project.write('answer.md', '42\n');
  project.write('seed.txt', 'tulipBulb\n');
  project.write('seed.db', '\0tulipBulb');
  chat.stop();
  expect(project.sh(`cat '${project.runDir()}'/briefs/*-whole.md`)).toContain('+***');
  chat.type('stop', '--abandon');
  project.sh('git add -A && git commit -qm work');
  const files = ['--junit', `${out}/junit.xml`, '--markdown', `${out}/summary.md`, '--annotations'];
  const recheck = project.cli([
    'recheck',
    '--base',
    'HEAD~',
    '--until',
    `sh check.sh ${token}`,
    '--carry',
    'api/.env',
    ...files,
  ]);
  project.write('../out/recheck.txt', recheck.stdout + recheck.stderr);
  project.sh('rm api/.env');

  for (const form of ['--json', '--markdown', '--html'])
    project.write(`../out/report${form}`, project.cli(['report', form]).stdout);
  project.cli(['export', '--output', '../run.tgz']);
  project.sh('tar -xzf ../run.tgz -C ../out');
  expect(grep(project, 'tulipBulb|ghp_|GIT binary patch', out)).toBe('');
  for (const file of ['waiting.txt', 'junit.xml', 'report--html', 'donegate-find-answer/ledger.jsonl'])
    expect(project.read(`../out/${file}`)).toContain('development signs in with ***');
  const lines = project.read('../out/donegate-find-answer/ledger.jsonl').trim().split('\n');
  expect(JSON.parse(lines[0]).commands).toEqual(['sh check.sh ***']);
});

test('an ended run keeps no ignored file, and a reopened one has those that the run did not change', () => {
  const project = makeProject({
    ...QUIZ,
    '.gitignore': '.env\nmade.txt\n',
    '.env': 'KEY=tulipBulb\n',
    'made.txt': 'old daffodil\n',
    'check.sh': `test -s .env || exit 1\n${QUIZ['check.sh'].replace('answer.md', 'answer.md; grep -s 2 made.txt')}`,
  });
  const chat = project.start(`find the answer --until "sh check.sh ghp_${'Ab1'.repeat(8)}"`);
  expect(grep(project, 'tulipBulb', project.env.DONEGATE_HOME)).not.toBe('');
  project.write('answer.md', '42\n');
  project.write('made.txt', 'new\n');
  chat.stop();
  expect([project.verdict(), grep(project, 'tulipBulb|daffodil', project.env.DONEGATE_HOME)]).toEqual([['done'], '']);
  const receipt = atob(JSON.parse(project.cli(['receipt']).stdout).payload);
  expect(receipt).toContain('"sh check.sh ***"');

  project.sh('touch .env');
  chat.type('resume', 'say it in another way');
  project.write('answer.md', '');
  project.write('made.txt', '42\n');
  chat.stop();
  expect(project.verdict()).toEqual(['running', 'clean_room_failed']);
  project.write('answer.md', '42');
  project.write('made.txt', 'new\n');
  chat.stop();
  expect(project.verdict()).toEqual(['waiting', 'confirmation_needed']);
  chat.type('accept', 'all');
  expect(project.verdict()).toEqual(['done']);
});

test('harvest changes nothing if the merge is red', () => {
  const project = makeProject({ ...QUIZ, 'gone.txt': 'x\n' });
  startInWorktree(project).solve();
  project.sh(
    `git rm -q gone.txt; echo '[ -f gone.txt ] || { echo "Error: no gone.txt"; exit 1; }' >> check.sh; git commit -qam mine`,
  );
  const look = () => project.sh('git rev-parse HEAD; git status --porcelain');
  const before = look();
  expect(project.cli(['harvest'])).toMatchObject(refusal('│ Error: no gone.txt'));
  expect(look()).toBe(before);
  expect(project.cli(['harvest', '--force']).stdout).toContain('Brought');
});

test('a worktree stays while it has the only copy of an ignored or force-added file', () => {
  const project = makeProject({ ...QUIZ, '.gitignore': 'data/\n.cache/\n.env\n', '.env': 'A=1\n' });
  const run = startInWorktree(project, '--level deliver');
  run.write('data/results.csv', 'six hours\n');
  run.sh('echo plot.svg >> .gitignore; echo drawn > plot.svg');
  run.solve();
  project.write('.env', 'A=2\n');
  expect(project.cli(['harvest']).stdout).toMatch(/its branch: plot.svg; .* the checkout lacks: data\/results.csv\.\n/);
  renameSync(join(run.workdir, 'plot.svg'), join(project.dir, 'plot.svg'));
  expect(project.cli(['prune', '--older-than', '0']).stdout).toContain('Kept find-answer');
  renameSync(join(run.workdir, 'data'), join(project.dir, 'data'));
  run.sh('mkdir .cache && echo x > .cache/pinned && git add -f .cache/pinned');
  expect(project.cli(['delete', run.name])).toMatchObject(refusal('.cache/pinned'));
  run.sh('git rm -qf .cache/pinned');
  project.sh('git reset -q --hard HEAD~');
  expect(project.cli(['delete', run.name])).toMatchObject(refusal('no other branch holds it now'));
  project.sh(`git merge -q --squash ${run.branch} && git commit -qm squashed`);
  expect(project.cli(['delete', run.name]).stdout).toBe('Deleted find-answer.\n');
});

test('a harvest that is killed while git writes files, or while the worktree goes, is finished by the next', () => {
  const project = makeProject({ ...QUIZ, 'b-old.txt': 'old\n', 'z.txt': 'z\n' });
  const run = startInWorktree(project);
  run.sh('rm b-old.txt; echo new > c-new.txt; echo m > m.slow; echo zz > z.txt');
  run.solve();
  // git asks this filter for m.slow when it has written the files before it.
  project.write('../kill.sh', '#!/bin/sh\nkill -9 $(ps -o ppid= -p $PPID) $PPID\n');
  chmodSync(join(project.scratch, 'kill.sh'), 0o755);
  project.sh(
    `git config filter.slow.smudge '${project.scratch}/kill.sh'; echo '*.slow filter=slow' > .git/info/attributes`,
  );
  expect(project.cli(['harvest']).signal).toBe('SIGKILL');
  expect([project.read('answer.md'), project.read('z.txt'), existsSync(join(project.dir, '.git/index.lock'))]).toEqual([
    '42\n',
    'z\n',
    true,
  ]);
  project.sh('rm .git/info/attributes; printf ne > c-new.txt');
  renameSync(run.workdir, join(dirname(run.workdir), `.removing-${run.name}`));

  expect(project.cli(['harvest']).stdout).toMatch(/^Brought .*\nIts worktree is removed/);
  expect(project.sh('git status --porcelain; cat c-new.txt m.slow z.txt; ls -A .donegate/.worktrees')).toBe(
    'new\nm\nzz\n',
  );
  expect(project.sh('git worktree list').trim().split('\n')).toHaveLength(1);
});

test('undo spares what was written after the run, and delete spares what only an undo can bring back', () => {
  const project = makeProject();
  const chat = project.start(UNTIL_QUIZ);
  project.write('answer.md', '42\n');
  chat.stop();
  project.write('draft.md', 'a week of work\n');
  expect(project.cli(['undo', '--to', '0']).stdout).toContain('kept unless you add --force: draft.md');
  expect([project.read('answer.md'), project.read('draft.md')]).toEqual(['0\n', 'a week of work\n']);

  project.cli(['undo', '--to', '0', '--force']);
  expect(existsSync(join(project.dir, 'draft.md'))).toBe(false);
  expect(project.cli(['delete', 'find-answer'])).toMatchObject(refusal('--to undo-2` can bring back draft.md'));
  project.cli(['undo', '--to', 'undo-2']);
  expect(project.cli(['delete', 'find-answer']).stdout).toBe('Deleted find-answer.\n');
  expect(project.read('draft.md')).toBe('a week of work\n');
});

test('a run keeps no .env that git lacks, and delete spares a draft that the run deleted', () => {
  const project = makeProject({
    ...QUIZ,
    'old.txt': 'old\n',
    'check.sh': `test -s .env || exit 1\n${QUIZ['check.sh']}`,
  });
  project.write('.env', 'KEY=tulipBulb\n');
  project.write('draft.md', 'mine\n');
  const chat = project.start();
  project.sh('rm draft.md old.txt; echo 42 > answer.md');
  chat.stop();
  expect(project.verdict()).toEqual(['done']);
  const store = join(project.runDir(), '../../store.git');
  expect(project.sh(`git --git-dir '${store}' cat-file --batch-all-objects --batch`)).not.toContain('tulipBulb');
  expect(project.cli(['delete', 'find-answer'])).toMatchObject(refusal('--to 0` can bring back draft.md.'));
});
