// Moves the user's checkout forward to a commit, in such a way that a second try finishes one that was killed.

import { readFileSync, readlinkSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { readText, statOf, unlessAbsent } from '../../system/disk.ts';
import { InputError } from '../../system/errors.ts';
import { askGit, GitError, git, joinNul, splitNul } from '../../system/git/git.ts';
import { gitWithoutHooks } from '../../system/git/user-git.ts';
import { makePrivateDir, replaceFile } from '../../system/ledger/files.ts';
import { hiddenDir, type RunRef } from '../../system/ledger/places.ts';
import { withTempFolder } from '../../system/process/scratch.ts';
import { escapeControls } from '../../system/text/plain.ts';

/** A lock that appeared this soon after the move began is the move's own. */
const MOVE_MS = 600_000;
/** git may have outlived the harvest that started it. */
const LOCK_PATIENCE_MS = 2000;
const NO_HOOKS = ['core.hooksPath=/dev/null'];

export function advanceCheckout(run: RunRef, checkout: string, commit: string): void {
  const flags = ['--quiet', '--ff-only', '--no-squash', '--no-autostash', '--no-overwrite-ignore'];
  replaceFile(intentFile(run), [headOf(checkout), commit, checkout].join('\n'));
  try {
    gitWithoutHooks(['merge', ...flags, '--no-verify-signatures', commit], checkout);
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    if (error.status === null) throw new InputError('git was killed during the merge. Harvest again to finish it.');
    rmSync(intentFile(run));
    throw new InputError(`The checkout is in the way, so nothing was changed. ${escapeControls(error.message)}`);
  }
  rmSync(intentFile(run));
}

/** Returns whether there was a move to finish. A file that someone has edited since still stands in its way. */
export async function finishAdvance(run: RunRef, checkout: string): Promise<boolean> {
  const began = statOf(intentFile(run))?.mtimeMs;
  const [head, commit, place] = readText(intentFile(run)).split('\n');
  if (!began || !head || !commit || place !== checkout) return false;
  await clearLocks(checkout, began);
  if (headOf(checkout) !== head) {
    rmSync(intentFile(run));
    return false;
  }
  withChangedFiles(run, checkout, [head, commit], (folder, paths) => {
    const begun = paths.filter((path) => isOnItsWay(join(checkout, path), join(folder, path)));
    if (begun.length === 0) return;
    // git leaves alone a path whose index entry is already the merge's, so these are completed here.
    const inCheckout = (args: string[], some: string[]): Buffer =>
      git(args, { cwd: checkout, input: joinNul(some), env: { GIT_LITERAL_PATHSPECS: '1' }, settings: NO_HOOKS });
    inCheckout(['reset', '--quiet', commit, '--pathspec-from-file=-', '--pathspec-file-nul'], begun);
    inCheckout(
      ['checkout-index', '--force', '--index', '-z', '--stdin'],
      begun.filter((path) => contentOf(join(folder, path))),
    );
  });
  advanceCheckout(run, checkout, commit);
  return true;
}

/** Writes the files that differ between two commits into a scratch folder, as git would check out the second. */
export function withChangedFiles<T>(
  run: RunRef,
  checkout: string,
  [from, to]: [string, string],
  use: (folder: string, paths: string[]) => T,
): T {
  return withTempFolder(join(hiddenDir(run), 'merge-'), (scratch) => {
    const folder = makePrivateDir(join(scratch, 'files'));
    const options = { cwd: checkout, env: { GIT_INDEX_FILE: join(scratch, 'index') }, settings: NO_HOOKS };
    const changed = (...flags: string[]): string[] =>
      splitNul(git(['diff-tree', '-r', '-z', '--name-only', '--ignore-submodules', ...flags, from, to], options));
    git(['read-tree', to], options);
    const input = joinNul(changed('--diff-filter=d'));
    git(['checkout-index', `--prefix=${folder}/`, '-z', '--stdin'], { ...options, input });
    return use(folder, changed());
  });
}

/** git removes a file and then writes it anew, so it may be missing, cut short or whole. */
function isOnItsWay(file: string, wanted: string): boolean {
  if (!statOf(file)) return true;
  const [present, whole] = [contentOf(file), contentOf(wanted)];
  return Boolean(present && whole?.subarray(0, present.length).equals(present));
}

function contentOf(file: string): Buffer | undefined {
  return unlessAbsent(() => (statOf(file)?.isSymbolicLink() ? readlinkSync(file, 'buffer') : readFileSync(file)));
}

async function clearLocks(checkout: string, began: number): Promise<void> {
  const branch = askGit(['symbolic-ref', '--quiet', 'HEAD'], { cwd: checkout });
  const locks = ['index', 'HEAD', 'ORIG_HEAD', ...(branch ? [branch] : [])]
    .map((name) => resolve(checkout, askGit(['rev-parse', '--git-path', `${name}.lock`], { cwd: checkout }) ?? ''))
    .filter((lock) => lock.endsWith('.lock'));
  const isOwn = (lock: string): boolean => {
    const age = (statOf(lock)?.mtimeMs ?? 0) - began;
    return age >= 0 && age < MOVE_MS;
  };
  if (locks.some(isOwn)) await sleep(LOCK_PATIENCE_MS);
  for (const lock of locks.filter(isOwn)) rmSync(lock, { force: true });
}

function headOf(checkout: string): string | undefined {
  return askGit(['rev-parse', '--verify', '--quiet', 'HEAD'], { cwd: checkout });
}

/** Exists from before git starts on the checkout until it is through. */
function intentFile(run: RunRef): string {
  return join(hiddenDir(run), 'harvest');
}
