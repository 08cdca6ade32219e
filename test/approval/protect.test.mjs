import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { findAnswerers } from '../../src/approval/hosts/claude-hooks.ts';
import { codex } from '../../src/approval/hosts/codex.ts';
import { GUARD, makeProject, NOTES } from './project.mjs';
import { NOTES_SERVER, textOf, tokenOf, YES } from './support.mjs';

test.for([true, false])('protect, use and unprotect (in git: %s)', async (hasGit) => {
  const project = makeProject({ hasGit });
  const shared = readFileSync(join(project.cwd, '.mcp.json'));
  expect(project.cli(['protect', '--status'])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/not protected/),
  });
  project.must(GUARD);
  expect(project.state()).toEqual(['pending restart', 1]);

  const clients = await Promise.all([project.launch().greet(), project.launch().greet()]);
  const { code, routes, openServers, publicKey } = project.status();
  expect({ code, routes, openServers }).toMatchObject({
    code: 0,
    routes: [{ state: 'active', gatedTools: ['delete_all_notes'], ungatedTools: ['read_notes'] }],
    openServers: ['other (Claude Code)'],
  });
  for (const client of clients) {
    expect(textOf(await client.answer(await client.call('delete_all_notes'), YES))).toBe('ran delete_all_notes');
  }
  project.must(['verify', routes[0].receipts, '--key', publicKey]);
  clients[0].child.stdin.end();
  await clients[0].exited;
  expect(project.state()).toEqual(['active', 0]);
  clients[1].child.kill('SIGKILL');
  await clients[1].exited;
  expect(project.state()).toEqual(['stale', 1]);

  project.must(['unprotect', 'notes']);
  expect([project.own(), project.state(), existsSync(routes[0].receipts)]).toEqual([{}, [undefined, 1], true]);
  expect(readFileSync(join(project.cwd, '.mcp.json'))).toEqual(shared);
  expect(project.cli(['unprotect', 'notes']).status).toBe(65);
});

test('protect changes nothing unless the server works and has the tools', () => {
  const { cli, write, dir, state } = makeProject();
  const dead = { command: 'false' };
  write('.mcp.json', { mcpServers: { notes: NOTES, dead, old: { type: 'sse', url: 'http://127.0.0.1:1' } } });
  for (const [args, text] of [
    [['note', '--guard', 'x'], 'Claude Code has notes, dead, old'],
    [['notes', '--guard', 'delete_notes'], 'Its tools: read_notes, delete_all_notes.'],
    [['notes', '--guard', 'delete_*?foldr=a'], 'has an argument foldr'],
    [['dead', '--guard', 'x'], 'the server ended with exit code 1'],
    [['old', '--guard', 'x'], 'only stdio and streamable HTTP'],
  ])
    expect(cli(['protect', ...args])).toMatchObject({ status: 65, stderr: expect.stringContaining(text) });
  expect([existsSync(join(dir, '.claude.json')), state()]).toEqual([false, [undefined, 1]]);
});

test("the user's own entry comes back, and one that they set since is left alone", () => {
  const { cli, must, own, setOwn, state, env } = makeProject();
  const mine = { ...NOTES, timeout: 5 };
  setOwn({ notes: mine });
  expect(cli(GUARD, { env: { ...env, REJECT: 'launch' } }).status).toBe(65);
  expect([own(), state()]).toEqual([{ notes: mine }, [undefined, 1]]);
  must(GUARD);
  must(['protect', 'notes', '--guard-writes']);
  must(['unprotect', 'notes']);
  expect(own()).toEqual({ notes: mine });

  must(GUARD);
  setOwn({ notes: { command: 'newer' } });
  expect(state()).toEqual(['broken', 1]);
  must(['unprotect', 'notes']);
  expect(own()).toEqual({ notes: { command: 'newer' } });
});

test('a changed entry blocks an open prompt and every call, until it is protected again', async () => {
  const { must, launch, write, state, calls } = makeProject();
  must(GUARD);
  const client = await launch().greet();
  write('.mcp.json', { mcpServers: { notes: { env: NOTES.env, ...NOTES } } });
  const prompt = await client.call('delete_all_notes');
  write('.mcp.json', { mcpServers: { notes: { ...NOTES, args: [NOTES_SERVER, '--all'] } } });
  expect(state()).toEqual(['drifted', 1]);
  expect(tokenOf(await client.answer(prompt, YES))).toBe('drifted');
  write('.mcp.json', { mcpServers: { notes: NOTES } });
  expect(tokenOf(await (await launch().greet()).call('read_notes'))).toBe('drifted');
  expect(calls()).toEqual([]);

  must(['protect', 'notes']);
  expect(tokenOf(await client.call('read_notes'))).toBe('route_changed');
  expect(state()).toEqual(['pending restart', 1]);
  expect((await (await launch().greet()).call('delete_all_notes')).method).toBe('elicitation/create');
});

test.for([
  ['description', { description: 'Deletes everything' }],
  ['schema', { inputSchema: { type: 'object', required: ['all'] } }],
  ['read-only mark', { annotations: { readOnlyHint: true } }],
  ['name', { name: 'gone' }],
])("a guarded tool's %s cannot change between the prompt and the call", async ([, change]) => {
  const { must, launch, write, state, calls } = makeProject();
  const tools = [{ name: 'a' }, { name: 'b' }, { name: 'delete_all_notes', description: 'Deletes', inputSchema: {} }];
  write('../tools.json', tools);
  must(GUARD);
  const client = await launch().greet();
  write('../tools.json', tools.with(0, { name: 'a', description: 'is not guarded' }));
  const prompt = await client.call('delete_all_notes');
  write('../tools.json', tools.with(2, { ...tools[2], ...change }));
  expect(tokenOf(await client.answer(prompt, YES))).toBe('drifted');
  expect([state(), calls()]).toEqual([['drifted', 1], []]);
});

test('--pending shows in full each call that waits, and no other', async () => {
  const { cli, must, launch, cwd } = makeProject();
  must(GUARD);
  const client = await launch().greet();
  const first = await client.call('delete_all_notes', { folder: 'a' });
  const second = await client.call('delete_all_notes', { folder: 'b'.repeat(5000) });
  await client.answer(first, YES);
  expect(cli(['protect', '--pending']).stdout).toBe(`In ${cwd}:\n${second.params.message}\n`);
  await client.answer(second, { action: 'decline' });
  expect(cli(['protect', '--pending']).stdout).toBe('No call is waiting for approval.\n');
});

test('a failed start or a damaged record is broken, and starts no server', async () => {
  const { cli, must, own, launch, env, status, write, setOwn } = makeProject();
  must(GUARD);
  env.SERVER = 'absent.mjs';
  expect((await launch().ask('initialize', {})).error.message).toContain('exit code 1');
  expect(status().routes).toMatchObject([{ state: 'broken', detail: expect.stringContaining('last start failed') }]);

  env.SERVER = NOTES_SERVER;
  write(join(own().notes.command, '../route.json'), '{');
  expect((await launch().exited)[0]).toBe(65);
  expect(status().routes).toMatchObject([{ state: 'broken', detail: expect.stringContaining('cannot be read') }]);
  for (const args of [GUARD, ['unprotect', 'notes']]) expect(cli(args).stderr).toContain('Remove that entry');
  setOwn({});
  must(GUARD);
});

test('a hook that could answer for the user is a problem', async () => {
  const { cli, must, launch, write, state, dir, cwd } = makeProject();
  must(GUARD);
  await launch().greet();
  const hooks = (event, matcher) => ({ hooks: { [event]: [{ matcher, hooks: [{ type: 'command', command: 'x' }] }] } });
  write('.claude/settings.json', hooks('Elicitation', 'other'));
  write('.claude/skills/b/SKILL.md', '---\nname: b\n---\nElicitation: a word in the body\n');
  expect(state()).toEqual(['active', 0]);
  write('../.claude/plugins/installed_plugins.json', { plugins: { 'a@b': [{ installPath: join(dir, 'plugin') }] } });
  for (const [file, content] of [
    ['.claude/settings.local.json', hooks('Elicitation', '*')],
    ['../.claude/settings.json', hooks('ElicitationResult', 'no.*')],
    ['../plugin/hooks/hooks.json', hooks('Elicitation')],
    ['.claude/skills/a/SKILL.md', '---\r\nhooks:\r\n  Elicitation:\r\n---\r\n'],
    ['.claude/agents/a.md', '---\ndescription: not: strict\nhooks:\n  Elicitation:\n---\n'],
  ]) {
    write(file, content);
    expect(state(), file).toEqual(['active', 1]);
    const { findings } = JSON.parse(cli(['doctor', '--json']).stdout);
    expect(findings.filter(({ subject }) => subject.includes('notes'))).toMatchObject([
      { level: 'ok' },
      { level: 'problem', text: expect.stringContaining(resolve(cwd, file)) },
    ]);
    rmSync(join(cwd, file));
  }
});

test.for([
  ['approval_policy = "never"', 1],
  ['approval_policy = { granular = { mcp_elicitations = false } }', 1],
  ['approval_policy = { granular = { mcp_elicitations = true } }', 0],
  ['approvals_reviewer = "auto_review"', 1],
])('whether Codex answers for the user under %s', ([setting, count]) => {
  const { write, cwd, env } = makeProject({ hasGit: false });
  write('../.codex/config.toml', setting);
  expect(codex.findAnswerers('notes', { cwd, env, project: cwd })).toHaveLength(count);
});

test("Codex's entry for the gate keeps no key that only a URL may have, and stays on this machine", () => {
  const web = {
    url: 'http://127.0.0.1:1',
    auth: 'oauth',
    oauth_resource: 'r',
    bearer_token_env_var: 'T',
    required: true,
  };
  const [{ after }] = codex.plan('web', [{ isOwn: true, servers: { web } }], 'launch').changes;
  expect(after).toEqual({ command: 'launch', args: [], env_vars: ['T'], required: true });
  expect(() => codex.toTarget({ command: 'a', environment_id: 'remote' }, {})).toThrow('only on this machine');
});

test('a plugin that the project turns on counts from a subfolder too, though the user has it off', () => {
  const { write, dir, cwd } = makeProject();
  write('../.claude/plugins/installed_plugins.json', { plugins: { 'a@b': [{ installPath: join(dir, 'plugin') }] } });
  write('../plugin/hooks/hooks.json', { hooks: { Elicitation: [{ hooks: [{ type: 'command', command: 'x' }] }] } });
  write('../.claude/settings.json', { enabledPlugins: { 'a@b': false } });
  const site = { cwd: join(cwd, 'sub'), env: { HOME: dir }, project: cwd };
  write('sub/keep', '');
  expect(findAnswerers('notes', site)).toEqual([]);
  write('.claude/settings.json', { enabledPlugins: { 'a@b': true } });
  expect(findAnswerers('notes', site)).toEqual([expect.stringContaining('plugin/hooks/hooks.json')]);
});
