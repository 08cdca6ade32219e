import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { makeBranch, nodeTest, readVerdict, UNTIL } from './branch.mjs';

const SPREAD = ['--until', 'node --test --test-shard=$DONEGATE_SHARD_INDEX/$DONEGATE_SHARD_TOTAL'];
const SUITE = {
  'names.js': "module.exports = ['one', 'two'];\n",
  'test/b.test.js': "for (const name of require('../names.js')) require('node:test')(name, () => {});\n",
  'test/c.test.js': nodeTest('c', "require('../names.js').length > 0"),
};

function runShards(project, args, total) {
  const files = Array.from({ length: total }, (_, at) => project.outside(`shard-${at + 1}.json`));
  const results = files.map((file, at) => project.recheck([...args, '--shard', `${at + 1}/${total}`, '--out', file]));
  const join = (names = files, ...more) =>
    project.cli(['recheck', '--join', ...names, '--json', ...more], { cwd: project.scratch });
  return { files, join, statuses: results.map(({ status }) => status), logs: results.map(({ stderr }) => stderr) };
}

test('each command runs in one shard, and the join gives the verdict of an unsharded recheck', () => {
  const project = makeBranch({ 'a.sh': 'false\n', 'b.sh': 'false\n', 'c.sh': 'true\n' });
  project.commit({ 'a.sh': 'true\n', 'b.sh': 'true\n' });
  const args = ['a', 'b', 'c'].flatMap((name) => ['--until', `sh ${name}.sh`]);
  const { files, join, logs } = runShards(project, args, 2);
  expect(logs.map((log) => log.match(/(?<=on HEAD · sh )\w/g))).toEqual([['a', 'c'], ['b']]);
  const joined = readVerdict(join(files.toReversed()));
  expect(joined.outcome).toEqual([2, 'oracle_changed a.sh', 'oracle_changed b.sh']);
  expect(joined).toEqual(project.judge(args));
  expect(join(files, '--accept', 'a.sh', '--accept', 'b.sh').status).toBe(0);
});

test('tests may move between the parts of a suite, and a part may be empty', () => {
  const project = makeBranch(SUITE);
  project.commit({ 'test/a.test.js': nodeTest('a') });
  const { join, statuses } = runShards(project, SPREAD, 4);
  expect(statuses).toEqual([0, 0, 0, 0]);
  expect(readVerdict(join())).toMatchObject({
    outcome: [0],
    checks: [{ head: '4 of 4 tests pass', base: '3 of 3 tests pass' }],
  });
});

test('a test that runs in no part is missed', () => {
  const project = makeBranch(SUITE);
  project.commit({ 'test/a.test.js': nodeTest('a'), 'names.js': "module.exports = ['one'];\n" });
  expect(readVerdict(runShards(project, SPREAD, 2).join())).toMatchObject({
    outcome: [2, 'test_vanished test/b.test.js', 'no_failing_test'],
    reasons: [{ detail: '"two" no longer runs (test/b.test.js)' }, { flag: ['--accept', 'proof'] }],
  });
});

test('a test that failed before in one part is proof for the whole', () => {
  const project = makeBranch(SUITE);
  project.commit({
    'test/a.test.js': nodeTest('has three', "require('../names.js').length === 3"),
    'names.js': "module.exports = ['one', 'two', 'three'];\n",
  });
  const verdict = readVerdict(runShards(project, SPREAD, 2).join());
  expect(verdict).toMatchObject({ outcome: [0], proof: { failedBefore: ['has three'] } });
});

test('a shard whose test names were masked still joins', () => {
  const project = makeBranch({ '.gitignore': '.env\n', 'test/a.test.js': nodeTest('signs in with k9Xq27mPw4Zr') });
  project.commit({ '.env': 'API_TOKEN=k9Xq27mPw4Zr\n' });
  const { files, join } = runShards(project, ['--until', 'node --test'], 1);
  expect(readFileSync(files[0], 'utf8')).not.toContain('k9Xq27mPw4Zr');
  expect(readVerdict(join())).toMatchObject({ outcome: [0], checks: [{ head: '1 of 1 test passes' }] });
});

test('one failing part fails the whole', () => {
  const project = makeBranch(SUITE);
  project.commit({ 'names.js': 'module.exports = [];\n' });
  const { join, statuses } = runShards(project, SPREAD, 2);
  expect(statuses).toEqual([0, 1]);
  expect(readVerdict(join()).outcome).toEqual([1, 'check_failed']);
});

test('the join refuses shards that are missing, repeated, mismatched, edited or of another version', () => {
  const project = makeBranch();
  project.commit({ 'answer.md': '42\n' });
  const { files, join } = runShards(project, UNTIL, 2);
  const [first, second] = files;
  const text = readFileSync(second, 'utf8');
  const refusalOf = (content) => {
    writeFileSync(second, content);
    const { status, stderr } = join();
    return `${status} ${stderr}`;
  };
  const shardWith = (slot, ...args) => project.recheck([...args, '--shard', slot]).stdout;

  expect(join([first])).toMatchObject({ status: 65, stderr: expect.stringContaining('Missing: shard 2/2') });
  expect(refusalOf(`\ufeff${text}\r\n`)).toBe('0 ');
  expect(refusalOf(readFileSync(first))).toMatch(/^65 .*both shard 1/);
  expect(refusalOf(text.slice(0, 99))).toMatch(/^65 .*is no shard file/);
  expect(refusalOf(text.replace('"format":1', '"format":2'))).toMatch(/^65 .*has format 2/);
  expect(refusalOf(text.replace('"index":2', '"index":3'))).toMatch(/^65 .*was changed/);
  expect(refusalOf(shardWith('2/3', ...UNTIL))).toMatch(/^65 .*different numbers of shards/);
  expect(refusalOf(shardWith('2/2', '--until', 'true'))).toMatch(/^65 .*different checks/);
  expect(refusalOf(shardWith('2/2', ...UNTIL, '--accept', 'x'))).toMatch(/^65 .*different flags/);
  project.commit();
  expect(refusalOf(shardWith('2/2', ...UNTIL))).toMatch(/^65 .*different HEAD commits/);
});
