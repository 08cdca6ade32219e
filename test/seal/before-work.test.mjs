import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeProject } from '../support/project.mjs';
import { FILES, PLAN, PLAN_TEXT, SPEC, seal, WORK } from './shop.mjs';

function writeUserSettings(project, text) {
  mkdirSync(join(project.env.HOME, '.config/donegate'), { recursive: true });
  writeFileSync(join(project.env.HOME, '.config/donegate/settings.json'), text);
}

test('foreign commands, missing tools and the budget are one question, and nothing runs before the answer', () => {
  const project = makeProject(FILES);
  writeUserSettings(project, '{"approvedChecks": 10}');
  const chat = project.converse();
  chat.type('seal', SPEC);
  const plan = PLAN_TEXT.replace('node --test test/total.test.js', 'touch "$HOME/ran"').replace(
    '"node --version"',
    '"node --version", "redis-server --version"',
  );
  for (const [path, content] of Object.entries({ ...WORK, [PLAN]: plan })) project.write(path, content);

  const { toUser } = chat.stop();
  expect(project.verdict()).toEqual(['waiting', 'command_unapproved', 'tool_unavailable', 'budget_unapproved']);
  expect(toUser.match(/To accept.*/g)).toEqual(['To accept: /donegate:accept plan']);
  expect(project.sh('ls "$HOME"')).toBe('');
  chat.type('accept', 'plan');
  expect([project.verdict(), project.sh('ls "$HOME"')]).toEqual([['waiting', 'confirmation_needed'], 'ran\n']);

  chat.type('resume');
  project.write(PLAN, plan.replace('/ran', '/ran-again'));
  chat.stop();
  expect(project.verdict()).toEqual(['waiting', 'command_unapproved']);
});

test('what an existing plan needs of the user is asked at the start, together', () => {
  const plan = PLAN_TEXT.replace('node --test test/total.test.js', 'touch "$HOME/ran"');
  const project = makeProject({ ...FILES, [PLAN]: plan });
  const chat = project.converse();
  expect(chat.type('seal', SPEC).toUser).toMatch(/touch "\$HOME\/ran".*accept plan.*will need you.*accept AC-5/s);
  chat.type('accept', 'plan');
  chat.stop();
  expect([project.verdict()[0], project.sh('ls "$HOME"')]).toEqual(['running', 'ran\n']);
});

test('the gate says all that a plan lacks', () => {
  const { chat, project } = seal({
    [PLAN]: '---\ndonegate: 1\ncriteria:\n  AC-1: {kind: change}\n  AC-2: {kind: manual, baseline: yes}\n---\n',
  });
  expect(chat.stop().toAgent).toMatch(/scope: list.*AC-1: a change criterion needs.*AC-2: only a change/s);
  project.write(PLAN, PLAN_TEXT.replace('AC-5', 'AC-9'));
  expect(chat.stop().toAgent).toMatch(/AC-5 has no entry.*AC-9 is no criterion/s);
});

test('estimate, doctor and the limit agree on what a plan needs', () => {
  const project = makeProject({
    ...FILES,
    [PLAN]: PLAN_TEXT.replace('"node --version"', '"node --version", no-such-tool, "exit 3"'),
  });
  expect(JSON.parse(project.cli(['estimate', SPEC, '--json']).stdout)).toMatchObject({
    minimum: 4,
    automaticLimit: 50,
    needsApproval: false,
  });
  const doctor = project.cli(['doctor', SPEC, '--json']);
  expect([doctor.status, JSON.parse(doctor.stdout).findings.map(({ outcome }) => outcome)]).toEqual([
    1,
    [undefined, 'ok', 'missing', 'nonzero'],
  ]);
  expect(project.converse().type('seal', `${SPEC} --max-checks 3`).toUser).toContain('needs at least 4 check runs');
});

test('a limit below the minimum is refused when the plan comes later, too', () => {
  const { chat, project } = seal(WORK, { flags: '--max-checks 3' });
  expect(chat.stop().toUser).toContain('/donegate:resume --max-checks 50');
  expect(project.verdict()).toEqual(['waiting', 'budget_too_low']);
});

test('settings that cannot be read are an error, never a default', () => {
  const project = makeProject({ ...FILES, [PLAN]: PLAN_TEXT });
  writeUserSettings(project, '{"approvedChecks": ');
  expect(project.cli(['estimate', SPEC])).toMatchObject({
    status: 65,
    stderr: expect.stringContaining('settings.json:1 is not valid JSON'),
  });
  expect(project.converse().type('seal', SPEC).toAgent).toBeUndefined();
});

test('spec prints the criteria, and a broken spec names its line and seals nothing', () => {
  const project = makeProject(FILES);
  const { criteria } = JSON.parse(project.cli(['spec', 'docs/specs/prices', '--json']).stdout);
  expect(criteria[0]).toMatchObject({ id: 'AC-1', text: 'A percentage discount is not taken off as cents.' });
  project.replace(SPEC, 'AC-3', 'AC-2');
  expect(project.cli(['spec', SPEC, '--json'])).toMatchObject({
    status: 65,
    stderr: expect.stringContaining(`${SPEC}:14:`),
  });
  expect(project.converse().type('seal', `@${SPEC}`)).toMatchObject({
    toAgent: undefined,
    toUser: expect.stringContaining(`${SPEC}:14:`),
  });
});

test('capabilities lists the formats and rules', () => {
  expect(JSON.parse(makeProject().cli(['capabilities', '--json']).stdout)).toMatchObject({
    rules: [1],
    formats: { ledger: [1], plan: [1] },
  });
});

test.each([
  [
    'claude',
    (timestamp) =>
      [1, 1, 2].map((id) => ({
        type: 'assistant',
        timestamp,
        message: { id: `m${id}`, usage: { input_tokens: 7, cache_read_input_tokens: 3, output_tokens: 2 } },
      })),
  ],
  [
    'codex',
    (timestamp) =>
      [1, 2].map(() => ({
        type: 'token_usage_record',
        timestamp,
        payload: { usage: { input_tokens: 10, cached_input_tokens: 3, output_tokens: 2 } },
      })),
  ],
])("cost counts each of the run's messages once, on %s", (host, rowsAt) => {
  const project = makeProject();
  const chat = project.start(undefined, host);
  const earlier = rowsAt('2020-01-01T00:00:00Z').map((row) => ({ ...row, message: { ...row.message, id: 'old' } }));
  writeFileSync(
    chat.transcript,
    `${[...earlier, ...rowsAt(new Date().toISOString())].map((row) => JSON.stringify(row)).join('\n')}\n{"torn":"usage`,
  );
  expect(JSON.parse(project.cli(['cost', '--json']).stdout).tokens).toEqual({ input: 14, cachedInput: 6, output: 4 });
});
