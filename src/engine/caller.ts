import type { Owner } from '../run/records.ts';
import type { HostFacts } from './policy.ts';

/** Who set a use case going: a conversation through a hook, or the user's terminal. */
export interface Caller {
  cwd: string;
  /** The hook event, or `cli`. */
  via: string;
  /** What goes before a command's name when the user types it here. */
  prefix: string;
  /** Missing in a terminal. */
  owner?: Owner;
  hostFacts: HostFacts;
}

/** With `toAgent` the agent gets a turn; without it, the user has the floor. */
export interface Reply {
  toUser?: string;
  toAgent?: string;
}
