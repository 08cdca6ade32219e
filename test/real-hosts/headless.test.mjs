import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect } from 'vitest';
import { verdictFor } from '../review/readers.mjs';
import {
  apiError,
  claudeCode,
  codex,
  HOSTS,
  hang,
  say,
  shell,
  subagent,
  test,
  times,
  trustHooks,
  until,
  wait,
  writeFiles,
} from './harness/index.mjs';
import { FAILING_TEST, files, fix } from './shop.mjs';

const LIGHT = ['fix the discount bug', '--until', 'npm test', '--assurance', 'light'];
const RIGHTS = { claude: ['--allowedTools', 'Bash,Edit,Write,Read,Agent'], codex: [] };

/** Never answers the first host, which may be ended before it asks. */
const hangUntilResumed = (request) => (request.text.includes('donegate:resume') ? undefined : hang()());

const donegate = (machine) => join(machine.plugin, 'bin/donegate');

function runLine(machine, { program }, args, hostArgs = RIGHTS[program]) {
  return [donegate(machine), 'run', ...args, '--host', program, '--json', '--', ...hostArgs];
}

async function run(...line) {
  const { code, stdout, stderr } = await line[0].run(runLine(...line));
  return { code, stderr, status: stdout ? JSON.parse(stdout) : undefined };
}

test.for(HOSTS)('$name: a reviewed fix is delivered while the checkout is edited', async (host, { setUp }) => {
  const machine = await setUp({ files });
  const { model } = await machine.install(host);
  const remote = join(machine.root, 'remote.git');
  await machine.must(['git', 'clone', '--quiet', '--bare', '.', remote]);
  await machine.must(['git', 'remote', 'add', 'origin', remote]);
  // Stands for the ten minutes after which Claude Code would kill the reviewer.
  machine.env.CLAUDE_CODE_PRINT_BG_WAIT_CEILING_MS = '500';
  const goal = 'fix the --discount bug: it\'s `$(date)` "off" for @src and $donegate:stop';
  model.follow([
    () => writeFiles(machine.project, { 'src/price.js': 'half typed(\n' }),
    shell("cd .donegate/.worktrees/night && perl -pi -e 's/price \\+/price -/' src/price.js"),
    say('Fixed.'),
    subagent('Review.', [wait(3000), (request) => say(verdictFor(request.text))], { type: 'donegate:reviewer' }),
    say('Dispatched.'),
  ]);
  const { code, stderr, status } = await run(machine, host, [goal, '--name', 'night', '--level', 'deliver']);
  expect({ code, status }, stderr).toMatchObject({ code: 0, status: { state: 'done', goal, rounds: { length: 1 } } });
  expect(stderr).toMatch(/night · started.*pass 1\/50.*night · done.*donegate\/night was pushed/s);
  expect(machine.read('src/price.js')).toBe('half typed(\n');
  expect(machine.listProcesses()).toEqual([]);

  const clone = join(machine.root, 'clone');
  await machine.must(['git', 'clone', '--quiet', '--branch', 'donegate/night', remote, clone]);
  await machine.must([donegate(machine), 'recheck', '--base', 'origin/main', '--until', 'npm test'], { cwd: clone });
});

test('Claude Code: installed from a tarball, it needs no plugin, and warns of missing rights', async ({ setUp }) => {
  const machine = await setUp({ files });
  const { model } = machine.addHost(claudeCode);
  await machine.installCli('tarball');
  model.follow([fix, say('DONEGATE BLOCKED permission: leave to edit')]);
  const refused = await run(machine, claudeCode, LIGHT, []);
  expect(refused).toMatchObject({ code: 2, status: { reasons: [{ code: 'blocked' }] } });
  expect(refused.stderr).toContain('cannot edit files here. To allow that, add: -- --permission-mode acceptEdits');
  expect(machine.read('src/price.js')).toBe(files['src/price.js']);

  model.follow([fix, say('Fixed.')]);
  const resumed = await run(machine, claudeCode, ['--resume'], ['--permission-mode', 'acceptEdits']);
  expect(resumed).toMatchObject({ code: 0, stderr: expect.not.stringContaining('cannot edit') });
});

test('Codex: installed from a git URL, it loads its hooks if the user waives trust, or says how to add them', async ({
  setUp,
}) => {
  const machine = await setUp({ files, folder: "Zoë's (2)" });
  const { model } = machine.addHost(codex);
  await machine.installCli('git');
  const refused = await run(machine, codex, LIGHT);
  expect(refused.code).toBe(65);
  expect(refused.stderr).toMatch(
    /codex plugin marketplace add \S+ && codex plugin add donegate@donegate\n.*Trust all/s,
  );
  expect(model.requests).toEqual([]);

  const config = readFileSync(join(machine.home, '.codex/config.toml'), 'utf8');
  model.follow([fix, say('Fixed.')]);
  expect(await run(machine, codex, LIGHT, ['--dangerously-bypass-hook-trust'])).toMatchObject({ code: 0 });
  expect(readFileSync(join(machine.home, '.codex/config.toml'), 'utf8')).toBe(config);

  await machine.must(['sh', '-c', /codex plugin marketplace add .*/.exec(refused.stderr)[0]]);
  await trustHooks(machine);
  writeFiles(machine.project, files);
  model.follow([fix, say('Fixed.')]);
  expect(await run(machine, codex, LIGHT)).toMatchObject({ code: 0 });
});

test('Codex: hooks that never fire, a refused start and a read-only agent are each named', async ({ setUp }) => {
  const machine = await setUp({ files });
  const { model } = await machine.install(codex);
  model.follow([say('Looking.')]);
  expect(await run(machine, codex, LIGHT, ['--disable', 'hooks'])).toMatchObject({
    code: 65,
    stderr: expect.stringContaining("donegate's hooks did not fire in Codex"),
  });
  expect(await run(machine, codex, [...LIGHT, '--holdout', 'nowhere'])).toMatchObject({
    code: 65,
    stderr: expect.stringContaining('--holdout needs a folder'),
  });
  expect(await run(machine, codex, [...LIGHT, '--max-passes', '1'], ['--sandbox', 'read-only'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('add: -- --sandbox workspace-write'),
  });
});

test('Codex: hooks that lose their trust in the middle of a turn end it, and leave the run waiting, with the cause', async ({
  setUp,
}) => {
  const machine = await setUp({ files });
  const { model } = await machine.install(codex);
  const copy = (await machine.must(['sh', '-c', 'echo "$CODEX_HOME"/plugins/cache/donegate/donegate/*'])).trim();
  model.follow([() => writeFiles(copy, { 'added.txt': '' }), ...times(3, () => shell('true')), hangUntilResumed]);
  const { code, status } = await run(machine, codex, LIGHT);
  expect({ code, ...status }).toMatchObject({
    code: 2,
    reasons: [{ code: 'gate_error', detail: expect.stringContaining('changed since its hooks were trusted') }],
  });
});

test('Claude Code: calls that the guard has seen end no turn, and calls that it has not do', async ({ setUp }) => {
  const machine = await setUp({ files });
  const { model } = await machine.install(claudeCode);
  const copy = (await machine.must(['sh', '-c', 'echo ~/.claude/plugins/cache/donegate/donegate/*'])).trim();
  const launcher = readFileSync(join(copy, 'hooks/launch'), 'utf8');
  const calls = times(4, () => shell('true'));
  model.follow([
    ...calls,
    wait(1000),
    () => writeFiles(copy, { 'hooks/launch': launcher.replace('\n', () => '\n[ "$2" = guard ] && exit\n') }),
    ...calls.slice(1),
    hangUntilResumed,
    fix,
    say('Fixed.'),
  ]);
  const { code, stderr } = await run(machine, claudeCode, LIGHT);
  expect([code, stderr.match(/had to be ended/g)?.length], stderr).toEqual([0, 1]);
});

test('Claude Code: a host that exits early is started again in the same conversation', async ({ setUp }) => {
  const machine = await setUp({ files });
  const { model } = await machine.install(claudeCode);
  model.follow([shell('echo first look'), fix, say('Fixed.')]);
  const { code, stderr } = await run(machine, claudeCode, LIGHT, [...RIGHTS.claude, '--max-turns', '2']);
  expect(code, stderr).toBe(0);
  expect(stderr).toContain('starting it again');
  expect(model.requests.at(-1).text).toContain('first look');
});

test.for(HOSTS)(
  '$name: a rate limit is waited out, and the user is notified only of the end',
  async (host, { setUp }) => {
    const machine = await setUp({ files });
    const { model } = await machine.install(host);
    writeFiles(machine.home, { '.config/donegate/settings.json': { notify: 'echo $DONEGATE_STATE >> ~/told' } });
    model.follow([apiError(429)]);
    const child = machine.spawn(runLine(machine, host, LIGHT));
    let progress = '';
    child.stderr.on('data', (chunk) => {
      progress += chunk;
      if (String(chunk).includes('trying again in 4s')) model.follow([fix, say('Fixed.')]);
    });
    expect((await once(child, 'exit'))[0], progress).toBe(0);
    expect(progress).toMatch(/429.*trying again in 2s.*429.*trying again in 4s/s);
    const told = join(machine.home, 'told');
    expect(await until(() => existsSync(told) && readFileSync(told, 'utf8'))).toBe('done\n');
  },
);

test.for(HOSTS)('$name: Ctrl-C leaves no process, and a run that can be resumed', async (host, { setUp }) => {
  const machine = await setUp({ files });
  const { model } = await machine.install(host);
  model.follow([shell('sleep 600 >/dev/null 2>&1 &'), shell('sleep 601', { background: true }), hang()]);
  const child = machine.spawn(runLine(machine, host, LIGHT));
  await until(() => model.requests.length === 3);
  child.kill('SIGINT');
  const [stdout, [code]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  expect({ code, ...JSON.parse(stdout) }).toMatchObject({ code: 2, reasons: [{ code: 'interrupted' }] });
  expect(machine.listProcesses()).toEqual([]);

  model.follow([fix, say('Fixed.')]);
  expect(await run(machine, host, ['--resume'])).toMatchObject({ code: 0, status: { pass: 1 } });
  expect(model.requests[3].text).toContain(FAILING_TEST);
});

test('Claude Code: the path of a spec is sealed, and a dev server does not hold up the end', async ({ setUp }) => {
  const spec = '# Prices\n\n## Acceptance criteria\n\n- AC-1: The discount is taken off.\n';
  const machine = await setUp({ files: { ...files, 'docs/prices.md': spec } });
  const { model } = await machine.install(claudeCode);
  model.follow([shell('sleep 600', { background: true }), say('DONEGATE BLOCKED spec: which rounding?')]);
  const { code, stderr } = await run(machine, claudeCode, ['docs/prices.md']);
  expect(code, stderr).toBe(2);
  expect(stderr).toContain('Spec: docs/prices.md, 1 criteri');
  expect(machine.listProcesses()).toEqual([]);
});
