import type { Owner, RoleSettings } from '../core/records.ts';
import type { Role } from '../core/ticket-types.ts';
import type { HostFacts } from './policy.ts';

export const PRESETS = ['cheap', 'balanced', 'thorough'] as const;

export type Choice = RoleSettings['hosts'][string];

export interface Tokens {
  input: number;
  cachedInput: number;
  output: number;
}

/** What the engine may ask of a host, without knowing which one it is. */
export interface HostServices {
  presets: Record<(typeof PRESETS)[number], Record<Role, Choice>>;
  /** Tells the agent how to dispatch subagents in a role. */
  summon: (role: Role, count: number) => string;
  /** A shell command that has this host's program read a brief, read-only, and write its last message to a file. */
  askCommand: (files: { brief: string; answer: string }, choice: Choice) => string;
  /** For a host whose turn does not come back by itself: what a subagent's transcript says of it. */
  subagentState?: (transcript: string) => 'working' | 'ended' | 'unknown';
  /** The scripts that the host runs before each command of the agent's, in their order. */
  listShellScripts?: (session: string) => string[];
  /** Undefined when the transcript does not say. */
  readTokens: (transcript: string, from: number, to: number) => Promise<Tokens | undefined>;
}

/** Who set a use case going: a conversation through a hook, or the user's terminal. */
export interface Caller {
  cwd: string;
  /** The hook event, or `cli`. */
  via: string;
  /** What goes before a command's name when the user types it here. */
  prefix: string;
  /** The run to act on when a command names none. */
  runName?: string;
  /** Missing in a terminal. */
  owner?: Owner;
  hostFacts: HostFacts;
  hosts: Record<string, HostServices>;
}

/** With `toAgent` the agent gets a turn; without it, the user has the floor. */
export interface Reply {
  toUser?: string;
  toAgent?: string;
}
