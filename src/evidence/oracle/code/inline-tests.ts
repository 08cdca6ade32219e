// Tests that live inside a product file: test modules, in-source blocks and examples in documentation.

import type { Dialect } from '../../../toolchains/code/dialect.ts';
import { tidyExample } from '../../../toolchains/code/dialect.ts';
import {
  headOf,
  keyOf,
  outlineOf,
  readStatements,
  type Statement,
  splitStatements,
} from '../../../toolchains/code/statements.ts';
import { dialectOf, quirksOf } from '../../../toolchains/lookup.ts';
import { findDisarming, onlyGrows } from './additions.ts';

export interface InlineChange {
  /** Every test of the base is still there, unchanged. */
  isKept: boolean;
  /** The tests as they are now, without the product. */
  tests: string;
  /** The current product with the base's tests, where the two can be told apart safely. */
  withBaseTests?: string;
}

interface Parts {
  top: Statement[];
  nested: Statement[];
}

/** Undefined when the inline tests are the same on both sides. */
export function compareInlineTests(path: string, before: string, after: string): InlineChange | undefined {
  const dialect = dialectOf(path);
  const examplesIn = dialect?.inline?.examplesIn ?? ((text: string) => transcriptsIn(text, quirksOf(path).prompt));
  const [oldExamples = [], examples = []] = [before, after].map(examplesIn);
  const exact = new Set(examples);
  const areExamplesKept = oldExamples.every((old) => exact.has(old) || examples.some((now) => now.startsWith(old)));
  const code = dialect && compareCode(path, before, after, dialect);
  if (areExamplesKept) return code;
  return { ...code, isKept: false, tests: [code?.tests, ...examples].join('\n') };
}

function compareCode(path: string, before: string, after: string, dialect: Dialect): InlineChange | undefined {
  const [old, current] = [partsOf(before, dialect), partsOf(after, dialect)];
  if (!old || !current) return compareUnparsed(path, before, after);
  const [oldTests, tests] = [
    [...old.top, ...old.nested],
    [...current.top, ...current.nested],
  ];
  const keys = (statements: Statement[]): string => statements.map(keyOf).join('\n');
  if (keys(oldTests) === keys(tests)) return undefined;
  const spanOf = (text: string, statement: Statement): [number, number] => {
    const end = statement.at(-1)?.end ?? 0;
    return [statement[0]?.start ?? 0, end + Number(text[end] === ';')];
  };
  const sourceOf = (text: string, statements: Statement[]): string =>
    statements.map((statement) => text.slice(...spanOf(text, statement))).join('\n');
  const isKept = onlyGrows(path, sourceOf(before, oldTests), sourceOf(after, tests));
  const change = { isKept, tests: keys(tests) };
  if (keys(old.nested) !== keys(current.nested) || after === '') {
    // No confirmation can leave these additions out.
    const disarming = findDisarming(sourceOf(before, oldTests), sourceOf(after, tests));
    return { ...change, isKept: oldTests.length === 0 || (isKept && disarming.length === 0) };
  }
  const edges = [0, ...current.top.flatMap((statement) => spanOf(after, statement)), after.length];
  const product = edges.flatMap((edge, at) => (at % 2 === 0 ? after.slice(edge, edges[at + 1]) : []));
  const baseTests = old.top.map((statement) => `${before.slice(...spanOf(before, statement))}\n`);
  // A doc comment left with no item after it does not compile.
  const bare = product.map((text, at) =>
    at < current.top.length ? text.replace(/(?:^[ \t]*\/\/\/.*\n)+$(?![\s\S])/m, '') : text,
  );
  return { ...change, withBaseTests: [`${bare.join('').trimEnd()}\n`, ...baseTests].join('\n') };
}

/** Where the statements cannot be told apart, all that follows the first sign of a test counts as tests. */
function compareUnparsed(path: string, before: string, after: string): InlineChange | undefined {
  const { inSource } = quirksOf(path);
  const sign = inSource ? new RegExp(`${inSource.section}|${inSource.test}`) : /^.*\b(?:assert|expect|test)/m;
  const [oldStart, start] = [before.search(sign), after.search(sign)];
  if (oldStart < 0) return undefined;
  const [oldTests, tests] = [before.slice(oldStart), start < 0 ? '' : after.slice(start)];
  if (oldTests === tests) return undefined;
  const withBaseTests = start < 0 ? undefined : after.slice(0, start) + oldTests;
  return { isKept: onlyGrows(path, oldTests, tests), tests, withBaseTests };
}

function partsOf(text: string, dialect: Dialect): Parts | undefined {
  const statements = readStatements(text, dialect);
  const isTest = (statement: Statement): boolean => isInlineTest(statement, dialect);
  const inside = (statement: Statement): Statement[] => {
    const { suite, condition } = dialect.inline?.nesting ?? {};
    if (!condition || !suite?.test(headOf(statement))) return [];
    const body = splitStatements(statement.at(-1)?.children ?? [], dialect);
    const tests = body.flatMap((inner) => (isTest(inner) ? [inner] : inside(inner)));
    return tests.length > 0 && condition.test(outlineOf(statement)) ? [statement.slice(0, -1), ...tests] : tests;
  };
  return statements && { top: statements.filter(isTest), nested: statements.filter((s) => !isTest(s)).flatMap(inside) };
}

function isInlineTest(statement: Statement, dialect: Dialect): boolean {
  return dialect.inline?.isTest(statement) || isBareTest(statement, dialect);
}

export function isBareTest(statement: Statement, { test }: Dialect): boolean {
  return test?.test(headOf(statement)) ?? false;
}

/** One string for the examples of each docstring, or of a whole text. */
function transcriptsIn(text: string, prompt = '>>>'): string[] {
  const example = new RegExp(String.raw`^[ \t]*${prompt}.*(?:\n[ \t]*(?!\x60{3})\S.*)*`, 'gm');
  return text
    .split(/"""|'''/)
    .map((part) => (part.match(example) ?? []).map(tidyExample).join(''))
    .filter(Boolean);
}
