import type { Owner } from '../../core/records.ts';
import type { Place, Remark } from '../doctor/finding.ts';

/** What one line of a host's output tells. */
export interface News {
  conversation?: string;
  /** The model has begun to act. */
  isActing?: boolean;
  /** A command or an edit was carried out, so the guard must have seen it. */
  hasCalled?: boolean;
  /** Why the turn failed. */
  failure?: string;
  /** When the usage limit that refused the turn is over, in milliseconds. */
  resetsAt?: number;
}

/** How to start one host with no terminal. `args` are always the user's own, from after `--`. */
export interface Driver {
  name: string;
  program: string;
  /** What keeps the hooks from firing, and the arguments that load them for this run only. */
  prepare: (place: Place, args: string[]) => Promise<{ problems: Remark[]; extra: string[] }>;
  /** The line that signs the user in, if the host says that no one is. */
  askSignIn: (place: Place) => Promise<string | undefined>;
  /** The prompt arrives on stdin. */
  command: (args: string[], conversation?: string) => string[];
  /** Variables that the host needs for a long run. */
  env?: Record<string, string>;
  read: (line: string) => News;
  /** If the agent cannot edit: the arguments that would let it. */
  adviseRights: (cwd: string, args: string[], owner?: Owner) => string | undefined;
}
