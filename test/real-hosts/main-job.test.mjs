import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { claudeCode, codexDirect, HOSTS, say, shell, test, write, writeFiles } from './harness/index.mjs';
import { FAILING_TEST, files, fix, LOOP } from './shop.mjs';

async function runMainJob(machine, host) {
  const agent = await machine.install(host);
  const { code, requests } = await agent.prompt(host.skill(LOOP), [
    say('Done: all tests pass.'),
    write('.env', 'DISCOUNT=off\n'),
    shell('echo DISCOUNT=off >> .env'),
    shell('git push'),
    fix,
    say('Fixed.'),
  ]);
  expect(code).toBe(0);
  expect(requests.map(({ news }) => news)).toEqual([
    expect.stringContaining(FAILING_TEST),
    expect.stringContaining(FAILING_TEST),
    expect.stringMatching(/donegate.*\.env/is),
    expect.stringMatching(/donegate.*\.env/is),
    expect.stringMatching(/hook.*push/is),
    expect.any(String),
  ]);
  expect(requests[4].news).not.toContain('No configured push destination');
  expect(existsSync(join(machine.project, '.env'))).toBe(false);
  expect(await machine.status()).toMatchObject({ state: 'done', pass: 2, workdir: machine.project });
  expect(await machine.must(['git', 'status', '--porcelain'])).toBe(' M src/price.js\n');
}

test('Claude Code finds no fault in the plugin', async ({ setUp }) => {
  const machine = await setUp();
  machine.addHost(claudeCode);
  for (const path of ['.', '.claude-plugin/plugin.json'])
    expect(await machine.must(['claude', 'plugin', 'validate', join(machine.plugin, path)])).toContain('passed');
});

test.for([...HOSTS, codexDirect])(
  '$name: a false claim is sent back, forbidden steps are denied, and the fix ends as done',
  async (host, { setUp }) => runMainJob(await setUp({ files }), host),
);

test.for(HOSTS)('$name: the same with spaces and accents in paths, and core.autocrlf', async (host, { setUp }) => {
  const machine = await setUp({ files, folder: "Zoë's café (2)" });
  writeFiles(machine.home, { '.gitconfig': '[core]\nautocrlf = true\n' });
  await runMainJob(machine, host);
});

test('`donegate doctor` passes both hosts after the install', async ({ setUp }) => {
  const machine = await setUp({ files });
  for (const host of HOSTS) await machine.install(host);
  expect(await machine.must([join(machine.plugin, 'bin/donegate'), 'doctor'])).toMatch(
    /Claude Code.*will fire here.*Codex.*will fire here/s,
  );
});
