// The part of a run that follows scenarios: its records and its state.
import type { FileChange } from './evidence.ts';
import type { Ask } from './reasons.ts';

/** Where a project keeps its verifier. */
export const VERIFIER_DIR = '.agents/skills/verify-behavior/references';

/** In the agent's folder: its choice of a scenario, and its draft of the verifier's files. */
export const SCENARIO_NOTE = 'scenario.md';
export const DRAFT_FOLDER = 'verifier';

export const SCENARIO_ID = /^[a-z][a-z\d-]*\/[a-z\d][a-z\d_-]*$/;

/** The goal that asks for every scenario of the verifier. */
export const FULL_AUDIT = 'all';

/** A proof holds for as long as all four stay the same. */
export interface Conditions {
  authority: string;
  code: string;
  runtime: string;
  scenario: string;
}

/** An app with no reference, or a behaviour with no drive path. */
export interface Gap {
  kind: 'app' | 'behavior';
  name: string;
}

/** Content that the gate would run, as the user is shown it. */
export interface Runnable {
  place: string;
  lines: string[];
  binding: string;
}

export interface Retirement {
  id: string;
  lines: string[];
  binding: string;
}

export interface Reading {
  id: string;
  /** Set when it must first fail on the base. */
  baseline?: { message?: string };
  /** What the agent's draft would do for it: give an app its reference, change an entry, or nothing. */
  draft?: 'created' | 'updated' | 'unchanged';
  gaps: Gap[];
  problems: string[];
  /** Only when there is no gap and no problem. */
  ready?: {
    behavior: string;
    proves: string;
    conditions: Conditions;
    /** What the user has not accepted in an earlier pass or run. */
    unaccepted: Runnable[];
    /** Of its own page. A user who accepts that has seen what it proves. */
    binding: string;
    lostExpectations: string[];
    /** The credentials and tools that this machine lacks. */
    missing?: string[];
  };
}

/** What the gate found in the verifier and in the agent's folder, in one look. */
export interface Survey {
  /** Changes to the verifier that the gate did not make. */
  foreign: FileChange[];
  problems: string[];
  /** The scenarios that stand for the typed goal. */
  chosen: string[];
  isChosenByUser: boolean;
  readings: Reading[];
  retirements: Retirement[];
  /** The folders of earlier drives whose evidence is all still there. */
  intact: string[];
  /** Whether an ignored file, other than prose, was written since the start. */
  hasIgnoredChanged?: boolean;
  /** Names the agent's choice and draft. */
  claims: string;
}

export type DriveResult = 'proved' | 'product-failure' | 'stuck' | 'unhealthy' | 'unclean' | 'blocked';

export interface Outcome {
  result: DriveResult;
  detail: string;
  lines: string[];
  /** Files in the drive's folder. The first is its transcript. */
  evidence: string[];
}

export interface Drive extends Outcome {
  scenario: string;
  /** In the working directory, or in a clean room that holds the base or the work. */
  on: 'work' | 'base' | 'room';
  conditions: Conditions;
  /** In the run's output folder. */
  folder: string;
  isSandboxed: false;
  /** The first files that it wrote in the project. */
  wrote?: string[];
}

export type BehaviorNeed = { need: 'behavior' } & (
  | { job: 'survey' }
  | { job: 'drive'; id: string; on: Drive['on'] }
  | { job: 'install'; ids: string[]; retired: string[] }
);

interface Snapshot {
  tree: string;
  input: string;
}

export type BehaviorEvent = { round: number } & (
  | { type: 'behavior_surveyed'; survey: Survey }
  | { type: 'behavior_driven'; drive: Drive; after: Snapshot }
  | {
      type: 'behavior_installed';
      ids: string[];
      retired: string[];
      /** The digest of each file that was written, and '' for one that was removed. */
      files: Record<string, string>;
      after: Snapshot;
    }
);

/** How the creating or updating of a scenario's files has ended. */
export type Upkeep = NonNullable<Reading['draft']> | 'blocked' | 'product-failure';

export interface BehaviorState {
  survey?: Survey & { look: number };
  drives: (Drive & { look: number })[];
  installed: Map<string, string>;
  upkeep: Map<string, Upkeep>;
  /** The scenarios whose drafts were installed last, and when. */
  lastInstall?: { ids: string[]; pass: number };
  retired: string[];
  seenClaims: Set<string>;
}

export function blankBehavior(): BehaviorState {
  return { drives: [], installed: new Map(), upkeep: new Map(), retired: [], seenClaims: new Set(['']) };
}

/** Everything that the gate would run shares one id, so that one line answers it. */
export function runAsk(binding: string): Ask {
  return { id: 'verifier', binding };
}
