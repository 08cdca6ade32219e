// Reads the two commits from git's objects, so that no ignore rule, attribute, filter or index flag has a say.
import { existsSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { InputError } from '../../system/errors.ts';
import { askGit, git } from '../../system/git/git.ts';
import type { Store } from '../../system/git/store.ts';
import { type Entry, listTree, overlayTree, SUBMODULE_MODE } from '../../system/git/trees.ts';
import { readIfPresent } from '../../system/ledger/files.ts';

const UNREPLACED = { GIT_NO_REPLACE_OBJECTS: '1', GIT_GRAFT_FILE: '/dev/null/none' };

function ask(cwd: string, ...args: string[]): string | undefined {
  return askGit(args, { cwd, env: UNREPLACED });
}

function findCommit(cwd: string, ref: string): string | undefined {
  return ask(cwd, 'rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`);
}

function gitPath(cwd: string, name: string): string {
  return resolve(cwd, ask(cwd, 'rev-parse', '--git-path', name) ?? name);
}

/** HEAD, and its merge base with `ref`. */
export function findCommits(workdir: string, ref: string): { base: string; head: string } {
  const [head, tip] = [findCommit(workdir, 'HEAD'), findCommit(workdir, ref)];
  if (!head) throw new InputError('recheck judges the commit HEAD, and this repository has no commit yet.');
  if (!tip)
    throw new InputError(`--base ${ref} names no commit here. Fetch it first, or name one such as origin/main.`);
  const base = ask(workdir, 'merge-base', tip, head);
  if (base !== tip && isHistoryCut(workdir, tip, head)) {
    throw new InputError(
      `This clone is too shallow to tell where HEAD left ${ref}. Run \`git fetch --unshallow\`, or check out with fetch-depth: 0.`,
    );
  }
  if (!base) throw new InputError(`${ref} and HEAD have no commit in common. Name the branch that HEAD started from.`);
  return { base, head };
}

/** Where one side's history is cut off, git may find an older commit in common than the true one. */
function isHistoryCut(workdir: string, tip: string, head: string): boolean {
  const cuts = new Set(readIfPresent(gitPath(workdir, 'shallow'))?.toString().match(/\w+/g));
  if (cuts.size === 0) return false;
  return (ask(workdir, 'rev-list', `${tip}...${head}`) ?? '').split('\n').some((commit) => cuts.has(commit));
}

export function hasUncommittedChanges(workdir: string): boolean {
  return Boolean(ask(workdir, 'status', '--porcelain'));
}

/** Lends the commit's tree to the store, with the files of each submodule that is checked out. */
export function borrowTree(store: Store, workdir: string, commit: string): { tree: string; absent: string[] } {
  const tree = git(['rev-parse', `${commit}^{tree}`], { cwd: workdir, env: UNREPLACED })
    .toString()
    .trim();
  fetchLeftOut(workdir, tree);
  const objects = JSON.stringify(gitPath(workdir, 'objects'));
  writeFileSync(join(store.gitDir, 'objects/info/alternates'), `${objects}\n`, { flag: 'a' });

  const overlay = new Map<string, Entry | undefined>();
  const absent: string[] = [];
  for (const [path, { mode, oid }] of listTree(store, tree)) {
    if (mode !== SUBMODULE_MODE) continue;
    overlay.set(path, undefined);
    const folder = join(workdir, path);
    if (!existsSync(join(folder, '.git'))) {
      absent.push(path);
      continue;
    }
    if (!findCommit(folder, oid))
      throw new InputError(`The submodule ${path} lacks its commit ${oid}. Run \`git fetch origin ${oid}\` in it.`);
    const inner = borrowTree(store, folder, oid);
    for (const [file, entry] of listTree(store, inner.tree)) overlay.set(`${path}/${file}`, entry);
    absent.push(...inner.absent.map((name) => `${path}/${name}`));
  }
  return { tree: overlayTree(store, tree, overlay), absent };
}

/** A partial clone fetches an object when it is asked for it, but not when the store looks for it. */
function fetchLeftOut(workdir: string, tree: string): void {
  if (!ask(workdir, 'config', '--get-regexp', String.raw`^remote\..*\.promisor$`)) return;
  const input = `${tree}\n`;
  if (askGit(['pack-objects', '--quiet', '--revs', '--stdout', '--window=0'], { cwd: workdir, input }) === undefined)
    throw new InputError('This partial clone lacks files of the base and cannot fetch them. Clone without --filter.');
}
