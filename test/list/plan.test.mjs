// The reader and the planner of lists, called directly.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { fold } from '../../src/core/fold.ts';
import { findClash } from '../../src/features/list/clash.ts';
import { shardOf } from '../../src/features/list/order.ts';
import { readList } from '../../src/features/list/read-list.ts';
import { nextTasks, standingsOf } from '../../src/features/list/standing.ts';
import { planTasks } from '../../src/gate/list/plan.ts';
import { remedyFor } from '../../src/hosts/headless/failures.ts';
import { makeScratch } from '../support/project.mjs';

function plan(files, { path = Object.keys(files)[0], shared = [] } = {}) {
  const cwd = makeScratch();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content.constructor === Object ? JSON.stringify(content, null, 1) : content);
  }
  const { entries, notes } = readList(join(cwd, path), cwd);
  return { tasks: planTasks(entries, { cwd, shared, mask: (text) => text }), notes };
}

const planOf = (list, options) => plan({ 'list.md': list }, options).tasks;
const links = (tasks) => tasks.map(({ name, after }) => [name, ...after].join(' < '));

const LIST = '- [ ] add tea --name tea --until "npm test"\n- [ ] print it --name print --after tea\n';

test.for([
  ['as it is', LIST],
  ['with CRLF and a BOM', `\ufeff${LIST.replaceAll('\n', '\r\n')}`],
  ['with a title, front matter and gaps', `---\ntags: night\n---\n# Tonight\n\n${LIST.replaceAll('\n', '\n\n')}`],
  ['with curly quotes and long dashes', LIST.replace(/"(.*)"/, '“$1”').replaceAll(' --', ' —')],
  ['with the colours of a terminal', LIST.replace(/.+/g, '\u001b[32m$&\u001b[0m')],
  ['numbered', LIST.replaceAll('- [ ]', '1.')],
  ['with stars and tight boxes', LIST.replaceAll('- [ ]', '*[]')],
  ['as bare lines', LIST.replaceAll('- [ ] ', '')],
  ['with ticked tasks and a comment', `- [X] old --bad\n<!--\n- [ ] later\n-->\n${LIST}- [ ] ~~dropped~~\n`],
  ['in the wrong order', LIST.split('\n').reverse().join('\n')],
])('a list %s gives the same tasks', ([, list]) => {
  expect(planOf(list)).toMatchObject([
    { name: 'tea', text: 'add tea', flags: [{ name: 'until', value: 'npm test' }], after: [] },
    { name: 'print', text: 'print it', flags: [], after: ['tea'] },
  ]);
});

test('a bare line below a ticked task is named', () => {
  expect(plan({ 'list.md': `${LIST}- [x] old\nadd cake\n` }).notes).toEqual(['list.md: no task holds line 4']);
});

test('a list in UTF-16 is refused with the cause', () => {
  expect(() => planOf(Buffer.from(`\ufeff${LIST}`, 'utf16le'))).toThrow('Save it as UTF-8');
});

test('indented text belongs to its task, and text that no task holds is named', () => {
  const list = 'Be careful.\n- [ ] add tea\n  - [ ] green\n  ```\n  tea --for two\n  ```\n  --for 1h\n- [ ] add cake\n';
  expect(plan({ 'list.md': list })).toMatchObject({
    tasks: [{ text: 'add tea\n- [ ] green\n```\ntea --for two\n```', flags: [{ name: 'for', value: '1h' }] }, {}],
    notes: ['list.md: no task holds line 1'],
  });
});

test("a line's flag replaces the command's, but checks add up", () => {
  const flags = (...pairs) => pairs.map(([name, value]) => ({ name, value }));
  const [task] = planOf('- x --for 1h --until "b"', { shared: flags(['for', '2h'], ['until', 'a']) });
  expect(task.flags).toMatchObject(flags(['until', 'a'], ['for', '1h'], ['until', 'b']));
});

test('a task keeps its key when it moves or its flags change, and waits for what a ticked one waited for', () => {
  const [first] = planOf('- add  tea\n');
  expect(planOf('- add cake\n- add tea --for 1h\n')[1].key).toBe(first.key);
  expect(links(planOf('- [ ] x --name a\n- [x] y --name b --after a\n- [ ] z --name c --after B'))).toEqual([
    'a',
    'c < a',
  ]);
});

test.for([
  ['- a --name a --after b\n- b --name b --after a', /list.md:1: these tasks wait for each other: a after b after a/],
  ['- a --name a\n- b --after c', /list.md:2: no task is named "c"/],
  ['- a\n- b --afer a', /list.md:2: .*--afer/],
  ['- a --for soon', /list.md:1: --for/],
  ['- a --name x\n- b --name X', /list.md:2: .*is named X too/],
  ['- a\n- a', /list.md:2: this task is also at list.md:1/],
  ['- --until "npm test"', /list.md:1: the goal is missing/],
  ['- a --name a\n- b --after a --level deliver', /list.md:2: delivering b would publish a/],
  ['# Nothing yet\n', /holds no task/],
  ['- a\n'.repeat(1001), /holds 1001 tasks, and a list may have 1000/],
])('refusal %#', ([list, message]) => {
  expect(() => planOf(list)).toThrow(message);
});

test("Spec Kit's tasks run in order, but for neighbours marked [P]", () => {
  const tasks = `## Phase 1\n- [x] T001 Set up\n- [ ] T002 Add a --verbose flag\n- [ ] T003 [P] Model\n- [ ] T004 [P] View
## Phase 2\n- [ ] T005 [P] Polish\n`;
  const planned = plan({ 'specs/001/tasks.md': tasks }, { path: 'specs/001' }).tasks;
  expect(links(planned)).toEqual(['T002', 'T003 < T002', 'T004 < T002', 'T005 < T003 < T004']);
  expect(planned[0].text).toMatch(/^Add a --verbose flag\nThis is task T002 of specs\/001\/tasks.md/);
});

test("prd.json's stories follow each other by priority", () => {
  const story = (id, priority, passes = false) => ({ id, title: id, priority, passes, acceptanceCriteria: ['works'] });
  const { tasks } = plan({ 'prd.json': { userStories: [story('US-3', 3), story('US-1', 1, true), story('US-2', 2)] } });
  expect([links(tasks), tasks[0].text]).toEqual([['US-2', 'US-3 < US-2'], 'US-2\nAcceptance criteria:\n- works']);
});

test("task-master's tasks keep their dependencies", () => {
  const task = (id, dependencies, status = 'pending') => ({ id, title: `job ${id}`, status, dependencies });
  const master = { tasks: [task(1, [], 'done'), task(2, [3]), task(3, [1]), task(4, ['2.1'])] };
  const { tasks, notes } = plan({ 'tasks.json': { master, later: { tasks: [] } } });
  expect(links(tasks)).toEqual(['task-3', 'task-2 < task-3', 'task-4 < task-2']);
  expect(notes).toEqual(['tasks.json: only the tag master is read, not later']);
});

test('a folder gives its specs in the order of their numbers', () => {
  const files = ['10-pay.md', '2-cart.md', 'README.md', 'login/spec.md', 'logo.png'].map((name) => [
    `specs/${name}`,
    '# A',
  ]);
  const { tasks, notes } = plan(Object.fromEntries(files), { path: 'specs' });
  expect(tasks.map(({ skill, text }) => `${skill} ${text}`)).toEqual([
    'seal specs/2-cart.md',
    'seal specs/10-pay.md',
    'seal specs/login',
  ]);
  expect(notes).toEqual(['specs: not taken for a spec: logo.png']);
});

const linked = (...rows) => rows.map((row) => row.split(' < ')).map(([name, ...after]) => ({ name, after }));

test('shards get every task once, and linked tasks together', () => {
  const tasks = linked('a', 'b', 'c', 'd < a < c', 'e', 'f');
  const shards = [1, 2].map((index) => shardOf(tasks, { index, count: 2 }).map(({ name }) => name));
  expect(shards).toEqual([
    ['a', 'c', 'd'],
    ['b', 'e', 'f'],
  ]);
});

test('a run that only lost its host is taken up again, and one that asks or was stopped is not', () => {
  const waits = (code) => ({ phase: 'waiting', reasons: [{ code }] });
  const runs = { a: waits('blocked'), b: waits('interrupted'), c: waits('stopped') };
  const tasks = linked('a', 'b', 'c', 'd < a', 'e < b', 'f').map((task) => ({ ...task, run: runs[task.name] }));
  const next = (jobs, halt) => nextTasks(standingsOf(tasks, halt), jobs).map(({ name }) => name);
  expect([next(1), next(9), next(9, { code: 'api_error' })]).toEqual([['b'], ['b', 'f'], []]);
});

test('a fault of many tasks is traced to a pair in a few trials', async () => {
  let trials = 0;
  const clash = await findClash([...Array(200).keys()], async (set) => {
    trials += 1;
    return set.includes(17) && set.includes(140) ? 'red' : undefined;
  });
  expect(clash).toEqual({ task: 140, others: [17], fault: 'red' });
  expect(trials).toBeLessThan(20);
});

test.for([
  [{ failure: "You're out of extra usage" }, { delayMs: 2000 }],
  [{ failure: "You've hit your Opus limit", resetsAt: 3_600_000 }, { delayMs: 3_600_000 }],
  [{ failure: 'weekly limit', resetsAt: 100 * 3_600_000 }, { lasting: expect.stringContaining('resets only in') }],
  [{ failure: 'Invalid API key · Please run /login' }, { lasting: 'sign in, or check the account' }],
])('the remedy for %j, with no time left to work', ([failure, remedy]) => {
  expect(remedyFor(failure, { backoffs: 0, limitMs: 0, outageMs: 0 }, 0, 1)).toMatchObject(remedy);
});

test('time in which the machine slept is not counted', () => {
  const at = (minutes) => new Date(minutes * 60_000).toISOString();
  const records = [
    { type: 'started', at: at(0) },
    { type: 'slept', at: at(130), ms: 120 * 60_000 },
  ];
  expect(fold(records).elapsedMs).toBe(10 * 60_000);
});
