import type { Call, Scope } from '../../shell/scope.ts';
import type { Shell } from '../../shell/shell.ts';
import type { Inspection } from '../inspection.ts';
import type { Access } from '../places.ts';

/** One start of a program, and the means to report what it would do. */
export interface Invocation extends Call {
  /** The program's name in lower case, with no folder or version. */
  name: string;
  args: string[];
  shell: Shell;
  inspection: Inspection;
  /** Judges paths that are relative to the command's folder. */
  touch(access: Access, paths: readonly (string | undefined)[], cwd?: string): void;
  /** Follows a command that this program starts, and returns what that prints. */
  start(argv: string[], scope?: Scope, stdin?: string): string;
  /** Follows a script in a new shell. */
  startScript(script: string, scope?: Scope, stdin?: string): string;
  /** A copy of the scope, in another folder if one is given. */
  fork(folder?: string): Scope;
}

/** Reports a program's effects. A string result is what it would print; otherwise that is unknown. */
export type Program = (invocation: Invocation) => unknown;

/** Keys are program names, separated by spaces. */
export type Programs = Record<string, Program>;

export function fromTable<Row>(
  table: Record<string, Row>,
  run: (row: Row, invocation: Invocation) => unknown,
): Programs {
  return Object.fromEntries(
    Object.entries(table).map(([names, row]) => [names, (invocation: Invocation) => run(row, invocation)]),
  );
}
