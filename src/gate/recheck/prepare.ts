// Works out the job: the two trees, the base's settings and test command, and HEAD's spec and plan.

import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { commandsOf, isSuiteRequired } from '../../core/criteria.ts';
import { DEFAULT_LIMITS, DEFAULT_SETTINGS, RULES_VERSION } from '../../core/records.ts';
import { specIsUnchanged } from '../../core/rules/integrity.ts';
import { planChanges, type SealedSpec } from '../../core/spec.ts';
import { blankState } from '../../core/state.ts';
import { findTestCommand, findTestCommands } from '../../evidence/checks/find-command.ts';
import { takeInventory } from '../../evidence/room/inventory.ts';
import { RoomError } from '../../evidence/room/types.ts';
import { readSpec } from '../../features/spec/read-spec.ts';
import { attempt, InputError } from '../../system/errors.ts';
import { objectFormatOf } from '../../system/git/repository.ts';
import { takeFirstSnapshot } from '../../system/git/snapshot.ts';
import { createStore } from '../../system/git/store.ts';
import { snapshotterOf } from '../../system/ledger/run.ts';
import { isWithin } from '../../system/text/paths.ts';
import { IGNORED } from '../../toolchains/lookup.ts';
import { isWatched } from '../gather/audit.ts';
import { withRoomOf } from '../gather/clean-room.ts';
import { preflightPlan } from '../gather/preflight.ts';
import { readProjectSettings } from '../settings.ts';
import { readPlan, sealSpec } from '../spec-files.ts';
import { inventoryDir } from '../workspace.ts';
import { borrowTree, findCommits, hasUncommittedChanges } from './commits.ts';
import { type Job, type Place, runOf } from './job.ts';

/** Paths are relative to the top of the repository. */
export interface Request {
  ref: string;
  checkDir: string;
  commands: string[];
  spec?: string;
  accept: string[];
  allow: string[] | 'all';
  /** Ignored paths of the checkout that the checks may see. */
  carry: string[];
}

interface SpecAndPlan {
  spec: SealedSpec;
  planned: Job['planned'];
}

export async function prepareJob(place: Place, request: Request): Promise<{ job: Job; notes: string[] }> {
  const { ref, checkDir, commands, spec: specPath, allow, carry } = request;
  const commits = findCommits(place.workdir, ref);
  const snapshotter = snapshotterOf(place);
  const store = createStore(snapshotter.store.gitDir, objectFormatOf(place.workdir));
  const base = borrowTree(store, place.workdir, commits.base).tree;
  const { tree, absent } = borrowTree(store, place.workdir, commits.head);
  const { checkTimeoutMs, oracle, deny, reports } = readProjectSettings(store, base, place.workdir);
  const approvedChecks = Number.MAX_SAFE_INTEGER;
  const settings = { ...DEFAULT_SETTINGS, checkTimeoutMs, oracle, deny, reports, approvedChecks };
  // The snapshot itself is not judged. It tells the checkout's installed dependencies from the rest.
  takeFirstSnapshot(snapshotter, IGNORED);
  takeInventory({
    snapshotter,
    dir: inventoryDir(place),
    isWatched: (path) => isWatched(path, settings),
    isCarried: (path) => carry.some((wanted) => isWithin(path, wanted)),
  });

  const atHead =
    specPath === undefined ? undefined : await lookAt(place, tree, (root) => readSpecAndPlan(root, specPath));
  const job: Job = {
    commits,
    tree,
    start: {
      rules: RULES_VERSION,
      goal: '',
      checkDir,
      commands,
      limits: DEFAULT_LIMITS,
      settings,
      base,
      spec: atHead?.spec,
    },
    planned: atHead?.planned ?? { problems: [] },
    allowed: [],
    accepted: request.accept.toSorted(),
    specChanges: atHead ? await lookAt(place, base, (root) => compareWithBase(root, atHead)) : [],
  };
  const planned = commandsOf(runOf(place, job).state);
  if (job.planned.plan) {
    const { plain } = await preflightPlan(runOf(place, job));
    job.allowed = planned.filter((command) => allow === 'all' || [...allow, ...plain].includes(command));
  }
  if (commands.length === 0 && (!atHead || job.planned.plan)) {
    const atBase = <T>(find: (dir: string) => T) => lookAt(place, base, (root) => find(join(root, checkDir)));
    // A plan of manual criteria alone must not pass with nothing run.
    if (planned.length === 0) job.start.commands = await atBase(requireTestCommands);
    else {
      const suite = await atBase((dir) => attempt(() => findTestCommand(dir))?.command);
      if (suite && !isSuiteRequired(runOf(place, job).state, suite)) job.start.suite = suite;
    }
  }

  const notes = [
    ...(hasUncommittedChanges(place.workdir) ? ['uncommitted changes were not judged, only the commit HEAD'] : []),
    ...(commits.base === commits.head ? [`${ref} already holds HEAD, so there is no change to judge`] : []),
    ...absent.map((path) => `the submodule ${path} is not checked out, so its files were not seen`),
  ];
  return { job, notes };
}

async function lookAt<T>(place: Place, tree: string, read: (root: string) => T): Promise<T> {
  try {
    return await withRoomOf(place, tree, async ({ root }) => {
      try {
        return read(root);
      } catch (error) {
        throw error instanceof InputError ? new InputError(error.message.replaceAll(`${root}/`, '')) : error;
      }
    });
  } catch (error) {
    throw error instanceof RoomError ? new InputError(error.message) : error;
  }
}

function requireTestCommands(dir: string): string[] {
  const found = findTestCommands(dir);
  if (found.length === 0)
    throw new InputError('There is nothing to run: the base has no test command. Name one with --until.');
  return found.map(({ command }) => command);
}

function readSpecAndPlan(root: string, path: string): SpecAndPlan {
  const place = join(root, path);
  if (!existsSync(place) || !isWithin(realpathSync(place), root))
    throw new InputError(`HEAD has no spec at ${path}. Name a committed spec's file or its folder.`);
  const spec = sealSpec(readSpec(place), root);
  const { plan, problems } = readPlan(join(root, spec.planFile));
  // Nothing is run in the checkout, and a missing tool shows in the check that needs it.
  return { spec, planned: { plan: plan && { ...plan, tools: [] }, problems } };
}

function compareWithBase(baseRoot: string, { spec, planned }: SpecAndPlan): Job['specChanges'] {
  const { file, planFile } = spec;
  let before: SpecAndPlan;
  try {
    before = readSpecAndPlan(baseRoot, file);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [{ file, detail: `${file} is new, or could not be read at the base` }];
  }
  const answer = specIsUnchanged({ ...blankState(), spec: before.spec, specOnDisk: spec });
  const detail = `${file}, or a document that it links to, differs from the base's`;
  const changes = before.planned.plan && planned.plan ? planChanges(before.planned.plan, planned.plan) : [];
  return [
    ...(Array.isArray(answer) ? answer : []).map(({ lines }) => ({ file, detail, lines })),
    ...(changes.length > 0 ? [{ file: planFile, detail: `${planFile} differs from the base's`, lines: changes }] : []),
  ];
}
