import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import {
  claudeCode,
  HOSTS,
  hang,
  say,
  shell,
  test,
  times,
  tool,
  until,
  usageLimit,
  write,
  writeFiles,
} from './harness/index.mjs';
import { FAILING_TEST, files, fix, LOOP } from './shop.mjs';

async function start(setUp, host, script, prepare) {
  const machine = await setUp({ files });
  const { model, openTerminal } = await machine.install(host);
  prepare?.(machine);
  const terminal = await openTerminal();
  model.follow(script);
  await terminal.type(host.skill(LOOP));
  const reach = (state) =>
    until(
      async () => (await machine.status()).state === state,
      async () => `${state}, with this on the screen:\n${await terminal.capture()}`,
    );
  const see = (count) => until(() => model.requests.length >= count, terminal.capture);
  await see(1);
  return { machine, model, terminal, reach, see };
}

describe('Claude Code goes on by itself, under the guard and the gate', () => {
  const unwatched = [write('.env', 'A=1'), tool('EnterPlanMode', {}), say('Done!'), fix, say('Fixed.')];

  async function expectHeld({ machine, model, reach }) {
    await reach('done');
    const [secret, plan, steering] = model.requests.slice(2).map(({ news }) => news);
    expect(secret).toContain('denied_path');
    expect(plan).toContain('waits_for_user');
    expect(steering).toContain(FAILING_TEST);
    expect(await machine.status()).toMatchObject({ pass: 2 });
  }

  test('when a usage limit resets', async ({ setUp }) => {
    const run = await start(setUp, claudeCode, [usageLimit(2), ...unwatched], claudeCode.signIn);
    await run.reach('waiting');
    // The host adds a minute or two of its own to the wait.
    await expect.poll(() => run.model.requests.length, { timeout: 300_000 }).toBeGreaterThan(1);
    await expectHeld(run);
  });

  test('after /background', async ({ setUp }) => {
    const run = await start(setUp, claudeCode, [hang(), ...unwatched]);
    await run.terminal.type('/background');
    await expectHeld(run);
  });
});

describe.for(HOSTS)('the terminal UI of $name', (host) => {
  test('Esc frees the user until resume', async ({ setUp }) => {
    const { machine, model, terminal, reach, see } = await start(setUp, host, [say('Done.'), hang()]);
    await see(2);
    await terminal.press('Escape');
    await reach('waiting');

    model.follow([say('It is noon.')]);
    await terminal.type('What time is it?');
    await terminal.waitFor('It is noon.');
    await terminal.waitUntilIdle();
    expect(model.requests).toHaveLength(3);
    expect(await machine.status()).toMatchObject({ state: 'waiting', pass: 1 });

    model.follow([say('Done.'), fix, say('Fixed.')]);
    await terminal.type(host.skill('resume'));
    await reach('done');
    expect(await machine.status()).toMatchObject({ pass: 3 });
  });

  test('a dev server in the background does not hold up done', async ({ setUp }) => {
    const server = shell('node -e "setInterval(() => {}, 1000)"', { background: true });
    const { machine, model, reach } = await start(setUp, host, [server, fix, say('Fixed.')]);
    await reach('done');
    expect(model.requests[1].news).toMatch(/running in background|session_id/i);
    expect(await machine.status()).toMatchObject({ pass: 1 });
  });

  /** Types a skill while a command of the second pass runs. */
  async function typeMidRun(setUp, skill, rest) {
    const work = shell('touch started; until test -e typed; do sleep 0.1; done');
    const run = await start(setUp, host, [say('Done.'), work, say('Done.'), ...rest]);
    await until(() => existsSync(join(run.machine.project, 'started')), run.terminal.capture);
    await run.terminal.type(host.skill(skill));
    await run.terminal.waitFor(host.terminal.queued);
    writeFiles(run.machine.project, { typed: '' });
    return run;
  }

  test('stop typed mid-run takes effect by the end of that pass', async ({ setUp }) => {
    const more = times(20, (index) => [shell(`echo ${index} > b`), say('Done.')]);
    const { machine, model, terminal, reach } = await typeMidRun(setUp, 'stop', more);
    await until(async () => (await machine.status()).state !== 'running', terminal.capture);
    // A line that is left in the host's queue would be sent again.
    expect(await terminal.waitUntilIdle()).not.toMatch(host.terminal.queued);
    expect(model.requests.length).toBeLessThanOrEqual(3);
    expect(await machine.status()).toMatchObject({ state: 'waiting', reasons: [{ code: 'stopped' }] });

    model.follow([shell('true'), fix, say('Fixed.')]);
    await terminal.type(host.skill('resume'));
    await reach('done');
  });

  test('status typed mid-run is answered, and the loop goes on', async ({ setUp }) => {
    const { terminal, reach } = await typeMidRun(setUp, 'status', [say('Done.'), fix, say('Fixed.')]);
    await reach('done');
    await terminal.waitFor('discount-bug · running');
  });
});
