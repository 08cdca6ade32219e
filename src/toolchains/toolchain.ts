// What donegate knows of one ecosystem. Every part but the name is optional, and most are plain data.
// The tables of all toolchains apply to every project, since a repository may mix them.
import type { LongText } from '../system/text/long-text.ts';
import type { FileKnowledge } from './files.ts';
import type { Layout, Vendoring } from './installs.ts';
import type { PackageList } from './packages.ts';
import type { OutputFormat } from './report.ts';
import type { TestResult } from './test-result.ts';

export interface Toolchain extends FileKnowledge {
  name: string;

  // Choosing a check
  /** Ways to find the project's own test command, best first. */
  checks?: (CheckSign | CheckFinder)[];
  /** Tried only when no toolchain's `checks` find one. */
  guessCheck?: CheckFinder;
  /** The runners and linters that a plan may name without a question. */
  runners?: Runner[];
  /** Where the project's installed programs lie, such as `node_modules/.bin`. */
  programFolder?: string;
  /** The project's scripts or targets that a command names, if it names nothing else. */
  findTasks?: (argv: string[], read: ReadFile) => Task[] | undefined;
  /** For each flag, the tools that only print their version when given it. Leave out wrappers that fetch code. */
  versionFlags?: Record<string, string>;
  /** Keeps a tool that is asked for its version from downloading another. */
  offlineVariables?: Variables;

  // Running a check
  /** Set for every check. */
  variables?: Variables;
  /** The variables of a runner that donegate itself may be running in. A check does not inherit them. */
  outerVariables?: RegExp;
  /** Variables that name a cache in the home folder, for tools that stop when a sandbox makes it read-only. */
  homeCaches?: string[];
  /** The programs that `probes/shim.sh` stands in for. */
  shimmed?: string[];
  /** Ways to get a runner to name its tests, by flags or variables. Their programs get a shim too. */
  reporters?: Reporter[];
  probes?: Probe[];
  /** With tests set aside: options, added to these variables, that make a runner without a probe go on and exit with 0. */
  goOnOptions?: Variables;
  /** Whether a command line may leave tests or steps unrun after a failure. It is asked only where no probe reached. */
  stopsEarly?: (line: string, read: ReadFile) => boolean;

  // Reading a check
  /** Ways to read test names from a check's output. Of one runner's formats, the first that shows is read. */
  formats?: OutputFormat[];
  /** Where JUnit or TAP reports appear unasked, from the top of a module. */
  reportFolders?: string[];
  /** Files that mark a build whose subfolders are modules with reports of their own. */
  moduleFiles?: string[];
  /** The folders whose older reports still hold, by the word of a build that did not run those tests again. */
  findStandingReports?: (output: LongText) => string[];
  /** The report that a probe asks for, in the check's scratch folder. It is read if no runner named a test. */
  fallbackReport?: string;
  /** Corrects the tests that were logged inside a sandbox. */
  correctSandboxed?: (tests: TestResult[]) => TestResult[];
  /** Output that means a check could not run, and not that it failed. */
  errors?: ErrorSigns;
  /** Lines of output that say nothing about a failure. */
  noise?: RegExp;
  /** Where the code under test can skip a test: the test files, and the signs that one asks for a skip itself. */
  skips?: { file: RegExp; sign: RegExp };

  // Installs, caches and build output
  /** Names of files and folders that tools make again when they are missing. A leading `*` matches any start. */
  caches?: string[];
  /** Ignore patterns for installs, which hold even if the project has no such rule. */
  ignored?: string[];
  /** The same for build output, but only for files that appear during a run. */
  ignoredIfNew?: string[];
  /** The changed files that have a say in what an install writes, other than by choosing packages. */
  findInstallHooks?: (changed: string[], before: ReadFile, after: ReadFile) => string[];
  /** Names of lockfiles that do not end in `.lock`. */
  lockfiles?: string[];
  /** The files that name the project's packages, so that the report can say which changed. */
  packageLists?: PackageList[];
  /** For dependencies that are judged as one folder. */
  vendoring?: Vendoring;
  /** For dependencies that are judged package by package. */
  layout?: Layout;
  /** Build output beside a manifest. A room starts without it. If `variable` moves it, rooms share one for the run. */
  buildFolder?: BuildFolder | BuildFolder[];
  /** Finds the ignored build output that a change has outdated, and the command that builds it again. */
  findStaleOutput?: (changes: BuildChanges) => StaleOutput[];
  /** Variables that keep a tool from writing outside the clean room. */
  roomVariables?: (room: RoomPlaces) => Variables;
  /** Variables that turn a tool from the folders `aliases` to their copy at `root`. */
  relocationVariables?: (aliases: string[], root: string) => Variables;
}

export type Variables = Record<string, string>;
export type ReadFile = (path: string) => string | undefined;

export interface TestCommand {
  command: string;
  /** Where it came from, such as "the test script in package.json". */
  source: string;
  /** Matches a line by which CI runs these tests, where the command's own words would not show that. */
  ciSign?: RegExp;
}

/** `command` is the check where `file` exists, and its text matches `holds`. */
export interface CheckSign {
  file: string;
  holds?: RegExp;
  command: string;
}

export type CheckFinder = (dir: string) => TestCommand | undefined;

/** Lists of words are separated by spaces. Name only flags that neither load other code nor write files. */
export interface Runner {
  /** The words that start it. */
  starts: string[];
  /** The manifests that may declare it, by `name`. A runner without a name only needs one of them to exist. */
  needs?: { files: string[]; name?: string; isDeclared?: (manifest: string) => boolean };
  /** Flags without a value. */
  switches?: string;
  /** Flags that take a name filter or a number. */
  valued?: string;
  /** Words that are subcommands to it, although they look like filters. */
  refused?: string;
  /** What a file or name filter looks like, where the runner is stricter than any relative path. */
  filter?: RegExp;
}

export interface Task {
  name: string;
  /** Its command line, and the arguments that are added to it. */
  script?: string;
  args?: string[];
}

/**
 * What the shim adds to a runner, wherever the check starts it from the PATH. A script such as `vendor/bin/x` is seen
 * through the interpreter that its first line names. In `flags` and `variables`, `{reports}` is a new folder, whose
 * files are all read as reports, and `{probes}` is the folder of the probes.
 */
export interface Reporter {
  /** The words that start it. All but the first are shell patterns, as in `deno -* test`. */
  starts: string[];
  /** Shell patterns. With such an argument it is left alone: it runs no tests, or the additions would clash. */
  unless?: string;
  /** They go right after the words that start it. */
  flags?: string;
  variables?: Variables;
  /** If the names are in the output and not in a report: the `runner` of that format, or `tap`. */
  prints?: string;
}

/** A value that goes in front of a variable's own, so that a runner loads a probe. */
interface Probe {
  variable: string;
  separator: string;
  /** The variable that holds the value alone, so that it can be put back or taken out. */
  copy: string;
  /** `scratch` is a private folder that lasts as long as the check, and `own` is the variable's value. */
  prepare: (scratch: string, probesDir: string, own?: string) => string;
}

export interface ErrorSigns {
  /** The name in front of `: x: not found`, for a tool that starts programs without a shell. */
  starter?: RegExp[];
  /** The whole match is shown. */
  missingTool?: RegExp[];
  /** A wrapper names the exit status of the real command, in the first group. */
  status?: RegExp[];
  /** A wrapper names the signal that ended it, in the first group. */
  signal?: RegExp[];
  /** A wrapper says only that it failed. The shell's own words then tell whether it started. */
  unexplained?: RegExp[];
}

/** Paths are relative to `root`, which holds the tree. */
export interface BuildChanges {
  root: string;
  tree: string[];
  /** The ignored files of the base. */
  carried: string[];
  changed: string[];
}

interface BuildFolder {
  name: string;
  manifest: string;
  variable?: string;
}

export interface StaleOutput {
  paths: string[];
  /** A shell command, to run in the root. */
  rebuild: string;
  /** For a configured folder: its file of options, and the command that sets it up from those without building. */
  configure?: { options: string; command: string };
}

export interface RoomPlaces {
  /** Takes the place of a global install folder, and is removed with the room. Its `bin` is on the PATH. */
  prefix: string;
  hasHoldouts: boolean;
  /** The room's tree, and the files in it. */
  root: string;
  paths: string[];
  /** The user's variables. */
  inherited: NodeJS.ProcessEnv;
}
