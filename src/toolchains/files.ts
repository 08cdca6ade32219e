// The parts of a toolchain that say what a project's files are. Lists of words are separated by spaces, and a glob
// matches at any depth. `tools` is a pattern for a whole word of the check or of what it runs, such as `_?mocha|ava`.

import type { View } from '../system/text/data.ts';
import type { Dialect } from './code/dialect.ts';
export interface FileKnowledge {
  /** The endings of source files, without the dot. Names such as `a.test.EXT` and `tests/` then count as tests. */
  sources?: string;
  /** Globs of the files that mark the top folder of a project. */
  projectFiles?: string[];
  testFiles?: TestFiles;
  /** Files that configure a tool as a whole: any edit counts while the check can reach the tool. */
  settings?: Settings[];
  /** Files of which only a part can affect the check. */
  manifests?: Manifest[];
  programs?: Programs;
  /** Comments and attributes that tell a tool to look away. The pattern needs the `g` flag. */
  marks?: [tools: string, mark: RegExp][];
  /** Only for a language whose product files hold tests, or whose product is read for signs that it works on them. */
  dialects?: Dialect[];
  quirks?: Quirks;
}

interface TestFiles {
  /** Globs that only a file of tests matches. */
  certain?: string[];
  /** Globs that a runner collects, but that a product file may match too. Its text then decides, by `sign`. */
  likely?: string[];
  sign?: RegExp;
  /** Globs that only the support of tests matches: fixtures, snapshots and set-up. */
  support?: string[];
}

export interface Settings {
  /** As messages name it. */
  name: string;
  tools: string;
  globs: string[];
  /** It holds fixtures too, and is judged as a test file. */
  isTestCode?: boolean;
  /** A binary file of this name is something else. */
  isText?: boolean;
}

export interface Manifest {
  /** Matches the file's name. */
  file: RegExp;
  tools: string;
  /** The parts that matter: dotted keys of a JSON, YAML or TOML file, or a reader that throws on a broken text. */
  view: string[] | ((subject: Subject) => View);
  /** A new one replaces the other settings, even when it is empty. */
  hidesOthers?: boolean;
  /** The text without the entries that register these test files. */
  withoutTests?: (text: string, isDropped: (path: string) => boolean) => string;
}

/** A program that is in no toolchain's lists could run anything, so every tool's settings count for it. */
export interface Programs {
  /** Run the file that they are given. Names here and in the next three lists may be patterns. */
  interpreters?: string;
  /** Every file that these are given holds tests. */
  runners?: string;
  /** Read code without running it. `:` joins a subcommand, as in `go:vet`. */
  linters?: string;
  /** Build, install or test the project by its own settings. */
  builders?: string;
  /** Options of interpreters and runners that load a file before the tests. */
  loads?: string;
  /** Their other options that take a value. */
  valued?: string;
  /** Linters that skip what git ignores. */
  obeyGitignore?: string;
}

/** What few ecosystems need. */
export interface Quirks {
  /** The endings of templates that hold code, but never tests. */
  templates?: string;
  /** Text files that a tool reads. */
  notProse?: RegExp;
  /** Paths that hold the product, whatever their names. */
  productPlaces?: RegExp;
  /** Names that hold tests even if the product uses the file. */
  alwaysCollected?: RegExp;
  /** Names of files that a runner loads for all tests below their folder. */
  folderHelpers?: RegExp;
  /** Code that imports a test runner. */
  runnerImport?: RegExp;
  /** A pattern for the prompt of examples in a source's documentation that run as tests. */
  prompt?: string;
  /** Whether a file, of any language, is product code with its own tests inside. */
  holdsOwnTests?: (path: string, text: string) => boolean;
  /** Whether a file that asserts is the product all the same. `isLocal` tells the project's own modules. */
  isLibrary?: (text: string, isLocal: (module: string) => boolean) => boolean;
  /** Where tests lie among the product: the program that runs them, and extended regular expressions for a test and for the start of the tests' part of a file. */
  inSource?: { program: string; test: string; section: string };

  /** Paths that take a runner's place, and are no settings by name. */
  shadows?: RegExp;
  /** Paths that look like settings, but are installed packages or data. */
  notSettings?: RegExp;
  /** Paths at which a tool finds settings from anywhere in the project. */
  lookedUp?: RegExp;
  loading?: Loading;
  /** How a new file would change the running of the base's tests. It completes "a new file that ...". */
  interferes?: (file: ChangedFile) => string | undefined;
  /** How a changed file takes code out of a tool's sight, without a mark. */
  silences?: (file: ChangedFile) => string | undefined;

  /** What may follow a module's name in its path. */
  moduleEndings?: string;
  /** Files that are loaded with their package, though nothing names them. */
  implied?: RegExp;
  isImportedByFolder?: boolean;
  /** Patterns for the variables and the arguments by which product code could tell that it is under test. */
  underTest?: { variables: string; args: string };

  /** A variable that holds options for an interpreter. */
  optionsVariable?: string;
  /** Options, and interpreters with a subcommand, that make a runner of an interpreter. */
  testModes?: string[];
  /** Arguments after which a runner's operands are sources, and not tests. */
  takesSources?: string;
  /** Programs that run the examples inside the product files that they are given. */
  selfTesters?: string;
  /** For each list of programs, the options that name its settings, where those are not the usual ones. */
  settingsOptions?: Record<string, string>;
  /** Names of scripts that judge. */
  judgingNames?: string;
  /** A script at such a path is an installed program. */
  installed?: RegExp;
  /** Code that starts other programs. */
  spawns?: RegExp;
  /** A program that runs the shell scripts in a file beside it. */
  recipes?: { program: string; file: string; scriptsIn: (text: string) => string[] };
}

/** How a runner's settings name the files that it loads. */
interface Loading {
  /** A pattern for the keys whose values name them. */
  keys: string;
  /** Stands for the project's folder in a path. */
  placeholder: string;
  /** Words in the settings that bring in another tool. */
  tools: RegExp;
  /** Settings that name a module with dots, not by its path. */
  dotted?: RegExp;
  /** Files that settings name without loading them as set-up. */
  skipped?: RegExp;
  /** The runner's part of a manifest, or undefined for another file. */
  sectionOf: (name: string, text: () => string, uses: Uses) => string | undefined;
}

/** Whether the check can reach one of these tools. */
export type Uses = (tools: string) => boolean;

/** One version of a manifest. */
export interface Subject {
  path: string;
  /** Empty for a file that is not there. */
  text: string;
  baseText: string;
  /** Every word of what the check runs, and the names of the scripts that it looks up in each manifest. */
  reach: { words: Set<string>; scripts: Map<string, Set<string>>; usesWorkspaces: boolean };
  uses: Uses;
  /** Whether a path beside the manifest names a file that the base lacks. */
  isNew(path: string): boolean;
}

interface Tree {
  entry(path: string): unknown;
  isFolder(path: string): boolean;
  names(folder: string): string[];
}

export interface ChangedFile {
  path: string;
  name: string;
  folder: string;
  base: Tree;
  current: Tree;
  uses: Uses;
  text(): string;
  isCode: boolean;
  isTest(): boolean;
  /** The base has tests in or below its folder. */
  isAboveTests(): boolean;
}

/** The keys whose tools are in use. */
export function keysInUse({ uses }: Subject, toolsByKey: Record<string, string>): string[] {
  return Object.entries(toolsByKey).flatMap(([key, tools]) => (uses(tools) ? key : []));
}
