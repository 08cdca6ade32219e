// The approval gate's part of the state folder. That folder is passed in, as a host may not hand its variable on.
import { realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { findRepository } from '../system/git/repository.ts';
import { digest } from '../system/ledger/digest.ts';

/** With no name, the folder that holds every chain. */
export function receiptsDir(state: string, name = ''): string {
  return join(state, 'approval', 'receipts', name);
}

/** A folder name that a person can recognise, and that differs wherever `parts` do. */
export function nameFolder(label: string, parts: unknown[]): string {
  return `${label.replace(/[^\w-]/g, '_').slice(0, 40)}-${digest(JSON.stringify(parts)).slice(0, 12)}`;
}

/** The main checkout, which subfolders and linked worktrees share. Outside git it is the folder itself. */
export function findProject(cwd: string): string {
  try {
    const { workdir, commonDir } = findRepository(cwd);
    return basename(commonDir) === '.git' ? dirname(commonDir) : workdir;
  } catch {
    return realpathSync(cwd);
  }
}
