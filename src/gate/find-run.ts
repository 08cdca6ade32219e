import { existsSync } from 'node:fs';
import { some } from '../core/phrases.ts';
import { isLive } from '../core/state.ts';
import { InputError } from '../system/errors.ts';
import { findRepository } from '../system/git/repository.ts';
import { listRuns, projectDir, projectOf } from '../system/ledger/catalog.ts';
import { UnknownVersionError } from '../system/ledger/ledger.ts';
import { linkedDir } from '../system/ledger/marker.ts';
import type { RunRef } from '../system/ledger/places.ts';
import { isAlive } from '../system/process/liveness.ts';
import type { Caller } from './caller.ts';
import { loadRun, type Run } from './run.ts';

/** The named run, else the one that this conversation owns, else the latest here. */
export function findRun(caller: Pick<Caller, 'cwd' | 'owner' | 'prefix' | 'runName'>, name = caller.runName): Run {
  const { cwd, owner, prefix } = caller;
  const owned = heldRun(owner);
  const ref = owned && (name ?? owned.name) === owned.name ? owned : lookUp(cwd, name);
  if (ref) return loadRun(ref);
  const names = runsAround(cwd).map((run) => run.name);
  if (names.length > 0)
    throw new InputError(`No run is named "${name}". The latest are: ${some(names, names.length, 5)}.`);
  throw new InputError(`This repository has no run yet. Start one with: ${prefix}loop GOAL --until "CHECK"`);
}

/** Found without reading the marker, so that a broken one locks no one out. */
export function heldRun(owner: Caller['owner']): RunRef | undefined {
  const dir = owner && linkedDir(owner.session);
  return dir ? listRuns(projectOf({ dir })).find((run) => run.dir === dir) : undefined;
}

export function findLiveRun(caller: Caller, name?: string): Run {
  const run = findRun(caller, name);
  if (isLive(run.state)) return run;
  throw new InputError(
    `The run ${run.name} is already ${run.state.phase}. Start another with: ${caller.prefix}loop GOAL`,
  );
}

export function lookUp(cwd: string, name?: string): RunRef | undefined {
  return runsAround(cwd).find((run) => name === undefined || run.name.toLowerCase() === name.toLowerCase());
}

/** The run that holds a working directory. One that this build cannot read holds nothing, or no one could free it. */
export function liveRunIn(project: string, workdir: string): Run | undefined {
  const latest = listRuns(project).findLast((run) => run.workdir === workdir);
  try {
    const run = latest && loadRun(latest);
    return run && isLive(run.state) ? run : undefined;
  } catch (error) {
    if (error instanceof UnknownVersionError) return undefined;
    throw error;
  }
}

/** A conversation's hooks serve one run. */
export function refuseSecondRun({ owner, prefix }: Caller, workdir?: string): void {
  const owned = heldRun(owner);
  if (!owned || owned.workdir === workdir) return;
  throw new InputError(
    `This conversation holds the run ${owned.name} in ${owned.workdir}. ` +
      `Use a new conversation, or end that run with: ${prefix}stop --abandon`,
  );
}

/** The repository's runs, newest first, and this working directory's before those of other worktrees. */
export function runsAround(cwd: string): RunRef[] {
  const { workdir, commonDir } = findRepository(cwd);
  const isHere = (run: RunRef): boolean => run.workdir === workdir || run.workdir.startsWith(`${workdir}/.donegate/`);
  return listRuns(projectDir(commonDir))
    .reverse()
    .sort((a, b) => Number(isHere(b)) - Number(isHere(a)));
}

/** Sets apart the runs that a newer build wrote. */
export function loadRuns(refs: RunRef[]): { runs: Run[]; unreadable: string[] } {
  const runs: Run[] = [];
  const unreadable: string[] = [];
  for (const ref of refs) {
    try {
      runs.push(loadRun(ref));
    } catch (error) {
      if (!(error instanceof UnknownVersionError)) throw error;
      unreadable.push(ref.name);
    }
  }
  return { runs, unreadable };
}

/** A host that is killed, or whose copy of the plugin is removed, fires no hook. So its run still counts as running. */
export function hasHostGone({ state }: Run): boolean {
  if (state.phase !== 'running' || !state.owner) return false;
  const { process: host, plugin } = state.owner;
  return (plugin !== undefined && !existsSync(plugin)) || (host !== undefined && !isAlive(host));
}
