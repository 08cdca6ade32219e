// What a project or a user may ask of a run beyond its checks.
import { expect, test } from 'vitest';
import { userHasConfirmed } from '../../src/core/rules/confirmation.ts';
import { sweepsAreDry } from '../../src/core/rules/sweeps.ts';
import { ask, started } from '../core/records.mjs';
import { makeProject } from '../support/project.mjs';

const FILES = { 'answer.md': '0\n' };
const CHECK = '--name answer --until "grep -q 42 answer.md" --assurance light';

test('drySweeps says how many hunts in a row must find nothing', () => {
  const run = started({ settings: { sweep: 'until-dry', drySweeps: 3 } }).green();
  run.issue('sweep').answer().issue('sweep').answer();
  expect(ask(sweepsAreDry, run)).not.toEqual([]);
  expect(ask(sweepsAreDry, run.issue('sweep').answer())).toEqual([]);
});

test('a condition is confirmed for the files as they were', () => {
  const run = started({ conditions: ['it looks right'] }).green();
  const [{ ask: before }] = userHasConfirmed(run.state);
  const [{ ask: after }] = userHasConfirmed(run.look('newer').state);
  expect([before.id, after.id, before.binding === after.binding]).toEqual(['confirm-1', 'confirm-1', false]);
});

test("a run gets the project's least assurance, and its number of sweeps", () => {
  const project = makeProject({ ...FILES, 'donegate.json': '{"minAssurance": "strict", "drySweeps": 3}' });
  const { toUser } = project.converse().type('loop', `answer ${CHECK} --sweep until-dry`);
  expect(toUser).toMatch(/^Assurance: strict.*the least that donegate\.json allows.*\n.*3 hunts in a row/m);
});

test("a condition holds a green run, the agent's summary is reported, and a later finding reopens it", () => {
  const project = makeProject(FILES);
  const chat = project.converse();
  expect(chat.type('loop', `answer ${CHECK} --confirm "it reads well"`).toAgent).toContain('it reads well');
  project.write('answer.md', '42\n');
  project.write('.donegate/answer/summary.md', 'The answer is in.\n\nUnits are left.\n');
  expect(chat.stop().toUser).toContain('accept confirm-1');
  expect(project.cli(['report']).stdout).toContain('summary, from pass 1\n  The answer is in.\n  Units are left.');
  chat.type('accept', 'confirm-1');
  expect(project.verdict()).toEqual(['done']);

  expect(project.cli(['finding', 'too', 'big', '--criterion', 'AC-9']).stderr).toContain('It has check-1, confirm-1');
  project.cli(['finding', 'too', 'big', '--criterion', 'CHECK-1', '--repro', 'cat answer.md']);
  expect(chat.type('resume', 'L2').toUser).toContain('There is no finding L2');
  expect(chat.type('resume', 'L1').toAgent).toContain('L1: too big · against check-1 · to reproduce: cat answer.md');
  expect(project.status().state).toBe('running');
});
