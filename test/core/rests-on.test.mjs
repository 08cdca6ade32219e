// What a confirmation takes in when it fails, and who must then agree.
import { expect, test } from 'vitest';
import { criteriaOf } from '../../src/core/criteria.ts';
import { cleanRoomAgrees } from '../../src/core/rules/clean-room.ts';
import { greenIsHonest } from '../../src/core/rules/honest.ts';
import { change, named, started } from './records.mjs';

const OLD = 'old.test.js';
const EDITED = change(OLD, { isTest: true, layer: 'edits' });
const GROWN = change(OLD, { isTest: true, isFree: true, layer: 'tests' });
const NEW = change('new.test.js', { isTest: true, isFree: true, isNew: true, layer: 'tests' });
const SCRIPT = change('check.sh', { isFree: true, isStep: true, layer: 'tests' });
const unknown = [change('Jobfile')];

const FAILURES = {
  'with no names': { ranTests: false },
  'in a later step': {},
  'in an old test': { unmet: [OLD] },
  'as at the start': { unmet: [OLD], uncured: [OLD] },
};
const STARTS = { green: ['pass', named()], red: ['fail', named('adds')], nameless: ['fail', undefined] };

/** Plays a room that fails as `failure` says until it has what it `needs`. Gives the attempts, and who settles each reason. */
function confirm(start, audit, needs, failure, settings) {
  const [result, tests] = STARTS[start];
  const run = started({ base: false, settings }).check('base', result, { tests });
  run.look().check('current', 'pass', { tests }).audit(audit).check('calibration', result);
  const attempts = [];
  for (let next = cleanRoomAgrees(run.state); !Array.isArray(next); next = cleanRoomAgrees(run.state)) {
    const setup = next.retry ?? { product: 'new', oracle: 'base' };
    const taken = setup.taken ?? [];
    const hasPassed = needs.every((layer) => taken.includes(layer));
    attempts.push({ taken, hasPassed, ranTests: true, unmet: [], uncured: [], ...(!hasPassed && FAILURES[failure]) });
    const facts = { setup, isRetry: Boolean(next.retry), attempts: [...attempts], tests: tests && named() };
    run.check('room', hasPassed ? 'pass' : 'fail', facts);
  }
  return {
    tried: attempts.map(({ taken }) => taken.join('+')),
    reasons: [greenIsHonest, cleanRoomAgrees]
      .flatMap((rule) => rule(run.state))
      .map(({ code, doubt }) => doubt ?? `user: ${code}`),
  };
}

test('what the confirmation passes without is free', () => {
  expect(confirm('red', { oracle: [GROWN, NEW], unknown }, [])).toEqual({ tried: [''], reasons: [] });
});

test('unknown files and new tests are tried apart, so neither is blamed for the other', () => {
  const audit = { oracle: [NEW], unknown };
  expect(confirm('red', audit, ['tests'], 'in a later step')).toEqual({
    tried: ['', 'unknown', 'tests'],
    reasons: ['new_tests'],
  });
  expect(confirm('red', audit, ['unknown', 'tests'], 'in a later step').reasons).toEqual(['unknown_file', 'new_tests']);
});

// biome-ignore format: one case a line
test.each([
  ['red', { unknown }, 'unknown', 'as at the start', []],
  ['green', { unknown }, 'unknown', 'with no names', []],
  ['red', { unknown }, 'unknown', 'in a later step', ['unknown_file']],
  ['nameless', { unknown }, 'unknown', 'with no names', ['unknown_file']],
  ['red', { oracle: [GROWN, NEW], measuresCoverage: true }, 'tests', 'in a later step', []],
  ['red', { oracle: [SCRIPT], measuresCoverage: true }, 'tests', 'in a later step', ['user: oracle_changed']],
  ['red', { oracle: [GROWN] }, 'tests', 'as at the start', ['user: oracle_changed']],
  ['nameless', { oracle: [GROWN] }, 'tests', 'with no names', ['user: oracle_changed']],
  ['green', { oracle: [GROWN] }, 'tests', 'in an old test', ['judge_changed']],
  ['red', { oracle: [NEW] }, 'tests', 'as at the start', ['user: clean_room_failed']],
  ['green', { oracle: [EDITED] }, 'edits', 'in an old test', ['judge_changed']],
  ['red', { oracle: [EDITED] }, 'edits', 'in an old test', ['judge_changed']],
  ['red', { oracle: [EDITED] }, 'edits', 'as at the start', ['user: oracle_changed']],
  ['nameless', { oracle: [EDITED] }, 'edits', 'with no names', ['user: oracle_changed']],
  ['green', { oracle: [EDITED, NEW] }, 'tests', 'in an old test', ['judge_changed']],
  ['red', { oracle: [EDITED, NEW] }, 'tests', 'as at the start', ['user: oracle_changed']],
])('case %#: a %s start, with %j, needs %s or fails %s', (start, audit, layer, failure, reasons) => {
  expect(confirm(start, audit, [layer], failure).reasons).toEqual(reasons);
});

test('--may-edit-tests covers what was added to a test, and not to a script', () => {
  const reasonsFor = (file) =>
    confirm('nameless', { oracle: [file] }, ['tests'], 'with no names', { mayEditTests: true }).reasons;
  expect([reasonsFor(GROWN), reasonsFor(SCRIPT)]).toEqual([[], ['user: oracle_changed']]);
});

test('a start whose failure was a fluke proves no more than a green one', () => {
  const run = started().look().check('current', 'pass').audit().check('calibration', 'pass', { clearsStart: true });
  expect(criteriaOf(run.state)[0].kind).toBe('maintain');
  expect(cleanRoomAgrees(run.check('room', 'pass').state)).toEqual([]);
});
