import { type Command, type CommandArgument, childrenOf, parseShell, type SyntaxNode } from './parse.ts';

export interface SimpleCommand {
  /** Quotes are removed, and unexpanded parts keep their source text. Empty for a bare assignment. */
  argv: string[];
  /** No word holds an expansion, a substitution or a glob. */
  isLiteral: boolean;
  env: Record<string, string>;
  hasRedirects: boolean;
}

const LITERAL_NODES = new Set(['Word', 'Assignment', 'Literal', 'SingleQuoted', 'DoubleQuoted', 'AnsiCQuoted']);

/** Every simple command in source order, nested ones included; undefined on a parse error. */
export function simpleCommands(script: string): SimpleCommand[] | undefined {
  const commands: SimpleCommand[] = [];
  const pending: SyntaxNode[] = [parseShell(script)];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.type === 'Script' && node.errors?.length) return undefined;
    if (node.type === 'Command') commands.push(describe(node));
    for (const child of childrenOf(node).reverse()) pending.push(child);
  }
  return commands;
}

function describe(command: Command): SimpleCommand {
  const words = command.name ? [command.name, ...command.args] : [];
  const assignments = command.prefix.filter((node) => node.type === 'Assignment');
  return {
    argv: words.map(textOf),
    isLiteral: [...assignments, ...words].every(isLiteral),
    env: Object.fromEntries(assignments.map(({ name, value }) => [name, value.type === 'Word' ? value.value : ''])),
    hasRedirects: command.redirects.length > 0,
  };
}

function textOf(word: CommandArgument): string {
  if (word.type === 'Word') return word.value;
  return word.value.type === 'Word' ? `${word.name}=${word.value.value}` : word.text;
}

function isLiteral(node: SyntaxNode): boolean {
  return LITERAL_NODES.has(node.type) && childrenOf(node).every(isLiteral);
}
