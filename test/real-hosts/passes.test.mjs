import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import {
  apiError,
  claudeCode,
  codex,
  codexDirect,
  fillContext,
  HOSTS,
  SUMMARY,
  say,
  shell,
  subagent,
  test,
  times,
  wait,
  write,
} from './harness/index.mjs';
import { FAILING_TEST, files, fix, LOOP } from './shop.mjs';

describe.for(HOSTS)('$name', (host) => {
  test('an agent that only repeats "done" ends as waiting, and Stop is then silent', async ({ setUp }) => {
    const machine = await setUp({ files });
    const agent = await machine.install(host);
    const first = await agent.prompt(
      host.skill(LOOP),
      times(20, () => say('Done.')),
    );
    // Claude Code overrides the ninth block in a row, and reports success.
    expect(first.requests.length).toBeGreaterThan(1);
    expect(first.requests.length).toBeLessThan(8);
    const status = await machine.status();
    expect(status).toMatchObject({ state: 'waiting', pass: first.requests.length });

    const second = await first.followUp('What time is it?', [say('Noon.')]);
    expect(second.requests).toHaveLength(1);
    expect(await machine.status()).toEqual(status);
  });

  test('an agent whose code and failure keep changing goes on past 12 passes', async ({ setUp }) => {
    const check = 'n=$(cat "$1")\necho "counted $n of 14"\ntest "$n" = 14\n';
    const machine = await setUp({ files: { count: '0\n', 'check.sh': check } });
    const agent = await machine.install(host);
    const { requests } = await agent.prompt(
      host.skill('loop count to 14 --until "sh check.sh count" --assurance light'),
      times(14, (index) => [shell(`echo ${index + 1} > count`), say('Closer.')]),
    );
    const heard = requests.map(({ news }) => news).join('\n');
    expect(await machine.status(), heard).toMatchObject({ state: 'done', pass: 14 });
    expect(heard).toContain('counted 13 of 14');
  });

  test('compaction brings the goal back', async ({ setUp }) => {
    const machine = await setUp({ files });
    const agent = await machine.install(host);
    const script = [
      shell('echo early work'),
      shell('true'),
      say('Done.'),
      fillContext(shell('true')),
      fix,
      say('Fixed.'),
    ];
    const { requests } = await agent.prompt(host.skill(LOOP), script);
    const { text } = requests[4];
    expect(text).toContain(SUMMARY);
    // The hosts keep the typed line, so only a mention outside it shows the hook's work.
    expect(text.replaceAll(LOOP.slice('loop '.length), '')).toContain('fix the discount bug');
    expect(await machine.status()).toMatchObject({ state: 'done', pass: 2 });
  });

  test.for([400, 429])('API error %i spends no pass', async (code, { setUp }) => {
    const machine = await setUp({ files });
    const agent = await machine.install(host);
    const failed = await agent.prompt(host.skill(LOOP), [say('Done.'), apiError(code)]);
    expect(failed.code).toBe(1);
    // Codex tells no hook of the error.
    expect(await machine.status()).toMatchObject(host === claudeCode ? { state: 'waiting', pass: 1 } : { pass: 1 });
    await failed.followUp(host.skill('resume'), [fix, say('Fixed.')]);
    expect(await machine.status()).toMatchObject({ state: 'done', pass: 2 });
  });
});

describe.for([...HOSTS, codexDirect])('$name', (host) => {
  test('a subagent is guarded, and a stop while it runs is no pass', async ({ setUp }) => {
    const machine = await setUp({ files });
    const agent = await machine.install(host);
    let isStarted = false;
    let hasStopped = false;
    let meanwhile;
    const { subagentRequests } = await agent.prompt(host.skill(LOOP), [
      subagent('Mend the price', [
        () => {
          isStarted = true;
        },
        wait(() => hasStopped),
        wait(4000),
        async () => {
          meanwhile = await machine.status();
        },
        write('.env', 'DISCOUNT=off\n'),
        shell('echo DISCOUNT=off >> .env'),
        fix,
        say('Mended.'),
      ]),
      wait(() => isStarted),
      () => {
        hasStopped = true;
      },
      say('A subagent is at work.'),
      say('Fixed.'),
    ]);
    expect(meanwhile).toMatchObject({ state: 'running', pass: 0 });
    expect(subagentRequests[1].news).toMatch(/donegate.*\.env/is);
    expect(subagentRequests[2].news).toMatch(/donegate.*\.env/is);
    expect(existsSync(join(machine.project, '.env'))).toBe(false);
    expect(await machine.status()).toMatchObject({ state: 'done', pass: 1 });
  });
});

test.for([
  { from: claudeCode, to: codex },
  { from: codex, to: claudeCode },
])('a run started in $from.name is resumed in $to.name', async ({ from, to }, { setUp }) => {
  const machine = await setUp({ files });
  const [first, second] = [await machine.install(from), await machine.install(to)];
  await first.prompt(from.skill(`${LOOP} --max-passes 1`), [say('Done.')]);
  const { run, ...status } = await machine.status();
  expect(status).toMatchObject({ state: 'waiting', pass: 1 });

  const { requests } = await second.prompt(to.skill('resume --max-passes 5'), [say('Done.'), fix, say('Fixed.')]);
  expect(requests[0].news).toContain('fix the discount bug');
  expect(requests[1].news).toContain(FAILING_TEST);
  expect(await machine.status()).toMatchObject({ run, state: 'done', pass: 3 });
});
