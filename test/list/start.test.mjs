// What a list shows and refuses before any work.
import { expect, test } from 'vitest';
import { addGh, addRemote } from '../worktree/project.mjs';
import { line, makeNight } from './night.mjs';

const SPEC = '# Links\n\n## Acceptance criteria\n\n- AC-1: A link logs in\n- AC-2: The mail looks good\n';
const PLAN = `---
donegate: 1
scope: ["*.js"]
tools: ["pnpm --version"]
criteria:
  AC-1: { kind: change, command: "docker compose run e2e", files: [has.sh] }
  AC-2: { kind: manual }
---
`;

test('a dry run shows the tasks, their order and their checks, and starts nothing', () => {
  const { project, turns } = makeNight(`${line('b', '--after a --for 1h')}${line('a')}  Keep it short.\n- [ ] tidy\n`);
  const { status, stdout } = project.cli(['run', '--each', 'tonight.md', '--dry-run']);
  expect({ status, stdout }).toEqual({
    status: 0,
    stdout: `tonight.md: 3 tasks, in this order
1. a: write a
  │ Keep it short.
   Check: sh has.sh a ok
2. b: write b
   After: a
   Check: sh has.sh b ok
   Flags: --for 1h
3. tidy: tidy
Note: no check was found for tidy, so you will have to confirm the work. Name one with --until
`,
  });
  const names = (shard) =>
    JSON.parse(project.cli(['run', '--each', 'tonight.md', '--dry-run', '--json', '--shard', shard]).stdout).tasks.map(
      ({ name }) => name,
    );
  expect([names('1/3'), names('2/3'), names('3/3'), turns()]).toEqual([['a', 'b'], ['tidy'], [], []]);
});

test.for([
  ['a misspelt flag', 'echo "- [ ] x --untill true" >> tonight.md', /tonight.md:2: .*--untill/],
  ['a missing program', 'echo "- [ ] x --until nosuchtool" >> tonight.md', /tonight.md:2: .*no `nosuchtool`/],
  [
    'packages that are not installed',
    `echo '{"scripts":{"test":"nosuchtool run"}}' > package.json; echo "- [ ] x" >> tonight.md`,
    /tonight.md:2: the check `npm test` cannot start/,
  ],
  ["a plan's tool", 'echo "- [ ] links.md" >> tonight.md', /links will wait .*docker compose.*AC-2.*needs a tool/s],
  ['a missing spec', 'echo "- [ ] gone.md" >> tonight.md', /tonight.md:2: .*gone.md/],
  ['bad settings', `echo '{"checkTimout":1}' > donegate.json`, /checkTimout/],
  ['a host that is signed out', `echo '{"loggedIn":false}' > ~/auth`, /not signed in. Run: claude auth login/],
  ['a remote that takes no push', 'rm -rf ../origin.git', /Nothing could be pushed to origin/],
  ['commits that a push would publish', 'git commit -q --allow-empty -m mine', /would publish 1 commit/],
  ['a key that cannot sign', 'git config commit.gpgsign true; git config gpg.program false', /cannot be signed/],
])('%s is refused before any work', ([, script, message]) => {
  const { project, work, turns } = makeNight(line('a'), {}, { 'links.md': SPEC, 'links.PLAN.md': PLAN });
  addRemote(project);
  addGh(project);
  project.write('../bin/pnpm', 'exit 1\n');
  project.sh(`chmod +x ../bin/pnpm; ${script}`);
  expect(work('--level', 'deliver')).toEqual({ status: 65, stderr: expect.stringMatching(message) });
  expect([turns(), project.sh('git branch --list "donegate/*"')]).toEqual([[], '']);
});

test('a host that may not edit is refused, with the arguments that allow it', () => {
  const { status, stderr } = makeNight(line('a')).project.cli(['run', '--each', 'tonight.md', '--host', 'claude']);
  expect({ status, stderr }).toEqual({
    status: 65,
    stderr: expect.stringContaining('-- --permission-mode acceptEdits'),
  });
});

test('a gh that is signed out is named at the start, and the branches are pushed all the same', () => {
  const { project, work } = makeNight(line('a'));
  const remote = addRemote(project);
  addGh(project).setTrouble('signed out');
  const { status, stderr } = work('--level', 'deliver');
  expect({ status, stderr }).toEqual({ status: 0, stderr: expect.stringMatching(/gh is not signed in.*a · started/s) });
  expect(remote('branch --format="%(refname:short)"')).toBe('donegate/a\nmain\n');
});
