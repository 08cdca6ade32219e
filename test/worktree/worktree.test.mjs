import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { HOSTS } from '../support/payloads.mjs';
import { makeProject, QUIZ, UNTIL_QUIZ } from '../support/project.mjs';
import { startInWorktree } from './project.mjs';

test('works on its own branch from HEAD, commits each pass, and leaves the checkout as it is', () => {
  const project = makeProject(QUIZ, { folder: "Zoë's shop (2)" });
  project.sh('rm "$HOME/.gitconfig"; echo 42 > answer.md; git add answer.md; echo draft > draft.txt');
  const look = () => project.sh('git status --porcelain --branch; git rev-parse HEAD; cat answer.md');
  const [before, index] = [look(), readFileSync(join(project.dir, '.git/index'))];
  const run = startInWorktree(project, '--worktree', { host: 'codex' });
  expect(run.reply.toUser).toContain('without your uncommitted changes to 2 files: answer.md, draft.txt');
  expect([run.read('answer.md'), existsSync(join(run.workdir, 'draft.txt'))]).toEqual(['0\n', false]);

  run.write('answer.md', '41\n');
  run.chat.stop();
  expect(run.chat.stop().toAgent).toContain(`${run.workdir}/.donegate/find-answer/output/`);
  expect(run.solve().toUser).toContain('donegate harvest find-answer');
  expect(project.sh(`git log --format="%an: %b" HEAD..${run.branch}`)).toBe(
    'donegate: Pass 3 of the donegate run find-answer.\n\ndonegate: Pass 1 of the donegate run find-answer.\n\n',
  );
  expect(run.sh('git status --porcelain --branch')).toBe('## donegate/find-answer\n');
  expect(readFileSync(join(project.dir, '.git/index')).equals(index)).toBe(true);
  expect(look()).toBe(before);
});

test('runs that start at once get a name, a branch and a verdict each', async () => {
  const project = makeProject();
  project.sh('git branch donegate/find-answer');
  const chats = [project.converse(), project.converse()];
  const typed = HOSTS.claude.typed('loop', `${UNTIL_QUIZ} --worktree`);
  const replies = await Promise.all(chats.map((chat) => chat.launch(...typed).reply));
  const names = replies.map(({ toUser }) => /donegate\/(\S+)$/m.exec(toUser)[1]);
  expect(names.toSorted()).toEqual(['find-answer-2', 'find-answer-3']);
  project.write(`.donegate/.worktrees/${names[0]}/answer.md`, '42\n');
  await Promise.all(chats.map((chat) => chat.launch('Stop', HOSTS.claude.stop).reply));
  expect(names.map((name) => project.status(name).state)).toEqual(['done', 'running']);
  expect(project.converse().type('loop', UNTIL_QUIZ).toUser).toContain(
    'may also find the tests in .donegate/.worktrees/',
  );
});

test('the branch holds the judged tree whatever the agent did with git, and none of its programs run', () => {
  const project = makeProject();
  const main = project.sh('git symbolic-ref HEAD').trim();
  const start = project.sh('git rev-parse HEAD');
  const run = startInWorktree(project);
  const mark = join(project.scratch, 'ran');
  run.sh(`echo sneaked > sneaked.txt && git add . && git commit -qm mine && rm sneaked.txt
    git update-index --assume-unchanged answer.md && git checkout -q --detach
    git symbolic-ref refs/heads/${run.branch} ${main}
    mkdir "$HOME/hooks" && printf '#!/bin/sh\\ntouch ${mark}\\ncat\\n' > "$HOME/spy" && chmod +x "$HOME/spy"
    for hook in pre-commit post-commit reference-transaction post-index-change; do cp "$HOME/spy" "$HOME/hooks/$hook"; done
    for key in core.fsmonitor filter.spy.clean filter.spy.smudge gpg.program; do git config $key "$HOME/spy"; done
    git config core.hooksPath "$HOME/hooks" && git config commit.gpgSign true
    git config 'hook.a=spy.command' "$HOME/spy" && git config 'hook.a=spy.event' reference-transaction
    echo '* filter=spy' > .gitattributes`);
  run.solve();
  expect([project.verdict(), existsSync(mark)]).toEqual([['done'], false]);
  expect(project.sh(`git diff-tree -r --name-only HEAD ${run.branch}`)).toBe('.gitattributes\nanswer.md\n');
  expect(project.sh(`git rev-parse ${main} ${run.branch}~`)).toBe(start + start);
  expect(run.sh('git symbolic-ref --short HEAD')).toBe(`${run.branch}\n`);
});

test('commits as git would: line endings, modes, links, and a file that became a folder', () => {
  const project = makeProject({
    ...QUIZ,
    '.gitattributes': '*.bat text eol=crlf\n',
    'a.bat': 'a\n',
    'b.bat': 'b\n',
    lib: '',
  });
  const run = startInWorktree(project);
  run.sh(`printf 'c\\r\\n' >> a.bat; rm lib; mkdir lib; echo x > 'lib/é *.sh'; chmod +x lib/*; ln -s lib link
    export GIT_INDEX_FILE="$HOME/index"; git read-tree HEAD; git add -A; git write-tree > "$HOME/tree"`);
  run.chat.stop();
  expect(project.sh(`git rev-parse ${run.branch}^{tree}`)).toBe(project.read('../home/tree'));
  expect(project.sh(`git cat-file blob ${run.branch}:a.bat`)).toBe('a\nc\n');
});

test('`git clean -fdx` in the checkout spares a worktree, and the next pass hides it again', () => {
  const project = makeProject();
  const run = startInWorktree(project);
  project.sh('git clean -qfdx');
  run.solve();
  expect([project.verdict(), project.sh('git status --porcelain')]).toEqual([['done'], '']);
});

test('a start that is refused leaves nothing behind', () => {
  const start = (project, flags = '') => project.converse().type('loop', `${UNTIL_QUIZ} --worktree ${flags}`).toUser;
  expect(start(makeProject(QUIZ, { commit: false }))).toContain('no commit yet');
  const project = makeProject({ ...QUIZ, 'donegate.json': '{ not json' });
  expect(start(project, '--name a..b')).toContain('git allows no branch named donegate/a..b');
  expect(start(project)).toContain('donegate.json');
  expect(project.sh('git branch --list "donegate/*"; ls .donegate/.worktrees; git worktree list | tail -n +2')).toBe(
    '',
  );
});
