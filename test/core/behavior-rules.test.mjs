// The rules on scenarios and on delivery.
import { expect, test } from 'vitest';
import { behaviorIsProved } from '../../src/core/rules/behavior.ts';
import { workIsDelivered } from '../../src/core/rules/delivery.ts';
import { ask, change, started } from './records.mjs';

const id = 'web/buy';
const conditions = { authority: 'a', code: 'c', runtime: 'r', scenario: 's' };
const needDrive = (on) => ({ need: 'behavior', job: 'drive', id, on });

function surveyed({ reading, ready, ...survey } = {}) {
  const whole = { conditions, unaccepted: [], lostExpectations: [], binding: 'page', ...ready };
  const readings = [{ id, gaps: [], problems: [], ready: whole, ...reading }];
  const plain = {
    foreign: [],
    problems: [],
    chosen: [id],
    isChosenByUser: true,
    retirements: [],
    intact: [],
    readings,
  };
  const run = started({ isScenario: true }).look().audit();
  run.drive = (on, result, scenario = id) => {
    const drive = { scenario, on, result, conditions, detail: '', lines: [], evidence: [] };
    return run.add('behavior_driven', { round: 1, drive, after: { tree: 'new', code: 'c' } });
  };
  return run.add('behavior_surveyed', { round: 1, survey: { ...plain, ...survey } });
}

test('behaviorIsProved: only a run with a scenario, or a changed verifier, is surveyed', () => {
  expect(ask(behaviorIsProved, started().green())).toEqual([]);
  expect(ask(behaviorIsProved, surveyed().look())).toEqual({ need: 'behavior', job: 'survey' });
});

test.each([
  [{ foreign: [change('page.md')] }, 'verifier_changed'],
  [{ chosen: [] }, 'scenario_needed'],
  [{ problems: ['a dead pointer'] }, 'verifier_invalid'],
  [{ reading: { gaps: [{ kind: 'app', name: 'web' }] } }, 'app_uncovered'],
  [{ reading: { gaps: [{ kind: 'behavior', name: id }] } }, 'behavior_uncovered'],
  [{ ready: { lostExpectations: ['see: Thanks'] } }, 'expectation_changed'],
  [{ ready: { unaccepted: [{ place: 'page.md', lines: [], binding: 'page' }] } }, 'verifier_unapproved'],
  [{ retirements: [{ id: 'web/old', lines: [], binding: 'old' }] }, 'entry_retired'],
])('behaviorIsProved: nothing is driven with %j', (survey, code) => {
  expect(ask(behaviorIsProved, surveyed(survey))).toEqual([code]);
});

test.each([
  ['proved', []],
  ['product-failure', ['product_failure']],
  ['stuck', ['drive_stuck']],
  ['unhealthy', ['app_unhealthy']],
  ['unclean', ['cleanup_failed']],
  ['blocked', ['behavior_blocked']],
])('behaviorIsProved: a drive that ends as %s', (result, codes) => {
  expect(ask(behaviorIsProved, surveyed())).toEqual(needDrive('work'));
  expect(ask(behaviorIsProved, surveyed().drive('work', result))).toEqual(codes);
});

test('behaviorIsProved: a proof alone is not always enough', () => {
  const proved = (run) => ask(behaviorIsProved, run.drive('work', 'proved'));
  const bug = () => surveyed({ reading: { baseline: {} } });
  expect(proved(bug())).toEqual(needDrive('base'));
  expect(proved(bug().drive('base', 'proved'))).toEqual(['not_reproduced']);
  expect(proved(surveyed().drive('work', 'product-failure'))).toEqual(['criterion_flaky']);
  expect(proved(surveyed().drive('work', 'stuck', 'web/other'))).toEqual(['scenario_dropped']);
  expect(proved(surveyed({ isChosenByUser: false }))).toEqual(['scenario_unconfirmed']);
  expect(proved(surveyed({ reading: { draft: 'created' } }))).toMatchObject({ job: 'install', ids: [id] });
});

test('behaviorIsProved: once an ignored file has changed, the proof must hold in a clean room too', () => {
  const run = surveyed({ hasIgnoredChanged: true }).drive('work', 'proved');
  expect(ask(behaviorIsProved, run)).toEqual(needDrive('room'));
  expect(ask(behaviorIsProved, run.drive('room', 'stuck'))).toEqual(['clean_room_failed']);
  expect(ask(behaviorIsProved, run.accept(behaviorIsProved(run.state)))).toEqual([]);
});

test('workIsDelivered: a checkout of the branch must pass first, and a failed push is tried again at the next look', () => {
  expect(ask(workIsDelivered, started().green())).toEqual([]);
  const run = started({ settings: { level: 'deliver' } }).green();
  const delivered = (outcome) => run.add('delivered', { round: run.state.look, delivery: { tree: 'new', outcome } });
  expect(ask(workIsDelivered, run)).toEqual({ need: 'checkout', command: 'test' });
  expect(ask(workIsDelivered, run.check('checkout', 'fail'))).toEqual(['checkout_failed']);
  expect(ask(workIsDelivered, run.check('checkout', 'pass'))).toEqual({ need: 'delivery', questions: [] });
  expect(ask(workIsDelivered, delivered('failed'))).toEqual(['delivery_failed']);
  expect(ask(workIsDelivered, run.look().check('checkout', 'pass'))).toEqual({ need: 'delivery', questions: [] });
  expect(ask(workIsDelivered, delivered('pushed'))).toEqual([]);
});
