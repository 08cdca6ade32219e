// Which runs a repository has had, oldest first. Its linked worktrees share one catalog.

import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../errors.ts';
import { parseJson } from '../text/json.ts';
import { digest } from './digest.ts';
import { readIfPresent, replaceFile } from './files.ts';
import { type RunRef, stateDir } from './places.ts';

export const CATALOG_VERSION = 1;

interface Catalog {
  version: number;
  runs: { name: string; workdir: string; id: string }[];
}

export function projectDir(gitCommonDir: string): string {
  return join(stateDir(), 'projects', digest(gitCommonDir).slice(0, 16));
}

export function projectOf(run: Pick<RunRef, 'dir'>): string {
  return dirname(dirname(run.dir));
}

/** The private git directory that holds the snapshots of all its runs. */
export function storeOf(project: string): { gitDir: string } {
  return { gitDir: join(project, 'store.git') };
}

export function newRunDir(project: string): string {
  return join(project, 'runs', randomUUID().slice(0, 13));
}

export function listRuns(project: string): RunRef[] {
  const file = join(project, 'catalog.json');
  const catalog = parseJson(readIfPresent(file)?.toString() ?? '{"runs":[]}') as Catalog | undefined;
  if (!catalog)
    throw new InputError(`${file} is damaged. Restore it, or move ${project} aside to start afresh with no runs.`);
  if (catalog.version > CATALOG_VERSION) throw new InputError(`A newer donegate wrote ${file}. Upgrade donegate.`);
  return catalog.runs.map(({ name, workdir, id }) => ({ name, workdir, dir: join(project, 'runs', id) }));
}

/** The folders of runs that are being started, or whose start was cut off. */
export function listDrafts(project: string): string[] {
  const known = new Set(listRuns(project).map(({ dir }) => dir));
  const folder = join(project, 'runs');
  return (existsSync(folder) ? readdirSync(folder) : [])
    .map((id) => join(folder, id))
    .filter((dir) => !known.has(dir) && !dir.endsWith('.lock'));
}

/** Callers hold the project's lock. */
export function makeLatest(run: RunRef): void {
  save(projectOf(run), [...listOthers(run), run]);
}

/** Callers hold the project's lock. */
export function forgetRun(run: RunRef): void {
  save(projectOf(run), listOthers(run));
}

function listOthers(run: RunRef): RunRef[] {
  return listRuns(projectOf(run)).filter(({ dir }) => dir !== run.dir);
}

function save(project: string, runs: RunRef[]): void {
  const catalog: Catalog = {
    version: CATALOG_VERSION,
    runs: runs.map(({ name, workdir, dir }) => ({ name, workdir, id: basename(dir) })),
  };
  replaceFile(join(project, 'catalog.json'), JSON.stringify(catalog));
}
