// Runs the action's step as GitHub would: its `run` line, with its `env` filled in from the inputs and the event.
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import yaml from 'js-yaml';
import { expect, test } from 'vitest';
import { PLUGIN } from '../support/project.mjs';
import { makeBranch } from './branch.mjs';

const action = yaml.safeLoad(readFileSync(join(PLUGIN, 'action.yml'), 'utf8'));
const [step] = action.runs.steps;
const PULL_REQUEST = { GITHUB_BASE_REF: 'trunk' };
const FIX = { 'answer.md': '42\n' };

/** Pushes every branch to a bare remote, and fetches one commit as actions/checkout does. */
function checkOut(project, { ref = 'work', depth = '--depth=1' } = {}) {
  project.sh(`git clone -q --bare . ../remote.git && git init -q ../runner && cd ../runner
    git remote add origin "file://$PWD/../remote.git" && git fetch -q ${depth} origin ${ref} && git checkout -q FETCH_HEAD`);
  return (inputs, variables = PULL_REQUEST, event = {}) => {
    const context = { inputs, github: { event: { repository: { default_branch: 'trunk' }, ...event } } };
    const fill = (text) =>
      /^\$\{\{ (\S+) \}\}$/
        .exec(text)[1]
        .split('.')
        .reduce((at, key) => at?.[key], context) ?? '';
    const files = { GITHUB_OUTPUT: project.outside('output'), GITHUB_STEP_SUMMARY: project.outside('summary') };
    for (const file of Object.values(files)) writeFileSync(file, '');
    const env = {
      ...project.env,
      ...Object.fromEntries(Object.entries(step.env).map(([name, text]) => [name, fill(text)])),
      ...{ ...files, ...variables, GITHUB_ACTION_PATH: PLUGIN, RUNNER_TEMP: project.scratch },
    };
    const result = spawnSync('sh', ['-ec', step.run], { cwd: project.outside('runner'), env, encoding: 'utf8' });
    const [output, summary] = Object.values(files).map((file) => readFileSync(file, 'utf8'));
    return { ...result, output, summary };
  };
}

const until = 'sh check.sh';
const pad = (project, count) => project.sh(`for n in $(seq ${count}); do git commit -q --allow-empty -m $n; done`);

test('every input reaches the script through the environment', () => {
  expect(step.run).not.toContain('${{');
  const passed = JSON.stringify([step.env, step['working-directory']]).match(/(?<=inputs\.)[\w-]+/g);
  expect(passed.sort()).toEqual(Object.keys(action.inputs).sort());
});

test.each(['', '--depth=1'])('confirms a fix far from its base, fetched with "%s"', (depth) => {
  const project = makeBranch();
  project.commit(FIX);
  pad(project, 55);
  const base = project.sh('git rev-parse trunk').slice(0, 10);
  project.sh('git checkout -q trunk');
  pad(project, 55);
  expect(checkOut(project, { depth })({ until })).toMatchObject({
    status: 0,
    output: 'state=done\n',
    summary: expect.stringMatching(new RegExp(`^## ✔ recheck · done · \\w+ against ${base}\n`)),
  });
});

test("annotates a pull request's merge commit, and takes lists one value a line", () => {
  const project = makeBranch();
  project.commit({ 'check.sh': 'true\n' });
  project.sh('git checkout -q -b merged trunk && git merge -q --no-ff -m merge work');
  const run = checkOut(project, { ref: 'merged' });
  const odd = `test "$(echo '*')" = '*'`;
  const { status, stdout, output } = run({ until: `${until}\r\n\r\n  ${odd}\n`, junit: '../junit.xml' });
  expect({ status, output }).toEqual({ status: 2, output: 'state=waiting\n' });
  expect(stdout).toContain(`• ${odd}: passes`);
  expect(stdout).toMatch(/^::error file=check\.sh,title=donegate oracle_changed::/m);
  expect(JSON.parse(project.cli(['tests', '../junit.xml', '--json']).stdout)).toMatchObject({ passed: 2, failed: 1 });
  expect(run({ until, accept: 'check.sh', base: 'origin/trunk' }).status).toBe(0);
  expect(run({ until, base: 'nowhere' })).toMatchObject({ status: 65, output: '' });
});

test('a second push does not hide the first, except on the default branch', () => {
  const project = makeBranch();
  project.commit({ 'check.sh': 'true\n' });
  const before = project.sh('git rev-parse HEAD').trim();
  project.commit();
  const run = checkOut(project);
  const push = { GITHUB_REF: 'refs/heads/work' };
  expect(run({ until }, push, { before }).status).toBe(2);
  expect(run({ until }, push, { before, repository: { default_branch: 'work' } }).status).toBe(0);
});

test('joins the files that its shards wrote', () => {
  const project = makeBranch();
  project.commit(FIX);
  const run = checkOut(project);
  const statuses = [1, 2].map((index) => {
    const { output } = run({ until: `${until}\ntrue`, shard: `${index}/2` });
    mkdirSync(project.outside(`shards/${index}`), { recursive: true });
    copyFileSync(/^shard-file=(.*)/.exec(output)[1], project.outside(`shards/${index}/shard.json`));
    return run({ join: '../shards' }).status;
  });
  expect(statuses).toEqual([65, 0]);
});

test('trusts a workspace that another user owns, as in a container job, and no other folder', () => {
  const project = makeBranch();
  project.commit(FIX);
  const run = checkOut(project, { depth: '' });
  // git would take the remote for another user's too, so the base is one that needs no fetch.
  const inputs = { until, base: 'HEAD~1' };
  const job = { ...PULL_REQUEST, GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' };
  expect(run(inputs, { ...job, GITHUB_WORKSPACE: project.outside('runner') }).output).toBe('state=done\n');
  expect(run(inputs, { ...job, GITHUB_WORKSPACE: project.dir })).toMatchObject({
    status: 65,
    stdout: expect.stringContaining('Another user owns this checkout'),
  });
});
