// Whatever goes wrong around a run: no false done, no lost record, no trapped user and no stray process.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeProject, QUIZ } from '../support/project.mjs';

/** Makes the hook misbehave at its Nth change to the disk: die, or find the disk full from then on. */
const SABOTAGE = `
const fs = require('fs');
let count = 0;
for (const name of ['writeFileSync', 'renameSync', 'ftruncateSync', 'fsyncSync', 'symlinkSync']) {
  const real = fs[name];
  fs[name] = (...args) => {
    if (String(args[0]).includes('/cache/') || ++count < Number(process.env.FAIL_AT)) return real(...args);
    if (name === 'writeFileSync') real(args[0], args[1].slice(0, args[1].length >> 1), args[2]);
    process.stderr.write('sabotaged');
    if (process.env.FAIL_BY === 'death') process.kill(process.pid, 'SIGKILL');
    throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
  };
}`;

const YESTERDAY = `
const Real = Date;
globalThis.Date = class extends Real {
  constructor(...args) { super(...(args.length > 0 ? args : [Date.now()])); }
  static now() { return Real.now() - 864e5; }
};`;

/** Starts a process in a session of its own, as a daemon does, that ignores SIGTERM. */
const DAEMON = `
const child = require('child_process').spawn('sh', ['-c', 'trap "" TERM; exec sleep 600'], { detached: true, stdio: 'ignore' });
child.unref();
console.log(child.pid);`;

const isAlive = (pid) =>
  !/^Z?$/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout.trim().slice(0, 1));
const ledgerOf = (project) => readFileSync(join(project.runDir(), 'ledger.jsonl'), 'utf8');

test.each(['death', 'a full disk'])(
  'a stop that meets %s at any write loses nothing, and the run goes on',
  { timeout: 900_000 },
  (fault) => {
    const project = makeProject();
    const chat = project.start();
    project.write('answer.md', '41\n');
    const [state, saved, preload] = [
      project.env.DONEGATE_HOME,
      join(project.scratch, 'saved'),
      join(project.scratch, 'sabotage.cjs'),
    ];
    writeFileSync(preload, SABOTAGE);
    cpSync(state, saved, { recursive: true });
    const before = ledgerOf(project);

    let at = 1;
    for (; ; at++) {
      rmSync(state, { recursive: true });
      cpSync(saved, state, { recursive: true });
      project.write('answer.md', '41\n');
      const { command, input, env } = chat.prepare(
        'Stop',
        {},
        { NODE_OPTIONS: `--require ${preload}`, FAIL_AT: at, FAIL_BY: fault },
      );
      const { stdout, stderr } = spawnSync('/bin/sh', ['-c', command], { input, env, encoding: 'utf8' });
      if (!stderr.includes('sabotaged')) break;
      expect(stdout).not.toContain('done in');
      expect(ledgerOf(project).startsWith(before)).toBe(true);
      // The locks of a dead hook lapse by themselves; this saves the wait.
      project.sh(`find "${state}" -type d -name '*.lock' -exec touch -t 200001010000 {} +`);
      project.write('answer.md', '42\n');
      chat.type('resume');
      expect(chat.stop().toUser, `after a fault at write ${at}`).toContain('done in');
    }
    expect(at).toBeGreaterThan(15);
  },
);

test('twenty hooks at once keep the ledger whole and a red run red', async () => {
  const project = makeProject();
  const chat = project.start();
  const events = [
    ['Stop', {}],
    ['PreToolUse', { tool_name: 'Bash', tool_input: { command: 'ls' } }],
  ];
  await Promise.all(Array.from({ length: 20 }, (_, index) => chat.launch(...events[index % 2]).reply));
  expect(project.verdict()).toEqual(expect.arrayContaining(['waiting', 'no_progress', 'check_failed']));
  chat.type('resume');
  project.write('answer.md', '42\n');
  expect(chat.stop().toUser).toContain('done in');
});

test('a snapshot that cannot be taken is no done, and frees the user', () => {
  const project = makeProject();
  const chat = project.start();
  project.write('answer.md', '42\n');
  const memo = join(project.runDir(), 'snapshots/memo.draft');
  mkdirSync(memo);
  expect(chat.stop()).toMatchObject({ toAgent: undefined, toUser: expect.stringContaining('gate_error') });
  expect(chat.shell('git push').isSilent).toBe(true);
  rmSync(memo, { recursive: true });
  chat.type('resume');
  expect(chat.stop().toUser).toContain('done in');
});

test("a clock that is turned back counts no negative time, and a dead hook's lock still lapses", () => {
  const project = makeProject();
  const chat = project.start();
  const preload = join(project.scratch, 'clock.cjs');
  writeFileSync(preload, YESTERDAY);
  const stopYesterday = () => chat.fire('Stop', {}, { NODE_OPTIONS: `--require ${preload}` });
  mkdirSync(`${project.runDir()}.lock`);
  expect(stopYesterday().toAgent).toContain('pass 1/50');
  expect(JSON.parse(project.cli(['cost', '--json']).stdout).runningMs).toBeGreaterThanOrEqual(0);
  project.write('answer.md', '42\n');
  expect(stopYesterday().toUser).toContain('done in 2 passes');
});

test.each([
  [
    'git gc --prune=now',
    'git checkout -q --orphan new && git commit -qm new && git branch | grep -v new | xargs git branch -qD && git reflog expire --expire=now --all && git gc -q --prune=now',
  ],
  ['git clean -fdx', 'git clean -qfdx'],
  ['a branch switch', 'git checkout -qb other && echo 7 > answer.md && git commit -qam seven'],
  ['a detached HEAD', 'git checkout -q --detach'],
])('the run survives %s', (_, steps) => {
  const project = makeProject();
  project.write('answer.md', 'uncommitted\n');
  const chat = project.start();
  project.sh(steps);
  expect(chat.stop().toAgent).toContain('expected 42');
  project.write('answer.md', '42\n');
  expect(chat.stop().toUser).toContain('done in');
});

test('a working directory that is deleted is no done, and the run can be ended', () => {
  const project = makeProject();
  const chat = project.start();
  const { command, input, env } = chat.prepare('Stop', {});
  rmSync(project.dir, { recursive: true });
  expect(spawnSync('/bin/sh', ['-c', command], { input, env, encoding: 'utf8' }).stdout).toContain('gate_error');
  mkdirSync(project.dir);
  expect(chat.type('stop', '--abandon').toUser).toContain('abandoned');
});

test('a check leaves no process when it forks a daemon, or when its hook is killed', async () => {
  const check = 'node daemon.cjs > "$HOME/daemon"\ntest -f hang || exit 1\necho $$ > "$HOME/check"\nsleep 600\n';
  const project = makeProject({ 'fork.sh': check, 'daemon.cjs': DAEMON });
  const chat = project.start('tidy --until "sh fork.sh"');
  const pidIn = (name) => readFileSync(join(project.env.HOME, name), 'utf8').trim();
  expect(isAlive(pidIn('daemon'))).toBe(false);

  project.write('hang', '');
  const { child, reply } = chat.launch('Stop', {});
  await expect
    .poll(() => existsSync(join(project.env.HOME, 'check')) && pidIn('check'), { timeout: 60_000 })
    .toBeTruthy();
  process.kill(-child.pid, 'SIGKILL');
  await reply;
  await expect.poll(() => [pidIn('daemon'), pidIn('check')].map(isAlive), { timeout: 30_000 }).toEqual([false, false]);
  expect(project.status().state).toBe('running');
});

test('a flood of output is capped, and its failure still named', () => {
  const project = makeProject({ ...QUIZ, 'loud.sh': 'sh check.sh && exit\nyes filler | head -c 200000000\nexit 1\n' });
  const { toAgent } = project.start('hush --until "sh loud.sh"').stop();
  expect(toAgent).toContain('expected 42, got 0');
  expect(Number(project.sh(`du -sk "${project.env.DONEGATE_HOME}" | cut -f1`))).toBeLessThan(60_000);
});
