import { expect, test } from 'vitest';
import { summon } from '../review/readers.mjs';
import { makeProject, QUIZ } from '../support/project.mjs';
import { discountTest, FILES, PLAN, PLAN_TEXT, SPEC, seal, WORK } from './shop.mjs';

test('a spec goes from seal to done with one question, and the report shows its evidence', () => {
  const { project, chat, started, standings } = seal({});
  expect(started.toUser).toContain(`Spec: ${SPEC}, 6 criteria (1 optional)`);
  expect(started.toAgent).toContain(`First write the plan, ${PLAN}`);
  expect(chat.stop().toAgent).toContain('there is no plan yet');

  for (const [path, content] of Object.entries(WORK)) project.write(path, content);
  expect(chat.stop().toUser).toContain('To accept: /donegate:accept AC-5');
  expect(project.verdict()).toEqual(['waiting', 'confirmation_needed']);
  const done = chat.type('accept', 'ac-5 reads well').toUser.split('\n');
  expect(done.slice(2).flatMap((line) => /^\w[^:]*/.exec(line) ?? [])).toEqual([
    'Changed',
    'Checked',
    'To decide',
    'To review',
    'Not observed',
    'Next step',
  ]);
  expect(done.join('\n')).not.toMatch(/Not observed.*npm test/s);
  expect(standings()).toEqual({ 'AC-1': 'met', 'AC-2': 'met', 'AC-3': 'met', 'AC-4': 'met', 'AC-5': 'met' });

  const report = project.cli(['report']).stdout;
  expect(report).toContain(done.slice(2).join('\n'));
  expect(report).toMatch(
    /met \(change\): AC-1.*\n.*on the original code "takes the discount off" fails by an assertion/,
  );
  expect(report).toMatch(/Optional criteria and extra checks\n {2}not planned: AC-6/);
  expect(report).toMatch(/you accepted AC-5 \("reads well"\).*Cents are whole numbers/s);

  const { records } = JSON.parse(project.cli(['log', '--json']).stdout);
  const shared = records.filter(({ run }) => run?.purpose === 'current' && run.command.includes('free'));
  expect(shared).toHaveLength(1);
  expect(project.cli(['log', String(shared[0].seq)]).stdout).toContain('shows dollars');
  expect(JSON.parse(project.cli(['cost', '--json']).stdout)).toMatchObject({
    passes: 2,
    checkRuns: { counted: 4, limit: 50 },
    tokens: null,
  });
});

test.each([
  ['a tautology', discountTest('assert.ok(price.total(2000, 10))'), 'unexpected_pass'],
  [
    'an import error',
    WORK['test/discount.test.js'].replace('import test', "import { show } from '../src/price.js';\nimport test"),
    'baseline_invalid',
  ],
  [
    'an error that is no assertion',
    discountTest("assert.equal(price.show(price.total(2000, 10)), '$18.00')"),
    'baseline_invalid',
  ],
  [
    'a skipped test',
    `${WORK['test/discount.test.js'].replace('test(', 'test.skip(')}test('other', () => {});\n`,
    'criterion_unmet',
  ],
  ['a test of another name', WORK['test/discount.test.js'].replace('takes the', 'takes a'), 'criterion_unmet'],
])('%s is no evidence for a marked change', (_, content, code) => {
  const { project, chat } = seal({ ...WORK, 'test/discount.test.js': content });
  chat.stop();
  expect(project.verdict()).toEqual(['running', code]);
});

test('a declared message stands for an assertion', () => {
  const { project, chat } = seal({
    ...WORK,
    [PLAN]: PLAN_TEXT.replace('baseline: true', 'message: wrong total'),
    'test/discount.test.js': discountTest("if (price.total(2000, 10) !== 1800) throw new Error('wrong total')"),
  });
  chat.stop();
  expect(project.verdict()).toEqual(['waiting', 'confirmation_needed']);
});

test('an unmarked change that was green at the base is listed as unproved, as is the change of plan', () => {
  const { project, chat, standings } = seal({ ...WORK, 'test/discount.test.js': discountTest('assert.ok(true)') });
  chat.stop();
  project.write(PLAN, PLAN_TEXT.replace('    baseline: true\n', ''));
  chat.stop();
  expect(standings()).toMatchObject({ 'AC-1': 'unproved', 'AC-2': 'met' });
  expect(project.status().notes).toEqual([
    'AC-1 is unproved: on the original code it passes',
    'the plan changed in pass 2, AC-1\'s baseline mark went from "set" to "none"',
  ]);
});

test('a change outside the scope goes to the agent, and an optional failure to no one', () => {
  const optional =
    '  AC-6:\n    kind: change\n    command: node --test test/euros.test.js\nextra: [npm run lint, ./unapproved.sh]\nassumptions';
  const { project, chat, standings } = seal({
    ...WORK,
    [PLAN]: PLAN_TEXT.replace('assumptions', optional),
    'tools/deploy.js': '',
  });
  expect(chat.stop().toAgent).toContain("tools/deploy.js: appeared, outside the plan's scope");
  project.sh('rm -r tools');
  chat.type('accept', 'AC-5');
  chat.stop();
  expect([project.verdict(), standings()['AC-6']]).toEqual([['done'], 'unmet']);
  expect(project.cli(['report']).stdout).toContain('extra: npm run lint: passes\n  extra: ./unapproved.sh: not run');
});

test('naming a runner setting as a check file does not make it free', () => {
  const plan = PLAN_TEXT.replace('files: [test/free.test.js]', 'files: [test/free.test.js, test/total.test.js]');
  const { project, chat } = seal({
    ...WORK,
    [PLAN]: plan,
    'test/total.test.js': FILES['test/total.test.js'].replace('2000), 2000', '1), 1'),
  });
  chat.stop();
  expect(project.verdict()).toEqual(['running', 'oracle_changed']);
});

test("the spec is the user's, and a change to it stales what rested on it", () => {
  const { project, chat } = seal();
  expect(
    [SPEC, 'docs/specs/prices/notes.md', PLAN].map((path) => /\((\w+)\)/.exec(chat.write(path).denial ?? '')?.[1]),
  ).toEqual(['frozen', 'frozen', undefined]);
  chat.type('accept', 'AC-5');
  project.write('docs/specs/prices/notes.md', 'Prices are in dollars.\n');
  chat.stop();
  expect(project.verdict()).toEqual(['waiting', 'spec_changed']);
  project.write(SPEC, `${FILES[SPEC]}- AC-7: Prices are never negative.\n`);
  expect(chat.type('accept', SPEC).toUser).toContain('│ + AC-7: Prices are never negative.');
  expect(chat.type('accept', SPEC).toAgent).toContain('AC-7 has no entry');
  project.write(PLAN, PLAN_TEXT.replace('assumptions', '  AC-7:\n    kind: manual\nassumptions'));
  chat.stop();
  expect(project.status().reasons.map(({ accept }) => accept)).toEqual(['AC-5', 'AC-7']);
});

test('seal on an unfinished run resumes it, and words reopen a finished one', () => {
  const { project, chat } = seal(WORK, { flags: '--max-passes 1' });
  chat.fire('Interrupt');
  const next = project.converse('codex');
  expect(next.type('seal', `${SPEC} --level deliver`).toUser).toContain('its --level cannot be changed');
  expect(next.type('seal', SPEC).toUser).toContain('prices · resumed');
  next.type('accept', 'AC-5');
  next.stop();
  expect(project.status()).toMatchObject({ state: 'done', reasons: [], treeMovedOn: false });

  project.write('src/later.js', '');
  expect(project.cli(['status'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('The tree has moved on'),
  });
  project.cli(['finding', 'a', 'discount', 'of', '200', 'is', 'negative']);
  expect(project.cli(['finding', 'l1', '--state', 'confirmed']).stdout).toBe(
    'L1 confirmed: a discount of 200 is negative\n',
  );
  expect(project.status().state).toBe('done');

  expect(next.type('resume').toUser).toContain('To reopen it, say what is missing');
  expect(next.type('resume', 'refuse a discount over 100').toAgent).toContain('│ refuse a discount over 100');
  expect(project.status()).toMatchObject({ state: 'running', pass: 1, limits: { passes: 2 } });
  next.stop();
  expect(project.status()).toMatchObject({ state: 'waiting', reasons: [{ accept: 'goal' }] });
});

test('a tautology is no proof when the plan leaves its file out, either', () => {
  const plan = PLAN_TEXT.replace('    files: [test/free.test.js]\n', '').replace('[src]', '[src, test]');
  const { chat, standings } = seal({
    ...WORK,
    [PLAN]: plan.replace(
      'AC-3:\n    kind: change\n    command: node --test test/dollars.test.js',
      'AC-3:\n    kind: change\n    command: node --test',
    ),
    'test/free.test.js': discountTest('assert.ok(true)'),
  });
  chat.stop();
  expect(standings()).toMatchObject({ 'AC-2': 'met', 'AC-3': 'unproved' });
});

test("a test that already failed can be set aside for a plan's command too", () => {
  const files = {
    ...FILES,
    'test/total.test.js': `${FILES['test/total.test.js']}test('ancient', () => assert.fail());\n`,
  };
  const { project, chat } = seal(WORK, { files, flags: '--max-passes 1' });
  chat.stop();
  chat.type('accept', 'ancient');
  expect(project.verdict()).toEqual(['waiting', 'confirmation_needed']);
});

test('a review does not outlast a change to a plan that git ignores, and the next reviewer sees the change', () => {
  const files = { ...FILES, '.gitignore': 'PLAN.md\n' };
  const { project, chat } = seal(WORK, { files, flags: '--assurance standard' });
  chat.stop();
  summon(chat).answer();
  project.replace(PLAN, 'node --test test/total.test.js', 'npm run lint');
  chat.stop();
  expect(summon(chat).brief).toMatch(/AC-1 \[.*fails by an assertion\].*AC-4's command went from/s);
});

test('a list that the spec does not count is still named in the report', () => {
  const files = { ...FILES, [SPEC]: `${FILES[SPEC]}\n## Also\n\n- [ ] Prices are rounded.\n` };
  const { project } = seal({}, { files });
  expect(project.cli(['report']).stdout).toMatch(/^Not observed: .*\n.*SPEC\.md:21: the list under "Also"/m);
});

test('a text of the spec that was accepted once is asked about again when it comes back', () => {
  const { project, chat } = seal({});
  const longer = `${FILES[SPEC]}- AC-7: Prices are never negative.\n`;
  for (const text of [longer, FILES[SPEC], longer]) {
    project.write(SPEC, text);
    chat.stop();
    expect(project.verdict()).toEqual(['waiting', 'spec_changed']);
    chat.type('accept', SPEC);
  }
});

test('a plan whose tests are all new is told to write them, and does not claim the original ones', () => {
  const plan = PLAN_TEXT.replaceAll(/node --test .*/g, 'node --test test/discount.test.js').replaceAll(
    /files: .*/g,
    'files: [test/discount.test.js]',
  );
  const { project, chat } = seal({ [PLAN]: plan });
  expect(chat.stop().toAgent).toContain('The plan is accepted. Write a test');
  for (const path of ['src/price.js', 'test/discount.test.js']) project.write(path, WORK[path]);
  chat.stop();
  expect(project.cli(['report']).stdout).toMatch(/1 of 1 test passes, also in a clean copy\n {2}npm test: /);
});

test('a spec that changes while the gate confirms is no done', () => {
  // In the clean room, the check plays whoever edits the spec.
  const edit = `[ "$(pwd -P)" = "$(cat ~/top)" ] || echo '- AC2: It greets.' >> "$(cat ~/top)/quiz/SPEC.md"\n`;
  const project = makeProject({
    ...QUIZ,
    'check.sh': QUIZ['check.sh'] + edit,
    'quiz/SPEC.md': '# Quiz\n\n## Acceptance criteria\n\n- AC1: The answer is 42.\n',
    'quiz/PLAN.md':
      '---\ndonegate: 1\nscope: [answer.md]\ncriteria:\n  AC1: {kind: change, command: sh check.sh}\n---\n',
  });
  project.sh('pwd -P > ~/top');
  const chat = project.converse();
  chat.type('seal', 'quiz --assurance light --until "sh check.sh"');
  project.write('answer.md', '42\n');
  chat.stop();
  expect(project.verdict()).toEqual(['waiting', 'spec_changed']);
});
