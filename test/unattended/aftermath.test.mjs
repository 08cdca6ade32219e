import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { makeProject, QUIZ, UNTIL_QUIZ } from '../support/project.mjs';

const outcomesDir = (project) => join(project.env.DONEGATE_HOME, 'outcomes');
const observationsOf = (project) =>
  (existsSync(outcomesDir(project)) ? readdirSync(outcomesDir(project)) : []).map((name) =>
    JSON.parse(readFileSync(join(outcomesDir(project), name), 'utf8')),
  );

function finish(project, chat) {
  project.write('answer.md', '42\n');
  chat.stop();
  expect(project.verdict()).toEqual(['done']);
}

test('the notify command hears of each wait and end, with the facts as variables', async () => {
  const project = makeProject();
  const folder = join(project.env.HOME, '.config/donegate');
  mkdirSync(folder, { recursive: true });
  const notify = 'echo "$DONEGATE_RUN|$DONEGATE_STATE|$DONEGATE_REASONS|$DONEGATE_SUMMARY" >> told; sleep 2; exit 1';
  writeFileSync(join(folder, 'settings.json'), JSON.stringify({ notify }));
  const told = () => readFileSync(join(folder, 'told'), 'utf8').trim().split('\n');
  const chat = project.start(`${UNTIL_QUIZ} --name quiz`);
  chat.stop();
  chat.stop('DONEGATE BLOCKED auth: a key $(echo run) "here"');
  await vi.waitFor(told, 20_000);
  chat.type('resume');
  finish(project, chat);
  await vi.waitFor(() => expect(told()).toHaveLength(2), 20_000);
  expect(told()).toEqual([
    expect.stringMatching(/^quiz\|waiting\|blocked\|quiz is waiting: .*a key \$\(echo run\) "here"/),
    'quiz|done||quiz is done',
  ]);
});

test('a receipt names the tree, the checks and the ledger, verifies, and lapses when the run is reopened', () => {
  const project = makeProject();
  const chat = project.start(`${UNTIL_QUIZ} --name quiz`);
  expect(project.cli(['receipt'])).toMatchObject({ status: 65, stderr: expect.stringContaining('quiz is running') });
  chat.type('accept', '.env');
  finish(project, chat);
  expect(existsSync(join(project.runDir(), 'receipt.json'))).toBe(true);
  expect(existsSync(join(project.runDir(), 'hidden/room'))).toBe(false);

  const { stdout, stderr } = project.cli(['receipt', 'quiz']);
  const file = join(project.scratch, 'receipt.json');
  writeFileSync(file, stdout);
  const verified = JSON.parse(project.cli(['verify', file, '--key', /--key (\S+)/.exec(stderr)[1], '--json']).stdout);
  const { seq, hash } = JSON.parse(readFileSync(join(project.runDir(), 'head'), 'utf8'));
  expect(verified).toMatchObject({
    verified: true,
    subject: [{ digest: { gitTree: project.sh('git add -A && git write-tree').trim() } }],
    predicate: {
      run: 'quiz',
      checks: [{ command: 'sh check.sh', result: 'pass', sandboxed: false, cleanRoom: { result: 'pass' } }],
      consents: [{ kind: 'guard lifted', id: join(project.dir, '.env') }],
      ledgerHead: { seq, hash },
    },
  });

  chat.type('resume', 'quiz it must be in words');
  expect(project.cli(['receipt']).status).toBe(65);
});

test('a run leaves one observation, only at its end, and a reopened run replaces it', () => {
  const project = makeProject();
  const chat = project.start(`${UNTIL_QUIZ} --name quiz`);
  chat.shell('git push');
  project.write('check.sh', 'true\n');
  chat.stop();
  chat.stop();
  expect(project.verdict()).toEqual(['waiting', 'oracle_changed']);
  expect(observationsOf(project)).toEqual([]);
  project.write('check.sh', QUIZ['check.sh']);
  chat.type('resume');
  finish(project, chat);
  const [first] = observationsOf(project);
  expect(first).toEqual({
    version: 1,
    outcome: 'done',
    day: expect.stringMatching(/^\d{4}-\d\d-\d\d$/),
    host: 'claude',
    level: 'edit',
    assurance: 'light',
    isSealed: false,
    passes: 3,
    reopenings: 0,
    falseGreens: 1,
    interruptions: 1,
    denials: 1,
    runningMs: expect.any(Number),
    gateMs: expect.any(Number),
  });
  expect(first.gateMs).toBeGreaterThan(0);
  expect(first.gateMs).toBeLessThan(first.runningMs);

  chat.type('resume', 'quiz it must be in words');
  chat.type('stop', '--failed');
  expect(observationsOf(project)).toMatchObject([{ outcome: 'failed', reopenings: 1 }]);
  expect(project.cli(['stats']).stdout).toMatch(
    /^1 run: 0 done, 1 failed, 0 abandoned\n.*False greens caught +1, in 1 of 1 run\n +Defects caught by review +not observed.*Too few runs/s,
  );
});

test('a receipt and an observation that cannot be written do not fail the run', () => {
  const project = makeProject();
  const chat = project.start();
  for (const name of ['outcomes', 'keys']) writeFileSync(join(project.env.DONEGATE_HOME, name), '');
  project.write('answer.md', '42\n');
  expect(chat.stop().toUser).toContain('done in 1 pass');
});

test('stats sets groups side by side only from five runs each, and counts no unknown value as zero', () => {
  const project = makeProject();
  expect(project.cli(['stats']).stdout).toBe('No run has ended on this machine yet.\n');
  mkdirSync(outcomesDir(project), { recursive: true });
  const common = { version: 1, outcome: 'done', day: '2026-01-02', level: 'edit', assurance: 'light', isSealed: false };
  const add = (id, fields) =>
    writeFileSync(join(outcomesDir(project), `${id}.json`), JSON.stringify({ ...common, ...fields }));
  const stats = () => JSON.parse(project.cli(['stats', '--json']).stdout);
  for (const id of [1, 2, 3, 4, 5]) add(id, { host: 'claude', defects: id % 2 });
  for (const id of [6, 7, 8, 9]) add(id, { host: 'codex', outcome: 'abandoned' });
  add('newer', { version: 2 });
  expect(stats()).toEqual({
    runs: 9,
    outcomes: { done: 5, failed: 0, abandoned: 4 },
    measures: { defects: { total: 3, known: 5, affected: 3 } },
    comparisons: {},
    unreadable: 1,
  });
  add(10, { host: 'codex' });
  expect(stats().comparisons).toEqual({
    host: { claude: expect.objectContaining({ runs: 5 }), codex: expect.objectContaining({ runs: 5, measures: {} }) },
  });
});
