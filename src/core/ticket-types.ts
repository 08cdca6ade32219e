// Jobs for fresh subagents, and what comes back from them.

import type { Ask, DoubtKind } from './reasons.ts';

export type Role = 'reviewer' | 'challenger' | 'hunter';
export type Job = 'plan' | 'candidate' | 'fixes' | 'cumulative' | 'challenge' | 'sweep';

/** What a rule asks for. The gate turns it into one ticket, or several if the diff is too large for one reader. */
export interface Assignment {
  job: Job;
  /** The tree that the diff starts from. */
  from: string;
  lens?: string;
  depth?: number;
  doubts?: Doubt[];
}

export interface Doubt {
  /** D1, D2 and so on, within its round. */
  id: string;
  kind: DoubtKind;
  ask: Ask;
  details: string[];
  lines: string[];
  paths: string[];
  /** The ticket whose reader rules on it. */
  ticket?: string;
}

export interface Ruling {
  id: string;
  isOk: boolean;
  why: string;
  words: string;
  /** The gate found the words among the user's own. */
  isQuotation: boolean;
}

export interface Round extends Assignment {
  tree: string;
  /** Names what the work was judged against: the spec, the plan, the user's tasks and later words. */
  terms: string;
  /** The ids of its tickets. */
  tickets: string[];
  /** Changed files that no ticket shows. */
  unseen: string[];
}

export type FindingClass = 'defect' | 'question' | 'hardening' | 'note';

export interface Report {
  place: string;
  claim: string;
  scenario: string;
  evidence: string;
  class: FindingClass;
  /** Of a question: the goal cannot be judged met without the answer. */
  isBlocking?: boolean;
}

export interface Verdict {
  findings: Report[];
  /** For each earlier defect: whether it is fixed, rightly rejected, or still there. */
  earlier: Record<string, 'fixed' | 'rejected' | 'open'>;
  rulings?: Ruling[];
  isGoalMet: boolean;
  /** What is different now, in two or three sentences for the user. */
  summary?: string;
  riskiest?: string;
  notLookedAt?: string;
}

export interface Ticket {
  id: string;
  round: RecordedRound;
  agent?: string;
  wasSentBack: boolean;
  /** Why the last subagent gave no verdict. */
  unfinished?: string;
  verdict?: Verdict;
}

export interface RecordedRound extends Round {
  seq: number;
  pass: number;
  /** How many findings there were when its briefs were written. */
  knownFindings: number;
  /** Set once the tree moved, or the terms changed, before every verdict was in. */
  isVoid: boolean;
  /** The files that changed while it was being read. */
  moved?: string[];
}

/** The agent's answer to a defect that it will not fix. */
export type Answer = { rejected: string } | { duplicateOf: string };

export interface Finding extends Report {
  id: string;
  job: Job;
  /** The tree on which a reviewer last found it standing. */
  tree: string;
  status: 'open' | 'fixed' | 'rejected' | 'duplicate' | 'on the backlog';
  answer?: Answer;
}
