import type { GuardRule } from './rules.ts';

/** What the guard protects in one run. Paths are absolute unless noted. */
export interface Policy {
  workdir: string;
  home: string;
  tempDirs: string[];
  /** No writes, even under a temp folder or the workdir. */
  stateDir: string;
  /** donegate's user settings and plugin folders: no writes. One that holds the workdir does not cover the workdir. */
  ownDirs: string[];
  /** Hold-outs, their output, signing keys and approval routes: no reads, searches or writes. */
  hiddenPaths: string[];
  /** Files that belong to the user, such as a sealed spec: no writes. */
  frozenPaths: string[];
  /** Globs, relative to any folder, of host settings that could turn off hooks or the approval gate: no writes. */
  hostSettings: string[];
  /** Program and npm package names of the hosts. */
  hostPrograms: string[];
  /** Globs of folders outside the workdir that the host has the agent write. */
  writableDirs: string[];
  /** Extra denied globs, relative to the workdir, read like lines of a .gitignore. */
  deny: string[];
  /** What the user lifted for this run: a rule name, or a file or folder. */
  lifted: string[];
  /** Strict mode: the command prefixes allowed on top of the built-in read-only ones. */
  strict?: { allow: string[] };
  /** When set, nothing in the workdir may be changed but these files and folders. */
  writableOnly?: string[];
  /** A waiting run: only the state, hidden paths and run control are protected. */
  stateOnly: boolean;
}

export type Action =
  | { kind: 'shell'; command: string; cwd: string }
  | { kind: 'patch'; text: string; cwd: string }
  | { kind: 'write' | 'read'; path: string; cwd: string }
  | { kind: 'search'; path: string; glob?: string; cwd: string };

export interface Denial {
  decision: 'deny';
  rule: GuardRule;
  /** Names the path or command. */
  detail: string;
  /** What the user could pass to `accept`: a path or the rule's name. */
  lift?: string;
}

export type GuardDecision = { decision: 'allow'; rule: 'ok' | 'unknown'; detail?: string } | Denial;
