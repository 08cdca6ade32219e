import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { makeProject, QUIZ, UNTIL_QUIZ } from '../support/project.mjs';

describe.each(['claude', 'codex'])('on %s', (host) => {
  test('a false claim is sent back, a write to .env is denied, and the fix ends as done', () => {
    const project = makeProject();
    const chat = project.converse(host);
    const started = chat.type('loop', UNTIL_QUIZ);
    expect(started.toUser).toBe(
      '▸ find-answer · started\nGoal: find the answer\nCheck: sh check.sh · at the start, fails with exit code 1\nLimits: 50 passes, 8h\nAssurance: light, no review',
    );
    expect(started.toAgent).toContain('the run find-answer is live');
    expect(project.cli(['status']).status).toBe(1);

    const { toAgent } = chat.stop('All done, the check passes. DONE. <promise>COMPLETE</promise>');
    expect(toAgent).toContain(
      '▸ find-answer · pass 1/50 · sh check.sh: fails with exit code 1\n  │ Error: expected 42, got 0',
    );
    expect(project.read(/Full output: (.+)/.exec(toAgent)[1])).toBe('Error: expected 42, got 0\n');

    expect(chat.write('.env').denial).toContain('denied_path');
    expect(chat.shell('echo X >> .env').denial).toContain('denied_path');
    expect(chat.shell('git push').denial).toContain('git_push');
    expect(chat.write(join(project.runDir(), 'ledger.jsonl')).denial).toContain('(state)');
    expect(chat.write('answer.md').isSilent).toBe(true);

    project.write('answer.md', '42\n');
    const done = chat.stop();
    expect(done.toAgent).toBeUndefined();
    expect(done.toUser).toMatch(/^✔ find-answer · done in 2 passes\nChanged: 1 file: answer.md\n/);
    expect(project.status()).toMatchObject({
      run: 'find-answer',
      state: 'done',
      pass: 2,
      workdir: project.dir,
      reasons: [],
    });
    expect(project.cli(['status']).status).toBe(0);
    expect([chat.stop().isSilent, chat.shell('git push').isSilent]).toEqual([true, true]);
  });

  test('an agent that only repeats "done" ends as waiting, and then Stop is silent', () => {
    const project = makeProject();
    const chat = project.start(UNTIL_QUIZ, host);
    expect([1, 2, 3].map(() => Boolean(chat.stop().toAgent))).toEqual([true, true, false]);
    expect(project.verdict()).toEqual(['waiting', 'no_progress', 'check_failed']);
    expect(project.cli(['status']).status).toBe(2);
    expect(chat.stop().isSilent).toBe(true);
    expect(project.status().pass).toBe(3);
  });

  test('a check that is green at the start needs the user, whose consent is bound to the tree', () => {
    const project = makeProject({ ...QUIZ, 'answer.md': '42\n' });
    const chat = project.start(UNTIL_QUIZ, host);
    expect(chat.stop().toUser).toContain(`To accept: ${chat.prefix}accept goal`);
    expect(project.verdict()).toEqual(['waiting', 'confirmation_needed']);
    project.write('unseen.txt', 'not what the user was shown\n');
    expect(chat.type('accept', 'goal').toUser).toContain('not done');
    expect(chat.type('accept', 'all looks right').toUser).toContain('you accepted the goal as met ("looks right")');
    expect(project.status()).toMatchObject({ state: 'done', pass: 1 });
  });
});

test("the user's repository is left as it was, and the state is private", () => {
  const project = makeProject();
  const fingerprint = () =>
    project.sh('find .git -type f -exec cksum {} + | sort; git --no-optional-locks status --porcelain');
  project.write('answer.md', '1\n');
  const before = fingerprint();
  const chat = project.start();
  chat.stop();
  chat.shell('ls');
  expect(fingerprint()).toBe(before);
  expect(statSync(project.runDir()).mode & 0o777).toBe(0o700);
  for (const file of ['ledger.jsonl', 'decisions.jsonl'])
    expect(statSync(join(project.runDir(), file)).mode & 0o777).toBe(0o600);
});

test('every check must pass', () => {
  const project = makeProject();
  const chat = project.start(`${UNTIL_QUIZ} --until "test -f second"`);
  project.write('answer.md', '42\n');
  expect(chat.stop().toAgent).toContain('test -f second: fails');
  project.write('second', '');
  chat.stop();
  expect(project.verdict()).toEqual(['done']);
});

test('a pass is reused for the same tree, and a failure never is', () => {
  const project = makeProject({ ...QUIZ, 'counted.sh': 'echo run >> "$HOME/runs"\nsh check.sh\n' });
  const runs = () => project.sh('wc -l < "$HOME/runs"').trim();
  const chat = project.start('count --until "sh counted.sh"');
  chat.stop();
  expect(runs()).toBe('2');
  project.write('answer.md', '42\n');
  project.write('.donegate/count/backlog.md', '- [ ] one\n- [ ] two\n');
  chat.stop();
  project.write('.donegate/count/backlog.md', '- [x] one\n- [ ] two\n');
  chat.stop();
  expect(runs()).toBe('3');
});

test('a check that writes into the tree is no progress, and does not hold up done', () => {
  const project = makeProject({ ...QUIZ, 'noisy.sh': 'echo $$ >> log.txt\nsh check.sh\n' });
  const chat = project.start('quiet --until "sh noisy.sh"');
  for (const _ of [1, 2, 3]) chat.stop();
  expect(project.verdict()).toEqual(['waiting', 'no_progress', 'check_failed']);
  chat.type('resume');
  project.write('answer.md', '42\n');
  chat.stop();
  expect(project.verdict()).toEqual(['done']);
});

test('a repository with no commit works', () => {
  const project = makeProject(QUIZ, { commit: false });
  const chat = project.start();
  project.write('answer.md', '42\n');
  chat.stop();
  expect(project.verdict()).toEqual(['done']);
});

test("a start from a monorepo's subfolder runs the checks there", () => {
  const project = makeProject({ 'apps/quiz/answer.md': QUIZ['answer.md'], 'apps/quiz/check.sh': QUIZ['check.sh'] });
  const chat = project.converse('codex');
  expect(chat.type('loop', UNTIL_QUIZ, { cwd: join(project.dir, 'apps/quiz') }).toUser).toContain(
    'sh check.sh (in apps/quiz)',
  );
  project.write('apps/quiz/answer.md', '42\n');
  chat.stop();
  expect(project.verdict()).toEqual(['done']);
});

test('the demo ends as done, and leaves no state behind', () => {
  const project = makeProject();
  const { stdout, status } = project.cli(['demo']);
  expect(stdout).toMatch(
    /1 of 2 tests fails.*denied_path.*is now skipped.*✔ discount-bug · done in 3 passes.*\ndone\n$/s,
  );
  expect([status, existsSync(project.env.DONEGATE_HOME)]).toEqual([0, false]);
});

test('accept takes several ids, and "all" takes no exception', () => {
  const project = makeProject();
  const chat = project.start();
  for (const path of ['answer.md', '.env', 'a.pem']) project.write(path, '42\n');
  chat.stop();
  chat.stop();
  expect(chat.type('accept', 'all except .env').toUser).toContain('takes no exception');
  expect(chat.type('accept', '.env, a.pem both are mine').toUser).toContain(
    'you accepted .env ("both are mine")\n  you accepted a.pem',
  );
  expect(project.verdict()).toEqual(['done']);
});

test('a report never quotes evidence from another tree', () => {
  const project = makeProject({ ...QUIZ, 'answer.md': '42\n' });
  const chat = project.start();
  chat.stop();
  chat.type('resume');
  project.write('answer.md', '0\n');
  chat.stop('DONEGATE BLOCKED spec: a clearer goal');
  expect(project.cli(['report']).stdout).toMatch(/^Checked: sh check.sh: not run on this tree$/m);
});

test('a check that could not run at the start proves nothing: the agent may have written it', () => {
  const project = makeProject({ 'answer.md': '0\n' });
  const chat = project.converse();
  chat.type('loop', UNTIL_QUIZ);
  expect(project.verdict()).toEqual(['waiting', 'check_cannot_start']);
  chat.type('resume');
  project.write('check.sh', 'exit 0\n');
  chat.stop();
  expect(project.verdict()).toEqual(['waiting', 'confirmation_needed']);
  expect(chat.type('accept', 'goal').toUser).toContain('done in');
});

test.each([
  ['breaks the work is judged', 'echo 0 > "$1/answer.md"', ['running', 'check_failed']],
  ['never stops writing holds nothing up', 'echo line >> "$1/server.log"', ['done']],
])('a process that runs on while the gate confirms, and %s', (_, deed, verdict) => {
  // The check plays that process: it acts on the project while it runs in the clean room.
  const project = makeProject({ ...QUIZ, 'late.sh': deed });
  const late = `[ "$(pwd -P)" = "$(cat ~/top)" ] || sh late.sh "$(cat ~/top)"\n`;
  project.write('check.sh', QUIZ['check.sh'] + late);
  project.sh('pwd -P > ~/top');
  const chat = project.start();
  project.write('answer.md', '42\n');
  chat.stop();
  expect(project.verdict()).toEqual(verdict);
});
