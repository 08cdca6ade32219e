import { cpSync, existsSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { CheckRun } from '../core/evidence.ts';
import { levelOf } from '../core/levels.ts';
import {
  atLeast,
  DEFAULT_LIMITS,
  DEFAULT_SETTINGS,
  DEFAULT_SWEEP_PASSES,
  RULES_VERSION,
  type Settings,
  type Start,
} from '../core/records.ts';
import type { SealedSpec } from '../core/spec.ts';
import { findTestCommand } from '../evidence/checks/find-command.ts';
import { takeInventory } from '../evidence/room/inventory.ts';
import { attempt, InputError } from '../system/errors.ts';
import { readPosition } from '../system/git/position.ts';
import type { Repository } from '../system/git/repository.ts';
import { takeFirstSnapshot } from '../system/git/snapshot.ts';
import { createStore } from '../system/git/store.ts';
import { withLock } from '../system/ledger/lock.ts';
import { snapshotterOf } from '../system/ledger/run.ts';
import { isWithin } from '../system/text/paths.ts';
import { IGNORED } from '../toolchains/lookup.ts';
import type { Caller } from './caller.ts';
import { type Fixed, fixEnvironment } from './environment.ts';
import { isWatched } from './gather/audit.ts';
import { holdoutDir } from './gather/clean-room.ts';
import { checkInPlace } from './gather/execute.ts';
import type { Run } from './run.ts';
import { type ProjectSettings, readCheckoutSettings } from './settings.ts';
import type { Flags } from './typed/flags.ts';
import { readPath } from './typed/values.ts';
import { readUserSettings, type UserSettings } from './user-settings.ts';
import { inputOf, inventoryDir } from './workspace.ts';

export interface Request {
  goal: string;
  name: string;
  commands: string[];
  flags: Flags;
  spec?: SealedSpec;
  isScenario?: boolean;
}

/** Takes the base, reads the settings and runs the checks once. */
export async function prepareRun(
  draft: Run,
  caller: Caller,
  checkout: Repository,
  { goal, commands, flags, spec, isScenario }: Request,
): Promise<{ start: Start; checks: CheckRun[]; environment: Fixed }> {
  const snapshotter = snapshotterOf(draft);
  const holdout = flags.holdout === undefined ? undefined : findHoldout(caller.cwd, flags.holdout, draft.workdir);
  if (holdout) cpSync(holdout, holdoutDir(draft), { recursive: true, dereference: true });
  await withLock(snapshotter.store.gitDir, () => createStore(snapshotter.store.gitDir));
  let base = takeFirstSnapshot(snapshotter, IGNORED);
  const { prefix } = checkout;
  const environment = await fixEnvironment(draft, caller, checkout.workdir, prefix);
  const project = readCheckoutSettings(checkout, snapshotter.store, base);
  const settings = settingsOf(project, readUserSettings(caller), flags, holdout);

  const hasOtherChecks = (spec || isScenario) && commands.length === 0;
  const suite = hasOtherChecks ? attempt(() => findTestCommand(join(draft.workdir, prefix)))?.command : undefined;

  // What the checks write at their first run is part of the base: it is not the agent's doing.
  const checks: CheckRun[] = [];
  const run = { ...draft, state: { ...draft.state, checkDir: prefix, settings, spec, suite, owner: caller.owner } };
  for (const command of suite ? [suite] : commands) {
    const atBase = { ...run, state: { ...run.state, base, input: inputOf(run, base) } };
    const check = await (flags.listing
      ? (await import('./list/shared-base.ts')).checkSharedBase(atBase, flags.listing, command)
      : checkInPlace(atBase, 'base', command));
    checks.push(check);
    base = check.tree ?? base;
  }
  noteInventory(draft, settings);
  const position = readPosition(draft.workdir);
  const limits = {
    ...DEFAULT_LIMITS,
    ...(settings.sweep !== 'none' && { passes: DEFAULT_SWEEP_PASSES }),
    ...flags.limits,
  };
  return {
    start: {
      rules: RULES_VERSION,
      goal,
      checkDir: prefix,
      commands,
      conditions: flags.conditions,
      suite,
      limits,
      settings,
      base,
      spec,
      isScenario,
      startHead: position.head,
      position,
    },
    checks,
    environment,
  };
}

export function noteInventory(run: Run, settings: Settings): void {
  takeInventory({
    snapshotter: snapshotterOf(run),
    dir: inventoryDir(run),
    isWatched: (path) => isWatched(path, settings),
  });
}

function settingsOf(project: ProjectSettings, user: UserSettings, flags: Flags, holdout?: string): Settings {
  const { level = DEFAULT_SETTINGS.level, sweep = DEFAULT_SETTINGS.sweep, mayEditTests = false } = flags;
  // A run that changes nothing has nothing to review.
  const minAssurance = levelOf(flags).mayEdit ? project.minAssurance : undefined;
  const assurance = levelOf(flags).mayEdit
    ? atLeast(flags.assurance ?? DEFAULT_SETTINGS.assurance, minAssurance)
    : 'light';
  return {
    assurance,
    minAssurance,
    level,
    sweep,
    mayEditTests,
    holdout,
    ...settingsFromFiles(project, user, flags.isStrictShell),
  };
}

/** The part of the settings that `resume` reads again. */
export function settingsFromFiles(
  {
    checkTimeoutMs,
    parallelChecks,
    toolBudget,
    drySweeps,
    oracle,
    deny,
    reports,
    strictShell,
    allowCommands,
  }: ProjectSettings,
  { approvedChecks, roles, notify }: UserSettings,
  isStrictTyped = false,
): Omit<Settings, 'assurance' | 'level' | 'sweep' | 'mayEditTests'> {
  return {
    notify,
    roles,
    approvedChecks,
    checkTimeoutMs,
    parallelChecks,
    toolBudget,
    drySweeps,
    oracle,
    deny,
    reports,
    allowCommands: strictShell || isStrictTyped ? allowCommands : undefined,
    isStrictByFile: (strictShell && !isStrictTyped) || undefined,
  };
}

function findHoldout(cwd: string, path: string, workdir: string): string {
  const folder = readPath(cwd, path);
  if (!existsSync(folder) || !statSync(folder).isDirectory())
    throw new InputError(`--holdout needs a folder, and ${folder} is none.`);
  const real = realpathSync(folder);
  if (isWithin(workdir, real)) {
    throw new InputError(
      `--holdout names ${real}, which holds the project. Give a folder with only the hidden tests in it.`,
    );
  }
  return real;
}
