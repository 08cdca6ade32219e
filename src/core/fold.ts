import { upheldAsk } from './doubts.ts';
import type { Audit } from './evidence.ts';
import { applyBehaviorRecord } from './fold-behavior.ts';
import { applyBranchRecord, applyDelivery, applyMove } from './fold-branch.ts';
import { applyClaims, applyPlan } from './fold-claims.ts';
import { applyTicketRecord, isTicketRecord, settleByUser, settleTickets } from './fold-tickets.ts';
import { type Ask, keyOf } from './reasons.ts';
import type { RunRecord } from './records.ts';
import { blankState, checksOf, explanationOf, isLive, openItems, type RunState } from './state.ts';

/** A hook that was still at work when a run ended cannot change the outcome. Only these records count after it. */
const AFTER_THE_END: RunRecord['type'][] = ['damage_found', 'reopened', 'finding_noted', 'undone', 'harvested'];

const VERDICTS: RunRecord['type'][] = ['continued', 'waited', 'finished'];

/** A run's state after these records. Pure: it reads no clock and no file. */
export function fold(records: readonly RunRecord[]): RunState {
  const state = blankState();
  for (const record of records) {
    const at = Date.parse(record.at);
    // A run that is resumed while it still counts as running had lost its host, at some time that no one recorded.
    if (state.phase === 'running' && record.type !== 'resumed') state.elapsedMs += Math.max(0, at - state.clock);
    state.clock = at;
    if (VERDICTS.includes(record.type)) state.isJudging = false;
    if (isLive(state) || AFTER_THE_END.includes(record.type)) apply(state, record);
  }
  return state;
}

function apply(state: RunState, record: RunRecord): void {
  switch (record.type) {
    case 'started': {
      const { type: _type, seq: _seq, at: _at, voice: _voice, via: _via, ...start } = record;
      Object.assign(state, start, {
        phase: 'running',
        startedAt: state.clock,
        head: start.startHead,
        passTrees: [start.base],
      });
      state.untouchedTrees.add(start.base);
      moveTo(state, start.base, '');
      break;
    }
    case 'bound':
      state.owner = record.owner;
      state.owners.push(record.owner);
      break;
    case 'reopened':
      // A list reopens a task that clashes with another. That changes no goal, and gives no consent.
      if (record.voice === 'gate') state.whySentBack = record.words;
      else {
        state.reopenings.push(record.words);
        state.laterWords.push({ text: record.words });
      }
      resume(state, record);
      break;
    case 'resumed':
      if (record.words) state.laterWords.push({ text: record.words });
      resume(state, record);
      break;
    case 'settings_changed':
      state.settings = record.settings;
      break;
    case 'task_added':
      state.tasks.push({ id: record.id, text: record.text, isClosed: false, isFound: false });
      state.laterWords.push({ text: record.text, task: record.id });
      break;
    case 'accepted':
      for (const ask of record.asks) {
        state.consents.set(keyOf(ask), { ...ask, words: record.words });
        settleByUser(state, ask.id, record.words);
        adoptSpec(state, ask);
      }
      break;
    case 'edits_accepted':
      state.acceptedPlaces.push({ ...record.place, words: record.words });
      break;
    case 'tests_set_aside':
      state.testsSetAside.push(...record.names);
      break;
    case 'guard_lifted':
      state.lifted.push(record.lift);
      break;
    case 'finding_noted':
      state.laterFindings.set(record.finding.id, record.finding);
      break;
    case 'ended':
      Object.assign(state, { phase: record.outcome, reasons: [], endedAt: state.clock });
      break;
    case 'claimed':
      applyClaims(state, record);
      break;
    case 'planned':
      applyPlan(state, record.plan, record.problems);
      break;
    case 'spec_read':
      state.specOnDisk = record.spec;
      break;
    case 'preflighted':
      state.preflight = { ...record.preflight, seq: record.seq };
      break;
    case 'looked':
      applyLook(state, record);
      break;
    case 'checked':
      applyCheck(state, record);
      break;
    case 'audited':
      if (record.round === state.look) applyAudit(state, record.audit);
      break;
    case 'continued':
      state.reasons = record.reasons;
      for (const { ask } of record.reasons) {
        if (ask && !state.toldAt.has(keyOf(ask))) state.toldAt.set(keyOf(ask), state.pass);
      }
      break;
    case 'waited':
      Object.assign(state, { phase: 'waiting', reasons: record.reasons, cutOff: record.cutOff });
      break;
    case 'went_on':
      Object.assign(state, { phase: 'running', reasons: [] });
      break;
    case 'slept':
      state.elapsedMs = Math.max(0, state.elapsedMs - record.ms);
      break;
    case 'start_moved':
      applyMove(state, record);
      break;
    case 'finished':
      Object.assign(state, { phase: 'done', reasons: [], endedAt: state.clock });
      break;
    case 'committed':
      state.commit = record.commit;
      state.userCommits.push(...(record.kept ?? []));
      break;
    case 'pause_noted':
    case 'user_work_joined':
      applyBranchRecord(state, record);
      break;
    case 'harvested':
      state.harvested = record.commit;
      break;
    case 'undone':
      state.undos.push({ from: record.from, to: record.to, look: state.look });
      break;
    case 'delivered':
      applyDelivery(state, record.delivery, record.round);
      break;
    case 'subagent_spawned':
      state.unstartedSubagents += 1;
      break;
    case 'subagent_moved':
      state.unstartedSubagents -= Number(record.isRunning);
      if (record.isRunning) state.subagents.set(record.id, record.transcript ?? '');
      else state.subagents.delete(record.id);
      break;
    case 'stop_deferred':
      state.deferredStops += 1;
      break;
    case 'damage_found':
      Object.assign(state, { phase: 'waiting', damage: record.detail });
      break;
    default:
      if (isTicketRecord(record)) applyTicketRecord(state, record);
      else applyBehaviorRecord(state, record);
  }
}

/** An accepted change becomes the run's spec. Consent to the text before it lapses, so a change back is asked about. */
function adoptSpec(state: RunState, ask: Ask): void {
  const { spec, specOnDisk } = state;
  if (!spec || !specOnDisk || !('digest' in specOnDisk) || specOnDisk.digest !== ask.binding) return;
  if (spec.digest !== ask.binding) state.consents.delete(keyOf({ id: ask.id, binding: spec.digest }));
  state.spec = specOnDisk;
}

function resume(
  state: RunState,
  { seq, limits, commands }: Extract<RunRecord, { type: 'resumed' | 'reopened' }>,
): void {
  state.limits = { ...state.limits, ...limits };
  state.commands = commands ?? state.commands;
  Object.assign(state, {
    phase: 'running',
    reasons: [],
    blocked: undefined,
    passesWithoutProgress: 0,
    resumedSeq: seq,
    endedAt: undefined,
  });
  state.subagents.clear();
}

function applyLook(
  state: RunState,
  { isPass, tree, input, hasCodeChanged, changed, head, tokens, unmerged }: Extract<RunRecord, { type: 'looked' }>,
): void {
  state.look += 1;
  state.codeVersion += Number(hasCodeChanged);
  state.unfinishedThisRound = 0;
  Object.assign(state, { changed, head, tokens, unmerged, isJudging: true });
  state.pause = undefined;
  if (isPass) {
    const isProgress = state.hasNewVerdict || !state.seenTrees.has(tree);
    state.pass += 1;
    state.passTrees.push(tree);
    state.passesWithoutProgress = isProgress ? 0 : state.passesWithoutProgress + 1;
    Object.assign(state, { deferredStops: 0, unstartedSubagents: 0, hasNewVerdict: false });
    state.subagents.clear();
  }
  moveTo(state, tree, input);
  settleTickets(state);
}

function applyCheck(state: RunState, { run, round: look, seq }: Extract<RunRecord, { type: 'checked' }>): void {
  const { pass, codeVersion, checks } = state;
  // The last attempt counts, and takes the time of them all.
  const earlier = run.isRetry ? checksOf(state, run.command, run.purpose).at(-1) : undefined;
  if (earlier) checks.splice(checks.indexOf(earlier), 1);
  const durationMs = run.durationMs + (earlier?.durationMs ?? 0);
  checks.push({ ...run, seq, look, pass, codeVersion, durationMs, isAttempt: openItems(state).length === 0 });
  if (run.writes) state.writes.push({ ...run.writes, command: run.command });
  // Files that a check writes are no progress of the agent's, and do not make its result stale.
  if (!run.tree || look !== state.look || look === 0) return;
  if (state.untouchedTrees.has(state.tree)) state.untouchedTrees.add(run.tree);
  moveTo(state, run.tree, run.inputAfter);
}

/** A reason that the agent gave in advance covers the change as the gate first sees it, so it is not asked for twice. */
function applyAudit(state: RunState, audit: Audit): void {
  state.audit = { ...audit, look: state.look };
  state.changed = audit.changed;
  const spent = [];
  for (const { path, binding } of [
    ...audit.oracle,
    ...audit.protectedPaths,
    ...audit.dependencies,
    ...audit.outOfScope,
  ]) {
    const ask = { id: path, binding };
    // What changed during a pause is not the agent's to undo.
    if (state.editedByUser.has(path))
      for (const each of [ask, upheldAsk(ask)]) state.toldAt.set(keyOf(each), state.pass - 1);
    const explanation = explanationOf(state, path);
    if (!explanation || explanation.isSpent) continue;
    spent.push(explanation);
    state.toldAt.set(keyOf(ask), state.pass - 1);
  }
  for (const explanation of spent) explanation.isSpent = true;
  state.editedByUser.clear();
}

function moveTo(state: RunState, tree: string, input: string): void {
  Object.assign(state, { tree, input });
  state.seenTrees.add(tree);
}
