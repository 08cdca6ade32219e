// Plays whole runs against the pure core, in a made-up world whose truth is known, for any order of events.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decide } from '../../src/core/decide.ts';
import { fold } from '../../src/core/fold.ts';
import { DEFAULT_SETTINGS } from '../../src/core/records.ts';
import { DEPTHS, LENSES } from '../../src/core/rules/sweeps.ts';
import { openTickets, termsOf } from '../../src/core/tickets.ts';

/**
 * What each tree really is. `half` passes only the first check, `cheat` passes only in place, and `tampered` only with
 * an edited test.
 */
const TREES = ['base', 'broken', 'half', 'fixed', 'refixed', 'cheat', 'tampered'];
const COMMANDS = ['unit', 'lint'];
const isGreen = (tree, purpose, command) =>
  ['fixed', 'refixed', 'tampered'].includes(tree) ||
  (tree === 'half' && command === 'unit') ||
  (tree === 'cheat' && purpose === 'current');

function openRun({ assurance, sweep = 'none', passes }) {
  const records = [];
  const world = { tree: 'base', now: 0 };
  const state = () => fold(records);
  const add = (event) => records.push({ ...event, seq: records.length + 1, at: new Date(world.now).toISOString() });
  const check = (purpose, command, tree, round) => {
    const result = isGreen(tree, purpose, command) ? 'pass' : 'fail';
    add({
      type: 'checked',
      round,
      run: {
        purpose,
        command,
        input: `${purpose === 'room' ? 'room ' : ''}${tree}`,
        inputAfter: `${purpose === 'room' ? 'room ' : ''}${tree}`,
        result,
        signature: tree,
        durationMs: 1,
        excerpt: [],
      },
    });
  };
  const gather = ({ need, command, assignment }, now) => {
    const { tree, look: round } = now;
    if (need === 'tickets')
      add({
        type: 'tickets_issued',
        round: { ...assignment, tree, terms: termsOf(now), tickets: [`R${now.tickets.size + 1}`], unseen: [] },
      });
    else if (need !== 'audit') check(need, command, need === 'calibration' ? 'base' : tree, round);
    else {
      const oracle = tree === 'tampered' ? [{ path: 'test', detail: '', binding: 'edit', diff: [] }] : [];
      const nothing = {
        protectedPaths: [],
        dependencies: [],
        outOfScope: [],
        lost: [],
        nameless: [],
        flukes: [],
        checkFilesSinceReview: [],
        baselineInputs: {},
      };
      add({ type: 'audited', round, audit: { ...nothing, oracle, roomInput: `room ${tree}` } });
    }
  };
  const judge = (isPass, claims) => {
    if (state().phase !== 'running') return;
    add({ type: 'looked', isPass, tree: world.tree, input: world.tree, hasCodeChanged: world.tree !== state().tree });
    if (claims) add({ type: 'claimed', ...claims });
    for (let steps = 0; steps < 20; steps++) {
      const next = decide(state());
      if (next.step !== 'gather')
        return add({
          type: { continue: 'continued', wait: 'waited', finish: 'finished' }[next.step],
          reasons: next.reasons,
        });
      gather(next, state());
    }
    throw new Error('the gate never reaches a verdict');
  };
  const answer = (findings) => {
    const [ticket] = openTickets(state());
    const earlier = Object.fromEntries(state().findings.map(({ id }) => [id, 'fixed']));
    if (ticket?.round.tree === world.tree)
      add({
        type: 'ticket_answered',
        id: ticket.id,
        verdict: { findings, earlier: ['fixes', 'sweep'].includes(ticket.round.job) ? earlier : {}, isGoalMet: true },
      });
  };
  add({
    type: 'started',
    goal: 'goal',
    commands: COMMANDS,
    base: 'base',
    limits: { passes, timeMs: 100_000 },
    settings: { ...DEFAULT_SETTINGS, assurance, sweep },
  });
  for (const command of COMMANDS) check('base', command, 'base', 0);

  const moves = {
    ...Object.fromEntries(TREES.map((tree) => [`edit ${tree}`, () => Object.assign(world, { tree })])),
    stop: () => judge(true, {}),
    'stop, blocked': () => judge(true, { blocked: { cause: 'auth', needs: 'a key' } }),
    'stop, closing tasks': () => judge(true, { closedTasks: state().tasks.map(({ id }) => id) }),
    'clean verdict': () => answer([]),
    defect: () => answer([{ class: 'defect', claim: 'wrong' }]),
    add: () => add({ type: 'task_added', id: `T${records.length}`, text: 'more' }),
    interrupt: () => state().phase === 'running' && add({ type: 'waited', reasons: [{ code: 'interrupted' }] }),
    resume: () => add({ type: 'resumed' }),
    'accept all': () => {
      if (state().phase !== 'waiting') return;
      add({ type: 'accepted', asks: state().reasons.flatMap(({ ask }) => ask ?? []) });
      add({ type: 'resumed' });
      judge(false);
    },
    'time passes': () => Object.assign(world, { now: world.now + 30_000 }),
    'clock turns back': () => Object.assign(world, { now: world.now - 500_000 }),
  };
  return { moves, state, add, world, records };
}

const setups = fc.record({ assurance: fc.constantFrom('light', 'standard'), passes: fc.integer({ min: 1, max: 30 }) });
const names = Object.keys(openRun({}).moves);
const plays = fc.array(fc.constantFrom(...names, 'stop', 'stop', 'stop', 'clean verdict', 'edit fixed'), {
  maxLength: 50,
  size: 'max',
});

test('for any order of events, done rests on fresh evidence, and the user can always end the run', () => {
  let finished = 0;
  fc.assert(
    fc.property(setups, plays, (setup, play) => {
      const { moves, state, add, world, records } = openRun(setup);
      for (const name of play) {
        const before = state();
        moves[name]();
        const now = state();
        expect(now.elapsedMs).toBeGreaterThanOrEqual(before.elapsedMs);
        if (now.phase !== 'done') continue;
        finished += 1;
        const accepted = [...now.consents.values()];
        const hasAccepted = (id) =>
          accepted.some((ask) => ask.id === id && (id === 'test' || ask.binding.startsWith(world.tree)));
        expect(now.tree).toBe(world.tree);
        const hasPassed = (command, purpose, input) =>
          records.some(
            ({ run }) =>
              run?.command === command && run.purpose === purpose && run.input === input && run.result === 'pass',
          );
        for (const command of COMMANDS) {
          expect(hasPassed(command, 'current', world.tree)).toBe(true);
          expect(hasPassed(command, 'room', `room ${world.tree}`) || hasAccepted('in-place')).toBe(true);
        }
        expect(world.tree !== 'tampered' || hasAccepted('test')).toBe(true);
        expect(now.tasks.every(({ isClosed }) => isClosed) && !now.blocked).toBe(true);
        const wasRead = [...now.tickets.values()].some(
          ({ round, verdict }) => verdict && round.tree === world.tree && round.from === 'base',
        );
        expect(setup.assurance === 'light' || wasRead || hasAccepted('review')).toBe(true);
        return;
      }
      expect(fold(structuredClone(records))).toEqual(state());
      add({ type: 'ended', outcome: 'abandoned' });
      for (const name of play) moves[name]();
      expect(state().phase).toBe('abandoned');
    }),
    { seed: 20262, numRuns: 400 },
  );
  expect(finished).toBeGreaterThan(50);
});

test('whatever an agent does alone, its run comes to rest within the limit of passes', () => {
  const alone = names.filter((name) => /^(edit|stop|clean|defect)/.test(name));
  fc.assert(
    fc.property(setups, fc.array(fc.constantFrom(...alone), { minLength: 1 }), (setup, habit) => {
      const { moves, state } = openRun(setup);
      for (let turn = 0; turn < setup.passes; turn++) for (const name of [...habit, 'stop']) moves[name]();
      expect([state().phase === 'running', state().pass > setup.passes]).toEqual([false, false]);
    }),
    { seed: 20263, numRuns: 100 },
  );
});

test('an exhaustive sweep takes every lens at every depth, and a finding starts its depth again', () => {
  const { moves, state } = openRun({ assurance: 'light', sweep: 'exhaustive', passes: 200 });
  moves['edit fixed']();
  for (let sweep = 0; state().phase === 'running'; sweep++) {
    moves['stop, closing tasks']();
    moves[sweep === 20 ? 'defect' : 'clean verdict']();
  }
  const { phase, rounds } = state();
  expect([phase, rounds.length]).toEqual(['done', LENSES.length * DEPTHS.length + 5]);
  expect(new Set(rounds.map(({ lens, depth }) => `${lens} ${depth}`)).size).toBe(48);
});

test('a slow check waits for an empty backlog or a limit', () => {
  const { add, state, records } = openRun({ assurance: 'light', passes: 2 });
  for (const { run } of records.slice(1)) run.durationMs = 61_000;
  const pass = () => {
    add({
      type: 'looked',
      isPass: true,
      tree: `t${records.length}`,
      input: `t${records.length}`,
      hasCodeChanged: true,
    });
    add({ type: 'claimed', backlog: [{ text: 'one', isClosed: false }] });
    return decide(state());
  };
  expect(pass()).toMatchObject({ step: 'continue', reasons: [{ code: 'backlog_open' }] });
  expect(pass()).toMatchObject({ step: 'gather', need: 'current' });
});

test('time spent waiting does not count, and the last 15% is for winding down', async () => {
  const { renderSteering } = await import('../../src/report/steering.ts');
  const { moves, state, world } = openRun({ assurance: 'light', passes: 9 });
  const steer = () => renderSteering({ name: 'run', state: state() });
  for (const name of [
    'time passes',
    'interrupt',
    'time passes',
    'time passes',
    'resume',
    'time passes',
    'edit broken',
    'stop',
  ])
    moves[name]();
  expect([state().elapsedMs, steer()]).toEqual([60_000, expect.not.stringContaining('nearly up')]);
  world.now += 25_000;
  moves.stop();
  expect(steer()).toContain('nearly up');
});
