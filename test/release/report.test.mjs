// The report says the same in every form, and only what the ledger shows.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fold } from '../../src/core/fold.ts';
import { answersOf } from '../../src/report/summary.ts';
import { defect, summon } from '../review/readers.mjs';
import { makeProject } from '../support/project.mjs';

const suite = (...tests) =>
  `import assert from 'node:assert';\nimport test from 'node:test';\nimport { fee } from './fee.mjs';\n${tests.join('\n')}\n`;
const manifest = (dependencies) => JSON.stringify({ dependencies });

function finishRun() {
  const project = makeProject({
    'package.json': manifest({ pad: '^1.9.0', old: '1.0.0' }),
    'fee.mjs': 'export const fee = () => 1;\n',
    'fee.test.mjs': suite("test('flat fee', () => assert.equal(fee(), 1));", "test('legacy fee', () => {});"),
  });
  const chat = project.start('Raise the fee to 2, and update the tests. --until "node --test" --assurance standard');
  chat.type('add', 'upgrade pad');
  project.write('package.json', manifest({ pad: '^1.10.0', rates: '2.0.0' }));
  project.write('fee.mjs', 'export const fee = () => 2;\n');
  project.write(
    'fee.test.mjs',
    suite(
      "test('flat fee', () => assert.equal(fee(), 2));",
      "test('is even', () => assert.equal(fee() % 2, 0));",
      "test.skip('refunds', () => {});",
    ),
  );
  chat.stop('DONEGATE CLOSED T1');
  summon(chat).answer({
    summary: 'Each order now pays 2.',
    riskiest: 'Old orders.',
    rulings: [{ id: 'D1', ok: true, why: 'as asked', words: 'update the tests' }],
    findings: [defect('Should old orders pay it?', { kind: 'question', place: 'fee.mjs:1', scenario: 'they pay 2' })],
  });
  return { project, verdict: chat.stop().toUser };
}

test('it answers five questions, alike in every form, and each claim rests on a record', () => {
  const { project, verdict } = finishRun();
  const { summary } = JSON.parse(project.cli(['report', '--json']).stdout);
  const answers = Object.fromEntries(summary.map(({ label, claims }) => [label, claims.map(({ text }) => text)]));
  expect(Object.entries(answers)).toEqual([
    [
      'Changed',
      [
        'The reviewer says: Each order now pays 2.',
        '3 files: fee.mjs, fee.test.mjs, package.json',
        '1 package removed: old 1.0.0',
        '1 package upgraded: pad ^1.9.0 → ^1.10.0',
        '1 package added: rates 2.0.0',
        '1 test added: "is even"',
        '1 test file changed or removed: fee.test.mjs',
        '2 tests before, 2 now, and 1 is gone: "legacy fee"',
        '1 new test is skipped: "refunds"',
        'T1 is finished, says the agent: upgrade pad',
      ],
    ],
    [
      'Checked',
      [
        '2 tests failed an assertion without the change: "flat fee", "is even"',
        'node --test: 2 of 2 tests pass, 1 skipped, also in a clean copy with the changed tests',
        '1 review round found 0 defects',
      ],
    ],
    ['To decide', ['open point F1 at fee.mjs:1: Should old orders pay it? For now: they pay 2']],
    [
      'To review',
      [
        'the reviewer allowed the change to fee.test.mjs, on your words "update the tests"',
        'The reviewer would look here: Old orders.',
      ],
    ],
    ['Not observed', ['1 test that ran at the start, and no longer', 'node --test skips 1 test']],
    ['Next step', ['read the diff, then commit it']],
  ]);

  const claims = Object.values(answers).flat();
  const forms = [[], ['--markdown'], ['--html']].map((flags) =>
    project.cli(['report', ...flags]).stdout.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
  );
  for (const form of forms) expect(claims.filter((claim) => !form.includes(claim))).toEqual([]);
  expect(verdict).toContain('Changed: The reviewer says: Each order now pays 2.');

  // Without the records of one type, what they showed is no longer said.
  const ledger = readFileSync(join(project.runDir(), 'ledger.jsonl'), 'utf8');
  const records = ledger.trim().split('\n').map(JSON.parse);
  const claimsWithout = (...types) =>
    answersOf({ name: 'run', state: fold(records.filter(({ type }) => !types.includes(type))) }, 'donegate ', 20)
      .flatMap((answer) => answer.claims)
      .map(({ text }) => text);
  expect(claimsWithout()).toEqual(claims);
  const evidence = [['looked', 'audited'], ['checked'], ['ticket_answered'], ['task_added'], ['finished']];
  const remains = evidence.map((types) => claimsWithout(...types));
  expect(claims.filter((claim) => remains.every((left) => left.includes(claim)))).toEqual([]);
  const names = claims.flatMap(
    (claim) => claim.match(/(?<=")\w[^"]*(?=")|[\w-]+\.(?:mjs|json)|\^?\d+\.\d+\.\d+/g) ?? [],
  );
  expect(names.filter((name) => !ledger.includes(name))).toEqual([]);
});

test('a run that is blocked still says what has changed, and gives the line to type', () => {
  const project = makeProject();
  const chat = project.start();
  chat.type('add', 'write the notes');
  chat.type('add', 'pick a colour');
  project.write('notes.md', 'Notes\n');
  chat.stop('DONEGATE CLOSED T1');
  chat.stop('DONEGATE BLOCKED spec: which colour?');
  expect(project.cli(['report']).stdout).toMatch(
    /Changed: 1 file: notes.md\n {2}T1 is finished, says the agent: write the notes\n {2}T2 is still open: pick a colour\n.*To decide: .*which colour\?.*donegate resume YOUR ANSWER/s,
  );
});
