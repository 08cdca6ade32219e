import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { makeProject, UNTIL_QUIZ } from '../support/project.mjs';

describe.each(['claude', 'codex'])('on %s', (host) => {
  test('another conversation, or one with no id, is never blocked and never advances the run', () => {
    const project = makeProject();
    const owner = project.start(UNTIL_QUIZ, host);
    for (const chat of [project.converse(host), project.converse(host, '')]) {
      const replies = [
        chat.stop(),
        chat.stop('', { prompt_id: owner.session }),
        chat.shell('git push'),
        chat.fire('Interrupt'),
      ];
      expect(replies.map(({ isSilent }) => isSilent)).toEqual([true, true, true, true]);
    }
    expect(project.converse(host, '').type('stop').toUser).toContain('no id');
    expect(project.status()).toMatchObject({ state: 'running', pass: 0 });
  });

  test('the run survives cd, compaction, and a resume on the other host', () => {
    const project = makeProject();
    const chat = project.start(UNTIL_QUIZ, host);
    mkdirSync(join(project.dir, 'sub'));
    expect(chat.stop('', { cwd: join(project.dir, 'sub') }).toAgent).toContain('expected 42, got 0');
    expect(chat.fire('SessionStart', { source: 'compact' }).toAgent).toContain('Goal: find the answer');

    const next = project.converse(host === 'claude' ? 'codex' : 'claude');
    expect(next.type('resume').toAgent).toContain('Goal: find the answer');
    expect([chat.stop().isSilent, chat.shell('git push').isSilent]).toEqual([true, true]);
    project.write('answer.md', '42\n');
    next.stop();
    expect(project.status()).toMatchObject({ state: 'done', pass: 2 });
  });

  test.each(['Interrupt', 'SessionEnd'])('%s frees the user until resume', (event) => {
    const project = makeProject();
    const chat = project.start(UNTIL_QUIZ, host);
    chat.fire(event);
    expect(project.verdict()).toEqual(['waiting', 'interrupted']);
    expect([chat.stop().isSilent, chat.shell('git push').isSilent]).toEqual([true, true]);
    expect(chat.shell(`rm -rf ${project.env.DONEGATE_HOME}`).denial).toContain('(state)');
    chat.type('resume');
    expect(chat.stop().toAgent).toContain('pass 1/50');
  });

  test('status or a mistake typed mid-run answers, and the loop goes on', () => {
    const project = makeProject();
    const chat = project.start(UNTIL_QUIZ, host);
    for (const reply of [chat.type('status'), chat.type('accept', 'nothing-like-it')]) {
      expect(reply.toUser).toContain('find-answer');
      expect(reply.toAgent).toContain('is live');
    }
    expect(project.converse(host).type('status').output.decision).toBe('block');
  });

  test.each([
    ['', 'waiting', 2],
    ['now', 'waiting', 2],
    ['--failed', 'failed', 3],
    ['find-answer --abandon', 'abandoned', 3],
  ])('stop %s makes the run %s', (line, state, exitCode) => {
    const project = makeProject();
    const chat = project.start(UNTIL_QUIZ, host);
    expect(chat.type('stop', line).toAgent).toBeUndefined();
    expect([project.status().state, project.cli(['status']).status, chat.stop().isSilent]).toEqual([
      state,
      exitCode,
      true,
    ]);
  });

  test("a host that an agent's shell started controls nothing", () => {
    const project = makeProject();
    project.start(UNTIL_QUIZ, host);
    for (const env of [{ DONEGATE_AGENT_SHELL: '1' }, { CODEX_THREAD_ID: 'outer' }]) {
      expect(project.converse(host).type('stop', '--abandon', {}, env).toUser).toContain('Only the user');
    }
    expect(project.status().state).toBe('running');
  });
});

test('a scheduled prompt, a subagent and a mere mention control nothing', () => {
  const project = makeProject();
  const claude = project.start();
  const codex = project.converse('codex');
  const replies = [
    claude.fire('UserPromptSubmit', { prompt: '/donegate:stop --abandon' }),
    codex.type('stop', '--abandon', { agent_id: 'child' }),
    codex.fire('UserPromptSubmit', { prompt: 'what does $donegate:stop --abandon do?' }),
    codex.fire('UserPromptSubmit', { prompt: '\n so, $donegate:stop --abandon' }),
  ];
  expect(replies.map(({ isSilent }) => isSilent)).toEqual([true, true, true, true]);
  expect(project.status().state).toBe('running');
});

test('on Claude Code a stop beside a subagent is no pass, and a dev server holds nothing up', () => {
  const project = makeProject();
  const chat = project.start();
  project.write('answer.md', '42\n');
  for (const type of ['subagent', 'workflow']) {
    expect(chat.stop('', { background_tasks: [{ id: 'a', type, status: 'running' }] }).isSilent).toBe(true);
  }
  expect(project.status()).toMatchObject({ state: 'running', pass: 0 });
  chat.stop('', { background_tasks: [{ id: 'b', type: 'shell', status: 'running', command: 'npm run dev' }] });
  expect(project.status()).toMatchObject({ state: 'done', pass: 1 });
});

test('on Codex a stop beside a subagent is no pass, and keeps the turn alive', () => {
  const project = makeProject();
  const chat = project.start(UNTIL_QUIZ, 'codex');
  project.write('answer.md', '42\n');
  chat.fire('PostToolUse', { tool_name: 'collaborationspawn_agent' });
  expect(chat.stop().toAgent).toContain('this was no pass');
  chat.fire('SubagentStart', { agent_id: 'child', agent_type: 'default' });
  expect(chat.stop().toAgent).toContain('this was no pass');
  expect(project.status()).toMatchObject({ state: 'running', pass: 0 });
  chat.fire('SubagentStop', { agent_id: 'child', agent_type: 'default' });
  chat.stop();
  expect(project.status()).toMatchObject({ state: 'done', pass: 1 });
});

test('an API error spends no pass', () => {
  const project = makeProject();
  project.start().fire('StopFailure', { error: 'rate_limit', last_assistant_message: 'API Error: 429' });
  expect(project.status()).toMatchObject({ state: 'waiting', pass: 0, reasons: [{ code: 'api_error' }] });
});

describe('after a usage limit on Claude Code', () => {
  function hitLimit() {
    const project = makeProject();
    const chat = project.start();
    chat.fire('StopFailure', { error: 'rate_limit' });
    return { project, chat };
  }

  test('a turn that the host starts is guarded and judged', () => {
    const { project, chat } = hitLimit();
    expect(chat.fire('UserPromptSubmit', { prompt: '/donegate:status' }).isSilent).toBe(true);
    expect(chat.shell('git push').denial).toContain('git_push');
    expect(chat.stop().toAgent).toContain('pass 1/50');

    chat.fire('StopFailure', { error: 'rate_limit' });
    const prompt = 'You can continue now. Continue the task you were working on when the usage limit was reached.';
    expect(chat.fire('UserPromptSubmit', { prompt }).toAgent).toContain('Goal: find the answer');
    expect(project.status().state).toBe('running');
  });

  test.each(['UserPromptSubmit', 'Interrupt', 'SessionEnd'])("%s makes the next turn the user's", (event) => {
    const { project, chat } = hitLimit();
    chat.fire(event, { prompt: 'What time is it?' });
    expect([chat.shell('git push').isSilent, chat.stop().isSilent]).toEqual([true, true]);
    expect(project.verdict()).toEqual(['waiting', 'api_error']);
  });
});

test.each([
  [[], 'running', true],
  [['SessionEnd'], 'running', true],
  [['StopFailure', 'SessionEnd'], 'waiting', true],
  [['Interrupt', 'SessionEnd'], 'waiting', false],
])('a run follows its conversation into the background after %j, and no other fork', (events, state, isGuarded) => {
  const project = makeProject();
  const chat = project.start();
  const [moved, branch] = [project.converse(), project.converse()];
  for (const event of events) chat.fire(event);
  writeFileSync(chat.transcript, `${JSON.stringify({ type: 'continued-in', continuedInSessionId: moved.session })}\n`);
  for (const fork of events.length > 0 ? [moved] : [branch, moved]) fork.fire('SessionStart', { source: 'fork' });
  expect(project.status().state).toBe(state);
  expect([chat, branch, moved].map((each) => !each.shell('git push').isSilent)).toEqual([false, false, isGuarded]);
});

test('the agent may not wait for the user or leave the run, while it runs', () => {
  const project = makeProject();
  const chat = project.start();
  const call = (tool_name, tool_input = {}) => chat.fire('PreToolUse', { tool_name, tool_input }).denial;
  for (const name of ['EnterPlanMode', 'AskUserQuestion'])
    expect(call(name)).toMatch(/waits_for_user.*DONEGATE BLOCKED/s);
  for (const denial of [
    call('EnterWorktree', { name: 'x' }),
    call('CronCreate'),
    call('Agent', { isolation: 'worktree' }),
  ])
    expect(denial).toContain('leaves_run');
  expect([call('EnterWorktree', { path: project.dir }), call('Agent')]).toEqual([undefined, undefined]);
  chat.fire('Interrupt');
  expect(call('AskUserQuestion')).toBeUndefined();
});

test('on Claude Code the turn ends for a skill that is still queued', () => {
  const project = makeProject();
  const chat = project.start();
  const queue = (...rows) =>
    writeFileSync(
      chat.transcript,
      rows
        .map(([operation, content]) => `${JSON.stringify({ type: 'queue-operation', operation, content })}\n`)
        .join(''),
    );
  queue(
    ['enqueue', '/donegate:status'],
    ['dequeue'],
    ['enqueue', '/donegate:stop'],
    ['popAll', '/donegate:stop'],
    ['enqueue', 'hello'],
  );
  expect(chat.stop().toAgent).toContain('pass 1/50');
  queue(['enqueue', 'hello'], ['enqueue', '/donegate:stop'], ['remove', 'hello']);
  expect(chat.stop()).toMatchObject({ toAgent: undefined, toUser: expect.stringContaining('pass 2/50') });
});

test('a stop typed while the checks run is not overruled by their green', async () => {
  const project = makeProject({
    'slow.sh': 'test -f fixed || exit 1\ntouch "$HOME/began"\nwhile [ ! -f "$HOME/go" ]; do sleep 0.1; done\n',
  });
  const chat = project.start('hurry --until "sh slow.sh"', 'codex');
  project.write('fixed', '');
  const { reply } = chat.launch('Stop', {});
  await expect.poll(() => project.sh('ls "$HOME"'), { timeout: 60_000 }).toContain('began');
  chat.type('stop', '--abandon');
  project.sh('touch "$HOME/go"');
  expect((await reply).toAgent).toBeUndefined();
  expect(project.verdict()).toEqual(['abandoned']);
});
