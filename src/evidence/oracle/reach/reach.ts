import type { Build } from '../../../shell/launch.ts';
import type { TreeView } from '../tree-view.ts';
/** What the checks can reach, by the base's recipes. */
export interface Reach {
  /** Every word of every command reached, which tells the tools in use. */
  words: Set<string>;
  /** Some program is unknown, so any tool may be in use. */
  isOpaque: boolean;
  /** Every step only reads code, as a linter does. The tests are then on trial like any other file. */
  isOnlyLint: boolean;
  /** Where commands run. */
  folders: Set<string>;
  /** Files that judge. They need not exist. */
  named: Map<string, 'script' | 'test' | 'config'>;
  /** Product files that a check runs as its last step, which may hold assertions of their own. */
  selfChecks: Set<string>;
  /** Paths that a command takes as operands. */
  operands: Set<string>;
  /** Files and folders that the typed check itself puts on trial, as in `grep -q done NOTES.txt`. */
  subjects: Set<string>;
  /** A tool measures how much of the code the tests run. */
  measuresCoverage: boolean;
  /** Paths that a command writes. */
  outputs: Set<string>;
  /** Make targets that are only names: a file at that path would make the target count as up to date. */
  bareTargets: Set<string>;
  /** The names looked up in each manifest of packages, found or not. */
  scripts: Map<string, Set<string>>;
  /** Each call of make or just. */
  builds: Build[];
  usesWorkspaces: boolean;
}

/** Where one command runs, and how to follow what it starts. */
export interface Call {
  tree: TreeView;
  reach: Reach;
  folder: string;
  /** Follows a shell script. */
  follow(script: string, folder: string): void;
}

/** Whether the checks may run one of these tools: they name it, or run a program that could start anything. */
export function canReach(reach: Reach, tools: string): boolean {
  return reach.isOpaque || namesTool(reach, tools);
}

/** `tools` is a regular expression for a whole word. */
export function namesTool(reach: Reach, tools: string): boolean {
  const pattern = new RegExp(`^(?:${tools})$`);
  return [...reach.words].some((word) => pattern.test(word));
}

export function noteWords(reach: Reach, text: string): void {
  for (const word of text.match(/[\w.-]+/g) ?? []) reach.words.add(word.replace(/\.[cm]?js$/, ''));
}
