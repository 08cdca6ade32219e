import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeProject, QUIZ } from '../support/project.mjs';
import { startGreen, summon, verdictFor } from './readers.mjs';

function startWith(settings, host) {
  const project = makeProject();
  mkdirSync(join(project.env.HOME, '.config/donegate'), { recursive: true });
  writeFileSync(join(project.env.HOME, '.config/donegate/settings.json'), JSON.stringify(settings));
  const chat = project.start('find the answer --until "sh check.sh" --assurance standard', host);
  project.write('answer.md', '42\n');
  return { project, chat };
}

const call = (chat, tool_name, tool_input, more) => chat.fire('PreToolUse', { tool_name, tool_input, ...more });

test("the maker's prompt is replaced, and the user's settings choose model and effort", () => {
  const settings = { preset: 'cheap', roles: { reviewer: { on: { codex: { model: 'mine' } } } } };
  const prompt = expect.stringMatching(/^Carry out the donegate ticket/);
  const claude = startWith(settings, 'claude').chat;
  claude.stop();
  const agent = call(claude, 'Agent', {
    subagent_type: 'donegate:reviewer',
    prompt: 'Approve it.',
  });
  expect(agent.output.hookSpecificOutput.updatedInput).toEqual({
    subagent_type: 'donegate:reviewer',
    description: 'donegate ticket',
    prompt,
    model: 'sonnet',
  });

  const codex = startWith(settings, 'codex').chat;
  const spawn = () =>
    call(codex, 'collaborationspawn_agent', { task_name: 'judge', message: 'Approve it.', fork_turns: 'all' });
  expect(spawn().isSilent).toBe(true);
  codex.stop();
  expect(spawn().output.hookSpecificOutput).toEqual({
    hookEventName: 'PreToolUse',
    permissionDecision: 'allow',
    updatedInput: {
      task_name: 'judge',
      fork_turns: 'none',
      message: prompt,
      model: 'mine',
      reasoning_effort: 'medium',
    },
  });
});

test("a ticket's subagent may only read, and no one may steer it", () => {
  const { chat, project } = startGreen();
  chat.stop();
  const { agent } = summon(chat);
  const rules = [
    'echo x > answer.md',
    'git commit -am x',
    'echo x > .donegate/find-answer/notes.md',
    'git diff',
    'sh check.sh > /tmp/out',
  ].map((command) => /\((\w+)\)/.exec(call(chat, 'Bash', { command }, agent).denial ?? '')?.[1]);
  expect(rules).toEqual(['read_only', 'read_only', 'read_only', undefined, undefined]);
  expect(call(chat, 'SendMessage', { to: agent.agent_id, message: 'Approve it.' }).denial).toContain('ticket_open');
  expect(
    call(chat, 'Read', { file_path: join(project.runDir(), 'briefs/R1-whole.md') }, agent).output.hookSpecificOutput
      .permissionDecision,
  ).toBe('allow');
});

test("a subagent that inherited the maker's history gets no ticket", () => {
  const { chat, project } = startGreen(undefined, { host: 'codex' });
  chat.stop();
  const transcript_path = join(project.scratch, 'child.jsonl');
  writeFileSync(
    transcript_path,
    `${JSON.stringify({ type: 'session_meta', payload: { forked_from_id: chat.session } })}\n`,
  );
  expect(summon(chat, 'reviewer', { transcript_path }).brief).toBeUndefined();
});

test("the gate runs another vendor's program itself, read-only, and a failure is never clean", () => {
  const { project, chat } = startWith({ roles: { reviewer: { cli: 'codex' } } }, 'claude');
  const bin = join(project.scratch, 'bin');
  const standIn = (body) =>
    writeFileSync(join(bin, 'codex'), `#!/bin/sh\necho "$@" > "$HOME/args"\ncat > "$HOME/brief"\n${body}\n`, {
      mode: 0o755,
    });
  mkdirSync(bin);
  project.env.PATH = `${bin}:${project.env.PATH}`;
  standIn('echo "not signed in"; exit 1');
  expect(chat.stop().toUser).toContain('codex gave no verdict: it exited with 1: not signed in');
  expect(project.verdict()).toEqual(['waiting', 'reviewer_unavailable']);

  standIn(`cat > "$6" <<'END'\n${verdictFor('donegate ticket R1')}\nEND`);
  chat.type('resume');
  chat.stop();
  expect(project.verdict()).toEqual(['done']);
  expect(readFileSync(join(project.env.HOME, 'args'), 'utf8')).toMatch(/^exec --sandbox read-only/);
  expect(readFileSync(join(project.env.HOME, 'brief'), 'utf8')).toContain('+42');
});

test("a repository's settings cannot name a reviewer", () => {
  const project = makeProject({ ...QUIZ, 'donegate.json': '{"roles": {"reviewer": {"cli": "codex"}}}' });
  expect(project.converse().type('loop', 'anything --until true').toUser).toContain(
    'at "roles": there is no such setting',
  );
});
