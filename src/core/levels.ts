import type { Settings } from './records.ts';

/** What a `--level` means. Code asks for one of these, and never for the level's name. */
interface Level {
  /** Otherwise the agent owes a report, and checks hold nothing up. */
  mayEdit: boolean;
  /** The work is done in a worktree, and its branch is pushed. */
  isDelivered: boolean;
}

const PROFILES: Record<Settings['level'], Level> = {
  report: { mayEdit: false, isDelivered: false },
  edit: { mayEdit: true, isDelivered: false },
  deliver: { mayEdit: true, isDelivered: true },
};

export function levelOf({ level = 'edit' }: Partial<Pick<Settings, 'level'>>): Level {
  return PROFILES[level];
}
