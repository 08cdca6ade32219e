// Lists through the real CLI and hooks.
import { once } from 'node:events';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { line, makeNight } from './night.mjs';

const BLOCKED = 'echo "DONEGATE BLOCKED spec: which colour?"';
const WAITING = { timeout: 300_000, interval: 100 };
const print = (...events) => events.map((event) => `echo '${JSON.stringify(event)}'`).join('; ');
const worktrees = ({ dir }) => readdirSync(join(dir, '.donegate/.worktrees'));

test('a blocked task holds up only those after it, and the same command takes up what is left', async () => {
  const suite = '--until "sh suite.sh"';
  const { project, work, turns, answer, linesOf } = makeNight(
    `- [x] an old job\n${line('a', suite)}${line('b', '--after a')}${line('c', suite)}`,
    { a: [BLOCKED], b: ['cp a.js b.js'] },
    { 'suite.sh': 'case $PWD in */.worktrees/*) [ -e a.js -o -e c.js ] || echo base >> ~/suites ;; esac\n' },
  );
  project.write('../home/.config/donegate/settings.json', '{"notify": "echo $DONEGATE_RUN >> ~/told"}');
  const first = work();
  expect(first).toMatchObject({ status: 2, tasks: ['a waiting blocked', 'b waiting earlier_task', 'c done'] });
  expect(first.stderr).toMatch(/⏸ a\n.*which colour\?.*DONEGATE_RUN=a donegate resume.*donegate run --each/s);
  expect(linesOf('suites')).toEqual(['base']);
  expect([worktrees(project), project.sh('git status --porcelain')]).toEqual([['a'], '']);
  await vi.waitFor(() => expect(linesOf('told')).toEqual(['a', 'tonight.md']), WAITING);
  expect(project.cli(['list']).stdout).toMatch(/1 done, 2 waiting\n.*\na +waiting +1 +.*which colour.*\nb +waiting/);

  answer('a', 'resume', 'blue');
  expect(work()).toMatchObject({ status: 0, tasks: ['a done', 'b done', 'c done'] });
  expect([turns(), worktrees(project)]).toEqual([['a', 'c', 'a', 'b'], []]);
  expect(project.cli(['harvest', 'c']).status).toBe(0);
  answer('b', 'resume', 'also in French');
  expect(project.read('.donegate/.worktrees/b/b.js')).toBe('ok\n');
  expect(project.cli(['harvest', '--all']).status).toBe(0);
  expect(project.sh('ls *.js')).toBe('a.js\nc.js\n');
});

test('after a kill nothing is repeated, and meanwhile the list shows its step and has one supervisor', async () => {
  const { project, work, launch, turns } = makeNight(line('a') + line('b') + line('c'), {
    b: ['echo half > notes.js; sleep 600'],
  });
  const supervisor = launch();
  try {
    await vi.waitFor(() => expect(project.read('.donegate/.worktrees/b/notes.js')).toBe('half\n'), WAITING);
    expect(project.cli(['list']).stdout).toMatch(/a +done +1 .*\nb +running +0 +the agent is at work\nc +queued/);
    expect(work()).toMatchObject({ status: 65, stderr: expect.stringContaining('is at work on tonight.md') });
  } finally {
    supervisor.kill('SIGKILL');
  }
  await once(supervisor, 'exit');
  expect(work()).toMatchObject({ status: 0, tasks: ['a done', 'b done', 'c done'] });
  expect([turns(), project.sh('git show donegate/b:notes.js')]).toEqual([['a', 'b', 'b', 'c'], 'half\n']);
});

test('with --jobs the agents work at once, their checks take turns, and watch follows to the end', async () => {
  const meet = (own, other) =>
    `touch ~/${own}; until [ -e ~/${other} -a -e ~/go ]; do sleep 0.1; done; echo ok > ${own}.js`;
  const { project, launch, inHome, turns } = makeNight(
    line('a') + line('b'),
    { a: [meet('a', 'b')], b: [meet('b', 'a')] },
    { 'has.sh': 'mkdir ~/port || { touch ~/clash; exit 1; }\nsleep 0.3; rmdir ~/port\ngrep -qs "$2" "$1.js"\n' },
  );
  const exit = once(launch('--jobs', '2'), 'exit');
  await vi.waitFor(() => expect(turns()).toHaveLength(2), WAITING);
  const seen = project.sh(
    `"${project.plugin}/bin/donegate" watch | { read -r first; touch ~/go; echo "$first"; cat; }`,
  );
  expect(seen).toMatch(/^▸ tonight.md: 2 running.*✔ tonight.md: 2 done.*Merged, these pass their checks too: a, b/s);
  expect([await exit, existsSync(inHome('clash'))]).toEqual([[0, null], false]);
});

test('parallelChecks lets the checks go at once', () => {
  const { work, inHome } = makeNight(
    line('a') + line('b'),
    {},
    {
      'donegate.json': '{"parallelChecks": true, "checkTimeout": "2m"}',
      'has.sh': 'touch ~/$1; until [ -e ~/a -a -e ~/b ]; do sleep 0.1; done; grep -qs "$2" "$1.js"\n',
    },
  );
  const { status, stderr } = work('--jobs', '2');
  expect([status, existsSync(inHome('b')), /timed out/.test(stderr)]).toEqual([0, true, false]);
});

test('a task that is red with another goes back to its agent, who mends it', () => {
  const alone = '--until "sh alone.sh"';
  const { project, work, turns } = makeNight(
    line('a', alone) + line('b') + line('c', alone),
    { c: ['echo ok > c.js', 'echo ok, mended > c.js'] },
    { 'alone.sh': '[ ! -e a.js -o ! -e c.js ] || grep mended c.js\n' },
  );
  const { tasks, stderr } = work();
  expect(stderr).toContain('c goes back to its agent: together with a, sh alone.sh');
  expect([tasks, turns()]).toEqual([
    ['a done', 'b done', 'c done'],
    ['a', 'b', 'c', 'c'],
  ]);
  expect(project.sh('git ls-tree --name-only donegate/c | grep js')).toBe('a.js\nc.js\n');
});

test('a task gets the packages that the tasks before it installed', () => {
  const { work } = makeNight(
    line('a') + line('b', '--after a') + line('c', '--after b'),
    {
      a: [
        `mkdir node_modules/pad; echo ok > node_modules/pad/index.js; echo ok > a.js
        echo '{"name":"pad","version":"1.0.0"}' > node_modules/pad/package.json
        echo '{"dependencies":{"pad":"1"}}' > package.json`,
      ],
      c: ['cp node_modules/pad/index.js c.js'],
    },
    { '.gitignore': 'node_modules\n', 'package.json': '{}', 'node_modules/old/index.js': '' },
  );
  const { tasks, stderr } = work('--max-passes', '1');
  expect(tasks, stderr).toEqual(['a done', 'b done', 'c done']);
});

test('a usage limit is slept out by its reset time, and one that lasts past the night parks the list', () => {
  const limit = (seconds) =>
    `echo '{"type":"rate_limit_event","rate_limit_info":{"status":"rejected","resetsAt":'$(($(date +%s) + ${seconds}))'}}'
    ${print({ type: 'result', is_error: true, result: 'Come back later' })}; exit 1`;
  const { work, turns, linesOf } = makeNight(line('a') + line('b') + line('c'), {
    a: [`date +%s >> ~/times; ${limit(7)}`, 'date +%s >> ~/times; echo ok > a.js'],
    b: [limit(3 * 86_400)],
  });
  const { tasks, stderr } = work();
  expect(tasks).toEqual(['a done', 'b waiting api_error', 'c waiting api_error']);
  expect(stderr).toMatch(/The list is parked: .*Come back later; the limit resets only in 7[12]h/);
  const [refusedAt, backAt] = linesOf('times').map(Number);
  expect(backAt - refusedAt).toBeGreaterThanOrEqual(7);
  expect([work().status, turns()]).toEqual([0, ['a', 'a', 'b', 'b', 'c']]);
});

test('--max-tokens caps the whole list, and says so where nothing can be counted', () => {
  const usage = { input_tokens: 600, output_tokens: 100 };
  const row = JSON.stringify({ type: 'assistant', timestamp: '2100-01-01', message: { id: 'one', usage } });
  const spend = (name) =>
    `echo '${row}' | sed "s/2100-01-01/$(sleep 1; date -u +%FT%TZ)/" >> "$TRANSCRIPT"; echo ok > ${name}.js`;
  const { work, inHome, project } = makeNight(line('a') + line('b') + line('c'), { a: [spend('a')], b: [spend('b')] });
  writeFileSync(inHome('counts'), '');
  const { tasks, stderr } = work('--max-tokens', '1000');
  expect([tasks[0], tasks[2]]).toEqual(['a done', 'c waiting token_limit']);
  expect(stderr).toContain('the list has used 1400 tokens, and its limit is 1000');
  project.sh('rm ~/counts');
  expect(work('--max-tokens', '2000')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('reports no usage here'),
  });
});
