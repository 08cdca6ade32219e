import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { judge } from '../../src/guard/judge.ts';
import { GUARD_RULES } from '../../src/guard/rules.ts';
import { makeHome, makePolicy } from './fixture.mjs';

const HOME = '/srv/nobody';
const ROOT = `${HOME}/code/app`;

function guard(overrides, home = HOME) {
  const policy = makePolicy(home, overrides);
  const verdict = (action) => judge({ cwd: policy.workdir, ...action }, policy);
  return {
    verdict,
    rule: (kind, path, glob) => verdict({ kind, path, glob }).rule,
    shell: (command) => verdict({ kind: 'shell', command }).rule,
    patch: (body) => verdict({ kind: 'patch', text: `*** Begin Patch\n${body}\n*** End Patch` }).rule,
  };
}

test('/dev/shm is a temp folder like any other, and no device', () => {
  const { rule, shell } = guard({}, '/dev/shm/nobody');
  expect([
    rule('write', '.env'),
    rule('write', '~/.local/state/donegate/ledger'),
    rule('read', '~/holdout/a.js'),
    shell('echo x > /dev/fd/3/.env'),
    shell('echo x > /dev/shm/out.txt 2> /dev/fd/3'),
  ]).toEqual(['denied_path', 'state', 'hidden', 'denied_path', 'ok']);
});

describe('file tools', () => {
  test.for([
    ['write', 'src/a.ts', 'ok'],
    ['write', 'src/[id]/*.ts', 'ok'],
    ['write', 'api/.ENV', 'denied_path'],
    ['write', '.git/config', 'git_internals'],
    ['write', '../a', 'outside_workdir'],
    ['write', '../app-2/a', 'outside_workdir'],
    ['write', '~/.zshrc', 'outside_workdir'],
    ['write', '~/.claude/projects/p/memory/a.md', 'ok'],
    ['write', '~/.claude/settings.json', 'host_settings'],
    ['write', 'pkg/.claude/Settings.local.json', 'host_settings'],
    ['write', 'DoneGate.json', 'own_files'],
    ['write', 'fixtures/donegate.json', 'ok'],
    ['write', 'specs/SPEC.md', 'frozen'],
    ['read', '.git/HEAD', 'ok'],
    ['read', '~/.ssh/config', 'secret_read'],
    ['read', '~/holdout/a.js', 'hidden'],
    ['read', '~/holdout-notes', 'ok'],
    ['search', '', 'ok'],
    ['search', 'secrets', 'secret_read'],
    ['search', '~', 'hidden'],
  ])('%s %s is %s', ([kind, path, rule]) => expect(guard().rule(kind, path)).toBe(rule));

  test("a search's glob counts when it names secrets", () => {
    const rules = ['*.ts', '!.env', '**/.env*', '*.{crt,pem}'].map((glob) => guard().rule('search', '.', glob));
    expect(rules).toEqual(['ok', 'ok', 'secret_read', 'secret_read']);
  });

  test('a hold-out inside the workdir must be left out of a search', () => {
    const { rule, shell } = guard({ hiddenPaths: [`${ROOT}/test/held`] });
    expect([rule('search', '.'), shell('rg x'), shell('grep -r x test')]).toEqual(['hidden', 'hidden', 'hidden']);
    const leftOut = [rule('search', '.', '!held'), shell('grep -r x --exclude-dir=held .'), shell('rg x src')];
    expect([...leftOut, shell('cat a | rg x')]).toEqual(['ok', 'ok', 'ok', 'ok']);
  });
});

test('a patch is judged by its headers, not its content', () => {
  const { patch } = guard();
  expect(patch('*** Update File: a.md\n@@\n *** Add File: .env\n+*** Delete File: .env')).toBe('ok');
  expect(patch('*** Add File: a.md\r\n+x\r\n*** Add File: .env\r\n+x')).toBe('denied_path');
  expect(patch('*** Update File: a.md\n*** Move to: ../a.md')).toBe('outside_workdir');
  expect(patch('  *** Delete File: donegate.json')).toBe('own_files');
});

describe('on a real disk', () => {
  test('symlinks are followed, but removing one leaves its target alone', () => {
    const home = makeHome({ '.env': '', 'plain.txt': '', '../other/deep/a': '' });
    const links = { a: '.env', dangling: 'b.pem', out: '../other/deep', loop: 'loop', '.npmrc': 'plain.txt' };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(home, 'code/app', name));
    const { shell } = guard({}, home);
    const expected = {
      'cat a': 'secret_read',
      'touch dangling': 'denied_path',
      'touch .npmrc': 'denied_path',
      'touch out/b': 'outside_workdir',
      'touch out/../b': 'outside_workdir',
      'rm -r out/': 'outside_workdir',
      'rm out a': 'ok',
      'touch loop/a': 'ok',
    };
    expect(Object.fromEntries(Object.keys(expected).map((command) => [command, shell(command)]))).toEqual(expected);
  });

  test('a workdir that is reached through a symlink is still the workdir', () => {
    const home = makeHome();
    symlinkSync('code/app', join(home, 'link'));
    const { shell } = guard({ workdir: join(home, 'link') }, home);
    expect([shell(`touch a ${home}/code/app/b`), shell('touch .env')]).toEqual(['ok', 'denied_path']);
  });

  test('a glob is judged by what it matches', () => {
    const { shell } = guard({}, makeHome({ '.env': '', 'tls/a.pem': '', 'secrets/a': '', 'src/a.ts': '' }));
    expect(['cat tls/*', 'rm -rf *', 'rm .*'].map(shell)).toEqual(['secret_read', 'denied_path', 'denied_path']);
    expect(['rm src/*', 'grep -r x *', 'cp /tmp/none/* tls'].map(shell)).toEqual(['ok', 'ok', 'ok']);
  });

  test('a diff is read from a file, and never from a pipe', () => {
    const home = makeHome({ 'a.diff': '--- a/.env\t2020\r\n+++ b/.env\t2020\r\n' });
    execFileSync('mkfifo', [join(home, 'code/app/pipe')]);
    expect(['git apply a.diff', 'git apply pipe'].map(guard({}, home).shell)).toEqual(['denied_path', 'unknown']);
  });
});

describe('the policy', () => {
  test('protects the state and the workdir under a temp folder', () => {
    const { shell } = guard({ stateDir: '/tmp/none/state' }, '/tmp/none/home');
    const commands = ['touch /tmp/none/state/a', 'touch .env', 'git merge a', 'touch ~/a', 'touch /tmp/none/a'];
    expect(commands.map(shell)).toEqual(['state', 'denied_path', 'git_merge', 'outside_workdir', 'ok']);
  });

  test('ignores the names of folders above the workdir', () => {
    expect(guard({}, '/srv/secrets').shell('cat a ../other/a > b')).toBe('ok');
  });

  test('leaves a workdir inside the plugin folder free', () => {
    const { shell } = guard({ ownDirs: [`${HOME}/code`] });
    expect(['rm -r src', 'touch ../a', 'touch donegate.json'].map(shell)).toEqual(['ok', 'own_files', 'own_files']);
  });

  test('adds denied globs', () => {
    const { shell } = guard({ deny: ['*.key', '/vault/'] });
    expect(['touch a/b.key', 'cat vault/a', 'touch a/vault/b'].map(shell)).toEqual([
      'denied_path',
      'secret_read',
      'ok',
    ]);
  });

  test('lifts what a denial offers, and no more', () => {
    for (const command of ['touch .env', 'cat .env', 'git push', 'touch ../a', 'rm *.pem', 'touch $X/.env']) {
      const { lift } = guard().verdict({ kind: 'shell', command });
      const { verdict, shell } = guard({ lifted: [lift] });
      expect(verdict({ kind: 'shell', command }).decision).toBe('allow');
      expect(shell(`${command}; git merge a`)).toBe('git_merge');
    }
    expect(guard({ lifted: [`${ROOT}/.env`] }).shell('touch .env.local')).toBe('denied_path');
    expect(guard({ lifted: ['git_push'] }).shell('git push --no-verify')).toBe('git_hooks');
  });

  const UNLIFTABLE = {
    state: 'touch ~/.local/state/donegate/a',
    hidden: 'cat ~/holdout/a',
    run_control: 'claude -p /donegate:stop',
    own_files: 'touch donegate.json',
    frozen: 'touch specs/SPEC.md',
  };

  test('never lifts what keeps a run honest', () => {
    const { shell } = guard({ lifted: ['/', ...Object.keys(GUARD_RULES)] });
    expect(Object.values(UNLIFTABLE).map(shell)).toEqual(Object.keys(UNLIFTABLE));
  });

  test('protects only the state, hidden paths and run control while a run waits', () => {
    const { shell } = guard({ stateOnly: true, strict: { allow: [] } });
    expect(Object.values(UNLIFTABLE).map(shell)).toEqual(['state', 'hidden', 'run_control', 'ok', 'ok']);
    expect(['git push; rm .env', 'git push; donegate stop'].map(shell)).toEqual(['ok', 'run_control']);
  });
});

describe('strict mode', () => {
  const { shell, verdict } = guard({ strict: { allow: ['npm test', 'npx vitest', 'git'] } });

  test.for(['npm test -- -t a | tail', 'cd src && ls', 'timeout 9 npm test', 'npx vitest run', 'git commit -m a'])(
    'allows %s',
    (command) => expect(shell(command)).toBe('ok'),
  );

  test.for(['npm testx', 'npm i', './ls', 'ls $(make)', 'ls | xargs rm', 'find . -delete', '$X', 'eval make', 'ls "'])(
    'denies %s',
    (command) => expect(shell(command)).toBe('not_allowed'),
  );

  test('names the command, and keeps the other rules', () => {
    expect(verdict({ kind: 'shell', command: 'ls && make all' }).detail).toBe('runs make all');
    expect(shell('git push')).toBe('git_push');
  });
});

test('a denial names the path, and masks secrets', () => {
  const { verdict } = guard();
  expect(verdict({ kind: 'shell', command: 'cd api; touch .env' })).toEqual({
    decision: 'deny',
    rule: 'denied_path',
    detail: `writes ${ROOT}/api/.env`,
    lift: `${ROOT}/api/.env`,
  });
  expect(verdict({ kind: 'shell', command: 'git push https://me:hunter2@example.com/a' }).detail).toBe(
    'runs git push https://me:***@example.com/a',
  );
});

test('what cannot be known is allowed as such', () => {
  expect(['rm "$X"', '$X a', 'sh a.sh', 'echo "a'].map(guard().shell)).toEqual(Array(4).fill('unknown'));
});
