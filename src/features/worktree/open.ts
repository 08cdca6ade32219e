// A worktree lies inside the checkout, since that is the only place where both hosts let an agent write unasked.

import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { count, some } from '../../core/phrases.ts';
import type { StartPoint, Worktree } from '../../core/records.ts';
import { openBuilder } from '../../evidence/room/builder.ts';
import { InputError } from '../../system/errors.ts';
import { askGit, GitError, git, splitNul } from '../../system/git/git.ts';
import { readPosition } from '../../system/git/position.ts';
import type { Repository } from '../../system/git/repository.ts';
import { takeFirstSnapshot } from '../../system/git/snapshot.ts';
import { createStore } from '../../system/git/store.ts';
import { gitWithoutHooks } from '../../system/git/user-git.ts';
import { readIfPresent, replaceFile } from '../../system/ledger/files.ts';
import { withLock } from '../../system/ledger/lock.ts';
import { hiddenDir, type RunRef } from '../../system/ledger/places.ts';
import { snapshotterOf } from '../../system/ledger/run.ts';
import { IGNORED } from '../../toolchains/lookup.ts';
import { carryFiles, furnish } from './copy-ignored.ts';
import { checkoutAround, prepareHome, removeFolder, removeWorktree } from './folders.ts';
import { noteOpening, readOpening, saveOpening } from './opening.ts';
import { refuseUnpushed } from './remote.ts';

export interface Opened {
  /** Under the wanted name or, where its branch or folder is taken, a free one. */
  ref: RunRef;
  worktree: Worktree;
  /** What the user should know, such as uncommitted changes that were left behind. */
  warnings: string[];
  /** Removes it again, for a start that fails. */
  discard: () => void;
}

export interface Wish {
  /** In order of preference. */
  names: Iterable<string>;
  /** The run's private folder. */
  dir: string;
  /** Files to take from the checkout as they are, committed or not. */
  carry: string[];
  /** HEAD, unless given. */
  start?: StartPoint;
  /** Whether the branch will be pushed, so that the remote must have its start already. */
  isDelivered: boolean;
}

export async function openWorktree(repository: Repository, wish: Wish): Promise<Opened> {
  const { names, dir, carry, isDelivered } = wish;
  const { commonDir, prefix } = repository;
  // A conversation's shell may still be in the worktree of its last run.
  const checkout = checkoutAround(repository.workdir);
  const { commit: startCommit, branch: startBranch, isStacked, packagesFrom } = wish.start ?? headOf(checkout);
  const { name, workdir } = reserve(checkout, names);
  const ref = { name, workdir, dir };
  const worktree = { branch: `donegate/${name}`, checkout, startCommit, startBranch, packagesFrom };
  const discard = (): void => removeWorktree(ref, worktree, commonDir);
  try {
    replaceFile(draftFile(dir), JSON.stringify({ ref, worktree }));
    const snapshotter = snapshotterOf(ref);
    await withLock(snapshotter.store.gitDir, () => createStore(snapshotter.store.gitDir));
    gitWithoutHooks(
      ['worktree', 'add', '--quiet', '--no-track', '-b', worktree.branch, workdir, startCommit],
      checkout,
    );
    const { submodules, shortfalls } = fitOut(ref, packageSource(worktree));
    noteOpening(ref, worktree, { commonDir, isStacked, submodules, tree: takeFirstSnapshot(snapshotter, IGNORED) });
    // A list lets a delivered task come only after others that were delivered.
    if (isDelivered && !isStacked) await refuseUnpushed(ref, worktree);
    carryFiles(openBuilder(repository.workdir, workdir), carry);
    if (!existsSync(join(workdir, prefix)))
      throw new InputError(`A worktree starts from HEAD, which has no folder ${prefix}. Commit it first.`);
    return { ref, worktree, discard, warnings: [...leftBehind(checkout, carry), ...shortfalls] };
  } catch (error) {
    discard();
    throw error instanceof GitError ? new InputError(`The worktree could not be made: ${error.message}`) : error;
  }
}

export function headOf(checkout: string): StartPoint {
  const { head, branch } = readPosition(checkout);
  if (head) return { commit: head, branch };
  throw new InputError('A worktree starts from HEAD, and this repository has no commit yet. Commit first.');
}

/** Makes a worktree that was removed again, from its branch. */
export function reopenWorktree(ref: RunRef, worktree: Worktree): void {
  const { checkout, branch } = worktree;
  const opening = readOpening(ref);
  prepareHome(checkout);
  removeFolder(ref, opening.shadow.commonDir);
  try {
    gitWithoutHooks(['worktree', 'add', '--quiet', ref.workdir, branch], checkout);
  } catch (error) {
    throw error instanceof GitError ? new InputError(`The worktree could not be made: ${error.message}`) : error;
  }
  fitOut(ref, packageSource(worktree));
  saveOpening(ref, { ...opening, gitDir: gitWithoutHooks(['rev-parse', '--absolute-git-dir'], ref.workdir) });
}

/** The folder whose installed packages and other ignored files a worktree gets. */
export function packageSource({ checkout, packagesFrom }: Worktree): string {
  return packagesFrom && existsSync(packagesFrom) ? packagesFrom : checkout;
}

/** Adds what git does not check out. */
function fitOut(ref: RunRef, checkout: string): { submodules: string[]; shortfalls: string[] } {
  const submodules = splitNul(git(['ls-files', '--stage', '-z'], { cwd: ref.workdir })).flatMap(
    (row) => /^160000 .*?\t(.*)/s.exec(row)?.[1] ?? [],
  );
  const scratch = join(hiddenDir(ref), 'checkout');
  const shortfalls = furnish({ ...snapshotterOf(ref), workdir: checkout, dir: scratch }, ref.workdir, submodules);
  rmSync(scratch, { recursive: true });
  return { submodules, shortfalls };
}

/** Takes away the worktree of a start that was cut off, unless someone has worked there since. */
export function discardDraft(dir: string, commonDir: string, names?: string[]): void {
  const text = readIfPresent(draftFile(dir))?.toString();
  if (!text) return;
  const { ref, worktree }: Pick<Opened, 'ref' | 'worktree'> = JSON.parse(text);
  const ask = (...args: string[]): string | undefined => askGit(args, { cwd: ref.workdir });
  if (
    (!names || names.includes(ref.name)) &&
    existsSync(ref.workdir) &&
    ask('rev-parse', 'HEAD') === worktree.startCommit &&
    ask('status', '--porcelain') === ''
  )
    removeWorktree(ref, worktree, commonDir);
}

function draftFile(dir: string): string {
  return join(dir, 'worktree.json');
}

/** Making the folder is what claims a name, so that two starts at once get different ones. */
function reserve(checkout: string, names: Iterable<string>): { name: string; workdir: string } {
  const home = prepareHome(checkout);
  const refs = git(['for-each-ref', '--format=%(refname)', 'refs/heads', 'refs/remotes'], { cwd: checkout }).toString();
  const taken = new Set(refs.toLowerCase().match(/(?<=\/donegate\/)[^/\n]+/g));
  for (const name of names) {
    if (askGit(['check-ref-format', `refs/heads/donegate/${name}`], { cwd: checkout }) === undefined)
      throw new InputError(`git allows no branch named donegate/${name}. Choose another with --name.`);
    const workdir = join(home, name);
    if (!taken.has(name.toLowerCase()) && mkdirSync(workdir, { recursive: true })) return { name, workdir };
  }
  throw new Error('no name is free');
}

function leftBehind(checkout: string, carried: string[]): string[] {
  const paths = splitNul(git(['status', '--porcelain', '-z', '--no-renames', '-uall'], { cwd: checkout }))
    .map((row) => row.slice(3))
    .filter((path) => !carried.includes(path));
  return paths.length === 0
    ? []
    : [
        `the worktree starts from HEAD, without your uncommitted changes to ${count(paths.length, 'file')}: ${some(paths)}`,
      ];
}
