import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { makeBranch, nodeTest, readVerdict } from './branch.mjs';

const SPEC = ['--spec', 'docs/answer'];
const spec = (first = 'The answer is 42.') =>
  `# Answer\n\n## Acceptance Criteria\n\n- **AC-1** ${first}\n- **AC-2** It looks right.\n`;
const plan = (row) =>
  `---\ndonegate: 1\nscope: [answer.js]\ncriteria:\n  AC-1: ${JSON.stringify(row)}\n  AC-2: { kind: manual }\n---\n`;
const ROW = {
  kind: 'change',
  command: 'node --test test/answer.test.js',
  files: ['test/answer.test.js'],
  tests: ['is 42'],
  baseline: true,
};

function build(changes = {}, row = {}) {
  const project = makeBranch({
    'answer.js': 'module.exports = 0;\n',
    'docs/answer/spec.md': spec(),
    Makefile: 'check:\n\tfalse\n',
  });
  project.commit({
    'answer.js': 'module.exports = 42;\n',
    'test/answer.test.js': nodeTest('is 42', "require('../answer.js') === 42"),
    'docs/answer/PLAN.md': plan({ ...ROW, ...row }),
    ...changes,
  });
  return project;
}

test("a met plan is done, with its manual criteria not observed and the spec's changes shown", () => {
  expect(build({ 'docs/answer/spec.md': spec('The answer is even.') }).judge(SPEC)).toMatchObject({
    outcome: [0],
    notObserved: ['reviews, hold-out tests and confirmations', 'AC-2 (manual): It looks right.'],
    papers: [{ file: 'docs/answer/spec.md', lines: ['- AC-1: The answer is 42.', '+ AC-1: The answer is even.'] }],
  });
});

test.each([
  [
    'a check that passes on the base',
    { 'test/answer.test.js': nodeTest('is 42') },
    [1, 'unexpected_pass', 'no_failing_test', 'change_unread'],
  ],
  ['a change out of scope', { 'other.js': '' }, [2, 'out_of_scope other.js']],
  ['a plan with a gap', { 'docs/answer/spec.md': `${spec()}- **AC-3** It is fast.\n` }, [1, 'plan_invalid']],
  [
    "a plan with no command, which gets the base's",
    { 'docs/answer/PLAN.md': plan({ kind: 'manual' }) },
    [1, 'check_failed'],
  ],
])('%s', (_, changes, outcome) => {
  expect(build(changes).judge(SPEC).outcome).toEqual(outcome);
});

test("a plan does not hide that the project's own suite broke, whichever shard runs it", () => {
  const project = makeBranch({
    'answer.js': 'module.exports = 0;\n',
    'docs/answer/spec.md': spec(),
    'test/small.test.js': nodeTest('is small', "require('../answer.js') < 10"),
    Makefile: '.PHONY: test\ntest:\n\tnode --test\n',
  });
  project.commit({
    'answer.js': 'module.exports = 42;\n',
    'test/answer.test.js': nodeTest('is 42', "require('../answer.js') === 42"),
    'docs/answer/PLAN.md': plan(ROW),
  });
  const files = [1, 2].map((index) => project.outside(`${index}.json`));
  const statuses = files.map((file, at) => project.recheck([...SPEC, '--shard', `${at + 1}/2`, '--out', file]).status);
  expect(statuses).toEqual([0, 1]);
  expect(readVerdict(project.cli(['recheck', '--join', ...files, '--json']))).toMatchObject({
    outcome: [1, 'check_failed'],
    reasons: [{ detail: expect.stringMatching(/^make test: .*"is small"/) }],
  });
});

test('a named test must run', () => {
  const { outcome } = build({}, { tests: ['is round'], baseline: false }).judge(SPEC);
  expect(outcome).toEqual([1, 'criterion_unmet', 'criterion_unmet']);
});

test("a command that is not the project's own runs only with --allow", () => {
  const command = 'touch "$HOME/ran" && node --test';
  const project = build({}, { command });
  expect(project.judge([...SPEC, '--accept', 'plan', '--allow', 'node --test'])).toMatchObject({
    outcome: [2, 'command_unapproved'],
    reasons: [{ flag: ['--allow', command] }],
  });
  expect(existsSync(project.outside('home/ran'))).toBe(false);
  expect(project.judge([...SPEC, '--allow', command]).outcome).toEqual([0]);
  expect(project.judge([...SPEC, '--allow-all']).outcome).toEqual([0]);
});
