// A run is prepared in a folder that nothing points to, and only then published. A start that is cut off leaves no run.
import { cpSync, existsSync, realpathSync, rmSync, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import type { Repository } from '../git/repository.ts';
import { takeFirstSnapshot } from '../git/snapshot.ts';
import { createStore } from '../git/store.ts';
import { listRuns, makeLatest, newRunDir, projectDir } from '../ledger/catalog.ts';
import { makePrivateDir } from '../ledger/files.ts';
import { withLock } from '../ledger/lock.ts';
import { homeDir, stateDir } from '../ledger/places.ts';
import { takeInventory } from '../room/inventory.ts';
import { InputError } from '../run/errors.ts';
import type { CheckRun } from '../run/evidence.ts';
import { fold } from '../run/fold.ts';
import { DEFAULT_LIMITS, RULES_VERSION, type Settings, type Start } from '../run/records.ts';
import type { Caller } from './caller.ts';
import { liveRunIn, refuseSecondRun } from './find-run.ts';
import { isWatched } from './gather/audit.ts';
import { holdoutDir } from './gather/clean-room.ts';
import { checkInPlace } from './gather/in-place.ts';
import { handOver } from './hand-over.ts';
import { refreshNotes } from './notes.ts';
import { byGate, byUser, type Run, record } from './run.ts';
import { type ProjectSettings, readProjectSettings } from './settings.ts';
import type { Flags } from './typed/flags.ts';
import { cameraOf, inputOf, inventoryDir } from './workspace.ts';

export interface Request {
  goal: string;
  name: string;
  commands: string[];
  flags: Flags;
}

export interface Started {
  run: Run;
  /** A stopped run that had to end to make room. */
  replaced?: string;
}

export async function startRun(caller: Caller, repository: Repository, request: Request): Promise<Started> {
  const { via } = caller;
  const { workdir } = repository;
  const project = makePrivateDir(projectDir(repository.commonDir));
  if (`${realpathSync(stateDir())}${sep}`.startsWith(`${workdir}${sep}`)) {
    throw new InputError(
      `donegate's state folder, ${stateDir()}, lies inside this repository. Set DONEGATE_HOME to a folder outside it.`,
    );
  }
  refuseSecondRun(caller, workdir);
  runInTheWay(caller, project, workdir);

  const dir = makePrivateDir(newRunDir(project));
  try {
    const { start, checks } = await prepare(
      { name: request.name, workdir, dir, state: fold([]) },
      caller,
      repository,
      request,
    );
    return await withLock(project, async () => {
      const stopped = runInTheWay(caller, project, workdir);
      if (stopped) await record(stopped, [byUser(via, { type: 'ended', outcome: 'abandoned' })]);
      const ref = { name: freeName(project, request.name), workdir, dir };
      const run = await record(ref, (state) => [
        byUser(via, { type: 'started', ...start }),
        ...checks.map((check) => byGate(via, { type: 'checked', round: 0, run: check })),
        ...handOver(caller, state),
      ]);
      makeLatest(ref);
      refreshNotes(run);
      return { run, replaced: stopped?.name };
    });
  } catch (error) {
    rmSync(dir, { recursive: true, force: true });
    throw error;
  }
}

async function prepare(
  draft: Run,
  { cwd }: Caller,
  { prefix }: Repository,
  { goal, commands, flags }: Request,
): Promise<{ start: Start; checks: CheckRun[] }> {
  const camera = cameraOf(draft);
  const holdout = flags.holdout === undefined ? undefined : findHoldout(cwd, flags.holdout, draft.workdir);
  if (holdout) cpSync(holdout, holdoutDir(draft), { recursive: true, dereference: true });
  await withLock(camera.store.gitDir, () => createStore(camera.store.gitDir));
  let base = takeFirstSnapshot(camera);
  const settings = settingsOf(readProjectSettings(camera.store, base), flags, holdout);

  // What the checks write at their first run is part of the base: it is not the agent's doing.
  const checks: CheckRun[] = [];
  for (const command of commands) {
    const run = { ...draft, state: { ...draft.state, checkDir: prefix, settings } };
    const check = await checkInPlace({ ...run, state: { ...run.state, input: inputOf(run, base) } }, 'base', command);
    checks.push(check);
    base = check.tree ?? base;
  }
  takeInventory({ camera, dir: inventoryDir(draft), isWatched: (path) => isWatched(path, settings) });
  const limits = { ...DEFAULT_LIMITS, ...flags.limits };
  return { start: { rules: RULES_VERSION, goal, checkDir: prefix, commands, limits, settings, base }, checks };
}

function settingsOf(project: ProjectSettings, flags: Flags, holdout?: string): Settings {
  const { checkTimeoutMs, toolBudget, oracle, deny, reports } = project;
  const allowCommands = project.strictShell || flags.isStrictShell ? project.allowCommands : undefined;
  return {
    assurance: 'light',
    checkTimeoutMs,
    toolBudget,
    oracle,
    deny,
    reports,
    mayEditTests: flags.mayEditTests ?? false,
    holdout,
    allowCommands,
  };
}

function findHoldout(cwd: string, path: string, workdir: string): string {
  const folder = resolve(cwd, path.replace(/^~(?=\/|$)/, homeDir()));
  if (!existsSync(folder) || !statSync(folder).isDirectory())
    throw new InputError(`--holdout needs a folder, and ${folder} is none.`);
  const real = realpathSync(folder);
  if (join(workdir, sep).startsWith(join(real, sep))) {
    throw new InputError(
      `--holdout names ${real}, which holds the project. Give a folder with only the hidden tests in it.`,
    );
  }
  return real;
}

/** Refuses a second live run. One that the user has stopped gives way, and is returned. */
function runInTheWay({ prefix }: Caller, project: string, workdir: string): Run | undefined {
  const run = liveRunIn(project, workdir);
  if (!run || run.state.reasons.some(({ code }) => code === 'stopped')) return run;
  throw new InputError(
    `The run ${run.name} is already ${run.state.phase} in ${workdir}, and a folder holds one run at a time.\n` +
      `Take it over with ${prefix}resume, or end it with ${prefix}stop --abandon`,
  );
}

function freeName(project: string, wanted: string): string {
  const taken = new Set(listRuns(project).map(({ name }) => name.toLowerCase()));
  let name = wanted;
  for (let n = 2; taken.has(name.toLowerCase()); n++) name = `${wanted}-${n}`;
  return name;
}
