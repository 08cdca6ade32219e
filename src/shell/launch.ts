// What a command such as `npm test` or `make check` starts, as the project's own files say.

/** Paths are relative to the top folder, which is ''. */
export type ReadText = (path: string) => string | undefined;

export interface Files {
  text: ReadText;
  /** Every file below a folder. Without it, a command is not followed into the packages of a workspace. */
  filesIn?(folder: string): string[];
}

export interface Launch {
  /** Shell scripts, in the order in which they run. */
  scripts: { text: string; folder: string }[];
  /** The package scripts that were looked for, found or not. */
  lookups: { manifest: string; script: string }[];
  usesWorkspaces: boolean;
  build?: Build;
}

/** A call of make or just, which can be read in any version of the files. */
export interface Build {
  folder: string;
  /** The names of compiled sources are left out of the facts, but for those that `isKept` asks for. */
  read(text: ReadText, isKept?: (source: string) => boolean): Recipes;
}

export interface Recipes {
  /** For each file read, the statements that can affect the goals. */
  facts: Map<string, string[]>;
  scripts: string[];
  phonyTargets: string[];
  /** Targets that are only names: a file at that path would make the target count as up to date. */
  bareTargets: string[];
  outputs: string[];
}
