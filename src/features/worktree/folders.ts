// Where worktrees lie, and how one is taken away.
import { lstatSync, mkdirSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Worktree } from '../../core/records.ts';
import { listFolder, readText, unlessAbsent } from '../../system/disk.ts';
import { InputError } from '../../system/errors.ts';
import { GitError } from '../../system/git/git.ts';
import { gitWithoutHooks } from '../../system/git/user-git.ts';
import { replaceFile } from '../../system/ledger/files.ts';
import type { RunRef } from '../../system/ledger/places.ts';

/** No run's name starts with a dot, so this is no run's notes. */
const HOME = '.donegate/.worktrees';

/** The checkout that holds this working directory, if it is a run's worktree; otherwise the directory itself. */
export function checkoutAround(workdir: string): string {
  return dirname(workdir).endsWith(`/${HOME}`) ? dirname(workdir).slice(0, -HOME.length - 1) : workdir;
}

export function listWorktreeFolders(checkout: string): string[] {
  return listFolder(join(checkout, HOME)).map(({ name }) => `${HOME}/${name}`);
}

/** Makes the folder for worktrees, and hides it from git again after a `git clean`. */
export function prepareHome(checkout: string): string {
  const home = join(checkout, HOME);
  for (const folder of [dirname(home), home]) {
    if (lstatSync(folder, { throwIfNoEntry: false })?.isDirectory() === false)
      throw new InputError(`${folder} must be a folder, and is a file or a link. Move it away.`);
    mkdirSync(folder, { recursive: true });
  }
  replaceFile(join(dirname(home), '.gitignore'), '*\n');
  return home;
}

/** Removes the folder and git's record of it. `git worktree remove` would first trust the `.git` file inside. */
export function removeFolder({ workdir }: RunRef, commonDir: string): void {
  const records = listFolder(join(commonDir, 'worktrees')).map(({ name }) => join(commonDir, 'worktrees', name));
  if (unlessAbsent(() => realpathSync(dirname(workdir))) === dirname(workdir)) {
    // Moved aside first: a worktree that is half removed would look like one with unsaved changes.
    const aside = join(dirname(workdir), `.removing-${basename(workdir)}`);
    rmSync(aside, { recursive: true, force: true });
    unlessAbsent(() => renameSync(workdir, aside));
    rmSync(aside, { recursive: true, force: true });
  }
  for (const record of records) {
    // The path is relative where worktree.useRelativePaths is set.
    if (resolve(record, readText(join(record, 'gitdir')).trim()).endsWith(`${workdir}/.git`))
      rmSync(record, { recursive: true });
  }
}

/** Removes the folder and the branch. A branch that the user has checked out stays. */
export function removeWorktree(run: RunRef, { branch }: Worktree, commonDir: string): void {
  removeFolder(run, commonDir);
  try {
    gitWithoutHooks(['branch', '--quiet', '-D', branch], commonDir, { GIT_DIR: commonDir });
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
  }
}
