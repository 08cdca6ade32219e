// What the user does with git while a run lives: commits, pulls and switches of branch. None of it is the agent's work.

/** Where the working directory stood when the run started or last went on. */
export interface Position {
  head?: string;
  /** Missing if HEAD is detached. */
  branch?: string;
  /** The other local branches. One that appears later may be the agent's own. */
  others: string[];
}

/** Commits of the user's on a worktree's branch: those after `from`, up to `to`. */
export interface Span {
  from: string;
  to: string;
  /** The worktree's files when the gate took the commits up. */
  snapshot?: string;
  isPushed?: boolean;
}

/** The working directory as the agent left it. */
export interface Pause {
  head?: string;
  tree: string;
  /** HEAD had been moved from under the agent, so this is only the last that the gate saw of its work. */
  isEarlier?: boolean;
}

export type BranchEvent =
  | ({ type: 'pause_noted' } & Pause)
  | {
      type: 'user_work_joined';
      position: Position;
      tree: string;
      /** The base, with the changes of the commits that arrived. */
      base: string;
      /** Files that were changed during the pause, and not committed. */
      edited: string[];
      span?: Span;
    };
