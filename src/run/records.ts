import type { Audit, CheckRun } from './evidence.ts';
import type { Ask, Reason } from './reasons.ts';

/** The version of the gate's rules. A run keeps the one it started under. */
export const RULES_VERSION = 1;

export interface Limits {
  passes: number;
  timeMs: number;
  checks?: number;
}

/** Fixed at the start of a run, from the typed line and the base's donegate.json. */
export interface Settings {
  assurance: 'light';
  checkTimeoutMs: number;
  toolBudget: number;
  oracle: string[];
  deny: string[];
  reports: string[];
  mayEditTests: boolean;
  /** The folder that the hold-out files were copied from. */
  holdout?: string;
  /** In strict mode, the shell commands that are allowed. */
  allowCommands?: string[];
}

export const DEFAULT_LIMITS: Limits = { passes: 50, timeMs: 8 * 3_600_000 };

export const DEFAULT_SETTINGS: Settings = {
  assurance: 'light',
  checkTimeoutMs: 15 * 60_000,
  toolBudget: 500,
  oracle: [],
  deny: [],
  reports: [],
  mayEditTests: false,
};

export interface Owner {
  host: string;
  session: string;
}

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
  blocked?: Block;
  /** Its reason for each suspect change, by the id that the gate named. */
  explanations?: Record<string, string>;
  /** Why its notes could not be read. */
  problem?: string;
}

export interface Start {
  rules: number;
  goal: string;
  /** Where the checks run, relative to the working directory. */
  checkDir: string;
  commands: string[];
  limits: Limits;
  settings: Settings;
  base: string;
}

export type UserEvent =
  | ({ type: 'started' } & Start)
  | { type: 'bound'; owner: Owner }
  | { type: 'resumed'; limits?: Partial<Limits>; commands?: string[]; words?: string }
  | { type: 'task_added'; id: string; text: string }
  | { type: 'accepted'; asks: Ask[]; words?: string }
  | { type: 'tests_set_aside'; names: string[]; words?: string }
  | { type: 'guard_lifted'; lift: string; words?: string }
  | { type: 'ended'; outcome: 'failed' | 'abandoned'; words?: string };

export type AgentEvent = { type: 'claimed' } & Claims;

/** Each `looked` opens a round: one walk of the rules, over one snapshot. Evidence names its round. */
export type GateEvent =
  | {
      type: 'looked';
      isPass: boolean;
      tree: string;
      input: string;
      /** Whether an existing file other than prose differs from the last snapshot. */
      hasCodeChanged: boolean;
    }
  | { type: 'checked'; round: number; run: CheckRun }
  | { type: 'audited'; round: number; audit: Audit }
  | { type: 'continued'; reasons: Reason[] }
  | { type: 'waited'; reasons: Reason[] }
  | { type: 'finished' }
  | { type: 'subagent_moved'; id: string; isRunning: boolean }
  | { type: 'stop_deferred' }
  | { type: 'damage_found'; detail: string };

export type RunEvent = UserEvent | AgentEvent | GateEvent;

export interface Origin {
  voice: 'user' | 'gate' | 'agent';
  /** How it arrived: a hook event such as `Stop`, or `cli`. */
  via: string;
}

export type RunRecord = RunEvent & Origin & { seq: number; at: string };
