// Tests that live inside a product file: Rust test modules, vitest's in-source blocks, Python tests and doctests.

import { type Dialect, dialectOf } from './dialects.ts';
import { hasOnlyGrown } from './growth.ts';
import { headOf, keyOf, outlineOf, readStatements, type Statement, splitStatements } from './statements.ts';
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

const RUST_TEST = /^(?:#\[[^\]]*\])*?#\[(?:cfg\((?:all\()?test\b|(?:\w+::)*(?:test|rstest|test_case|bench)\b)/;
const RUST_SWITCH = /^#!?\[cfg(?:_attr)?\(/;

/** Undefined when the inline tests are the same on both sides. */
export function compareInlineTests(
  path: string,
  before: string,
  after: string,
  hasDoctests: boolean,
): InlineChange | undefined {
  const dialect = dialectOf(path);
  const [oldExamples = [], examples = []] = hasDoctests ? [before, after].map((text) => examplesIn(path, text)) : [];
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
    if (dialect.name !== 'rust' || !dialect.suite.test(headOf(statement))) return [];
    const body = splitStatements(statement.at(-1)?.children ?? [], dialect);
    const tests = body.flatMap((inner) => (isTest(inner) ? [inner] : inside(inner)));
    // A condition on the module decides whether the tests in it exist.
    return tests.length > 0 && RUST_SWITCH.test(outlineOf(statement)) ? [statement.slice(0, -1), ...tests] : tests;
  };
  return statements && { top: statements.filter(isTest), nested: statements.filter((s) => !isTest(s)).flatMap(inside) };
}

export function isInlineTest(statement: Statement, dialect: Dialect): boolean {
  if (dialect.name === 'rust') return RUST_TEST.test(outlineOf(statement));
  const [head, outline] = [headOf(statement), outlineOf(statement)];
  if (dialect.name === 'python')
    return (
      /\bdef test|\bclass Test|^assert\b/.test(head) ||
      /^(?:class \w+\([\w.]*TestCase|if __name__.*(?:assert|unittest))/.test(outline)
    );
  if (/^if\(import\.meta\.vitest/.test(outline)) return true;
  return dialect.test.test(head) || dialect.assertion.test(head) || /^(?:describe|suite)\b/.test(head);
}

/** One string for each Rust code block in a doc comment, or for each Python docstring's examples. */
function examplesIn(path: string, text: string): string[] {
  const tidy = (lines: string): string => lines.replace(/^[ \t]+|[ \t]+$/gm, '').replace(/\n*$/, '\n');
  if (path.endsWith('.rs')) {
    const docs = (text.match(/^[ \t]*\/\/[/!].*/gm) ?? []).map((line) => line.trim().slice(3).trim()).join('\n');
    return [...docs.matchAll(/^```(.*)\n([\s\S]*?)^```/gm)]
      .filter(([, info = '']) => /^(?:rust|should_panic|compile_fail|edition\d+|[ ,])*$/.test(info))
      .map(([, info = '', code = '']) => `${info.replace('rust', '')}\n${tidy(code.replace(/^(?:\/\/.*)?\n/gm, ''))}`);
  }
  return text
    .split(/"""|'''/)
    .map((part) => (part.match(/^[ \t]*>>>.*(?:\n[ \t]*(?!```)\S.*)*/gm) ?? []).map(tidy).join(''))
    .filter(Boolean);
}
