import { type Command, childrenOf, parseShell, type SyntaxNode } from './parse.ts';

/** A simple command, with the folder it runs in and what becomes of its input and output. */
export interface Step {
  /** A variable that the script itself sets is replaced by its value; a loop variable by its list. */
  argv: string[];
  env: string[];
  /** The operands of the `cd` commands in force, in order. */
  moves: string[];
  reads: string[];
  writes: string[];
  /** Its output goes to something that can judge it: a pipe, a substitution or a file. */
  isCaptured: boolean;
}

const PASSES_THROUGH = /^(?:tee|tap-\w+|faucet)$/;
const DISCARDED = /^\/dev\/(?!shm\/)|\.log$|^\d$/;

/** The steps that can be read from a script, in source order. */
export function stepsOf(script: string): Step[] {
  const steps: Step[] = [];
  const variables = new Map<string, string[]>();
  const expand = (word: string): string[] => {
    const [whole = '', name = ''] = /\$\{?(\w+)\}?/.exec(word) ?? [];
    return variables.get(name)?.map((value) => word.replace(whole, () => value)) ?? [word];
  };
  const visit = (node: SyntaxNode, moves: string[], isCaptured: boolean): void => {
    const isSubstitution = node.type === 'CommandExpansion' || node.type === 'ProcessSubstitution';
    const inner = isSubstitution || node.type === 'Subshell' ? [...moves] : moves;
    if (node.type === 'For') variables.set(node.name.value, node.wordlist?.map(({ value }) => value) ?? []);
    if (node.type === 'Assignment' && node.value.type === 'Word') variables.set(node.name, [node.value.value]);
    for (const child of childrenOf(node)) visit(child, inner, isCaptured || isSubstitution || isPiped(child, node));
    if (node.type !== 'Command') return;
    const step = describe(node, expand, [...moves], isCaptured);
    if (step.argv[0] === 'cd' || step.argv[0] === 'pushd') moves.push(step.argv.at(-1) ?? '');
    else steps.push(step);
  };
  visit(parseShell(script), [], false);
  return steps;
}

function isPiped(node: SyntaxNode, parent: SyntaxNode): boolean {
  if (parent.type !== 'Pipeline') return false;
  const readers = parent.commands.filter(({ pos }) => pos > node.pos);
  return readers.some((reader) => reader.type !== 'Command' || !PASSES_THROUGH.test(reader.name?.value ?? ''));
}

function describe(command: Command, expand: (word: string) => string[], moves: string[], isCaptured: boolean): Step {
  const targets = (operator: RegExp): string[] =>
    command.redirects.flatMap((redirect) =>
      redirect.type === 'Redirect' && operator.test(redirect.operator) ? expand(redirect.target?.value ?? '') : [],
    );
  const writes = targets(/>/).filter((target) => !DISCARDED.test(target));
  const words = command.name ? [command.name, ...command.args] : [];
  return {
    argv: words.flatMap((word) => expand(word.type === 'Word' ? word.value : word.text)),
    env: command.prefix.flatMap((node) => (node.type === 'Assignment' ? node.text : [])),
    moves,
    reads: targets(/^<$/),
    writes,
    isCaptured: isCaptured || writes.length > 0,
  };
}
