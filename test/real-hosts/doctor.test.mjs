import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { describe, expect } from 'vitest';
import { claudeCode, codex, HOSTS, test, trustHooks, writeFiles } from './harness/index.mjs';

const [{ text: program }] = buildSync({
  stdin: {
    resolveDir: import.meta.dirname,
    contents: `import { examineHosts } from '../../src/hosts/doctor/examine.ts';
      examineHosts(process.cwd(), { ...process.env, PATH: process.argv[2] })
        .then((findings) => console.log(JSON.stringify(findings)));`,
  },
  bundle: true,
  platform: 'node',
  write: false,
}).outputFiles;

/** Runs the doctor from the plugin's folder, where it finds only the hosts that the test put on the machine. */
async function examine(machine, cwd) {
  writeFiles(machine.plugin, { 'dist/doctor.cjs': program });
  return JSON.parse(await machine.must(['node', join(machine.plugin, 'dist/doctor.cjs'), machine.bin], { cwd }));
}

/** Sets what the doctor says against what the host then does. */
function watch(machine, host, agent) {
  const find = async (cwd) => (await examine(machine, cwd)).filter(({ subject }) => subject === host.name);
  // A live hook answers `status` itself.
  const hooksFire = async (cwd) => {
    const { code, stderr, requests } = await agent.prompt(host.skill('status'), [], { cwd });
    expect(code, stderr).toBe(0);
    return requests.length === 0;
  };
  const doctor = {
    find,
    async expectHealth(cwd) {
      expect(await find(cwd)).toMatchObject([{ level: 'ok' }]);
      expect(await hooksFire(cwd)).toBe(true);
    },
    async expectProblem(text, cwd) {
      const findings = await find(cwd);
      expect(findings).toMatchObject([{ level: 'problem', text: expect.stringContaining(text) }]);
      expect(await hooksFire(cwd)).toBe(false);
      return findings[0].fix;
    },
    async expectCure(text, cwd) {
      await machine.must(['sh', '-c', await doctor.expectProblem(text, cwd)], { cwd });
      await doctor.expectHealth(cwd);
    },
  };
  return doctor;
}

async function setUpDoctor(setUp, host, options) {
  const machine = await setUp({ folder: "Zoë's files", files: { 'sub/file': '' } });
  return { machine, doctor: watch(machine, host, await machine.install(host, options)) };
}

function findInstalledCopy(machine, host) {
  const versions = join(machine.home, `.${host.program}/plugins/cache/donegate/donegate`);
  return join(versions, readdirSync(versions)[0]);
}

test('no host at all is a problem', async ({ setUp }) => {
  expect(await examine(await setUp())).toMatchObject([
    { level: 'problem', text: 'Found neither `claude` nor `codex` on PATH.' },
  ]);
});

test('an old version is a note, and a host that fails or hangs is a problem', async ({ setUp }) => {
  const machine = await setUp();
  const fake = (name, body) => writeFileSync(join(machine.bin, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  fake('claude', 'case $1 in --version) echo 2.1.99;; *) echo [];; esac');
  fake('codex', 'case $1 in --version) echo codex-cli 0.20.0;; *) echo Broken >&2;; esac');
  expect(await examine(machine)).toMatchObject([
    { subject: 'Claude Code', level: 'problem', text: 'donegate is not installed.' },
    { subject: 'Claude Code', level: 'note', text: expect.stringContaining('2.1.99 is older'), fix: 'claude update' },
    { subject: 'Codex', level: 'problem', text: expect.stringContaining('`codex app-server` failed: Broken') },
    { subject: 'Codex', level: 'note', text: expect.stringContaining('0.20.0 is older'), fix: 'codex update' },
  ]);
  fake('codex', '/bin/sleep 600 & wait');
  expect((await examine(machine)).at(-1).text).toContain('gave no answer');
  expect(machine.listProcesses()).toEqual([]);
});

test.for(HOSTS)('$name: a missing plugin is installed by the fix', async (host, { setUp }) => {
  const machine = await setUp();
  const doctor = watch(machine, host, machine.addHost(host));
  await machine.must(['sh', '-c', await doctor.expectProblem('donegate is not installed.')]);
  if (host === codex) await trustHooks(machine);
  await doctor.expectHealth();
  const other = (await examine(machine)).find(({ subject }) => subject !== host.name);
  expect(other).toMatchObject({ level: 'note', text: expect.stringContaining('Not installed') });
});

describe('Claude Code', () => {
  test('a disabled or damaged plugin', async ({ setUp }) => {
    const { machine, doctor } = await setUpDoctor(setUp, claudeCode);
    await machine.must(['claude', 'plugin', 'disable', 'donegate@donegate']);
    await doctor.expectCure(`disabled in ${machine.home}/.claude/settings.json`);
    writeFiles(machine.project, { '.claude/settings.json': { enabledPlugins: { 'donegate@donegate': false } } });
    await doctor.expectCure(`disabled in ${machine.project}/.claude/settings.json`);
    rmSync(join(machine.project, '.claude'), { recursive: true });
    writeFiles(findInstalledCopy(machine, claudeCode), { 'hooks/hooks.json': '{' });
    await doctor.expectCure('does not load');
  });

  test('a plugin that was installed for another project', async ({ setUp }) => {
    const machine = await setUp();
    const doctor = watch(machine, claudeCode, machine.addHost(claudeCode));
    await machine.must(['claude', 'plugin', 'marketplace', 'add', machine.pluginUrl]);
    await machine.must(['claude', 'plugin', 'install', 'donegate@donegate', '--scope', 'local']);
    await doctor.expectHealth();
    await doctor.expectCure('not enabled here', machine.env.TMPDIR);
  });

  test("hooks turned off in the user's files or environment", async ({ setUp }) => {
    const { machine, doctor } = await setUpDoctor(setUp, claudeCode);
    const user = join(machine.home, '.claude/settings.json');
    writeFileSync(user, JSON.stringify({ ...JSON.parse(readFileSync(user, 'utf8')), disableAllHooks: true }));
    await doctor.expectCure(`"disableAllHooks" in ${user}`);

    const sub = join(machine.project, 'sub');
    writeFiles(machine.project, { '.claude/settings.local.json': '\uFEFF{\r\n  "disableAllHooks" : true\r\n}\r\n' });
    await doctor.expectCure('settings.local.json', sub);
    writeFiles(machine.project, { '.claude/settings.json': { disableAllHooks: true } });
    await doctor.expectHealth();

    machine.env.CLAUDE_CODE_SAFE_MODE = '1';
    expect(await doctor.expectProblem('CLAUDE_CODE_SAFE_MODE')).toBe('unset CLAUDE_CODE_SAFE_MODE');
  });

  test('managed settings', async ({ setUp }) => {
    const { machine, doctor } = await setUpDoctor(setUp, claudeCode);
    machine.addSystemFiles({ 'claude-code/managed-settings.json': { allowManagedHooksOnly: true } });
    expect(await doctor.expectProblem('only your administrator')).toBeUndefined();
    machine.addSystemFiles({
      'claude-code/managed-settings.d/1.json': { enabledPlugins: { 'donegate@donegate': true } },
    });
    await doctor.expectHealth();
    machine.addSystemFiles({ 'claude-code/managed-settings.d/2.json': { disableAllHooks: true } });
    await doctor.expectProblem('"disableAllHooks" in /etc/claude-code/managed-settings.d/2.json');
  });
});

describe('Codex', () => {
  test('untrusted hooks are trusted in the terminal UI, until the plugin changes', async ({ setUp }) => {
    const machine = await setUp();
    const agent = await machine.install(codex, { trust: false });
    const doctor = watch(machine, codex, agent);
    const [, choice] = /"(.*)"/.exec(await doctor.expectProblem('not trusted yet'));
    const terminal = await agent.openTerminal({ ready: `2. ${choice}` });
    await terminal.press('Down', 'Enter');
    await terminal.waitFor(codex.terminal.ready);
    await doctor.expectHealth();
    appendFileSync(join(findInstalledCopy(machine, codex), 'LICENSE'), '\n');
    expect(await doctor.expectProblem('has changed')).toContain(choice);
  });

  test('a marketplace that was never upgraded, which the doctor leaves as it is', async ({ setUp }) => {
    const machine = await setUp();
    const doctor = watch(machine, codex, machine.addHost(codex));
    await machine.must(['codex', 'plugin', 'marketplace', 'add', machine.pluginUrl]);
    await machine.must(['codex', 'plugin', 'add', 'donegate@donegate']);
    await trustHooks(machine);
    const digest = () =>
      machine.must(['sh', '-c', 'cd "$CODEX_HOME" && find config.toml plugins -type f -exec cksum {} + | sort']);
    const before = await digest();
    const findings = await doctor.find();
    expect(findings).toMatchObject([{ level: 'problem', text: expect.stringContaining('copy the plugin afresh') }]);
    expect(machine.listProcesses()).toEqual([]);
    expect(await digest()).toBe(before);
    await machine.must(['sh', '-c', findings[0].fix]);
    await trustHooks(machine);
    await doctor.expectHealth();
  });

  test('settings that turn off the plugin, all hooks or one hook', async ({ setUp }) => {
    const { machine, doctor } = await setUpDoctor(setUp, codex);
    for (const [settings, text] of [
      ['[plugins."other@other"]\nenabled = false\n[plugins."donegate@donegate"]\nenabled = false\n', 'is disabled'],
      ['features.hooks=false\r\n', 'All hooks are turned off'],
    ]) {
      writeFiles(machine.project, { '.codex/config.toml': settings });
      await doctor.expectCure(`${text} in ${machine.project}/.codex/config.toml`);
    }
    const user = join(machine.home, '.codex/config.toml');
    const change = (from, to) => writeFileSync(user, readFileSync(user, 'utf8').replace(from, to));
    change(/:user_prompt_submit:.*\n/, '$&enabled = false\n');
    await doctor.expectCure('The userPromptSubmit hook is disabled');
    change('[features]\n', '$&plugins = false\n');
    await doctor.expectCure('All plugins are turned off');
    machine.addSystemFiles({ 'codex/requirements.toml': 'allow_managed_hooks_only = true\n' });
    await doctor.expectProblem('only managed hooks');
  });

  test('a hooks file that Codex drops', async ({ setUp }) => {
    const { machine, doctor } = await setUpDoctor(setUp, codex);
    writeFiles(findInstalledCopy(machine, codex), { 'hooks/codex.json': { $schema: '' } });
    await machine.must(['sh', '-c', await doctor.expectProblem('unknown field `$schema`')]);
    await trustHooks(machine);
    await doctor.expectHealth();
  });
});
