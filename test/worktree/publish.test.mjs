import { expect, test } from 'vitest';
import { makeProject, QUIZ, UNTIL_QUIZ } from '../support/project.mjs';
import { lacks } from '../support/tools.mjs';
import { addGh, addRemote, startInWorktree } from './project.mjs';

function setUp(files) {
  const project = makeProject({ ...QUIZ, ...files });
  const remote = addRemote(project);
  addGh(project);
  return { project, remote, start: () => startInWorktree(project, '--level deliver') };
}

test('the pushed branch is one commit, with no earlier pass and no file that a check wrote', () => {
  const { project, remote, start } = setUp({
    'check.sh': `echo ran >> runs.txt; echo private > first.log; [ ! -f new.txt ] || touch new.txt
${QUIZ['check.sh']}echo private > green.log\n`,
    'runs.txt': '',
  });
  const run = start();
  run.write('debug.txt', 'private\n');
  run.chat.stop();
  // The agent's own run of the check has written the same log already.
  run.sh(
    'rm debug.txt; echo private > green.log; echo source > new.txt; echo private > a.tmp; echo "*.tmp" > .gitignore',
  );
  expect(run.solve().toUser).toContain('by a check: first.log, green.log, runs.txt; left out as ignored: a.tmp');
  expect(remote(`log --format=%s --name-only main..${run.branch}`)).toBe(
    'find the answer\n\n.gitignore\nanswer.md\nnew.txt\n',
  );
  expect(remote('log --all -p')).not.toMatch(/^\+private/m);
  expect(project.sh(`git rev-parse ${run.branch}`)).toBe(remote(`rev-parse ${run.branch}`));

  run.chat.type('resume', 'say why, too');
  run.write('why.txt', 'because\n');
  run.chat.stop();
  run.chat.type('accept', 'goal');
  expect([project.verdict(), remote(`rev-list --count main..${run.branch}`)]).toEqual([['done'], '2\n']);
});

test('a start that would publish unpushed commits is refused, until the remote has them', () => {
  const { project, start } = setUp();
  project.sh('git commit -q --allow-empty -m "half an idea"');
  const { toUser } = project.converse().type('loop', `${UNTIL_QUIZ} --level deliver`);
  expect(toUser).toMatch(/would publish 1 commit that origin lacks: \w+ half an idea/);
  expect(project.sh('git branch --list "donegate/*"')).toBe('');
  project.sh('git push -q ../origin.git HEAD:refs/heads/elsewhere');
  expect(start().name).toBe('find-answer');
});

test('an accepted tracked file goes in, and a needed file that stays out keeps the run from being done', () => {
  const { project, remote, start } = setUp({
    '.env.test': 'A=1\n',
    'check.sh': '[ "$(cat answer.md)" = 42 ] || grep -q 42 .env\n',
  });
  const run = start();
  run.sh('echo A=2 > .env.test; echo 42 > .env');
  run.chat.stop();
  run.chat.stop();
  const { toAgent } = run.chat.type('accept', '.env .env.test');
  expect(project.verdict()).toEqual(['running', 'checkout_failed']);
  expect(toAgent).toContain('not in a checkout of the branch, which lacks .env:');
  run.solve();
  expect(remote(`diff --name-only main ${run.branch}`)).toBe('.env.test\nanswer.md\n');
});

test('the pre-push hook of the start sees the push, and its refusal pushes nothing', () => {
  const { project, remote, start } = setUp({
    '.husky/pre-push': `read ref commit rest
if git grep -q TODO $commit -- notes.txt; then echo "Error: $1 takes no TODO on $ref"; exit 1; fi\n`,
  });
  project.write('.husky/_/pre-push', '#!/bin/sh\nexec sh "$(dirname "$0")/../pre-push" "$@"\n');
  project.sh('chmod +x .husky/_/pre-push; echo "*" > .husky/_/.gitignore; git config core.hooksPath .husky/_');
  const run = start();
  run.sh('echo TODO > notes.txt; echo true > .husky/pre-push');
  project.write('.husky/pre-push', 'true\n');
  expect(run.solve().toUser).toContain(`origin takes no TODO on refs/heads/${run.branch}`);
  expect([project.verdict(), remote('branch --list "donegate/*"')]).toEqual([['waiting', 'delivery_failed'], '']);
  run.chat.type('resume');
  run.write('notes.txt', 'finished\n');
  run.chat.stop();
  expect([project.verdict(), remote(`rev-list --count main..${run.branch}`)]).toEqual([['done'], '1\n']);
});

test.skipIf(lacks('ssh-keygen'))('commits are signed, and a key that fails holds up the push', () => {
  const { project, remote, start } = setUp();
  project.sh(`ssh-keygen -q -t ed25519 -N '' -f ../key
    git config gpg.format ssh; git config user.signingKey ../key; git config commit.gpgSign true`);
  const run = start();
  project.sh('mv ../key ../locked');
  run.solve();
  expect([project.verdict(), remote('branch --list "donegate/*"')]).toEqual([['waiting', 'delivery_failed'], '']);
  project.sh('mv ../locked ../key');
  run.chat.type('resume');
  run.chat.stop();
  expect(remote(`cat-file commit ${run.branch}`)).toContain('gpgsig -----BEGIN SSH SIGNATURE');
});

test("the user's commits are pushed with their author and message, and without the passes below them", () => {
  const { project, remote, start } = setUp({ '.gitignore': '*.bin\n' });
  const run = start();
  run.write('debug.txt', 'private\n');
  run.chat.stop();
  run.chat.type('stop');
  run.sh(`echo 1 > data.bin; echo A= > .env.test; git add -f data.bin .env.test; git commit -qm 'Add data'`);
  expect(run.chat.type('resume').toUser).toMatch(/Joined the base.*Add data/);
  run.sh(
    `echo x > thanks.txt; git add thanks.txt; git commit -qm Thanks --author 'Ada <ada@example.com>'; rm debug.txt`,
  );
  run.solve();
  expect(project.verdict()).toEqual(['done']);
  expect(remote(`log --format='%an: %s' --name-only main..${run.branch}`).split(/\n+/)).toEqual([
    ...['Test: find the answer', 'answer.md'],
    ...['Ada: Thanks', 'thanks.txt'],
    ...['Test: Add data', '.env.test', 'data.bin', ''],
  ]);
});

test('the hook runs in the sandbox, and leaves it only if the user accepts that', () => {
  const { project, start } = setUp({ '.claude/settings.json': '{"sandbox": {"enabled": true}}' });
  project.write('../gh/srt', '#!/bin/sh\nshift 3\nIS_INSIDE=1 exec "$@"\n');
  project.write(
    '.git/hooks/pre-push',
    '#!/bin/sh\n[ -z "$IS_INSIDE" ] || { echo getaddrinfo EAI_AGAIN scanner; exit 1; }\n',
  );
  project.sh('chmod +x ../gh/srt .git/hooks/pre-push');
  const run = start();
  expect(run.solve().toUser).toContain('it cannot run in the sandbox (it needs the network)');
  run.chat.type('accept', 'sandbox');
  expect(project.verdict()).toEqual(['done']);
});

test('a file that the gate cannot commit is delivered once the user has committed it', () => {
  const { project, remote, start } = setUp({ '.gitattributes': '*.vault filter=crypt\n' });
  project.sh("git config filter.crypt.clean 'tr a-z b-za'");
  const run = start();
  run.write('keys.vault', 'abc\n');
  run.solve();
  run.sh('git add keys.vault && git commit -qm keys');
  run.chat.type('resume');
  run.chat.stop();
  expect([project.verdict(), remote(`show ${run.branch}:keys.vault`)]).toEqual([['done'], 'bcd\n']);
});
