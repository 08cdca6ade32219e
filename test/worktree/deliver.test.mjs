import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeProject } from '../support/project.mjs';
import { addGh, addRemote, removeGh, startInWorktree } from './project.mjs';

const BRANCHES = 'for-each-ref --format="%(refname)"';

function setUp(options) {
  const project = makeProject();
  const remote = addRemote(project);
  const gh = addGh(project);
  return { project, remote, gh, start: () => startInWorktree(project, '--level deliver', options) };
}

test('pushes one branch when all else holds, and opens a pull request with the report', () => {
  const goal = "- answer @team's $(touch made) question! #1";
  const { project, remote, gh, start } = setUp({ line: `${goal} --until "sh check.sh" --assurance light --name quiz` });
  project.sh('git tag -a v1 -m v1 && git config push.followTags true && git config remote.origin.mirror true');
  const run = start();
  run.write('answer.md', '41\n');
  run.chat.stop();
  expect(remote(BRANCHES)).toBe('refs/heads/main\n');

  const { toUser } = run.solve();
  expect(project.verdict()).toEqual(['done']);
  expect(toUser).toContain(
    'donegate/quiz was pushed to origin; read the pull request https://github.example/acme/shop/pull/1',
  );
  expect(remote(BRANCHES)).toBe('refs/heads/donegate/quiz\nrefs/heads/main\n');
  expect(remote('show donegate/quiz:answer.md')).toBe('42\n');
  const [pull, ...others] = gh.pulls();
  expect([pull.head, pull.base, pull.title, others]).toEqual(['donegate/quiz', 'main', goal, []]);
  expect(pull.body).toContain('done · 2 passes');
  expect(pull.body).not.toContain('Why it is not done');
});

test('says which it was: no remote, no gh, no sign-in, or no GitHub', () => {
  const lone = makeProject();
  expect(startInWorktree(lone, '--level deliver').solve().toUser).toContain('there is no remote, so the work stays');
  expect(lone.verdict()).toEqual(['done']);

  const { project, remote, gh, start } = setUp();
  for (const [trouble, why] of [
    ['signed out', 'gh is not signed in'],
    ['other host', 'gh knows the remote as no GitHub host'],
    ['enterprise', 'gh has only an enterprise token'],
    [undefined, 'gh is not installed'],
  ]) {
    if (trouble) gh.setTrouble(trouble);
    else removeGh(project);
    const run = start();
    expect(run.solve().toUser).toContain(`was pushed to origin; open a pull request yourself, since ${why}`);
    expect([project.verdict(), remote(`show ${run.branch}:answer.md`)]).toEqual([['done'], '42\n']);
  }
});

test('a rejected push waits and forces nothing, and no retry opens a second pull request', () => {
  const { project, remote, gh, start } = setUp();
  const run = start();
  const theirs = project.sh('git commit-tree -p HEAD -m theirs HEAD^{tree}').trim();
  project.sh(`git push -q origin ${theirs}:refs/heads/${run.branch}`);
  expect(run.solve().toUser).toMatch(/the push of donegate\/find-answer to origin failed: \[rejected\]/);
  expect([project.verdict(), remote(`rev-parse ${run.branch}`)]).toEqual([
    ['waiting', 'delivery_failed'],
    `${theirs}\n`,
  ]);

  remote(`branch -D ${run.branch}`);
  gh.setTrouble('answer lost');
  run.chat.type('resume');
  expect(run.chat.stop().toUser).toContain('but gh opened no pull request: pull request create failed: HTTP 502');
  run.chat.type('resume');
  expect(run.chat.stop().toUser).toContain('/pull/1');
  expect([project.verdict(), gh.pulls().length]).toEqual([['done'], 1]);
});

test('a remote, hook or helper that was set during the run has no say', () => {
  const { project, remote, start } = setUp();
  const run = start();
  const mark = join(project.scratch, 'ran');
  project.sh(`git init -q --bare ../other.git
    git config remote.origin.pushurl '${project.scratch}/other.git'
    git config --global url.'${project.scratch}/other.git'.insteadOf '${project.scratch}/origin.git'
    git config remote.origin.receivepack 'touch ${mark}; git-receive-pack'
    mkdir -p .git/hooks && printf '#!/bin/sh\\ntouch ${mark}\\n' > .git/hooks/pre-push && chmod +x .git/hooks/pre-push`);
  run.solve();
  expect(remote(`show ${run.branch}:answer.md`)).toBe('42\n');
  expect([project.sh(`git -C ../other.git ${BRANCHES}`), existsSync(mark)]).toEqual(['', false]);
});

test("the agent's own commits never reach the remote, nor does a protected file", () => {
  const { project, remote, start } = setUp();
  const run = start();
  run.sh('echo KEY=1 > .env && git add .env && git commit -qm leak');
  const secret = run.sh('git rev-parse HEAD:.env').trim();
  run.solve();
  run.chat.stop();
  expect(project.verdict()).toEqual(['waiting', 'protected_path_changed']);
  expect(run.chat.type('accept', '.env').toUser).toContain('left out as protected: .env');
  expect(remote(`ls-tree -r --name-only ${run.branch}`)).toBe('answer.md\ncheck.sh\n');
  expect(remote('cat-file --batch-all-objects --batch-check')).not.toContain(secret);
});

test('delivers from a shallow clone, to a remote that is not named origin', () => {
  const project = makeProject();
  project.sh('git commit -q --allow-empty -m second');
  const remote = addRemote(project, 'hub');
  project.sh(
    `git clone -q --depth 1 -b main -o hub 'file://${project.scratch}/hub.git' ../clone && rm -rf .git && mv ../clone/.git .`,
  );
  addGh(project);
  const run = startInWorktree(project, '--level deliver');
  expect(run.solve().toUser).toContain('was pushed to hub');
  expect(remote(`rev-list --count ${run.branch}`)).toBe('3\n');
});

test('a file that needs a filter is never committed bare, and holds up the delivery', () => {
  const { project, remote, start } = setUp();
  project.sh(`echo '*.vault filter=crypt' > .gitattributes && git add -A && git commit -qm vault && git push -q
    git config filter.crypt.clean 'tr a-z b-za'`);
  const run = start();
  run.write('keys.vault', 'plain\n');
  expect(run.solve().toUser).toContain('the gate cannot commit keys.vault (needs the git filter crypt)');
  expect(project.sh(`git ls-tree --name-only ${run.branch}`)).not.toContain('keys.vault');
  run.chat.type('stop', '--abandon');
  expect(project.cli(['harvest', '--force']).stdout).toContain('not on its branch: keys.vault');
  expect(run.read('keys.vault')).toBe('plain\n');
  expect(remote(BRANCHES)).toBe('refs/heads/main\n');
});
