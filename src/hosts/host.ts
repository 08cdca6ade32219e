import type { Reply } from '../gate/caller.ts';
import type { HostFacts } from '../gate/policy.ts';
import type { Action, Denial } from '../guard/policy.ts';
import type { Marker } from '../system/ledger/marker.ts';
import type { Payload } from './payload.ts';

export type HostId = 'claude' | 'codex';

/** How a host's hooks speak. The rest of what differs between hosts is in its `Adapter`. */
export interface Host {
  id: HostId;
  /** What the user types before a skill's name. */
  prefix: string;
  facts: HostFacts;
  /** Variables that are set in the agent's shell and never in a hook of the user's own conversation. */
  shellMarks: string[];
  /** The skill that the user typed in this payload, and the text after it. */
  readTyped: (payload: Payload) => { name: string; line: string } | undefined;
  /** The folder in which the user opened the conversation. */
  startFolder: (payload: Payload) => string;
  readAction: (payload: Payload) => Action | undefined;
  /** If this call dispatches a ticket's subagent: the hook output that swaps its prompt for `TICKET_PROMPT`. */
  adjustDispatch: (payload: Payload, roleSettings: Marker['roleSettings']) => object | undefined;
  /** If this call would leave the turn waiting for the user, or move the work out of the run's sight: its denial. */
  findDetour: (payload: Payload, workdir: string) => Denial | undefined;
  /** The tools that send a message to a running subagent. */
  messageTools: RegExp;
  /** Whether the subagent that is starting has no history, and was dispatched in this role. */
  canPlay: (payload: Payload, role: string) => boolean;
  /** Whether the host will end this turn again by itself, once a subagent is back. */
  willStopAgain: (payload: Payload) => boolean;
  /** Who wrote a prompt that starts a turn. Undefined for one of donegate's own commands. */
  authorOf: (payload: Payload) => 'user' | 'host' | undefined;
  /** The id under which the host has carried on the conversation of this transcript, if it has. */
  findSuccessor: (transcript: string) => string | undefined;
  /** Whether a skill that the user typed is held back until the turn ends. */
  hasQueuedSkill: (payload: Payload) => boolean;
  /** Whether this prompt came in the middle of a turn, where the host mishandles one that is blocked. */
  wouldKeepBlocked: (payload: Payload) => boolean;
  /** Whether the settings file that just changed would turn donegate's hooks off. */
  wouldLoseHooks: (payload: Payload) => boolean;
  /** Answers a typed skill with no model call. */
  answer: (text: string) => object;
  /** Keeps the agent working at the end of a turn. */
  keepWorking: (reply: Reply & { toAgent: string }) => object;
  /** Lets a call through with no permission prompt, where the host can. */
  allowance: object;
}

export const TICKET_PROMPT = 'Carry out the donegate ticket in your brief. If you have no such brief, say so and stop.';
