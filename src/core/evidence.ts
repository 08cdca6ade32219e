// What the gate observes. Rules turn these facts into reasons.

export interface TestCounts {
  passed: number;
  failed: number;
  errored: number;
  skipped: number;
}

/** Tests of one file that ran at the base and no longer do. */
export interface LostTests {
  file: string;
  fate: 'vanished' | 'skipped';
  count: number;
  /** The first few. */
  names: string[];
  binding: string;
}

/**
 * Why a check ran. `base` (at the start), `current` and `extra` (at a stop) run in the working directory.
 * The others run in the clean room: those of `EXPERIMENTS`, and `checkout` (what a delivered branch holds).
 */
export type Purpose = 'base' | 'current' | 'extra' | keyof typeof EXPERIMENTS | 'checkout';

/**
 * Changes that a confirmation leaves out at first: `edits` to the oracle that need consent, files of `unknown` kind,
 * and new `tests`, in files of their own or added to old ones.
 */
export type Layer = 'edits' | 'unknown' | 'tests';

/** How far one attempt at a confirmation got. */
export interface Attempt {
  taken: Layer[];
  hasPassed: boolean;
  /** Some named test passed or failed. */
  ranTests: boolean;
  /** The files of the tests that failed, or that ran at the base and did not here. */
  unmet: string[];
  /** Those of them in which such a test had failed at the start. */
  uncured: string[];
}

/** What a clean room holds. */
export interface Setup {
  product: 'base' | 'new';
  oracle: 'base' | 'new';
  /** What went in on top of the base's oracle, after the check had failed without it. */
  taken?: Layer[];
  /** Build output that was left out as stale is built again before the check. */
  isRebuilt?: boolean;
  /** The test files that did not change are left out. */
  isNarrowed?: boolean;
  /** The changed source files cannot be loaded. */
  isBroken?: boolean;
}

/** The clean room's one operation is "run this check on that product with that oracle". These are its uses. */
export const EXPERIMENTS = {
  calibration: { product: 'base', oracle: 'base' },
  /** The confirmation. */
  room: { product: 'new', oracle: 'base' },
  'new-tests': { product: 'new', oracle: 'new' },
  /** The red twin. */
  baseline: { product: 'base', oracle: 'new' },
  canary: { product: 'new', oracle: 'base', isBroken: true },
} as const satisfies Record<string, Setup>;

/** A test that failed without the change and passes with it. It is a plain `failure` where the runner does not say how. */
export interface Witness {
  file: string;
  name: string;
  how: 'assertion' | 'failure' | 'error' | 'load';
}

/** How many tests ran at the base and run now, which no longer run, and which are new but skipped. */
export interface Tally {
  before: number;
  now: number;
  gone: { count: number; names: string[] };
  skipped: { count: number; names: string[] };
  /** New tests that run. */
  added?: { count: number; names: string[] };
}

/** How one criterion's check did on the base's product. `red` is a failure for the intended reason. */
export interface Baseline {
  verdict: 'red' | 'green' | 'unknown';
  why: string;
}

/** What the gate found out about a plan before any work. */
export interface Preflight {
  /** The plan's digest. */
  plan: string;
  /** Its commands that are plainly the project's own. */
  plain: string[];
  /** The project's own test command. */
  suite?: string;
  /** Its check files that are tests of the base. */
  oldTests?: string[];
  /** The base has a verifier, so its changes can be driven. */
  hasVerifier?: boolean;
  /** The tools that were probed. */
  tools: { command: string; problem?: string }[];
}

export interface Writes {
  created: string[];
  /** Files that are new since the start, and were there before the check wrote to them. */
  rewritten: string[];
  /** `from` is missing for a file that was as at the start, and `to` for one that was removed. */
  edited: { path: string; from?: string; to?: string }[];
}

export interface CheckRun {
  purpose: Purpose;
  command: string;
  /** Names all that the check was given. Two runs with one input should agree. */
  input: string;
  /** The same, once the check had written its own files. */
  inputAfter: string;
  /** The working tree after a check that ran in it. */
  tree?: string;
  result: 'pass' | 'fail' | 'error';
  exitCode?: number;
  problem?: string;
  durationMs: number;
  isSandboxed: boolean;
  /** Why the sandbox, and not the code, seems to have failed it. */
  sandboxProblem?: string;
  excerpt: string[];
  signature: string;
  output?: string;
  /** Missing when the check gave no test names. `list` is the digest of the stored list. */
  tests?: TestCounts & { list: string; failing: string[] };
  /** Failing tests that did not count: the user had set them aside, or they failed in the project's suite at the start. */
  setAside?: string[];
  /** Only such tests failed, but this may not have run after them. */
  unrun?: string;
  /** On the base: its runners were told to go on after a failure, so it names all the tests that fail. */
  wentOn?: boolean;
  /** In a delivered run: what it did to the files. */
  writes?: Writes;
  /** For a checkout: the worktree's files that the branch lacks. */
  leftOut?: string[];
  /** It ran only to show which files it creates. */
  isProbe?: boolean;
  /** For a check in the clean room. */
  setup?: Setup;
  /** It takes the place of the last check with its command and purpose. */
  isRetry?: boolean;
  /** It did not pass, in a room that lacked build output. */
  lackedBuild?: boolean;
  /** For a confirmation: each attempt so far, with this one last. */
  attempts?: Attempt[];
  /** In the clean room: expected tests that did not run there. */
  lost?: LostTests[];
  /** For a calibration: how it differs from the base's result. */
  mismatch?: string;
  /** For a calibration: packages have changed since the start, and the room cannot have the earlier ones. */
  isUpgraded?: boolean;
  /** For a calibration: the named tests that failed at the start pass on the same code, so the base counts as green. */
  clearsStart?: boolean;
  /** The plan's check files that are missing, and its test names that did not run and pass. */
  unmet?: string[];
  /** For a baseline: each criterion's result, and whether the plan demands one of them. */
  baselines?: Record<string, Baseline>;
  isMarked?: boolean;
  /** For a twin, and for a confirmation after a red base. */
  failedBefore?: Witness[];
  /** For a twin: the new tests need the change. */
  isRed?: boolean;
  /** For the new tests: why they did not all pass in the room. */
  shortfall?: string;
}

export interface Delivery {
  tree: string;
  outcome: 'pull request' | 'pushed' | 'kept' | 'failed';
  /** One clause that says where the work is now, or why it is not. */
  detail: string;
  /** The tip of the branch as it was made for the push. */
  commit?: string;
  isPushed?: boolean;
  /** The pull request is a draft that holds a question for the user. */
  isDraft?: boolean;
  /** What a pre-push hook that refused has printed, and the file that holds the rest. */
  lines?: string[];
  output?: string;
  isSandboxAtFault?: boolean;
}

export interface FileChange {
  path: string;
  detail: string;
  binding: string;
}

export interface OracleChange extends FileChange {
  isTest: boolean;
  isFree: boolean;
  diff: string[];
  /** The layer that holds it. Missing for a change that every confirmation has. */
  layer?: Layer;
  /** The base has no such file, under any name. */
  isNew?: boolean;
  /** A step of the check runs or compares it, so no test's name speaks for it. */
  isStep?: boolean;
  /** Only comments changed, so it brings no test to try. */
  isComment?: boolean;
}

/** `from` is missing for a package that was added, and `to` for one that was removed. */
export interface PackageChange {
  name: string;
  from?: string;
  to?: string;
  /** Only a lockfile shows it. */
  isLocked?: boolean;
}

/** How many files and packages differ from the base, and the first of them. */
export interface Changed {
  count: number;
  paths: string[];
  packages?: { count: number; first: PackageChange[] };
}

/** What happened to the oracle and its surroundings between the base and a green tree. */
export interface Audit {
  changed: Changed;
  oracle: OracleChange[];
  /** Changed files that are neither product nor oracle. */
  unknown?: FileChange[];
  renames?: { from: string; to: string }[];
  /** A tool of the check measures how much of the code the tests run. */
  measuresCoverage?: boolean;
  /** The check starts a program that the gate does not know, so any file may configure it. */
  hasUnknownProgram?: boolean;
  /** Installed packages or a lockfile have changed since the start. */
  hasNewPackages?: boolean;
  protectedPaths: FileChange[];
  dependencies: FileChange[];
  outOfScope: FileChange[];
  /** Check files that differ from what the first review round saw. */
  checkFilesSinceReview: string[];
  /** For each command with a twin, a name for all that the twin is given. */
  baselineInputs: Record<string, string>;
  /** The commands that may run a new or changed test. */
  withNewTests?: string[];
  /** The changed source files, if there are any: the first few, and whether they are all that changed beside the tests. */
  sources?: { count: number; paths: string[]; areAll: boolean };
  tally?: Tally;
  lost: LostTests[];
  /** Checks that named their tests at the base and name none now. */
  nameless: string[];
  /** Failed checks, by record, that the next run passed though only documents that nothing reads had changed. */
  flukes: number[];
  /** Ignored files that changed, and that the clean room takes as they are now. */
  ignored: string[];
  /** The current product, with the oracle and the files of unknown kind as at the base. */
  roomTree: string;
  /** Names all that the clean room is given. */
  roomInput: string;
}
