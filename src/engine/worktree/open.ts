import type { Repository } from '../../git/repository.ts';
import type { Worktree } from '../../run/records.ts';

export interface Opened {
  /** The wanted name or, where its branch or folder is taken, a free one. */
  name: string;
  workdir: string;
  worktree: Worktree;
  /** What the user should know, such as uncommitted changes that were left behind. */
  warnings: string[];
  /** Removes it again, for a start that fails. */
  discard: () => void;
}

/** `carry` lists files to take from the checkout as they are, committed or not. */
export async function openWorktree(_repository: Repository, _name: string, _carry: string[]): Promise<Opened> {
  throw new Error('not built');
}
