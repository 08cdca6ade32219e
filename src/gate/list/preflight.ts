// Asks, before any work, all that would otherwise park a task in the middle of the night.
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { distinctCommands } from '../../core/criteria.ts';
import { levelOf } from '../../core/levels.ts';
import { some } from '../../core/phrases.ts';
import type { Plan } from '../../core/spec.ts';
import { findTestCommand } from '../../evidence/checks/find-command.ts';
import { refusalAt, type Task } from '../../features/list/task.ts';
import { isProjectsOwn } from '../../features/spec/own-command.ts';
import { isPlainProbe, probeTools } from '../../features/spec/probe-tools.ts';
import { readSpec } from '../../features/spec/read-spec.ts';
import { noteOpening } from '../../features/worktree/opening.ts';
import { tryDelivery } from '../../features/worktree/remote.ts';
import { readText } from '../../system/disk.ts';
import { InputError } from '../../system/errors.ts';
import type { Repository } from '../../system/git/repository.ts';
import { newRunDir, projectDir } from '../../system/ledger/catalog.ts';
import { makePrivateDir } from '../../system/ledger/files.ts';
import { hiddenDir } from '../../system/ledger/places.ts';
import { environmentOf, fixEnvironment } from '../environment.ts';
import { readCheckoutSettings } from '../settings.ts';
import { readPlan, sealSpec } from '../spec-files.ts';
import { readPath } from '../typed/values.ts';
import { programFinder } from './missing-programs.ts';
import { atPlace, flagsOfTask } from './plan.ts';
import type { List } from './store.ts';

/** The checks that a task starts with. A spec's plan brings more. */
export function checksOfTasks(cwd: string): (task: Task) => string[] {
  const found = findTestCommand(cwd)?.command;
  return (task) => flagsOfTask(task).until ?? (found ? [found] : []);
}

/** Refuses what the files alone show to be wrong. Returns what they show will need the user. */
export function foresee(here: Repository, { start }: List, tasks: Task[]): string[] {
  const cwd = join(here.workdir, here.prefix);
  readCheckoutSettings(here, { gitDir: here.commonDir }, start.commit);
  const checksOf = checksOfTasks(cwd);
  const unchecked = tasks
    .filter((task) => task.skill === 'loop' && levelOf(flagsOfTask(task)).mayEdit && checksOf(task).length === 0)
    .map(({ name }) => name);
  return [
    ...(unchecked.length > 0
      ? [`no check was found for ${some(unchecked)}, so you will have to confirm the work. Name one with --until`]
      : []),
    ...tasks.flatMap((task) => atPlace(task.place, () => foreseeTask(here, task))),
  ];
}

function foreseeTask(here: Repository, task: Task): string[] {
  const cwd = join(here.workdir, here.prefix);
  const flags = flagsOfTask(task);
  if (flags.holdout && !existsSync(readPath(cwd, flags.holdout)))
    throw new InputError(`--holdout needs a folder, and ${flags.holdout} is none.`);
  if (task.skill !== 'seal') return [];
  if (!levelOf(flags).mayEdit) throw new InputError('--level report changes nothing, so it cannot build a spec.');
  const plan = planOf(here, task);
  if (!plan) return [];
  const rows = Object.entries(plan.rows);
  const text = (path: string): string | undefined => readText(join(cwd, path)) || undefined;
  const foreign = [
    ...distinctCommands(Object.values(plan.rows)).filter((command) => !isProjectsOwn(command, text, [])),
    ...plan.tools.filter((tool) => !isPlainProbe(tool)),
  ];
  const manual = rows.flatMap(([id, { kind }]) => (kind === 'manual' ? id : []));
  return [
    ...(foreign.length > 0
      ? [
          `${task.name} will wait before any work, for your consent to run ${some(foreign)}. Put that in a script of the project`,
        ]
      : []),
    ...(manual.length > 0 ? [`${task.name} will wait at its end, for you to confirm ${some(manual)}`] : []),
  ];
}

function planOf({ workdir, prefix }: Repository, { text }: Task): Plan | undefined {
  const { planFile } = sealSpec(readSpec(readPath(join(workdir, prefix), text)), workdir);
  return readPlan(join(workdir, planFile)).plan;
}

/**
 * Tries the remote for the tasks that are `open`, and the programs of those that are `fresh`. Returns what the user
 * should know, though the work can begin.
 */
export async function tryMachine(here: Repository, { start }: List, open: Task[], fresh: Task[]): Promise<string[]> {
  const { workdir, commonDir, prefix } = here;
  const ref = { name: 'list', workdir, dir: newRunDir(projectDir(commonDir)) };
  makePrivateDir(hiddenDir(ref));
  try {
    const { problems } = await fixEnvironment(ref, { hosts: {} }, workdir, prefix);
    const env = environmentOf(ref);
    const checksOf = checksOfTasks(join(workdir, prefix));
    const findMissing = programFinder(here, env);
    for (const task of fresh) {
      const lack = checksOf(task).map(findMissing).find(Boolean) ?? (await findMissingTool(here, task, env));
      if (!lack) continue;
      if (task.after.length === 0)
        throw refusalAt(task.place, `${lack}. Install what is missing, or name another check.`);
      problems.push(`${task.place}: ${lack}, unless a task before it installs that`);
    }
    if (!open.some((task) => levelOf(flagsOfTask(task)).isDelivered)) return problems;
    const branch = `donegate/trial-${process.pid}`;
    const worktree = { branch, checkout: workdir, startCommit: start.commit, startBranch: start.branch };
    noteOpening(ref, worktree, { commonDir, submodules: [], tree: '' });
    return [...problems, ...(await tryDelivery(ref, worktree))];
  } finally {
    rmSync(ref.dir, { recursive: true, force: true });
  }
}

async function findMissingTool(here: Repository, task: Task, env: NodeJS.ProcessEnv): Promise<string | undefined> {
  const tools = (task.skill === 'seal' && planOf(here, task)?.tools.filter(isPlainProbe)) || [];
  const probes = await probeTools(tools, join(here.workdir, here.prefix), undefined, env);
  const failed = probes.find(({ outcome }) => outcome !== 'ok');
  return failed && `its plan needs a tool: ${failed.command}: ${failed.detail}`;
}
