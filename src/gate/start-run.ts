// A run is prepared in a folder that nothing points to, and only then published. A start that is cut off leaves no run.

import { realpathSync, rmSync } from 'node:fs';
import { levelOf } from '../core/levels.ts';
import { some } from '../core/phrases.ts';
import type { ReasonCode } from '../core/reasons.ts';
import { blankState } from '../core/state.ts';
import { checkoutAround, listWorktreeFolders } from '../features/worktree/folders.ts';
import { type Opened, openWorktree } from '../features/worktree/open.ts';
import { InputError, UsageError } from '../system/errors.ts';
import type { Repository } from '../system/git/repository.ts';
import { listRuns, makeLatest, newRunDir, projectDir } from '../system/ledger/catalog.ts';
import { makePrivateDir } from '../system/ledger/files.ts';
import { withLock } from '../system/ledger/lock.ts';
import { stateDir } from '../system/ledger/places.ts';
import { isWithin } from '../system/text/paths.ts';
import type { Caller } from './caller.ts';
import { liveRunIn, refuseSecondRun } from './find-run.ts';
import { refreshNotes } from './notes.ts';
import { prepareRun, type Request } from './prepare-run.ts';
import { byGate, byUser, handOver, type Run, record } from './run.ts';

const GIVES_WAY: ReasonCode[] = ['stopped', 'check_cannot_start', 'check_too_slow'];

export interface Started {
  run: Run;
  /** A stopped run that had to end to make room. */
  replaced?: string;
  warnings: string[];
  sources: string[];
}

export async function startRun(caller: Caller, here: Repository, request: Request): Promise<Started> {
  const { via } = caller;
  const { flags, spec } = request;
  const project = makePrivateDir(projectDir(here.commonDir));
  if (isWithin(realpathSync(stateDir()), checkoutAround(here.workdir))) {
    throw new InputError(
      `donegate's state folder, ${stateDir()}, lies inside this repository. Set DONEGATE_HOME to a folder outside it.`,
    );
  }
  if (!levelOf(flags).mayEdit && (spec || request.isScenario))
    throw new UsageError('--level report changes nothing, so it goes only with loop.');
  const hasWorktree = flags.hasWorktree || levelOf(flags).isDelivered;
  refuseSecondRun(caller, hasWorktree ? undefined : here.workdir);
  if (!hasWorktree) runInTheWay(caller, project, here.workdir);

  // Under the lock, so that the store is not being swept as the base goes into it.
  const dir = await withLock(project, () => makePrivateDir(newRunDir(project)));
  let opened: Opened | undefined;
  try {
    const carry = spec ? [...spec.documents, spec.planFile] : [];
    if (hasWorktree)
      opened = await openWorktree(here, {
        names: freeNames(project, request.name),
        dir,
        carry,
        start: flags.listing?.start,
        isDelivered: levelOf(flags).isDelivered,
      });
    const { name, workdir } = opened?.ref ?? { name: request.name, workdir: here.workdir };
    const worktree = opened?.worktree;
    const draft = { name, workdir, dir, state: { ...blankState(), worktree } };
    const { start, checks, environment } = await prepareRun(draft, caller, here, request);
    return await withLock(project, async () => {
      const stopped = runInTheWay(caller, project, workdir);
      if (stopped) await record(stopped, [byUser(via, { type: 'ended', outcome: 'abandoned' })]);
      const ref = { name: freeNames(project, name).next().value, workdir, dir };
      const run = await record(ref, (state) => [
        byUser(via, { type: 'started', ...start, worktree, listing: flags.listing }),
        ...checks.map((check) => byGate(via, { type: 'checked', round: 0, run: check })),
        ...handOver(caller, state),
      ]);
      makeLatest(ref);
      refreshNotes(run);
      const warnings = [...environment.problems, ...(opened?.warnings ?? warnOfWorktrees(workdir))];
      return { run, replaced: stopped?.name, warnings, sources: environment.sources };
    });
  } catch (error) {
    opened?.discard();
    rmSync(dir, { recursive: true, force: true });
    throw error;
  }
}

function warnOfWorktrees(workdir: string): string[] {
  if (checkoutAround(workdir) !== workdir)
    return [`this run works in ${workdir}, the worktree of an earlier run, and not in your checkout`];
  const folders = listWorktreeFolders(workdir);
  return folders.length === 0
    ? []
    : [
        `a test runner that you or the agent start here may also find the tests in ${some(folders)}; donegate harvest or delete removes a worktree`,
      ];
}

/** Refuses a second live run. One that the user has stopped, or that never began, gives way, and is returned. */
function runInTheWay({ prefix }: Caller, project: string, workdir: string): Run | undefined {
  const run = liveRunIn(project, workdir);
  if (!run || run.state.reasons.some(({ code }) => GIVES_WAY.includes(code))) return run;
  throw new InputError(
    `The run ${run.name} is already ${run.state.phase} in ${workdir}, and a folder holds one run at a time.\n` +
      `Take it over with ${prefix}resume, or end it with ${prefix}stop --abandon`,
  );
}

function* freeNames(project: string, wanted: string): Generator<string, never> {
  const taken = new Set(listRuns(project).map(({ name }) => name.toLowerCase()));
  for (let n = 1; ; n++) {
    const name = n === 1 ? wanted : `${wanted}-${n}`;
    if (!taken.has(name.toLowerCase())) yield name;
  }
}
