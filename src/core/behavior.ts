// The part of a run that follows scenarios: its records, its state and its fold.
import type { FileChange } from './evidence.ts';
import type { Ask } from './reasons.ts';
import type { RunState } from './state.ts';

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
  on: 'work' | 'base';
  conditions: Conditions;
  /** In the run's output folder. */
  folder: string;
  isSandboxed: false;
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
  | { type: 'behavior_driven'; drive: Drive; after: Snapshot & { code: string } }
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

export function applyBehaviorRecord(state: RunState, record: BehaviorEvent): void {
  const { behavior } = state;
  const { round: look } = record;
  const draftOf = (id: string): Reading['draft'] => behavior.survey?.readings.find((each) => each.id === id)?.draft;
  if (record.type === 'behavior_surveyed') {
    const { claims, readings } = record.survey;
    behavior.survey = { ...record.survey, look };
    // The agent's folder is in no snapshot, but a new choice or draft is progress.
    if (!behavior.seenClaims.has(claims)) state.passesWithoutProgress = 0;
    behavior.seenClaims.add(claims);
    for (const { id, draft } of readings) if (draft) behavior.upkeep.set(id, 'blocked');
    return;
  }
  if (record.type === 'behavior_driven') {
    const { scenario, on, result } = record.drive;
    behavior.drives.push({ ...record.drive, look });
    followCode(behavior, record.drive.conditions.code, record.after.code);
    if (on === 'work' && result === 'product-failure' && draftOf(scenario)) behavior.upkeep.set(scenario, result);
  } else {
    for (const id of record.ids) behavior.upkeep.set(id, draftOf(id) ?? 'updated');
    for (const [path, content] of Object.entries(record.files)) behavior.installed.set(path, content);
    if (record.ids.length > 0) behavior.lastInstall = { ids: record.ids, pass: state.pass };
    behavior.retired.push(...record.retired);
    behavior.survey = undefined;
  }
  if (look !== state.look || record.after.tree === state.tree) return;
  Object.assign(state, { tree: record.after.tree, input: record.after.input, audit: undefined });
  state.seenTrees.add(state.tree);
  // What an app writes as it runs is only audited. Installed files are new work, so every rule is walked again.
  if (record.type === 'behavior_installed') state.look += 1;
}

/** Files that an app writes as it runs make no proof stale. */
function followCode(behavior: BehaviorState, before: string, code: string): void {
  const follow = <Holder extends { conditions: Conditions }>(holder: Holder): Holder =>
    holder.conditions.code === before ? { ...holder, conditions: { ...holder.conditions, code } } : holder;
  behavior.drives = behavior.drives.map(follow);
  if (!behavior.survey) return;
  behavior.survey.readings = behavior.survey.readings.map((each) => ({
    ...each,
    ready: each.ready && follow(each.ready),
  }));
}

export function isSame(a: Conditions, b: Conditions, keys = Object.keys(a) as (keyof Conditions)[]): boolean {
  return keys.every((key) => a[key] === b[key]);
}

/** The drive that counts now: this look's, or an earlier one that gave the wanted result under the same conditions. */
export function freshDrive(state: RunState, { id, ready }: Reading, on: Drive['on']): Drive | undefined {
  const { drives, survey } = state.behavior;
  const last = drives.findLast((drive) => drive.scenario === id && drive.on === on);
  if (!last || !ready || !isSame(last.conditions, ready.conditions, ['scenario'])) return undefined;
  if (last.look === survey?.look) return last;
  if (!survey?.intact.includes(last.folder)) return undefined;
  const isReusable =
    on === 'work'
      ? last.result === 'proved' && isSame(last.conditions, ready.conditions)
      : last.result === 'product-failure' && isSame(last.conditions, ready.conditions, ['runtime']);
  return isReusable ? last : undefined;
}

/** For a reviewer: what each proved scenario shows. */
export function describeProofs(state: RunState): string[] {
  return (state.behavior.survey?.readings ?? [])
    .filter((reading) => freshDrive(state, reading, 'work')?.result === 'proved')
    .map(({ id, ready }) => `${id}, under ${VERIFIER_DIR}: ${ready?.behavior} Proved by: ${ready?.proves}`);
}
