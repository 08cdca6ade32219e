import { expect, test } from 'vitest';
import { commitMessage } from '../../src/features/worktree/message.ts';
import { addGh, addRemote } from '../worktree/project.mjs';
import { line, makeNight } from './night.mjs';

function deliverNight(...args) {
  const night = makeNight(...args);
  const remote = addRemote(night.project);
  const gh = addGh(night.project);
  const pulls = () => gh.pulls().map(({ head, base, isDraft }) => `${head} into ${base}${isDraft ? ', draft' : ''}`);
  return { ...night, remote, gh, pulls, work: () => night.work('--level', 'deliver') };
}

test('each task is one commit and one pull request, stacked on what it comes after or conflicted with', () => {
  const same = (name, word) => `- [ ] say ${word} --name ${name} --until "sh has.sh same ${word}"\n`;
  const { work, remote, gh, pulls, project } = deliverNight(
    same('a', 'yes') + line('b', '--after a') + same('c', 'no'),
    {
      a: [
        'echo maybe > same.js',
        'echo yes > same.js; printf "Agree\\n\\nPeople asked for it.\\n" > .donegate/a/commit.md',
      ],
      c: ['echo no > same.js', 'true', 'echo yes no > same.js'],
    },
  );
  const { tasks, stderr } = work();
  expect(tasks, stderr).toEqual(['a done', 'b done', 'c done']);
  expect(stderr).toMatch(/c goes back to its agent: it conflicts with a in same.js.*a conflict is still marked/s);
  expect(remote('log --format=%B main..donegate/b')).toBe(
    'write b\n\nChanges b.js.\n\nAgree\n\nPeople asked for it.\n\n',
  );
  expect(remote('log --format=%s donegate/a..donegate/c')).toBe('Merge donegate/a into donegate/c\nsay no\n');
  expect(pulls()).toEqual(['donegate/a into main', 'donegate/b into donegate/a', 'donegate/c into donegate/a']);
  expect(gh.pulls().map(({ title }) => title)).toEqual(['Agree', 'write b', 'say no']);
  expect(project.sh('git status --porcelain')).toBe('');
});

test('work that waits only for consent is a draft with the question, and is marked ready once it has that', () => {
  const { work, remote, gh, pulls, answer } = deliverNight(
    `- [ ] tidy up --name a --until "sh has.sh a 1"\n${line('b')}`,
    { a: Array(3).fill('echo 1 2 > a.js'), b: ['echo ok > b.js; echo "DONEGATE BLOCKED spec: is that right?"'] },
    { 'a.js': '1\n' },
  );
  const { tasks, stderr } = work();
  expect(tasks).toEqual([expect.stringMatching(/^a waiting .*confirmation_needed/), 'b waiting blocked']);
  expect(stderr).toContain('read the draft https://github.example/acme/shop/pull/1');
  expect(pulls()).toEqual(['donegate/a into main, draft']);
  expect(gh.pulls()[0].body).toMatch(/only you can confirm the goal.*DONEGATE.?_RUN=a donegate accept/s);

  gh.setTrouble('no edits');
  expect(answer('a', 'accept', 'all').stdout).toContain('gh did not update its pull request');
  gh.setTrouble(undefined);
  answer('a', 'resume');
  expect(work().tasks).toEqual(['a done', 'b waiting blocked']);
  expect([pulls(), remote('rev-list --count main..donegate/a')]).toEqual([['donegate/a into main'], '1\n']);
  expect(gh.pulls()[0].body).not.toContain('donegate accept');
});

test.for([
  ['the goal, where commits show no style', 'add a limit', [], '', 'add a limit\n\nChanges a.js.'],
  ['the usual case', 'add a limit', ['Fix a', 'Add b', 'Drop c'], '', 'Add a limit\n\nChanges a.js.'],
  ['a name as it is', 'parseDate is slow', ['Fix a', 'Add b', 'Drop c'], '', 'parseDate is slow\n\nChanges a.js.'],
  [
    'a type',
    'Fix the sum\nIt is off.',
    ['fix: a', 'feat(x): b', 'docs: c'],
    '',
    'fix: the sum\n\nIt is off.\n\nChanges a.js.',
  ],
  ["the agent's, with the goal as the reason", 'add a limit', [], '# Cap it\r\n', 'Cap it\n\nadd a limit'],
  ['nothing that turns CI off', 'x', [], '```\nCap it [skip ci]\n\nIt grew.\n```', 'Cap it\n\nIt grew.'],
])('a message has %s', ([, goal, subjects, draft, message]) => {
  expect(commitMessage({ goal, subjects, draft, paths: ['a.js'] })).toBe(message);
});
