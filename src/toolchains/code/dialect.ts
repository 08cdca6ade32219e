// What tests look like in one language. Patterns are matched against outlines: see `outlineOf` and `headOf`.

import type { Statement } from './statements.ts';
import { keyOf, splitAtCommas } from './statements.ts';
import type { Lexicon, Token } from './tokens.ts';
export interface Dialect extends Lexicon {
  /** Matches a file's extension, or the name of a file that has none. */
  file: RegExp;
  import: RegExp;
  suite: RegExp;
  test: RegExp;
  assertion: RegExp;
  /** Its first group that matches holds the declared names. */
  declaration: RegExp;
  /** Declarations that a runner calls or reads unasked. */
  hook?: RegExp;
  /** Reaches beyond the test that holds it. */
  sabotage: RegExp;
  /** A statement that only documents. */
  docstring?: RegExp;
  /** The tests of a suite see its names as variables, not as members. */
  hasLexicalSuites?: boolean;
  /** Any braces may hold the rows of a table. */
  hasBracedTables?: boolean;
  /** An assertion is an `if` that fails the test in its body. */
  assertsWithIf?: boolean;
  /** What an import brings in, where a name that is spelled out does not simply win over a wildcard. */
  bindingsOf?: (statement: Statement) => Binding[];
  inline?: InlineTests;
  /** Signs that product code works on its tests. The first group of a pattern is the sign's word. */
  signs?: [deed: string, pattern: RegExp][];
  findSigns?: (code: string[]) => Sign[];
  /** Ways to end the process with success, and the code that runs only when the file is the program. */
  exits?: { pattern: RegExp; entryPoint: RegExp; countsForAnyLoader?: boolean };
}

/** Tests inside a product file. */
interface InlineTests {
  /** Whether the check runs them in a file that it does not name. */
  areRun: (check: { words: Set<string>; uses: (tools: string) => boolean }, baseText: () => string) => boolean;
  areRunInNewFiles?: boolean;
  isTest: (statement: Statement) => boolean;
  /** Ordinary tests and assertions count too. They are not told from product code that patches the runner. */
  hasBareTests?: boolean;
  /** For tests inside nested suites: a condition on the suite, which decides whether they exist. */
  condition?: RegExp;
  /** The examples in documentation, where they are not an interpreter's transcript. */
  examplesIn?: (text: string) => string[];
}

export interface Sign {
  /** Completes "product code that now ...". */
  deed: string;
  /** A word of the source text, by which the same sign can be looked for elsewhere. */
  word: string;
}

/** One name that an import brings in. */
export interface Binding {
  /** The name together with where it comes from. */
  id: string;
  /** Undefined for an import that is there for its effect, or that brings in every name. */
  name: string | undefined;
}

export const DEEDS = {
  patches: 'patches the test framework',
  notices: 'asks whether it is under test',
  replaces: 'replaces a built-in function that tests rely on',
  imports: 'imports the test framework',
  equals: 'makes a value equal to anything',
};

export const SLASH_COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/y;
export const QUOTED = String.raw`"(?:[^"\\\n]|\\[^])*"|'(?:[^'\\\n]|\\[^])*'`;
export const sticky = (...sources: string[]): RegExp => new RegExp(sources.join('|'), 'y');

const KEYWORDS = new Set(['import', 'from', 'const', 'let', 'var', 'type', 'use', 'pub', 'static', '=']);

/** The names that a list of imports takes from `source`. */
export function bindingsIn(tokens: Token[], source: string): Binding[] {
  return splitAtCommas(tokens.filter(({ text }) => !KEYWORDS.has(text))).flatMap((item) => {
    const last = item.at(-1);
    const isGroup = last?.children;
    if (isGroup) return bindingsIn(isGroup, `${source} ${keyOf(item.slice(0, -1))}`.trim());
    const name = last?.isString || last?.text === '*' ? undefined : last?.text;
    return [{ id: `${source} ${keyOf(item)}`.trim(), name }];
  });
}

/** Lines of an example, without the spaces around them. */
export function tidyExample(lines: string): string {
  return lines.replace(/^[ \t]+|[ \t]+$/gm, '').replace(/\n*$/, '\n');
}
