// Records a working tree as a tree object, through an index and ignore rules that only donegate writes.
import {
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  type Stats,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { type GitOptions, git, gitTogether, isGitAtLeast, joinNul, splitNul } from './git.ts';
import { type ExtraRules, surveyRepository } from './ignore-rules.ts';
import { bytesOf, namesFrom } from './names.ts';
import { findRespelt, ignoresCase } from './spelling.ts';
import { optionsFor, type Store } from './store.ts';
import { SYMLINK_MODE, standInFor, writeBlob } from './trees.ts';

const MAX_STORED_BYTES = 32 * 2 ** 20;
const RECENT_MS = 2000;
/** More files than this go into a pack, in place of a loose object each. */
const MAX_LOOSE_FILES = 100;
/** git compares each file that it packs with all those before it. */
const FILES_PER_PACK = 20_000;

/** One run's view of its working directory. Callers take one snapshot at a time. */
export interface Snapshotter {
  store: Store;
  workdir: string;
  /** Holds the index, the frozen ignore rules and the memo. */
  dir: string;
}

/** What one snapshot leaves for the next. */
interface Memo {
  /** The index's tree. It is missing while the index is being changed. */
  tree?: string;
  /** The change times of files that were staged so soon after a change that git, which counts seconds, could miss the next. */
  recent: [path: string, changedAt: number][];
  /** Files that are followed although they are ignored, and those of them that are gone for now. */
  trackedButIgnored: string[];
  absent: string[];
}

/** Freezes the ignore rules and takes the first snapshot. */
export function takeFirstSnapshot(snapshotter: Snapshotter, extra: ExtraRules): string {
  const { files, rules } = surveyRepository(snapshotter.workdir, extra);
  mkdirSync(snapshotter.dir, { recursive: true, mode: 0o700 });
  writeFileSync(join(snapshotter.dir, 'ignore'), bytesOf(`${rules.join('\n')}\n`), { mode: 0o600 });
  const memo: Memo = { recent: [], trackedButIgnored: [], absent: [] };
  stage(snapshotter, memo, files);
  saveMemo(snapshotter, { ...memo, trackedButIgnored: listFiles(snapshotter, '--cached', '--ignored') });
  return takeSnapshot(snapshotter);
}

export function takeSnapshot(snapshotter: Snapshotter): string {
  const startedAt = Date.now();
  // A killed hook may have left git's lock behind.
  rmSync(join(snapshotter.dir, 'index.lock'), { force: true });
  const memo: Memo = JSON.parse(readFileSync(join(snapshotter.dir, 'memo.json'), 'utf8'));
  let listed = [...respell(snapshotter, memo), ...listTouched(snapshotter)];
  const seen = new Set(listed);
  // A file system that counts whole seconds too cannot say that a file is unchanged.
  const missed = memo.recent
    .filter(([path, at]) => !seen.has(path) && (at % 1000 === 0 || statInTree(snapshotter, path)?.ctimeMs !== at))
    .map(([path]) => path);
  listed = [...listed, ...missed, ...memo.absent.filter((path) => statInTree(snapshotter, path))];
  if (listed.length === 0 && memo.tree && memo.recent.length === 0) return memo.tree;

  if (missed.length > 0) run(snapshotter, ['update-index', '--force-remove', '-z', '--stdin'], missed);
  const entered = new Set<string>();
  while (listed.length > 0) {
    // git lists a nested repository as "folder/", and walks it once one file inside it is staged.
    const nested = listed.filter((path) => path.endsWith('/') && !entered.has(path));
    for (const folder of nested) entered.add(folder);
    stage(snapshotter, memo, [...listed, ...nested.flatMap((folder) => firstFileIn(snapshotter, folder) ?? [])]);
    listed = nested.length > 0 ? listFiles(snapshotter, '--others') : [];
  }
  const tree = memo.tree ?? run(snapshotter, ['write-tree']).toString().trim();
  saveMemo(snapshotter, { ...memo, tree, recent: memo.recent.filter(([, at]) => at >= startedAt - RECENT_MS) });
  return tree;
}

/** What the frozen rules leave out of a snapshot. A folder that is wholly ignored is one entry, ending in a slash. */
export function listIgnored(snapshotter: Snapshotter): string[] {
  const paths = listFiles(snapshotter, '--others', '--ignored', '--directory');
  // git also names a folder that merely holds nothing but ignored files, and then lists those files too.
  return paths.filter((path, at) => !(path.endsWith('/') && paths[at + 1]?.startsWith(path)));
}

/** Takes out of the index what was renamed by letter case alone, and returns the new names. */
function respell(snapshotter: Snapshotter, memo: Memo): string[] {
  if (!ignoresCase(snapshotter.workdir)) return [];
  const renames = findRespelt(snapshotter.workdir, listFiles(snapshotter, '--cached'));
  if (renames.size === 0) return [];
  memo.tree = undefined;
  memo.recent = memo.recent.filter(([path]) => !renames.has(path));
  saveMemo(snapshotter, memo);
  run(snapshotter, ['update-index', '--force-remove', '-z', '--stdin'], [...renames.keys()]);
  return [...renames.values()];
}

/** Brings the index, and the memo, up to date for these paths. */
function stage(snapshotter: Snapshotter, memo: Memo, paths: string[]): void {
  const recentSince = Date.now() - RECENT_MS;
  const recent = new Map(memo.recent);
  const [stored, gone, standIns]: [string[], string[], string[]] = [[], [], []];
  const folders = new Map<string, boolean>();
  for (const path of new Set(paths.filter((path) => !path.endsWith('/')))) {
    const stats = statInTree(snapshotter, path, folders);
    recent.delete(path);
    if (!stats?.isFile() && !stats?.isSymbolicLink()) gone.push(path);
    else if (stats.size > MAX_STORED_BYTES)
      standIns.push(`${SYMLINK_MODE} ${writeBlob(snapshotter.store, standInFor(stats))}\t${path}`);
    else {
      stored.push(path);
      if (stats.ctimeMs >= recentSince) recent.set(path, stats.ctimeMs);
    }
  }
  memo.tree = undefined;
  memo.absent = memo.trackedButIgnored.filter((path) => !statInTree(snapshotter, path, folders));
  // Should this be cut off, the next snapshot hashes these files again.
  saveMemo(snapshotter, { ...memo, recent: [...memo.recent, ...recent].map(([path]) => [path, 0]) });
  memo.recent = [...recent];
  if (gone.length > 0) run(snapshotter, ['update-index', '--force-remove', '-z', '--stdin'], gone);
  // An older git may write a whole pack for each file.
  const settings = stored.length > MAX_LOOSE_FILES && isGitAtLeast('2.39') ? ['core.bigFileThreshold=1'] : [];
  for (let at = 0; at < stored.length; at += FILES_PER_PACK) {
    const input = joinNul(stored.slice(at, at + FILES_PER_PACK));
    git(['update-index', '--add', '--remove', '--replace', '-z', '--stdin'], {
      ...optionsOf(snapshotter, settings),
      input,
    });
  }
  if (standIns.length > 0) run(snapshotter, ['update-index', '-z', '--index-info'], standIns);
}

/** A path below a symlinked folder is not part of the tree, though lstat would find it. */
function statInTree(snapshotter: Snapshotter, path: string, folders = new Map<string, boolean>()): Stats | undefined {
  const parent = path.slice(0, Math.max(0, path.lastIndexOf('/')));
  if (!folders.has(parent))
    folders.set(parent, parent === '' || Boolean(statInTree(snapshotter, parent, folders)?.isDirectory()));
  return folders.get(parent) ? lstatSync(onDisk(snapshotter, path), { throwIfNoEntry: false }) : undefined;
}

function firstFileIn(snapshotter: Snapshotter, folder: string): string | undefined {
  const names = readdirSync(onDisk(snapshotter, folder), 'buffer')
    .map(namesFrom)
    .filter((name) => name !== '.git');
  for (const path of names.map((name) => folder + name)) {
    const file = statInTree(snapshotter, path)?.isDirectory() ? firstFileIn(snapshotter, `${path}/`) : path;
    if (file) return file;
  }
  return undefined;
}

function onDisk({ workdir }: Snapshotter, path: string): Buffer {
  return bytesOf(`${workdir}/${path}`);
}

/** New files, and those whose size, times or kind differ from the index's. Each look walks the whole tree. */
function listTouched(snapshotter: Snapshotter): string[] {
  return splitNul(
    gitTogether(['diff-files', '--name-only', '-z'], listing(snapshotter, '--others'), listingOptions(snapshotter)),
  );
}

function listFiles(snapshotter: Snapshotter, ...flags: string[]): string[] {
  return splitNul(git(listing(snapshotter, ...flags), listingOptions(snapshotter)));
}

/** Ignore rules match as they do for the user's git. */
function listingOptions(snapshotter: Snapshotter): GitOptions {
  return optionsOf(snapshotter, [`core.ignorecase=${ignoresCase(snapshotter.workdir)}`]);
}

function listing({ dir }: Snapshotter, ...flags: string[]): string[] {
  return ['ls-files', '-z', '-X', join(dir, 'ignore'), ...flags];
}

function run(snapshotter: Snapshotter, args: string[], rows?: string[]): Buffer {
  return git(args, { ...optionsOf(snapshotter), input: rows && joinNul(rows) });
}

function optionsOf({ store, workdir, dir }: Snapshotter, settings?: string[]): GitOptions {
  return optionsFor(store, { workTree: workdir, indexFile: join(dir, 'index'), settings });
}

function saveMemo({ dir }: Snapshotter, memo: Memo): void {
  writeFileSync(join(dir, 'memo.draft'), JSON.stringify({ version: 1, ...memo }), { mode: 0o600 });
  renameSync(join(dir, 'memo.draft'), join(dir, 'memo.json'));
}
