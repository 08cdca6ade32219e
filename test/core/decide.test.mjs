// How `decide` walks the rules, under each profile.
import { expect, test } from 'vitest';
import { decide } from '../../src/core/decide.ts';
import { recheckProfile } from '../../src/core/profiles.ts';
import { change, SPEC, started } from './records.mjs';

const EDITED = { oracle: [change('test/a.js')] };

function stepOf(run, profile) {
  const { step, need, reasons = [] } = decide(run.state, profile);
  return [need ?? step, ...reasons.map(({ code }) => code)];
}

test('an honest fix is done, whatever the limits', () => {
  expect(stepOf(started({ limits: { passes: 1 } }).green())).toEqual(['finish']);
});

test('a suspect change goes to the agent once and then to the user, whose consent lapses with the content', () => {
  const run = started().green(EDITED);
  const { reasons } = decide(run.state);
  expect(stepOf(run)).toEqual(['continue', 'oracle_changed']);
  expect(stepOf(run.add('continued', { reasons }).look().audit(EDITED))).toEqual(['wait', 'oracle_changed']);
  expect(stepOf(run.accept(reasons))).toEqual(['finish']);
  run.look().audit({ oracle: [change('test/a.js', { binding: 'two' })] });
  expect(stepOf(run)).toEqual(['continue', 'oracle_changed']);
});

test.each([
  [{}, 'ab', ['continue']],
  [{ passes: 2 }, 'ab', ['wait', 'pass_limit']],
  [{ timeMs: 0 }, 'a', ['wait', 'time_limit']],
  [{ checks: 2 }, 'ab', ['wait', 'check_limit']],
  [{}, 'aaaa', ['wait', 'no_progress']],
  [{}, 'abcde', ['wait', 'same_failure']],
])('with the limits %j, after red passes on the trees %s', (limits, trees, step) => {
  const run = started({ limits });
  for (const tree of trees) run.look(tree).check('current', 'fail');
  expect(stepOf(run)).toEqual([...step, 'check_failed']);
});

test('a recheck tries the base first, and ends at a red check', () => {
  const run = started({ base: false }).look();
  expect(stepOf(run, recheckProfile([]))).toEqual(['base']);
  expect(stepOf(run.check('base', 'fail').check('current', 'fail'), recheckProfile([]))).toEqual([
    'wait',
    'check_failed',
  ]);
});

test('a recheck asks for no review and no confirmation', () => {
  const settings = { assurance: 'standard' };
  const run = started({ settings }).green();
  expect([stepOf(run), stepOf(run, recheckProfile([]))]).toEqual([['tickets'], ['finish']]);
  expect(stepOf(started({ base: 'pass', settings }).green(), recheckProfile([]))).toEqual(['finish']);
});

test('a recheck gives every reason at once, less those that a file or a folder accepts', () => {
  const run = started().green(EDITED).check('room', 'fail');
  expect(stepOf(run, recheckProfile(['tes']))).toEqual(['wait', 'oracle_changed', 'clean_room_failed']);
  expect(stepOf(run, recheckProfile(['test', 'in-place']))).toEqual(['finish']);
});

test('--accept does not let a command run', () => {
  const run = started({ spec: SPEC }).plan({}, {}, { plain: [] }).look();
  expect(stepOf(run, recheckProfile(['plan']))).toEqual(['wait', 'command_unapproved']);
});
