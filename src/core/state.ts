import { type BehaviorState, blankBehavior } from './behavior.ts';
import type { Pause, Span } from './branch.ts';
import type { Audit, Changed, CheckRun, Delivery, Preflight, Purpose, Writes } from './evidence.ts';
import { type Ask, keyOf, type Reason } from './reasons.ts';
import {
  type Block,
  type CutOff,
  DEFAULT_LIMITS,
  DEFAULT_SETTINGS,
  type Item,
  type LaterFinding,
  type Owner,
  type Place,
  RULES_VERSION,
  type Start,
} from './records.ts';
import type { Plan, SealedSpec } from './spec.ts';
import type { Finding, RecordedRound, Ticket } from './ticket-types.ts';

export type Phase = 'running' | 'waiting' | 'done' | 'failed' | 'abandoned';

export interface RecordedCheck extends CheckRun {
  seq: number;
  pass: number;
  look: number;
  /** How many times the code had changed before it. */
  codeVersion: number;
  /** Whether the backlog was empty, which makes it an attempt to finish. */
  isAttempt: boolean;
}

export interface Task extends Item {
  id: string;
  /** From a hunter or a plan's reviewer, not from the user. */
  isFound: boolean;
  /** The agent's reason, if it closed the task without doing it. */
  whyDropped?: string;
}

interface Explanation extends Place {
  words: string;
  pass: number;
  isSpent?: boolean;
}

export interface RunState extends Start {
  phase: Phase;
  owner?: Owner;
  /** Every conversation that has held the run. */
  owners: Owner[];
  damage?: string;
  /** Counts only while the run waits. */
  cutOff?: CutOff;
  startedAt: number;
  endedAt?: number;
  /** The user's words each time the run was reopened. */
  reopenings: string[];
  /** What its list told the agent, when the work clashed with another task's. */
  whySentBack?: string;
  /** All that the user has asked for since the goal, oldest first: words at a resume, tasks and answers. */
  laterWords: { text: string; task?: string }[];
  laterFindings: Map<string, LaterFinding>;

  specOnDisk?: SealedSpec | { problem: string };
  /** The last plan that could be read. */
  plan?: Plan;
  planProblems: string[];
  planChanges: string[];
  preflight?: Preflight & { seq: number };

  pass: number;
  look: number;
  /** The gate has taken a snapshot, and not yet given its verdict. */
  isJudging?: boolean;
  tokens?: number;
  unmerged?: string[];
  tree: string;
  /** How the last snapshot differs from the base. */
  changed?: Changed;
  input: string;
  codeVersion: number;
  seenTrees: Set<string>;
  /** The base, and what the checks themselves have made of it. */
  untouchedTrees: Set<string>;
  /** The tree at the end of each pass; the first is the base. */
  passTrees: string[];
  head?: string;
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
  explanations: Map<string, Explanation>;

  checks: RecordedCheck[];
  audit?: Audit & { look: number };

  /** The last verdict's reasons. */
  reasons: Reason[];
  /** The pass at which the agent first heard of each ask. */
  toldAt: Map<string, number>;
  consents: Map<string, Ask & { words?: string }>;
  /** Where the user has accepted edits in advance, whatever they turn out to be. */
  acceptedPlaces: (Place & { words?: string })[];
  testsSetAside: string[];
  lifted: string[];

  findingsReport?: string;
  /** The agent's own account, and the pass in which it was written. */
  summary?: { text: string; pass: number };
  behavior: BehaviorState;
  delivery?: Delivery & { look: number };
  /** The last commit that the gate made on the run's branch, and the last that the user harvested. */
  commit?: string;
  harvested?: string;
  /** What the remote has of the run's branch. */
  pushed?: string;
  userCommits: Span[];
  /** What checks have done to the files of a delivered run. */
  writes: (Writes & { command: string })[];
  /** Set where the agent left off after the last look. */
  pause?: Pause;
  /** Files that changed during a pause, and that no audit has seen yet. */
  editedByUser: Set<string>;
  undos: { from: string; to: string; look: number }[];

  rounds: RecordedRound[];
  tickets: Map<string, Ticket>;
  /** Every subagent that has held a ticket. */
  ticketHolders: Set<string>;
  findings: Finding[];
  hasNewVerdict: boolean;
  unfinishedThisRound: number;

  /** The transcript of each subagent that is at work, by its id. */
  subagents: Map<string, string>;
  /** Subagents that were spawned in this pass, less those that have started. */
  unstartedSubagents: number;
  deferredStops: number;
}

export function blankState(): RunState {
  return {
    rules: RULES_VERSION,
    goal: '',
    checkDir: '',
    commands: [],
    limits: DEFAULT_LIMITS,
    settings: DEFAULT_SETTINGS,
    base: '',
    phase: 'waiting',
    owners: [],
    startedAt: 0,
    reopenings: [],
    laterWords: [],
    laterFindings: new Map(),
    planProblems: [],
    planChanges: [],
    pass: 0,
    look: 0,
    tree: '',
    input: '',
    codeVersion: 0,
    seenTrees: new Set(),
    untouchedTrees: new Set(),
    passTrees: [],
    behavior: blankBehavior(),
    undos: [],
    userCommits: [],
    writes: [],
    editedByUser: new Set(),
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
    acceptedPlaces: [],
    testsSetAside: [],
    lifted: [],
    rounds: [],
    tickets: new Map(),
    ticketHolders: new Set(),
    findings: [],
    hasNewVerdict: false,
    unfinishedThisRound: 0,
    subagents: new Map(),
    unstartedSubagents: 0,
    deferredStops: 0,
  };
}

export function isLive({ phase }: RunState): boolean {
  return phase === 'running' || phase === 'waiting';
}

/** Whether the run waits on a turn that failed, as at a usage limit. The guard stays on until the user types a prompt. */
export function isOnStandby({ phase, cutOff, damage }: RunState): boolean {
  return phase === 'waiting' && cutOff === 'turn' && damage === undefined;
}

export function isAccepted(state: RunState, ask: Ask | undefined): boolean {
  return ask !== undefined && state.consents.has(keyOf(ask));
}

export function covers({ id, pattern }: Place, path: string): boolean {
  return `${path}/`.startsWith(id.replace(/\/?$/, '/')) || (pattern !== undefined && new RegExp(pattern).test(path));
}

export function isAcceptedInAdvance({ acceptedPlaces }: RunState, path: string): boolean {
  return acceptedPlaces.some((place) => covers(place, path));
}

/** The agent's latest reason for a change, given for the file itself or for a folder or glob that holds it. */
export function explanationOf({ explanations }: RunState, id: string): Explanation | undefined {
  const all = [explanations.get(id) ?? [], [...explanations.values()].filter((place) => covers(place, id))].flat();
  return all.sort((a, b) => b.pass - a.pass)[0];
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

/** Whether a check ran in the working directory as it now stands, whatever its result. */
export function isAboutNow(state: RunState, check: RecordedCheck | undefined): check is RecordedCheck {
  return check?.look === state.look || check?.inputAfter === state.input;
}

/** The result that counts now: this look's, or a pass from before on the same input. */
export function freshCheck(state: RunState, command: string, where: 'current' | 'room'): RecordedCheck | undefined {
  const last = checksOf(state, command, where).at(-1);
  const input = where === 'current' ? state.input : state.audit?.look === state.look && state.audit.roomInput;
  return last?.look === state.look || (last?.result === 'pass' && last.inputAfter === input) ? last : undefined;
}

/** How the check did on the base: at the start or, if that gave no answer or was a fluke, in the clean room. */
export function baseCheck(state: RunState, command: string): RecordedCheck | undefined {
  const runs = checksOf(state, command, 'base', 'calibration');
  return runs.find((run) => run.clearsStart) ?? runs.find((run) => run.result !== 'error') ?? runs.at(-1);
}

export function timeLeftMs(state: RunState): number {
  return state.limits.timeMs - state.elapsedMs;
}

/** The last part of the time, in which the agent finishes up. */
export function windDownMs(state: RunState): number {
  return state.limits.timeMs * 0.15;
}
