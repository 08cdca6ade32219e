// Builds a ledger in memory, for tests of the rules.
import { fold } from '../../src/core/fold.ts';
import { DEFAULT_LIMITS, DEFAULT_SETTINGS } from '../../src/core/records.ts';
import { openTickets, termsOf } from '../../src/core/tickets.ts';

const CLEAN_AUDIT = {
  changed: { count: 1, paths: ['a.js'] },
  oracle: [],
  protectedPaths: [],
  dependencies: [],
  outOfScope: [],
  checkFilesSinceReview: [],
  baselineInputs: {},
  lost: [],
  nameless: [],
  flukes: [],
  ignored: [],
};

export const SPEC = {
  file: 'spec.md',
  planFile: 'PLAN.md',
  documents: [],
  digest: 'sealed',
  criteria: [{ id: 'AC-1', text: 'It adds.', isOptional: false }],
};

/** A run whose one check, `test`, is red on the base unless `base` says otherwise. Each method adds records. */
export function started({ settings, limits, base = 'fail', ...start } = {}) {
  const records = [];
  const run = {
    records,
    get state() {
      return fold(records);
    },
    add(type, fields) {
      records.push({ type, seq: records.length + 1, at: new Date(0).toISOString(), ...fields });
      return run;
    },
    look: (tree = 'new') =>
      run.add('looked', { isPass: true, tree, input: tree, hasCodeChanged: tree !== run.state.tree }),
    check(purpose, result, facts) {
      const { look, tree } = run.state;
      const input = { calibration: 'base', baseline: 'baseline', room: `room ${tree}` }[purpose] ?? tree;
      const plain = {
        command: 'test',
        input,
        inputAfter: input,
        exitCode: 1,
        durationMs: 1,
        signature: '',
        excerpt: [],
      };
      return run.add('checked', { round: look, run: { ...plain, purpose, result, ...facts } });
    },
    audit(facts) {
      const { look, tree } = run.state;
      return run.add('audited', { round: look, audit: { ...CLEAN_AUDIT, roomInput: `room ${tree}`, ...facts } });
    },
    /** All the evidence of an honest fix. */
    green: (audit) =>
      run.look().check('current', 'pass').audit(audit).check('calibration', 'fail').check('room', 'pass'),
    plan(row, rest, found) {
      const rows = row ? { 'AC-1': { kind: 'change', command: 'test', files: [], tests: [], ...row } } : {};
      run.add('planned', { plan: { digest: 'plan', rows, extra: [], scope: [], tools: [], ...rest }, problems: [] });
      return found === false
        ? run
        : run.add('preflighted', { preflight: { plan: 'plan', plain: ['test'], tools: [], ...found } });
    },
    accept: (reasons) => run.add('accepted', { asks: reasons.map(({ ask }) => ask) }),
    issue(job, from = 'base') {
      const { state } = run;
      const round = { job, from, tree: state.tree, terms: termsOf(state), tickets: [`R${records.length}`], unseen: [] };
      return run.add('tickets_issued', { round });
    },
    answer(verdict) {
      const [{ id }] = openTickets(run.state);
      return run.add('ticket_answered', { id, verdict: { findings: [], earlier: {}, isGoalMet: true, ...verdict } });
    },
  };
  run.add('started', {
    goal: 'fix it',
    base: 'base',
    commands: start.spec || start.isScenario ? [] : ['test'],
    limits: { ...DEFAULT_LIMITS, ...limits },
    settings: { ...DEFAULT_SETTINGS, assurance: 'light', ...settings },
    ...start,
  });
  return base && run.state.commands.length > 0 ? run.check('base', base) : run;
}

/** What a rule says: the evidence that it needs, or the codes of its reasons. */
export function ask(rule, run) {
  const answer = rule(run.state);
  return Array.isArray(answer) ? answer.map(({ code }) => code) : answer;
}

export const change = (path, facts) => ({ path, detail: 'changed', binding: 'one', diff: [], ...facts });
export const finding = (kind) => ({ class: kind, place: 'a.js:1', claim: 'off by one', scenario: '', evidence: '' });
export const named = (...failing) => ({ passed: 1, failed: failing.length, errored: 0, skipped: 0, list: '', failing });
