// A run is prepared in a folder that nothing points to, and only then published. A start that is cut off leaves no run.

import { realpathSync, rmSync } from 'node:fs';
import { sep } from 'node:path';
import type { Repository } from '../git/repository.ts';
import { listRuns, makeLatest, newRunDir, projectDir } from '../ledger/catalog.ts';
import { makePrivateDir } from '../ledger/files.ts';
import { withLock } from '../ledger/lock.ts';
import { stateDir } from '../ledger/places.ts';
import { InputError, UsageError } from '../run/errors.ts';
import { blankState } from '../run/state.ts';
import type { Caller } from './caller.ts';
import { liveRunIn, refuseSecondRun } from './find-run.ts';
import { handOver } from './hand-over.ts';
import { refreshNotes } from './notes.ts';
import { prepareRun, type Request } from './prepare-run.ts';
import { byGate, byUser, type Run, record } from './run.ts';
import { openWorktree } from './worktree/open.ts';

export interface Started {
  run: Run;
  /** A stopped run that had to end to make room. */
  replaced?: string;
  warnings: string[];
}

export async function startRun(caller: Caller, repository: Repository, request: Request): Promise<Started> {
  const { via } = caller;
  const { flags, spec } = request;
  const project = makePrivateDir(projectDir(repository.commonDir));
  if (`${realpathSync(stateDir())}${sep}`.startsWith(`${repository.workdir}${sep}`)) {
    throw new InputError(
      `donegate's state folder, ${stateDir()}, lies inside this repository. Set DONEGATE_HOME to a folder outside it.`,
    );
  }
  if (flags.level === 'report' && (spec || request.isScenario))
    throw new UsageError('--level report changes nothing, so it goes only with loop.');
  const hasWorktree = flags.hasWorktree || flags.level === 'deliver';
  refuseSecondRun(caller, hasWorktree ? undefined : repository.workdir);
  if (!hasWorktree) runInTheWay(caller, project, repository.workdir);

  const papers = spec ? [...spec.documents, spec.planFile] : [];
  const opened = hasWorktree ? await openWorktree(repository, freeName(project, request.name), papers) : undefined;
  const { name, workdir } = opened ?? { name: request.name, workdir: repository.workdir };
  const dir = makePrivateDir(newRunDir(project));
  try {
    const { start, checks } = await prepareRun(
      { name, workdir, dir, state: blankState() },
      caller,
      repository,
      request,
    );
    return await withLock(project, async () => {
      const stopped = runInTheWay(caller, project, workdir);
      if (stopped) await record(stopped, [byUser(via, { type: 'ended', outcome: 'abandoned' })]);
      const ref = { name: freeName(project, name), workdir, dir };
      const run = await record(ref, (state) => [
        byUser(via, { type: 'started', ...start, worktree: opened?.worktree }),
        ...checks.map((check) => byGate(via, { type: 'checked', round: 0, run: check })),
        ...handOver(caller, state),
      ]);
      makeLatest(ref);
      refreshNotes(run);
      return { run, replaced: stopped?.name, warnings: opened?.warnings ?? [] };
    });
  } catch (error) {
    rmSync(dir, { recursive: true, force: true });
    opened?.discard();
    throw error;
  }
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
