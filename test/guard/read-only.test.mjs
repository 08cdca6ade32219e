import { describe, expect, test } from 'vitest';
import { judge } from '../../src/guard/judge.ts';
import { makePolicy } from './fixture.mjs';

const READS = [
  'git status --short && git diff HEAD~1 && git log -p -3 && git show HEAD:a.js && git blame a.js',
  'git grep total; git ls-files; git rev-parse HEAD; git merge-base main HEAD',
  'git branch -a; git branch --contains HEAD; git tag -l "v*"; git remote -v; git config user.name',
  'git stash list; git stash show -p; git worktree list; git notes show; git bisect log',
  'git add -n .; git apply --check /tmp/a.diff',
  'git diff > /tmp/a.diff',
  'git clone . /tmp/copy && cd /tmp/copy && git checkout HEAD~1 && git commit -am try',
  'npm test && npm run build && make && cargo build',
  'mkdir -p .donegate/shop/drafts',
  'mkdir -p .donegate/shop && cat > .donegate/shop/notes.md <<EOF\ngit commit\nEOF',
];
const CHANGES = [
  ...['commit -am x', 'stash', 'stash pop', 'checkout main', 'checkout -- a.js', 'add .', 'switch -c x', 'restore .']
    .concat(['reset --hard', 'clean -fd', 'tag -a v1 -m x', 'branch x', 'branch -r -d origin/x', 'config a.b c'])
    .concat(['notes add -m x', 'bisect start', 'update-index --assume-unchanged a.js', '-C src add .'])
    .map((words) => `git ${words}`),
  'cd .donegate/shop && git commit -am x',
  'echo x > a.js',
  'touch .donegate/../a.js',
  'npm run format',
];

describe.for(['/srv/nobody', '/tmp/nobody'])('a read-only project in %s', (home) => {
  const verdict = (command, overrides) => {
    const policy = makePolicy(home, { writableOnly: [`${home}/code/app/.donegate`], ...overrides });
    return judge({ kind: 'shell', command, cwd: policy.workdir }, policy);
  };

  test.for(READS)('allows %s', (command) => expect(verdict(command).decision).toBe('allow'));

  test.for(CHANGES)('denies %s, except while the run waits', (command) => {
    expect([verdict(command).rule, verdict(command, { stateOnly: true }).decision]).toEqual(['read_only', 'allow']);
  });
});
