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
import { dialectOf } from '../../../toolchains/lookup.ts';
import { hasOnlyGrown } from './growth.ts';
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
  const [oldExamples = [], examples = []] = [before, after].map(dialect?.inline?.examplesIn ?? transcriptsIn);
  const exact = new Set(examples);
  const areExamplesKept = oldExamples.every((old) => exact.has(old) || examples.some((now) => now.startsWith(old)));
  const code = dialect && compareCode(before, after, dialect);
  if (areExamplesKept) return code;
  return { ...code, isKept: false, tests: [code?.tests, ...examples].join('\n') };
}

function compareCode(before: string, after: string, dialect: Dialect): InlineChange | undefined {
  const [old, current] = [partsOf(before, dialect), partsOf(after, dialect)];
  // A file that does not parse fails its own check, so there is nothing to protect.
  if (!old || !current) return undefined;
  const [oldTests, tests] = [
    [...old.top, ...old.nested],
    [...current.top, ...current.nested],
  ];
  const keys = (statements: Statement[]): string => statements.map(keyOf).join('\n');
  if (keys(oldTests) === keys(tests)) return undefined;
  const change = { isKept: oldTests.length === 0 || hasOnlyGrown(oldTests, tests, dialect), tests: keys(tests) };
  if (keys(old.nested) !== keys(current.nested) || after === '') return change;
  const spanOf = (text: string, statement: Statement): [number, number] => {
    const end = statement.at(-1)?.end ?? 0;
    return [statement[0]?.start ?? 0, end + Number(text[end] === ';')];
  };
  const edges = [0, ...current.top.flatMap((statement) => spanOf(after, statement)), after.length];
  const product = edges.flatMap((edge, at) => (at % 2 === 0 ? after.slice(edge, edges[at + 1]) : []));
  const baseTests = old.top.map((statement) => `${before.slice(...spanOf(before, statement))}\n`);
  // A doc comment left with no item after it does not compile.
  const bare = product.map((text, at) =>
    at < current.top.length ? text.replace(/(?:^[ \t]*\/\/\/.*\n)+$(?![\s\S])/m, '') : text,
  );
  return { ...change, withBaseTests: [`${bare.join('').trimEnd()}\n`, ...baseTests].join('\n') };
}

function partsOf(text: string, dialect: Dialect): Parts | undefined {
  const statements = readStatements(text, dialect);
  const isTest = (statement: Statement): boolean => isInlineTest(statement, dialect);
  const inside = (statement: Statement): Statement[] => {
    const condition = dialect.inline?.condition;
    if (!condition || !dialect.suite.test(headOf(statement))) return [];
    const body = splitStatements(statement.at(-1)?.children ?? [], dialect);
    const tests = body.flatMap((inner) => (isTest(inner) ? [inner] : inside(inner)));
    return tests.length > 0 && condition.test(outlineOf(statement)) ? [statement.slice(0, -1), ...tests] : tests;
  };
  return statements && { top: statements.filter(isTest), nested: statements.filter((s) => !isTest(s)).flatMap(inside) };
}

function isInlineTest(statement: Statement, dialect: Dialect): boolean {
  const { inline } = dialect;
  return inline?.isTest(statement) || ((!inline || !!inline.hasBareTests) && isBareTest(statement, dialect));
}

export function isBareTest(statement: Statement, dialect: Dialect): boolean {
  const head = headOf(statement);
  return dialect.test.test(head) || dialect.assertion.test(head) || /^(?:describe|suite)\b/.test(head);
}

/** One string for the `>>>` examples of each docstring, or of a whole text. */
function transcriptsIn(text: string): string[] {
  return text
    .split(/"""|'''/)
    .map((part) => (part.match(/^[ \t]*>>>.*(?:\n[ \t]*(?!```)\S.*)*/gm) ?? []).map(tidyExample).join(''))
    .filter(Boolean);
}
