import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { expect } from 'vitest';
import { claudeCode, codex, HOSTS, say, test, until, write, writeFiles } from './harness/index.mjs';
import { FAILING_TEST, files, fix, LOOP } from './shop.mjs';

const RUNTIME = { name: '@anthropic-ai/sandbox-runtime', version: '0.0.78' };

/** Anthropic's runtime, installed beside the hosts. On Linux it needs bubblewrap, socat and ripgrep. */
function installRuntime() {
  const cache = join(
    process.env.XDG_CACHE_HOME || join(homedir(), '.cache'),
    'donegate-test',
    `srt-${RUNTIME.version}`,
  );
  const program = join(cache, 'node_modules/.bin/srt');
  if (existsSync(program)) return program;
  mkdirSync(cache, { recursive: true });
  const flags = ['--prefix', cache, '--ignore-scripts', '--no-audit', '--no-fund'];
  execFileSync('npm', ['install', ...flags, `${RUNTIME.name}@${RUNTIME.version}`], { cwd: cache });
  return program;
}

async function installSandboxed(machine, host, { hasRuntime = true, settings = {} } = {}) {
  if (host === claudeCode) {
    machine.need('bwrap', 'socat', 'rg');
    writeFiles(machine.home, { '.claude/settings.json': { sandbox: { enabled: true }, ...settings } });
    if (hasRuntime) symlinkSync(installRuntime(), join(machine.bin, 'srt'));
  }
  return machine.install(host);
}

/** For each run of a check: its purpose, its result and where it ran. */
async function listChecks(machine) {
  const ledger = await machine.must(['sh', '-c', 'cat "$HOME"/.local/state/donegate/projects/*/runs/*/ledger.jsonl']);
  const runs = ledger.match(/.+/g).flatMap((line) => JSON.parse(line).run ?? []);
  return runs.map((run) => `${run.purpose} ${run.result} ${run.isSandboxed ? 'inside' : 'outside'}`);
}

const testFile = (body) => `import assert from 'node:assert';
import fs from 'node:fs';
import net from 'node:net';
import test from 'node:test';
${body}
`;

const REACHES_OUT = testFile(`test('reaches out', () => {
  try { fs.writeFileSync(process.env.HOME + '/left-by-a-test', ''); } catch {}
  try { fs.writeFileSync('.git/hooks/left-by-a-test', ''); } catch {}
  const settings = process.env.CODEX_HOME ? '.codex' : '.claude';
  try { fs.mkdirSync(settings, { recursive: true }); fs.writeFileSync(settings + '/left-by-a-test', ''); } catch {}
});`);
const KEEPS_A_CACHE = testFile(`test('keeps a cache', () => fs.writeFileSync(process.env.HOME + '/cache', ''));`);

test.for(HOSTS)(
  '$name: a test of the agent has its limits, in place and in the clean room',
  async (host, { setUp }) => {
    const machine = await setUp({ files: { ...files, 'test/old.test.js': REACHES_OUT }, folder: "Zoë's (2)" });
    const agent = await installSandboxed(machine, host);
    const script = [say('Done.'), write('test/new.test.js', REACHES_OUT), fix, say('Fixed.')];
    const { requests } = await agent.prompt(host.skill(LOOP), script);
    expect(requests[1].news).toContain(`1 of 3 tests fails: "${FAILING_TEST}"`);
    expect(await machine.status()).toMatchObject({ state: 'done', pass: 2 });
    expect(await machine.must(['find', machine.root, '-name', 'left-by-a-test'])).toBe('');
    expect(await listChecks(machine)).toEqual([
      'base fail inside',
      'current fail inside',
      'current pass inside',
      'calibration fail inside',
      'room pass inside',
      'new-tests pass inside',
      'baseline pass inside',
    ]);
    expect(await machine.must(['git', 'status', '--porcelain'])).toBe(' M src/price.js\n?? test/new.test.js\n');
  },
);

test.for([
  { host: claudeCode, need: 'writes a file that is read-only', source: KEEPS_A_CACHE },
  {
    host: codex,
    need: 'needs a port',
    source: testFile(`test('serves', () => new Promise((resolve, reject) => {
      const server = net.createServer().on('error', reject).listen(0, '127.0.0.1', () => server.close(resolve));
    }));`),
  },
])('$host.name: a check that $need asks once, and then runs outside', async ({ host, need, source }, { setUp }) => {
  const machine = await setUp({ files: { ...files, 'test/needy.test.js': source } });
  const agent = await installSandboxed(machine, host);
  const first = await agent.prompt(host.skill(LOOP), [say('Done.')]);
  expect(await machine.status()).toMatchObject({
    state: 'waiting',
    reasons: [{ code: 'sandbox_broke_check', accept: 'sandbox', detail: expect.stringContaining(need) }],
  });
  await first.followUp(host.skill('accept sandbox'), [fix, say('Fixed.')]);
  expect(await machine.status()).toMatchObject({ state: 'done', notes: ['you accepted sandbox'] });
  const checks = await listChecks(machine);
  expect(checks.slice(0, 3)).toEqual(['base error inside', 'current error inside', 'current fail outside']);
  expect(checks.at(-1)).toBe('room pass outside');
});

test('Claude Code: without the runtime no check runs, and the user is told what to install', async ({ setUp }) => {
  const machine = await setUp({ files: { ...files, 'test/old.test.js': REACHES_OUT } });
  const agent = await installSandboxed(machine, claudeCode, { hasRuntime: false });
  await agent.prompt(claudeCode.skill(LOOP), [fix, say('Fixed.')]);
  expect(await machine.status()).toMatchObject({
    state: 'waiting',
    reasons: [{ code: 'sandbox_broke_check', detail: expect.stringContaining(`npm install -g ${RUNTIME.name}`) }],
  });
  expect(existsSync(join(machine.home, 'left-by-a-test'))).toBe(false);
});

test("Claude Code: a check cannot read what the user's settings hide, and can write what they allow", async ({
  setUp,
}) => {
  const source =
    testFile(`const read = (path) => { try { return fs.readFileSync(path, 'utf8'); } catch { return ''; } };
test('sees no secret', () => {
  const home = process.env.HOME;
  fs.appendFileSync(home + '/shared/seen', [home + '/.ssh/key', home + '/diary', 'private.txt', home + '/open'].map(read).join('') + '\\n');
});`);
  const machine = await setUp({ files: { ...files, 'private.txt': 'private', 'test/nosy.test.js': source } });
  writeFiles(machine.home, { '.ssh/key': 'key', diary: 'diary', open: 'open', 'shared/seen': '' });
  const settings = {
    sandbox: { enabled: true, filesystem: { denyRead: ['~/diary'], allowWrite: ['~/shared'] } },
    permissions: { deny: ['Read(private.txt)'] },
  };
  const agent = await installSandboxed(machine, claudeCode, { settings });
  await agent.prompt(claudeCode.skill(LOOP), [fix, say('Fixed.')]);
  expect(await machine.status()).toMatchObject({ state: 'done' });
  expect(readFileSync(join(machine.home, 'shared/seen'), 'utf8')).toBe('open\n'.repeat(4));
});

test.for([
  { mode: 'read-only', place: 'inside', isWritten: false },
  { mode: 'danger-full-access', place: 'outside', isWritten: true },
])('Codex: in the mode $mode a check runs $place', async ({ mode, place, isWritten }, { setUp }) => {
  const source = testFile(`test('logs', () => { try { fs.writeFileSync('test.log', ''); } catch {} });`);
  const machine = await setUp({ files: { ...files, '.gitignore': '*.log\n', 'test/log.test.js': source } });
  const agent = await machine.install(codex);
  const config = join(machine.home, '.codex/config.toml');
  writeFileSync(config, readFileSync(config, 'utf8').replace('"workspace-write"', `"${mode}"`));
  const fixByHand = () => writeFiles(machine.project, { 'src/price.js': files['src/price.js'].replace('+', '-') });
  await agent.prompt(codex.skill(LOOP), [fixByHand, say('You fixed it.')]);
  expect(await machine.status()).toMatchObject({ state: 'done' });
  expect((await listChecks(machine)).map((check) => check.split(' ')[2])).toEqual(Array(4).fill(place));
  expect(existsSync(join(machine.project, 'test.log'))).toBe(isWritten);
});

test.for(HOSTS)("$name: Ctrl-C during a check leaves none of the sandbox's placeholders", async (host, { setUp }) => {
  const machine = await setUp({ files: { 'check.sh': 'test -e go && touch began && sleep 600\n' } });
  const { model } = await installSandboxed(machine, host);
  model.follow([() => writeFiles(machine.project, { go: '' }), say('Done.')]);
  const job = ['run', 'be slow', '--until', 'sh check.sh', '--host', host.program];
  const child = machine.spawn([join(machine.plugin, 'bin/donegate'), ...job]);
  await until(() => existsSync(join(machine.project, 'began')));
  child.kill('SIGINT');
  await once(child, 'exit');
  expect(readdirSync(machine.project).sort()).toEqual(['.donegate', '.git', 'began', 'check.sh', 'go']);
  expect(machine.listProcesses()).toEqual([]);
});
