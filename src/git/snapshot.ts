// Records a working tree as a tree object, through an index and ignore rules that only donegate writes.
// Paths are latin1 strings until they leave this file, so that names in any encoding survive.
import { lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, type Stats, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { splitNul } from './git.ts';
import { surveyRepository } from './ignore-rules.ts';
import { inStore, type Store } from './store.ts';
import { LARGE_FILE_PREFIX, SYMLINK_MODE, writeBlob } from './trees.ts';

const MAX_STORED_BYTES = 32 * 2 ** 20;

/** One run's view of its working directory. Callers take one snapshot at a time. */
export interface Camera {
  store: Store;
  workdir: string;
  /** Holds the index, the frozen ignore rules and the paths to hash again. */
  dir: string;
}

/** Freezes the ignore rules and takes the first snapshot. */
export function takeFirstSnapshot(camera: Camera): string {
  const { files, rules } = surveyRepository(camera.workdir);
  mkdirSync(camera.dir, { recursive: true, mode: 0o700 });
  writeFileSync(join(camera.dir, 'ignore'), `${rules.join('\n')}\n`, { encoding: 'latin1', mode: 0o600 });
  // With this threshold git writes one pack in place of a loose object per file.
  stage(camera, files, ['-c', 'core.bigFileThreshold=1']);
  saveList(camera, 'tracked-but-ignored', listFiles(camera, '--cached', '--ignored'));
  return takeSnapshot(camera);
}

export function takeSnapshot(camera: Camera): string {
  // A killed hook may have left git's lock behind.
  rmSync(join(camera.dir, 'index.lock'), { force: true });
  // git compares times to the second, so it would miss a same-size edit made just after a file was staged.
  const recent = readList(camera, 'recent');
  if (recent.length > 0) run(camera, ['update-index', '--force-remove', '-z', '--stdin'], recent);
  const changed = splitNul(run(camera, ['diff-files', '--name-only', '-z']), 'latin1');
  let pending = [...recent, ...changed, ...readList(camera, 'tracked-but-ignored')];
  const entered = new Set<string>();
  const staged: string[] = [];
  for (;;) {
    // git lists a nested repository as "folder/", and walks it once one file inside it is staged.
    const others = listFiles(camera, '--others');
    const nested = others.filter((path) => path.endsWith('/') && !entered.has(path));
    for (const folder of nested) entered.add(folder);
    pending = [...pending, ...others, ...nested.flatMap((folder) => firstFileIn(camera, folder) ?? [])];
    staged.push(...stage(camera, pending, [], staged));
    if (nested.length === 0) return run(camera, ['write-tree']).toString().trim();
    pending = [];
  }
}

/** What the frozen rules leave out of a snapshot. A folder that is wholly ignored is one entry, ending in a slash. */
export function listIgnored(camera: Camera): string[] {
  const paths = listFiles(camera, '--others', '--ignored', '--directory');
  // git also names a folder that merely holds nothing but ignored files, and then lists those files too.
  const deepest = paths.filter((path, at) => !(path.endsWith('/') && paths[at + 1]?.startsWith(path)));
  return deepest.map((path) => Buffer.from(path, 'latin1').toString());
}

/** Brings the index up to date for these paths, and returns those that changed too recently to trust. */
function stage(camera: Camera, paths: string[], config: string[], alreadyRecent: string[] = []): string[] {
  const recentSince = Date.now() - 2000;
  const [stored, gone, standIns, recent]: [string[], string[], string[], string[]] = [[], [], [], []];
  for (const path of new Set(paths.filter((path) => !path.endsWith('/')))) {
    const stats = statOf(camera, path);
    if (!stats?.isFile() && !stats?.isSymbolicLink()) gone.push(path);
    else if (stats.size > MAX_STORED_BYTES) {
      const signature = `${LARGE_FILE_PREFIX}${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}`;
      standIns.push(`${SYMLINK_MODE} ${writeBlob(camera.store, signature)}\t${path}`);
    } else {
      stored.push(path);
      if (stats.ctimeMs >= recentSince) recent.push(path);
    }
  }
  saveList(camera, 'recent', [...alreadyRecent, ...recent]);
  if (gone.length > 0) run(camera, ['update-index', '--force-remove', '-z', '--stdin'], gone);
  if (stored.length > 0)
    run(camera, [...config, 'update-index', '--add', '--remove', '--replace', '-z', '--stdin'], stored);
  if (standIns.length > 0) run(camera, ['update-index', '-z', '--index-info'], standIns);
  return recent;
}

/** A path below a symlinked folder is not part of the tree, though lstat would find it. */
function statOf(camera: Camera, path: string): Stats | undefined {
  const slash = path.lastIndexOf('/');
  if (slash >= 0 && !statOf(camera, path.slice(0, slash))?.isDirectory()) return undefined;
  return lstatSync(onDisk(camera, path), { throwIfNoEntry: false });
}

function firstFileIn(camera: Camera, folder: string): string | undefined {
  const names = readdirSync(onDisk(camera, folder), 'latin1').filter((name) => name !== '.git');
  for (const path of names.map((name) => folder + name)) {
    const file = statOf(camera, path)?.isDirectory() ? firstFileIn(camera, `${path}/`) : path;
    if (file) return file;
  }
  return undefined;
}

function onDisk({ workdir }: Camera, path: string): Buffer {
  return Buffer.concat([Buffer.from(`${workdir}/`), Buffer.from(path, 'latin1')]);
}

function listFiles(camera: Camera, ...flags: string[]): string[] {
  return splitNul(run(camera, ['ls-files', '-z', '-X', join(camera.dir, 'ignore'), ...flags]), 'latin1');
}

function run({ store, workdir, dir }: Camera, args: string[], rows?: string[]): Buffer {
  return inStore(store, args, { workTree: workdir, indexFile: join(dir, 'index'), input: rows && joinNul(rows) });
}

function joinNul(rows: string[]): Buffer {
  return Buffer.from(rows.map((row) => `${row}\0`).join(''), 'latin1');
}

function saveList({ dir }: Camera, name: string, paths: string[]): void {
  writeFileSync(join(dir, name), joinNul(paths), { mode: 0o600 });
}

function readList({ dir }: Camera, name: string): string[] {
  return splitNul(readFileSync(join(dir, name)), 'latin1');
}
