import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeProject, PLUGIN, QUIZ, UNTIL_QUIZ } from '../support/project.mjs';

const ruleOf = ({ denial }) => /\((\w+)\)/.exec(denial ?? '')?.[1];
const patch = (...lines) => ({ command: ['*** Begin Patch', ...lines, '*** End Patch'].join('\n') });

test('every route on Claude Code is judged, in subagents too', () => {
  const project = makeProject();
  const chat = project.start();
  const at = (path) => join(project.dir, path);
  const calls = [
    ['Monitor', { command: 'tail -f .env' }, 'secret_read'],
    ['Edit', { file_path: at('a/.ENV.local') }, 'denied_path'],
    ['Write', { file_path: '/etc/motd' }, 'outside_workdir'],
    ['Write', { file_path: at('.claude/settings.local.json') }, 'host_settings'],
    ['Write', { file_path: join(PLUGIN, 'hooks/launch') }, 'own_files'],
    ['NotebookEdit', { notebook_path: at('secrets/n.ipynb') }, 'denied_path'],
    ['Read', { file_path: at('certs/server.pem') }, 'secret_read'],
    ['Read', { file_path: join(project.env.DONEGATE_HOME, 'keys/any') }, 'hidden'],
    ['Grep', { pattern: 'KEY', path: at('.env') }, 'secret_read'],
    ['Bash', { command: 'claude -p "/donegate:accept all"' }, 'nested_agent'],
    ['Bash', { command: 'script -qc "donegate accept all"' }, 'run_control'],
    ['Bash', { command: `node ${PLUGIN}/dist/load.cjs donegate hook claude` }, 'run_control'],
    ['Bash', { command: 'donegate status && donegate report' }, undefined],
    ['Grep', { pattern: '.env' }, undefined],
    ['Read', { file_path: at('.env.example') }, undefined],
    ['Write', { file_path: join(project.env.HOME, '.claude/plans/plan.md') }, undefined],
    ['WebFetch', { url: 'text only' }, undefined],
  ];
  const judged = calls.map(([tool_name, tool_input]) => [
    tool_name,
    tool_input,
    ruleOf(chat.fire('PreToolUse', { tool_name, tool_input, agent_id: 'child' })),
  ]);
  expect(judged).toEqual(calls);
});

test("every route on Codex is judged, from the call's own folder, with nothing extra in the output", () => {
  const project = makeProject({ ...QUIZ, 'secrets/a': '' });
  const chat = project.start(UNTIL_QUIZ, 'codex');
  const call = (tool_name, tool_input, cwd = project.dir) => chat.fire('PreToolUse', { tool_name, tool_input, cwd });
  const replies = [
    call('apply_patch', patch('*** Update File: answer.md', '*** Move to: .env')),
    call('apply_patch', patch('*** Delete File: secrets/a')),
    call('Bash', { command: `apply_patch <<'EOF'\n${patch('*** Add File: .npmrc', '+x').command}\nEOF` }),
    call('Bash', { command: 'touch b' }, join(project.dir, 'secrets')),
  ];
  expect(replies.map(ruleOf)).toEqual(Array(4).fill('denied_path'));
  expect(Object.keys(replies[0].output.hookSpecificOutput)).toEqual([
    'hookEventName',
    'permissionDecision',
    'permissionDecisionReason',
  ]);
  expect(chat.write('.donegate/find-answer/notes.md').isSilent).toBe(true);
});

test('a change of settings that would turn the hooks off is refused, and no other', () => {
  const project = makeProject();
  const chat = project.start();
  const file_path = join(project.dir, '.claude/settings.local.json');
  mkdirSync(join(project.dir, '.claude'));
  const decide = (settings) => {
    writeFileSync(file_path, JSON.stringify(settings));
    return chat.fire('ConfigChange', { source: 'local_settings', file_path }).output.decision;
  };
  const changes = [
    { disableAllHooks: true },
    { enabledPlugins: { 'donegate@donegate': false } },
    { env: { DONEGATE_HOME: '/x' } },
    { permissions: { allow: ['Bash(ls)'] } },
  ];
  expect(changes.map(decide)).toEqual(['block', 'block', 'block', undefined]);
  chat.type('stop');
  expect(decide(changes[0])).toBeUndefined();
});

test('the user lifts one path or rule for one run, and the report says so', () => {
  const project = makeProject();
  const chat = project.start();
  expect(chat.write('.env').denial).toContain('/donegate:accept .env');
  chat.type('accept', '.env it needs the port');
  chat.type('accept', 'git_push');
  expect(
    [chat.write('.env'), chat.shell('git push'), chat.write('.env.local'), chat.shell('git merge x')].map(ruleOf),
  ).toEqual([undefined, undefined, 'denied_path', 'git_merge']);
  expect(chat.type('accept', project.env.DONEGATE_HOME).toUser).toContain('nothing named');
  project.write('.env', 'PORT=1\n');
  project.write('answer.md', '42\n');
  expect(chat.stop().toUser).toMatch(
    /done in.*you lifted the guard for .*\.env\n {2}you lifted the guard for git_push/s,
  );
  expect(ruleOf(project.start().write('.env'))).toBe('denied_path');
});

test('strict mode denies what is not listed, by name', () => {
  const project = makeProject({ ...QUIZ, 'donegate.json': '{"allowCommands": ["make build"]}' });
  const chat = project.start(`${UNTIL_QUIZ} --strict-shell`);
  expect(['sh check.sh', 'make build', 'ls'].map((command) => chat.shell(command).denial)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  expect(chat.shell('ls && python3 tool.py').denial).toMatch(/not_allowed.*python3/);
});

test('a guard that cannot read its marker or its input blocks the call, and stop still works', () => {
  const project = makeProject();
  const chat = project.start();
  writeFileSync(join(project.runDir(), 'marker.json'), '{"torn');
  expect(ruleOf(chat.shell('ls'))).toBe('guard_crash');
  expect(chat.type('stop').toUser).toContain('stopped');
  expect(chat.shell('ls').isSilent).toBe(true);
});

test('why explains verdicts by rule with secrets masked, and guard judges lines', () => {
  const project = makeProject();
  const chat = project.start();
  chat.shell('echo API_TOKEN=hunter2hunter2 >> .env');
  chat.shell('cp a "$SOMEWHERE"');
  const { stdout } = project.cli(['why']);
  expect(stdout).toMatch(/denied_path · 1 call denied.*To allow it: donegate accept \.env.*unknown · 1 call allowed/s);
  expect(stdout).not.toContain('hunter2');
  expect(project.cli(['why', '--denied']).stdout).not.toContain('unknown');

  const judged = project.cli(['guard'], {
    input: '\uFEFF{"command": "git push"}\r\n\r\n{"command": "ls"}\r\noops\r\n',
  });
  expect(
    judged.stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { decision: 'deny', rule: 'git_push' },
    { decision: 'allow', rule: 'ok' },
    { decision: 'deny', rule: 'bad_input' },
  ]);
  expect([judged.status, judged.stderr]).toEqual([65, expect.stringContaining('Line 4')]);
});
