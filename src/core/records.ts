import type { BehaviorEvent } from './behavior.ts';
import type { BranchEvent, Position, Span } from './branch.ts';
import type { Audit, Changed, CheckRun, Delivery, Preflight } from './evidence.ts';
import type { Ask, Reason } from './reasons.ts';
import type { Sandbox } from './sandbox.ts';
import type { Plan, SealedSpec } from './spec.ts';
import type { Answer, Role, Round, Verdict } from './ticket-types.ts';

/** The version of the gate's rules. A run notes it at its start, and always goes on under those of the present build. */
export const RULES_VERSION = 1;

export interface Limits {
  passes: number;
  timeMs: number;
  checks?: number;
  tokens?: number;
}

export const ASSURANCES = ['light', 'standard', 'strict'] as const;
export const LEVELS = ['report', 'edit', 'deliver'] as const;
export const SWEEPS = ['none', 'until-dry', 'exhaustive'] as const;

/** Who plays a role. A model and an effort are given per host, since each has its own names for them. */
export interface RoleSettings {
  /** A host whose program the gate runs itself, in place of a subagent. */
  cli?: string;
  hosts: Record<string, { model?: string; effort?: string }>;
}

/** From the typed line, donegate.json and the user's settings. `resume` reads the two files again. */
export interface Settings {
  assurance: (typeof ASSURANCES)[number];
  level: (typeof LEVELS)[number];
  /** The user's command to call when the run ends or starts to wait. */
  notify?: string;
  sweep: (typeof SWEEPS)[number];
  /** How many sweeps in a row must find nothing. Missing means `DEFAULT_DRY_SWEEPS`. */
  drySweeps?: number;
  /** The project's least assurance, at the start. */
  minAssurance?: Settings['assurance'];
  roles: Partial<Record<Role, RoleSettings>>;
  /** How many check runs a sealed run may plan for without asking. */
  approvedChecks: number;
  checkTimeoutMs: number;
  /** Otherwise the checks of all the repository's runs take turns. */
  parallelChecks?: boolean;
  toolBudget: number;
  oracle: string[];
  deny: string[];
  reports: string[];
  mayEditTests: boolean;
  /** The folder that the hold-out files were copied from. */
  holdout?: string;
  /** In strict mode, the shell commands that are allowed. */
  allowCommands?: string[];
  /** Strict mode came from donegate.json alone, which can then also end it. */
  isStrictByFile?: boolean;
}

export const DEFAULT_LIMITS: Limits = { passes: 50, timeMs: 8 * 3_600_000 };

export const DEFAULT_SWEEP_PASSES = 200;

export const DEFAULT_DRY_SWEEPS = 2;

export function atLeast(assurance: Settings['assurance'], least = assurance): Settings['assurance'] {
  return ASSURANCES.indexOf(assurance) < ASSURANCES.indexOf(least) ? least : assurance;
}

export const DEFAULT_SETTINGS: Settings = {
  assurance: 'standard',
  level: 'edit',
  sweep: 'none',
  roles: {},
  approvedChecks: 50,
  checkTimeoutMs: 15 * 60_000,
  toolBudget: 500,
  oracle: [],
  deny: [],
  reports: [],
  mayEditTests: false,
};

export interface Worktree {
  branch: string;
  /** The user's own working directory. */
  checkout: string;
  startCommit: string;
  /** The checkout's branch at the start; missing if HEAD was detached. */
  startBranch?: string;
  /** The worktree of an earlier task whose packages it was given, in place of the checkout's. */
  packagesFrom?: string;
  /** Set once the work was put on top of another start: its commit before that, and the files that conflicted. */
  earlier?: string;
  conflicts?: string[];
}

export interface StartPoint {
  commit: string;
  branch?: string;
  /** It holds the work of other runs, and `branch` is one of theirs. */
  isStacked?: boolean;
  packagesFrom?: string;
}

/** A run's place in a list of tasks. */
export interface Listing {
  list: string;
  key: string;
  /** When the list's command was typed. */
  since: number;
  start: StartPoint;
}

export interface Owner {
  host: string;
  session: string;
  transcript?: string;
  /** The host's process, by which a conversation that has gone can be told. */
  process?: { pid: number; startedAt: string };
  /** The copy of the plugin whose hooks serve the conversation. */
  plugin?: string;
  /** Set when the agent's commands run in a sandbox. */
  sandbox?: Sandbox;
}

/** What the host ended while the agent was at work. It may take either up again by itself. */
export type CutOff = 'turn' | 'conversation';

export interface Item {
  text: string;
  isClosed: boolean;
}

export const BLOCK_CAUSES = ['auth', 'permission', 'quota', 'environment', 'spec', 'other'] as const;

export interface Block {
  cause: (typeof BLOCK_CAUSES)[number];
  needs: string;
}

/** What the agent says at the end of a pass. None of it can open the gate. */
export interface Claims {
  backlog?: Item[];
  /** The ids of the user's tasks that it has closed. */
  closedTasks?: string[];
  /** Its reason for each task of the user's that it closes without doing it, by id. */
  droppedTasks?: Record<string, string>;
  blocked?: Block;
  /** Its reason for each suspect change, by the id that the gate named. */
  explanations?: Record<string, string>;
  /** The `pattern` of each such id that is a glob. */
  patterns?: Record<string, string | undefined>;
  /** Its answers to defects that it will not fix, by id. */
  answers?: Record<string, Answer>;
  /** Its report.md, at level `report`. */
  findingsReport?: string;
  /** Its summary.md, which it is asked for when time runs out. */
  summary?: string;
  /** Why its notes could not be read. */
  problem?: string;
}

export interface Start {
  rules: number;
  goal: string;
  /** Where the checks run, relative to the working directory. */
  checkDir: string;
  commands: string[];
  /** What the user will confirm, beside the checks. */
  conditions?: string[];
  /** The project's own test command, in a run whose checks come from a plan or a scenario. */
  suite?: string;
  limits: Limits;
  settings: Settings;
  base: string;
  /** The commit that HEAD named. */
  startHead?: string;
  position?: Position;
  spec?: SealedSpec;
  /** Whether the goal is a behaviour to prove in the running app. */
  isScenario?: boolean;
  worktree?: Worktree;
  listing?: Listing;
}

export const LATER_STATES = ['candidate', 'confirmed', 'duplicate', 'dismissed', 'resolved'] as const;

/** Something that the user found out afterwards. It cancels nothing. */
export interface LaterFinding {
  id: string;
  text: string;
  state: (typeof LATER_STATES)[number];
  /** The id of the criterion that it contradicts. */
  criterion?: string;
  reproduction?: string;
  words?: string;
}

/** A file, a folder or a glob. */
export interface Place {
  id: string;
  /** For a glob: the source of its regular expression. */
  pattern?: string;
}

interface Reopening {
  type: 'reopened';
  limits: Limits;
  commands?: string[];
  words: string;
}

export type UserEvent =
  | ({ type: 'started' } & Start)
  | { type: 'bound'; owner: Owner }
  | { type: 'resumed'; limits?: Partial<Limits>; commands?: string[]; words?: string }
  | Reopening
  | { type: 'settings_changed'; settings: Settings }
  | { type: 'finding_noted'; finding: LaterFinding }
  | { type: 'undone'; from: string; to: string }
  | { type: 'harvested'; commit: string }
  | { type: 'task_added'; id: string; text: string }
  | { type: 'accepted'; asks: Ask[]; words?: string }
  | { type: 'edits_accepted'; place: Place; words?: string }
  | { type: 'tests_set_aside'; names: string[]; words?: string }
  | { type: 'guard_lifted'; lift: string; words?: string }
  | { type: 'ended'; outcome: 'failed' | 'abandoned'; words?: string };

export type AgentEvent = ({ type: 'claimed' } & Claims) | { type: 'planned'; plan?: Plan; problems: string[] };

/** Each `looked` opens a look: one walk of the rules, over one snapshot. Evidence names its look as `round`. */
export type GateEvent =
  | {
      type: 'looked';
      isPass: boolean;
      tree: string;
      input: string;
      /** Whether an existing file other than prose differs from the last snapshot. */
      hasCodeChanged: boolean;
      changed?: Changed;
      /** The commit that HEAD names. */
      head?: string;
      /** Counted only under a limit on them. */
      tokens?: number;
      /** Files that still hold the marks of a conflict. */
      unmerged?: string[];
    }
  | { type: 'spec_read'; spec: SealedSpec | { problem: string } }
  | { type: 'preflighted'; preflight: Preflight }
  | { type: 'tickets_issued'; round: Round }
  | { type: 'ticket_taken'; id: string; agent: string }
  | { type: 'ticket_sent_back'; id: string; why: string }
  | { type: 'ticket_unfinished'; id: string; why: string; moved?: string[] }
  | { type: 'ticket_answered'; id: string; verdict: Verdict }
  | { type: 'checked'; round: number; run: CheckRun }
  | { type: 'audited'; round: number; audit: Audit }
  | { type: 'continued'; reasons: Reason[] }
  | { type: 'waited'; reasons: Reason[]; cutOff?: CutOff }
  | { type: 'went_on' }
  | Reopening
  | { type: 'slept'; ms: number }
  | { type: 'start_moved'; worktree: Worktree; position: Position; base: string; tree: string }
  | { type: 'committed'; commit: string; tree: string; kept?: Span[] }
  | { type: 'delivered'; round: number; delivery: Delivery }
  | BehaviorEvent
  | BranchEvent
  | { type: 'finished' }
  | { type: 'subagent_moved'; id: string; isRunning: boolean; transcript?: string }
  | { type: 'subagent_spawned' }
  | { type: 'stop_deferred' }
  | { type: 'damage_found'; detail: string };

export type RunEvent = UserEvent | AgentEvent | GateEvent;

export interface Origin {
  voice: 'user' | 'gate' | 'agent';
  /** How it arrived: a hook event such as `Stop`, or `cli`. */
  via: string;
}

export type RunRecord = RunEvent & Origin & { seq: number; at: string };
