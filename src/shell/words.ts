import { posix } from 'node:path';
import { expandBraces, markBraces } from './braces.ts';
import type { ParameterExpansionPart, ParameterOperation, Word, WordPart } from './parse.ts';
import type { Interpreter } from './scope.ts';
import { readVariable, type Scope } from './scope.ts';
import { isKnown, markWildcards, matchesWildcards, ONE_CHAR, SOME_NAME, STAR, UNKNOWN } from './text.ts';

const FIELD_BREAK = '\uFDD7';
/** Keeps an empty quoted word from vanishing. */
const QUOTED = '\uFDD8';
const LONGEST_TRIMMED_VALUE = 500;

interface Context {
  shell: Interpreter;
  scope: Scope;
  /** Expansions are split into words and their wildcards are live. */
  isSplit: boolean;
  isInBraces?: boolean;
}

/** The arguments that a word becomes. Wildcards are marked, and left for whoever opens the path to match. */
export function expandWord(word: Word, scope: Scope, shell: Interpreter): string[] {
  const text = joinWord(word, { shell, scope, isSplit: true });
  const hasBraces = word.parts?.some((part) => part.type === 'BraceExpansion');
  const fields = (hasBraces ? expandBraces(text, shell.budget) : [text]).flatMap((each) => each.split(FIELD_BREAK));
  shell.budget.spend(fields.length / 4);
  return fields.filter(Boolean).map((field) => field.replaceAll(QUOTED, ''));
}

/** A word as one string, as in an assignment or a here-string. */
export function expandText(word: Word, scope: Scope, shell: Interpreter): string {
  return flatten(joinWord(word, { shell, scope, isSplit: false }));
}

export function expandParts(parts: readonly WordPart[], scope: Scope, shell: Interpreter): string {
  return flatten(joinParts(parts, { shell, scope, isSplit: false }));
}

const flatten = (text: string): string => text.replaceAll(QUOTED, '').replaceAll(FIELD_BREAK, ' ');

function joinWord(word: Word, context: Context): string {
  const text = word.parts ? joinParts(word.parts, context) : context.shell.budget.spendOn(word.value);
  const [tilde, user] = (word.text[0] === '~' && /^~([\w.+-]*)(?=\/|$)/.exec(word.text)) || [];
  return tilde ? expandTilde(user, context.scope) + text.slice(tilde.length) : text;
}

function expandTilde(user: string | undefined, scope: Scope): string {
  if (user === '+') return scope.cwd;
  const folder = readVariable(scope, user === '-' ? 'OLDPWD' : 'HOME') ?? UNKNOWN;
  return !user || user === '-' || user === posix.basename(folder) ? folder : `/home/${user}`;
}

function joinParts(parts: readonly WordPart[], context: Context): string {
  const { budget } = context.shell;
  return budget.nest(() => parts.map((part) => budget.spendOn(expandPart(part, context))).join(''));
}

function expandPart(part: WordPart, context: Context): string {
  const { shell, scope, isSplit } = context;
  const split = (text: string) => (isSplit ? markWildcards(text).replace(/\s+/g, FIELD_BREAK) : text);
  switch (part.type) {
    case 'Literal':
      return context.isInBraces ? markBraces(part.value) : part.value;
    case 'SingleQuoted':
    case 'AnsiCQuoted':
      return QUOTED + part.value;
    case 'DoubleQuoted':
    case 'LocaleString':
      return QUOTED + joinParts(part.parts, { shell, scope, isSplit: false });
    case 'Glob':
      if (!isSplit) return part.text;
      return part.kind === 'star' ? STAR : (/^\[(.)\]$/.exec(part.text)?.[1] ?? ONE_CHAR);
    case 'BraceExpansion': {
      if (!isSplit) return part.parts ? `{${joinParts(part.parts, context)}}` : part.text;
      const body = part.parts && joinParts(part.parts, { ...context, isInBraces: true });
      return body === undefined ? markBraces(part.text) : markBraces('{') + body + markBraces('}');
    }
    case 'SimpleExpansion':
      return split(lookUp(part.text.slice(1), undefined, scope) ?? UNKNOWN);
    case 'ParameterExpansion':
      return split(expandParameter(part, context));
    case 'CommandExpansion':
      return split(part.script ? shell.runSubshell(part.script, scope, UNKNOWN).trimEnd() : UNKNOWN);
    case 'ProcessSubstitution':
      return shell.holdOutput(part.script ? shell.runSubshell(part.script, scope, UNKNOWN) : UNKNOWN);
    default:
      shell.runChildren(part, scope, UNKNOWN);
      return part.type === 'ExtendedGlob' ? SOME_NAME : UNKNOWN;
  }
}

function lookUp(name: string, index: string | undefined, scope: Scope): string | undefined {
  if (name === 'PWD') return scope.cwd;
  if (name === '$' || name === 'RANDOM') return SOME_NAME;
  if (name === '@' || name === '*') return scope.variables.get('@')?.join(FIELD_BREAK);
  if (/^[1-9]\d*$/.test(name)) return scope.variables.get('@')?.[Number(name) - 1];
  const values = scope.variables.get(name);
  return index === '@' || index === '*' ? values?.join(FIELD_BREAK) : values?.[Number(index ?? 0)];
}

function expandParameter(part: ParameterExpansionPart, { shell, scope }: Context): string {
  const { operation, parameter } = part;
  const expand = (word: Word) => expandText(word, scope, shell);
  const value = lookUp(parameter, part.index && expand(part.index), scope);
  if (part.prefix) return (part.prefix === '!' && value && lookUp(value, undefined, scope)) || UNKNOWN;
  if (!operation) return value ?? UNKNOWN;
  if (operation.type === 'Default') {
    // A variable that the script never set is taken to be unset, so the default is what the command names.
    const operand = expand(operation.operand);
    if (operation.operator.endsWith('?')) return value ?? UNKNOWN;
    if (operation.operator.endsWith('+')) return value ? operand : UNKNOWN;
    if (!value && operation.operator.endsWith('=')) scope.variables.set(parameter, [operand]);
    return value || operand;
  }
  if (operation.type !== 'Remove' && operation.type !== 'Replace') {
    shell.runChildren(operation, scope, UNKNOWN);
    return UNKNOWN;
  }
  const pattern = markWildcards(expand(operation.type === 'Remove' ? operation.operand : operation.pattern));
  const replacement = operation.type === 'Replace' ? expand(operation.replacement) : '';
  if (value === undefined || !isKnown(pattern) || value.length + pattern.length > LONGEST_TRIMMED_VALUE) return UNKNOWN;
  shell.budget.spend((value.length * (value.length * pattern.length + replacement.length)) / 1000);
  return rewrite(value, pattern, replacement, operation.operator);
}

type Rewrite = Extract<ParameterOperation, { type: 'Remove' | 'Replace' }>['operator'];

function rewrite(value: string, pattern: string, replacement: string, operator: Rewrite): string {
  if (operator === '/' || operator === '//') {
    if (pattern.includes(STAR)) return UNKNOWN;
    return value[operator === '/' ? 'replace' : 'replaceAll'](pattern, () => replacement);
  }
  const isPrefix = operator.endsWith('#');
  const lengths = Array.from({ length: value.length + 1 }, (_, length) => length);
  const length = (operator.length === 2 ? lengths.reverse() : lengths).find((each) =>
    matchesWildcards(isPrefix ? value.slice(0, each) : value.slice(value.length - each), pattern),
  );
  // What a wildcard or an unknown part stands for may match where the mark itself does not.
  if (length === undefined) return /[\uFDD0-\uFDD3]/.test(value) ? UNKNOWN : value;
  return isPrefix ? replacement + value.slice(length) : value.slice(0, value.length - length) + replacement;
}
