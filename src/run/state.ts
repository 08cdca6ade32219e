import type { Audit, CheckRun, Purpose } from './evidence.ts';
import { type Ask, keyOf, type Reason } from './reasons.ts';
import type { Block, Item, Owner, Start } from './records.ts';

export type Phase = 'running' | 'waiting' | 'done' | 'failed' | 'abandoned';

export interface RecordedCheck extends CheckRun {
  seq: number;
  pass: number;
  round: number;
  /** How many times the code had changed before it. */
  codeVersion: number;
  /** Whether the backlog was empty, which makes it an attempt to finish. */
  isAttempt: boolean;
}

export interface Task extends Item {
  id: string;
}

export interface RunState extends Start {
  phase: Phase;
  owner?: Owner;
  damage?: string;

  pass: number;
  round: number;
  tree: string;
  input: string;
  codeVersion: number;
  seenTrees: Set<string>;
  passesWithoutProgress: number;
  /** Time spent running, up to `clock`. */
  elapsedMs: number;
  /** The time of the last record. */
  clock: number;
  /** The record at which the user last let the run go on. Streaks of failures count from here. */
  resumedSeq: number;

  backlog: Item[];
  tasks: Task[];
  blocked?: Block;
  notesProblem?: string;
  explanations: Map<string, { words: string; pass: number }>;

  checks: RecordedCheck[];
  audit?: Audit & { round: number };

  /** The last verdict's reasons. */
  reasons: Reason[];
  /** The pass at which the agent first heard of each ask. */
  toldAt: Map<string, number>;
  consents: Map<string, Ask & { words?: string }>;
  testsSetAside: string[];
  lifted: string[];

  subagents: Set<string>;
  deferredStops: number;
}

export function isLive({ phase }: RunState): boolean {
  return phase === 'running' || phase === 'waiting';
}

export function isAccepted(state: RunState, ask: Ask | undefined): boolean {
  return ask !== undefined && state.consents.has(keyOf(ask));
}

/** The user's tasks come first. */
export function openItems({ tasks, backlog }: RunState): string[] {
  return [...tasks.map((task) => ({ ...task, text: `${task.id}: ${task.text}` })), ...backlog]
    .filter((item) => !item.isClosed)
    .map((item) => item.text);
}

export function checksOf(state: RunState, command: string, ...purposes: Purpose[]): RecordedCheck[] {
  return state.checks.filter((check) => check.command === command && purposes.includes(check.purpose));
}

/** The result that counts now: this round's, or a pass from before on the same input. */
export function freshCheck(state: RunState, command: string, where: 'current' | 'room'): RecordedCheck | undefined {
  const last = checksOf(state, command, where).at(-1);
  const input = where === 'room' ? state.audit?.roomInput : state.input;
  return last?.round === state.round || (last?.result === 'pass' && last.inputAfter === input) ? last : undefined;
}

/** How the check did on the base: at the start or, if that gave no answer, in the clean room. */
export function baseCheck(state: RunState, command: string): RecordedCheck | undefined {
  const runs = checksOf(state, command, 'base', 'calibration');
  return runs.find((run) => run.result !== 'error') ?? runs.at(-1);
}

export function checkRunsUsed(state: RunState): number {
  return state.checks.filter((check) => check.purpose === 'current' && check.isAttempt).length;
}

export function timeLeftMs(state: RunState): number {
  return state.limits.timeMs - state.elapsedMs;
}

/** The last part of the time, in which the agent finishes up. */
export function windDownMs(state: RunState): number {
  return state.limits.timeMs * 0.15;
}
