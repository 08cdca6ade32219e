import type { Budget } from './limits.ts';
import type { SyntaxNode } from './parse.ts';

/** What a subshell inherits and cannot change for its parent. Every variable counts as exported. */
export interface Scope {
  cwd: string;
  /** A plain variable is an array of one. `@` holds the positional parameters. */
  variables: Map<string, string[]>;
  functions: Map<string, SyntaxNode>;
  pushedDirs: string[];
}

/** One expanded command. */
export interface Call {
  argv: string[];
  stdin: string;
  scope: Scope;
}

/** What builtins and expansions ask of the shell that runs them. Each `run` returns what would be printed. */
export interface Interpreter {
  budget: Budget;
  runScript(source: string, scope: Scope, stdin: string): string;
  runSubshell(node: SyntaxNode, scope: Scope, stdin: string): string;
  runChildren(node: SyntaxNode, scope: Scope, stdin: string): string;
  holdOutput(output: string): string;
}

export function copyScope(scope: Scope, budget: Budget): Scope {
  budget.spend((scope.variables.size + scope.functions.size + scope.pushedDirs.length) / 50);
  return {
    cwd: scope.cwd,
    variables: new Map(scope.variables),
    functions: new Map(scope.functions),
    pushedDirs: [...scope.pushedDirs],
  };
}

export function readVariable(scope: Scope, name: string): string | undefined {
  return scope.variables.get(name)?.[0];
}

/** Applies a `NAME=value` word, and says whether it was one. */
export function assignWord(scope: Scope, word: string): boolean {
  const [, name, value = ''] = /^([A-Za-z_]\w*)=(.*)$/s.exec(word) ?? [];
  if (name) scope.variables.set(name, [value]);
  return name !== undefined;
}
