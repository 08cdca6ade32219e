// How to read one language's product code for the tests inside it, and for signs that it works on its tests.
// Patterns are matched against outlines: see `outlineOf` and `headOf`.

import type { Statement } from './statements.ts';
import type { Lexicon } from './tokens.ts';

export interface Dialect extends Lexicon {
  /** Matches a file's extension, or the name of a file that has none. */
  file: RegExp;
  /** A test or an assertion at the top of a product file. */
  test?: RegExp;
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
  /** For tests inside nested suites: such a suite, and a condition on it that decides whether they exist. */
  nesting?: { suite: RegExp; condition: RegExp };
  /** The examples in documentation, where they are not an interpreter's transcript. */
  examplesIn?: (text: string) => string[];
}

export interface Sign {
  /** Completes "product code that now ...". */
  deed: string;
  /** A word of the source text, by which the same sign can be looked for elsewhere. */
  word: string;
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

/** Lines of an example, without the spaces around them. */
export function tidyExample(lines: string): string {
  return lines.replace(/^[ \t]+|[ \t]+$/gm, '').replace(/\n*$/, '\n');
}
