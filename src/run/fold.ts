import { keyOf } from './reasons.ts';
import { type Claims, DEFAULT_LIMITS, DEFAULT_SETTINGS, RULES_VERSION, type RunRecord } from './records.ts';
import { isLive, openItems, type RunState } from './state.ts';

/** A run's state after these records. Pure: it reads no clock and no file. */
export function fold(records: readonly RunRecord[]): RunState {
  const state = blankState();
  for (const record of records) {
    const at = Date.parse(record.at);
    if (state.phase === 'running') state.elapsedMs += Math.max(0, at - state.clock);
    state.clock = at;
    // A hook that was still at work when the user ended the run cannot change the outcome.
    if (isLive(state) || record.type === 'damage_found') apply(state, record);
  }
  return state;
}

function apply(state: RunState, record: RunRecord): void {
  switch (record.type) {
    case 'started': {
      const { rules, goal, checkDir, commands, limits, settings, base } = record;
      Object.assign(state, { rules, goal, checkDir, commands, limits, settings, base, tree: base, phase: 'running' });
      state.seenTrees.add(base);
      return;
    }
    case 'bound':
      state.owner = record.owner;
      return;
    case 'resumed':
      state.limits = { ...state.limits, ...record.limits };
      state.commands = record.commands ?? state.commands;
      Object.assign(state, { phase: 'running', reasons: [], blocked: undefined, passesWithoutProgress: 0 });
      state.resumedSeq = record.seq;
      state.subagents.clear();
      return;
    case 'task_added':
      state.tasks.push({ id: record.id, text: record.text, isClosed: false });
      return;
    case 'accepted':
      for (const ask of record.asks) state.consents.set(keyOf(ask), { ...ask, words: record.words });
      return;
    case 'tests_set_aside':
      state.testsSetAside.push(...record.names);
      return;
    case 'guard_lifted':
      state.lifted.push(record.lift);
      return;
    case 'ended':
      state.phase = record.outcome;
      state.reasons = [];
      return;
    case 'claimed':
      applyClaims(state, record);
      return;
    case 'looked':
      state.round += 1;
      state.codeVersion += Number(record.hasCodeChanged);
      if (record.isPass) {
        state.pass += 1;
        state.passesWithoutProgress = state.seenTrees.has(record.tree) ? state.passesWithoutProgress + 1 : 0;
        Object.assign(state, { deferredStops: 0, notesProblem: undefined });
        state.subagents.clear();
      }
      moveTo(state, record.tree, record.input);
      return;
    case 'checked': {
      const { run, round, seq } = record;
      const { pass, codeVersion } = state;
      state.checks.push({ ...run, seq, round, pass, codeVersion, isAttempt: openItems(state).length === 0 });
      // Files that a check writes are no progress of the agent's, and do not make its result stale.
      if (run.tree && round === state.round) moveTo(state, run.tree, run.inputAfter);
      return;
    }
    case 'audited':
      if (record.round === state.round) state.audit = { ...record.audit, round: record.round };
      return;
    case 'continued':
      state.reasons = record.reasons;
      for (const { ask } of record.reasons) {
        if (ask && !state.toldAt.has(keyOf(ask))) state.toldAt.set(keyOf(ask), state.pass);
      }
      return;
    case 'waited':
      state.phase = 'waiting';
      state.reasons = record.reasons;
      return;
    case 'finished':
      state.phase = 'done';
      state.reasons = [];
      return;
    case 'subagent_moved':
      state.subagents[record.isRunning ? 'add' : 'delete'](record.id);
      return;
    case 'stop_deferred':
      state.deferredStops += 1;
      return;
    case 'damage_found':
      state.damage = record.detail;
      state.phase = 'waiting';
      return;
    default:
      record satisfies never;
  }
}

function moveTo(state: RunState, tree: string, input: string): void {
  Object.assign(state, { tree, input });
  state.seenTrees.add(tree);
}

function applyClaims(state: RunState, claims: Claims): void {
  const closed = (): string[] => [...state.tasks, ...state.backlog].filter((i) => i.isClosed).map((i) => i.text);
  const closedBefore = new Set(closed());
  const tasksOpenBefore = state.tasks.filter((task) => !task.isClosed && claims.closedTasks?.includes(task.id));
  for (const task of tasksOpenBefore) task.isClosed = true;
  state.backlog = claims.backlog ?? state.backlog;
  if (tasksOpenBefore.length > 0 || closed().some((text) => !closedBefore.has(text))) state.passesWithoutProgress = 0;
  state.blocked = claims.blocked;
  state.notesProblem = claims.problem;
  for (const [id, words] of Object.entries(claims.explanations ?? {}))
    state.explanations.set(id, { words, pass: state.pass });
}

function blankState(): RunState {
  return {
    rules: RULES_VERSION,
    goal: '',
    checkDir: '',
    commands: [],
    limits: DEFAULT_LIMITS,
    settings: DEFAULT_SETTINGS,
    base: '',
    phase: 'waiting',
    pass: 0,
    round: 0,
    tree: '',
    input: '',
    codeVersion: 0,
    seenTrees: new Set(),
    passesWithoutProgress: 0,
    elapsedMs: 0,
    clock: 0,
    resumedSeq: 0,
    backlog: [],
    tasks: [],
    explanations: new Map(),
    checks: [],
    reasons: [],
    toldAt: new Map(),
    consents: new Map(),
    testsSetAside: [],
    lifted: [],
    subagents: new Set(),
    deferredStops: 0,
  };
}
