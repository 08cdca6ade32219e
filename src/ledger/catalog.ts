// Which runs a repository has had, oldest first. Its linked worktrees share one catalog.
import { randomUUID } from 'node:crypto';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../run/errors.ts';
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

export function projectOf(run: RunRef): string {
  return dirname(dirname(run.dir));
}

export function newRunDir(project: string): string {
  return join(project, 'runs', randomUUID().slice(0, 13));
}

export function listRuns(project: string): RunRef[] {
  const file = join(project, 'catalog.json');
  const catalog: Catalog = JSON.parse(readIfPresent(file)?.toString() ?? '{"runs":[]}');
  if (catalog.version > CATALOG_VERSION) throw new InputError(`A newer donegate wrote ${file}. Upgrade donegate.`);
  return catalog.runs.map(({ name, workdir, id }) => ({ name, workdir, dir: join(project, 'runs', id) }));
}

/** Callers hold the project's lock. */
export function makeLatest(run: RunRef): void {
  const project = projectOf(run);
  const runs = [...listRuns(project).filter(({ dir }) => dir !== run.dir), run];
  const catalog: Catalog = {
    version: CATALOG_VERSION,
    runs: runs.map(({ name, workdir, dir }) => ({ name, workdir, id: basename(dir) })),
  };
  replaceFile(join(project, 'catalog.json'), JSON.stringify(catalog));
}
