import { spawn, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { describe, expect, test, vi } from 'vitest';
import { createProject, listTests, repository } from './project.mjs';

const junit = (cases) => `<testsuite name="Shop">${cases}</testsuite>`;
const PASSING = junit('<testcase name="adds"/>');

async function expectGone(root) {
  const pid = readFileSync(join(root, 'pid'), 'utf8').trim();
  const state = () => spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout.trim();
  await vi.waitFor(() => expect(state()).toMatch(/^(Z|$)/), { timeout: 20_000 });
}

describe('the process', () => {
  const STUBBORN = `(trap '' TERM; exec sleep 100) & echo $! > pid.new; mv pid.new pid`;

  test('has no stdin, can write to /dev/stderr, and leaves its output in a private file', async () => {
    const project = createProject();
    const outcome = await project.run('cat; echo "CI=$CI"; echo two > /dev/stderr');
    expect(outcome).toMatchObject({ result: 'pass', exitCode: 0, tests: undefined, excerpt: [] });
    expect(readFileSync(project.outputFile, 'utf8')).toBe('CI=true\ntwo\n');
    expect(statSync(project.outputFile).mode & 0o777).toBe(0o600);
  });

  test('takes a daemon with it when it ends', async () => {
    const project = createProject();
    expect((await project.run(STUBBORN, { graceMs: 200 })).result).toBe('pass');
    await expectGone(project.root);
  });

  test.each([
    ['that left its group', {}],
    ['in a sandbox', { enclose: () => ['env'] }],
  ])('gives a daemon %s one SIGTERM, and time to shut down', async (_, options) => {
    const project = createProject({
      'db.cjs': `const fs = require('fs');
        process.once('SIGTERM', () => setTimeout(() => { fs.writeFileSync('flushed', ''); process.exit(); }, 1500));
        fs.writeFileSync('up', '');
        setTimeout(() => {}, 100_000);`,
      'start.cjs': `require('child_process').spawn('node', ['db.cjs'], { detached: true, stdio: 'ignore' }).unref();`,
    });
    const outcome = await project.run('node start.cjs; until [ -e up ]; do sleep 0.1; done', options);
    expect([outcome.result, existsSync(join(project.root, 'flushed'))]).toEqual(['pass', true]);
  });

  test('is killed with its group at the timeout', async () => {
    const project = createProject();
    const outcome = await project.run(`${STUBBORN}; wait`, { timeoutMs: 1500, graceMs: 200 });
    expect(outcome).toMatchObject({ result: 'error', problem: 'timed out after 1.5 s', exitCode: undefined });
    await expectGone(project.root);
  });

  test('dies when donegate is killed', async () => {
    const { root, outputFile } = createProject();
    const outfile = join(root, 'run.cjs');
    const entryPoints = [join(repository, 'src/system/process/run-command.ts')];
    buildSync({ entryPoints, outfile, bundle: true, platform: 'node' });
    const options = JSON.stringify({ command: `${STUBBORN}; wait`, cwd: root, timeoutMs: 100_000, outputFile });
    const host = spawn(process.execPath, ['-e', `require('./run.cjs').runCommand(${options})`], { cwd: root });
    await vi.waitFor(() => expect(existsSync(join(root, 'pid'))).toBe(true), { timeout: 20_000 });
    host.kill('SIGKILL');
    await expectGone(root);
  });

  test('keeps the head and tail of a flood', async () => {
    const project = createProject();
    await project.run('echo first; yes "$(printf %0999d 0)" | head -n 40000; echo last');
    const text = readFileSync(project.outputFile, 'utf8');
    expect([text.slice(0, 6), text.slice(-6)]).toEqual(['first\n', '\nlast\n']);
    expect(text.match(/\[\d+ bytes.*/)[0]).toBe(`[${40_000_011 - 16 * 2 ** 20} bytes of output left out]`);
  });

  test("does not inherit an outer runner's variables", async () => {
    vi.stubEnv('NODE_TEST_CONTEXT', 'child');
    const outcome = await createProject().run('test -z "$NODE_TEST_CONTEXT$VITEST$VITEST_WORKER_ID"');
    vi.unstubAllEnvs();
    expect(outcome.result).toBe('pass');
  });

  test('cannot start in a folder that is gone', async () => {
    const project = createProject();
    const outcome = await project.run('true', { cwd: join(project.root, 'gone') });
    expect([outcome.result, outcome.problem]).toEqual(['error', expect.stringMatching(/^could not start/)]);
  });
});

test.each([
  ['no-such-tool', /^could not start \(.*no-such-tool.*not found/],
  ['./package.json', /^could not start \(.*Permission denied/],
  ['npm test', /^could not start \(.*no-such-tool/],
  ['npm run absent', /^could not start \(.*Missing script/],
  ['make missing', /^could not start \(.*no-such-tool/],
  ['make absent', /^could not start \(.*No rule/],
  ['make killed', /^was killed by/],
  ['npm run killed', /^was killed by/],
  ['kill -s SEGV $$', /^was killed by SIGSEGV/],
  ['kill -s KILL 0', /^was killed by a signal/],
])('%s is an error', async (command, problem) => {
  const project = createProject({
    'package.json': JSON.stringify({ scripts: { test: 'no-such-tool', killed: 'kill -s KILL $$' } }),
    Makefile: 'missing:\n\tno-such-tool\nkilled:\n\tkill -s KILL $$$$\n',
  });
  expect(await project.run(command)).toMatchObject({ result: 'error', problem: expect.stringMatching(problem) });
});

describe('a failure without names', () => {
  test('is named by its telling lines, not by the tail', async () => {
    const command = `seq 50; printf '\\033[31msrc/a.ts(3,1): error TS2322: no\\007\\033[0m\\n'; seq 50; exit 1`;
    const project = createProject();
    const outcome = await project.run(command);
    expect(readFileSync(project.outputFile, 'utf8')).not.toContain('\x1b');
    expect([outcome.result, outcome.excerpt]).toEqual(['fail', ['src/a.ts(3,1): error TS2322: no', '1', '2']]);
  });

  test('has a signature that ignores times and places, but not values', async () => {
    const sign = async (text) => (await createProject().run(`echo "$PWD/a: ${text}"; exit 1`)).signature;
    const first = await sign('got 1990 in 1.5s at 2024-01-02T03:04:05Z, pid 12, 0x7ffe12ab /tmp/a1/x');
    expect(await sign('got 1990 in 20ms at 2025-06-07T08:09:10Z, pid 345, 0x7ffe99cd /tmp/b2/x')).toBe(first);
    expect(await sign('got 1991 in 1.5s at 2024-01-02T03:04:05Z, pid 12, 0x7ffe12ab /tmp/a1/x')).not.toBe(first);
  });
});

describe('reports', () => {
  test.each([
    ['TAP', `printf 'building\\n1..1\\nok 1 - adds\\n1..1\\nok 1 - rounds\\n'`, ['adds', 'rounds']],
    ['JUnit', `echo building; echo '${PASSING}'; echo finished`, ['Shop > adds']],
  ])('are read from the output: %s', async (_, command, names) => {
    const outcome = await createProject().run(command);
    expect([outcome.result, outcome.tests.map(({ name }) => name)]).toEqual(['pass', names]);
  });

  test("nextest's echo of one failure is no list of tests", async () => {
    const lines = [
      '    Starting 2 tests across 1 binary',
      'running 1 test',
      'test bad ... FAILED',
      'test result: FAILED.',
    ];
    const outcome = await createProject({ 'said.txt': lines.join('\n') }).run('cat said.txt; exit 100');
    expect([outcome.result, outcome.tests]).toEqual(['fail', undefined]);
  });

  test('a run of skipped tests is no pass, and names them', async () => {
    const outcome = await createProject().run(`printf '1..1\\nok 1 - adds # SKIP\\n'`);
    expect([outcome.problem, outcome.excerpt]).toEqual([
      'exited with 0, but every test was skipped',
      ['skipped: adds'],
    ]);
  });

  test('TAP that stops short of its plan is no pass', async () => {
    const outcome = await createProject().run(`printf '1..2\\nok 1\\n'`);
    expect([outcome.result, outcome.excerpt]).toEqual(['fail', ['✗ tap', '  it plans 2 tests and has 1']]);
  });

  test.each([
    ['core/target/surefire-reports/TEST-Shop.xml', 'sh write.sh', undefined],
    ['build/test-results/test/TEST-Shop.xml', 'sh write.sh', undefined],
    ['odd/place.xml', 'sh write.sh --out=odd/place.xml', undefined],
    ['odd/deep/place.txt', 'sh write.sh', ['odd/**/*.txt']],
  ])('%s is read only when this run wrote it', async (path, command, reports) => {
    const project = createProject({ 'pom.xml': '<project/>', [path]: junit(''), 'write.sh': '' });
    expect(await project.run(command, { reports })).toMatchObject({ result: 'pass', tests: undefined });
    project.write({ 'write.sh': `echo '${PASSING}' > ${path}; echo '<coverage/>' > coverage.xml` });
    const outcome = await project.run(command, { reports });
    expect([listTests(outcome), outcome.unknownReport]).toEqual([['passed : Shop > adds'], undefined]);
  });

  test('a broken one gives no names, and says why', async () => {
    const outcome = await createProject().run(`echo '<testsuite><testcase' > junit.xml`);
    expect(outcome.tests).toBeUndefined();
    expect(outcome.unknownReport).toMatch(/^Cannot read junit.xml: it is not well-formed XML/);
  });

  test("a test that passed on the runner's retry has passed", async () => {
    const report = junit('<testcase name="adds"><failure/></testcase><testcase name="adds"/>');
    const outcome = await createProject().run(`echo '${report}' > junit.xml`);
    expect([outcome.result, listTests(outcome)]).toEqual(['pass', ['passed : Shop > adds']]);
  });

  test('of another tool are added to the names from a probe', async () => {
    const project = createProject({ 'a.test.js': `require('node:test')('rounds', () => {});` });
    expect(listTests(await project.run(`node --test && echo '${PASSING}' > junit.xml`))).toEqual([
      'passed : Shop > adds',
      'passed a.test.js: rounds',
    ]);
  });
});
