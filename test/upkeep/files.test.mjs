import { existsSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeProject, QUIZ, UNTIL_QUIZ } from '../support/project.mjs';

test('diff gives a patch of the run or of one pass, without what was there before or is protected', () => {
  const project = makeProject();
  project.write('mine.txt', 'not committed\n');
  const chat = project.start();
  project.write('answer.md', '41\n');
  chat.stop();
  project.sh("printf '\\000\\377' > logo.bin && echo KEY=hunter2 > .env");

  const { stdout, stderr } = project.cli(['diff']);
  expect(stdout.match(/^diff --git a\/\S+/gm)).toEqual(['diff --git a/answer.md', 'diff --git a/logo.bin']);
  expect(stderr).toBe('Also changed, but protected or too large to show: .env\n');
  expect(project.cli(['diff', '--pass', '1', '--stat']).stdout).toMatch(/^ answer.md \| 2 \+-\n 1 file changed/);
  expect(project.cli(['diff', '--pass', '2']).status).toBe(64);
  project.write('../run.patch', stdout);
  project.sh('git apply -R ../run.patch');
  expect([project.read('answer.md'), existsSync(join(project.dir, 'logo.bin'))]).toEqual(['0\n', false]);
});

test('undo goes back to a pass and can be taken back, and leaves ignored files, protected files and the index', () => {
  const project = makeProject({ ...QUIZ, '.gitignore': '*.log\n', 'old/é.txt': 'old\n', out: 'a file\n' });
  const chat = project.start();
  project.write('answer.md', '1\n');
  chat.stop();
  project.sh(`echo 2 > answer.md; rm -r old out; mkdir -p new/deep out; echo x > new/deep/tool; chmod +x new/deep/tool
    ln -s answer.md link; echo kept > out/run.log; echo KEY=1 > .env; git add answer.md`);
  expect(project.cli(['undo', '--to', '1'])).toMatchObject({ status: 65, stderr: expect.stringContaining('Pause it') });
  chat.type('stop');
  const index = readFileSync(join(project.dir, '.git/index'));
  const listFiles = () => project.sh('find . -name .git -prune -o -name .donegate -prune -o -print | LC_ALL=C sort');
  const before = listFiles();

  expect(project.cli(['undo', '--to', '1']).stdout).toBe(
    'Put 4 files back as after pass 1: answer.md, link, new/deep/tool, old/é.txt\n' +
      'Kept as they are: .env, out\n' +
      'To take this back: donegate undo find-answer --to undo-1\n',
  );
  expect(listFiles()).toBe(
    '.\n./.env\n./.gitignore\n./answer.md\n./check.sh\n./old\n./old/é.txt\n./out\n./out/run.log\n',
  );
  expect(project.read('answer.md')).toBe('1\n');

  project.cli(['undo', 'find-answer', '--to', 'undo-1']);
  expect([listFiles(), project.read('answer.md')]).toEqual([before, '2\n']);
  expect(statSync(join(project.dir, 'new/deep/tool')).mode & 0o100).toBe(0o100);
  expect(readlinkSync(join(project.dir, 'link'))).toBe('answer.md');

  project.cli(['undo', '--to', '0']);
  expect(project.cli(['report']).stdout).toContain('Changed: The tree has moved on since');
  project.cli(['undo', '--to', '0']);
  expect(project.read('answer.md')).toBe('0\n');
  expect(readFileSync(join(project.dir, '.git/index')).equals(index)).toBe(true);
  for (const to of ['7', 'undo-9', 'last']) expect(project.cli(['undo', '--to', to]).status).toBe(64);
});

test('undo writes nothing through a link that took the place of a folder', () => {
  const project = makeProject({ ...QUIZ, 'lib/a.txt': 'a\n' });
  const chat = project.start();
  project.sh('mkdir ../outside && echo theirs > ../outside/a.txt && rm -r lib && ln -s ../outside lib');
  chat.type('stop');
  project.cli(['undo', '--to', '0']);
  expect([project.read('lib/a.txt'), project.read('../outside/a.txt')]).toEqual(['a\n', 'theirs\n']);
});

test('export holds the ledger, report, patch and output, and nothing hidden', () => {
  const project = makeProject({ ...QUIZ, '.gitignore': '.env\n', '.env': 'KEY=hunter2\n' });
  project.write('../holdout/check.sh', 'echo hunter3; [ "$(cat answer.md)" = 42 ]\n');
  const chat = project.start(`${UNTIL_QUIZ} --holdout ../holdout`);
  project.write('answer.md', '42\n');
  chat.stop();

  const file = join(project.scratch, 'run.tar.gz');
  expect(project.cli(['export', '--output', file]).stdout).toBe(`${file}\n`);
  project.sh('cd .. && tar -xzf run.tar.gz');
  const read = (name) => project.read(`../donegate-find-answer/${name}`);
  expect(read('ledger.jsonl')).toBe(readFileSync(join(project.runDir(), 'ledger.jsonl'), 'utf8'));
  expect(read('report.md')).toContain('done · 1 pass');
  expect(read('changes.patch')).toContain('-0\n+42\n');
  expect(project.sh('cat ../donegate-find-answer/output/base-*')).toContain('expected 42, got 0');
  expect(project.sh('grep -rl hunter ../donegate-find-answer | xargs grep -l "hunter[23]" || true')).toBe('');
  expect(project.cli(['export', '--output', file]).status).toBe(65);
});

test.for(['undo --to 0', 'harvest', 'delete find-answer', 'prune'])("%s refuses in an agent's shell", (line) => {
  const project = makeProject();
  const { status, stderr } = project.cli(line.split(' '), { env: { ...project.env, CLAUDECODE: '1' } });
  expect([status, stderr]).toEqual([64, expect.stringContaining('Only the user can')]);
});
