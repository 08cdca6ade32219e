// Reads a list, and takes it up.
import { existsSync, realpathSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { type Shard, shardOf } from '../../features/list/order.ts';
import { readList } from '../../features/list/read-list.ts';
import { checkoutAround } from '../../features/worktree/folders.ts';
import { discardDraft, headOf } from '../../features/worktree/open.ts';
import { InputError } from '../../system/errors.ts';
import type { Repository } from '../../system/git/repository.ts';
import { listDrafts, projectDir } from '../../system/ledger/catalog.ts';
import { digest } from '../../system/ledger/digest.ts';
import { makePrivateDir } from '../../system/ledger/files.ts';
import { withLock } from '../../system/ledger/lock.ts';
import { isAlive } from '../../system/process/liveness.ts';
import { findSecrets, maskerFor } from '../../system/secrets/known.ts';
import type { GivenFlag } from '../typed/options.ts';
import { readPath } from '../typed/values.ts';
import { planTasks } from './plan.ts';
import { LIST_VERSION, type List, listFile, listsDir, loadList, saveList, sharedDir } from './store.ts';

export interface Wanted {
  path: string;
  shared: GivenFlag[];
  shard?: Shard;
  command: string;
}

/** Reads the list as it is now, and writes nothing. */
export function draftList(here: Repository, { path, shared, shard, command }: Wanted): { list: List; notes: string[] } {
  const cwd = join(here.workdir, here.prefix);
  if (checkoutAround(here.workdir) !== here.workdir)
    throw new InputError(`This is a run's worktree. Start a list from your checkout, ${checkoutAround(here.workdir)}.`);
  const file = readPath(cwd, path);
  const { entries, notes } = readList(file, cwd);
  const tasks = planTasks(entries, { cwd, shared, mask: maskerFor(findSecrets(here.workdir)) });
  const list: List = {
    version: LIST_VERSION,
    id: idOfList(cwd, path),
    shard: shard && `${shard.index}/${shard.count}`,
    title: relative(cwd, file) || '.',
    command,
    startedAt: Date.now(),
    start: headOf(here.workdir),
    tasks: shard ? shardOf(tasks, shard) : tasks,
    turns: {},
    problems: {},
  };
  return { list, notes };
}

export function idOfList(cwd: string, path: string): string {
  const file = readPath(cwd, path);
  return digest(existsSync(file) ? realpathSync(file) : file).slice(0, 16);
}

/** Makes this process the list's one supervisor, and clears up after one that was killed. */
export function takeList({ commonDir }: Repository, list: List): Promise<void> {
  const project = projectDir(commonDir);
  makePrivateDir(listsDir(project));
  const file = listFile(project, list);
  return withLock(file, () => {
    const earlier = loadList(file);
    if (earlier?.supervisor && isAlive(earlier.supervisor))
      throw new InputError(
        `Process ${earlier.supervisor.pid} is at work on ${list.title}. Follow it with: donegate watch`,
      );
    const cutOff = Object.keys(earlier?.turns ?? {}).filter((name) => earlier?.turns[name] === 'now');
    for (const dir of listDrafts(project)) discardDraft(dir, commonDir, cutOff);
    if (earlier) rmSync(sharedDir(project, earlier.id, earlier.startedAt), { recursive: true, force: true });
    list.together = earlier?.together;
    list.supervisor = { pid: process.pid, startedAt: new Date(performance.timeOrigin).toISOString() };
    saveList(project, list);
  });
}
