import type { LongText } from '../../../system/text/long-text.ts';
import { guessIsAssertion, MalformedReport, type Report, SIGNS } from '../../../toolchains/report.ts';
import { MAX_MESSAGE_LENGTH, type TestResult } from '../../../toolchains/test-result.ts';
import { type Dialect, type Element, parseXml } from './xml.ts';

/** GoogleTest, CTest and others may say how a test went by an attribute alone. */
const STATUS_BY_WORD: [RegExp, TestResult['status']][] = [
  [/\b(?:error(?:ed)?|timeout)\b/i, 'errored'],
  [/\bfail(?:ed|ure)?\b/i, 'failed'],
  [/\b(?:not_?run|disabled|skip(?:ped)?|ignored|pending|suppressed|untested)\b/i, 'skipped'],
];
const STATUS_BY_CHILD = [
  ['error', 'errored'],
  ['failure', 'failed'],
  ['skipped', 'skipped'],
] as const;
const WHOLE_FILE = /^(?:\[(?:build|setup) failed\]|initializationError|\S+\.(?:[cm]?[jt]sx?|py))?$/;

export const junit: Dialect = {
  roots: ['testsuites', 'testsuite'],
  handlers: (add) => ({ testcase: (element) => add(toResult(element)) }),
};

/** Reads the reports that stand among a check's other output. */
export function parseEmbeddedJunit(output: LongText): Report {
  return parseXml(pickSuites(output), [junit]);
}

/** From the start of the first suite to the end of the last, under one root. */
function* pickSuites(output: LongText): Generator<string> {
  let [start, end, offset] = [Infinity, 0, 0];
  for (const block of output) {
    const first = block.search(SIGNS.junit);
    const last = block.lastIndexOf('</testsuite');
    if (first >= 0) start = Math.min(start, offset + first);
    if (last >= 0) end = offset + block.indexOf('>', last) + 1;
    offset += block.length;
  }
  if (end < start) throw new MalformedReport('its JUnit XML is cut short');
  yield '<testsuites>';
  for (const block of output) {
    yield block.slice(Math.max(0, start), Math.max(0, end)).replace(/<\?xml[^>]{0,100}>/g, '');
    [start, end] = [start - block.length, end - block.length];
  }
  yield '</testsuites>';
}

function toResult({ attributes, children, parent }: Element): TestResult {
  const suite = parent?.attributes ?? {};
  const { name = '', classname = suite.name } = attributes;
  const said = STATUS_BY_WORD.find(([word]) => word.test(`${attributes.status} ${attributes.result}`))?.[1];
  const [kind, status] = STATUS_BY_CHILD.find(([kind]) => children.has(kind)) ?? ['', said ?? 'passed'];
  const test: TestResult = {
    runner: 'junit',
    file: attributes.file ?? suite.file ?? '',
    name: classname && !name.startsWith(classname) ? `${classname} > ${name}` : name,
    status,
  };
  const failure = status === 'skipped' ? undefined : children.get(kind);
  if (!failure) return test;

  const { type = '', message = '' } = failure.attributes;
  const body = failure.text.trim();
  test.message = (body.includes(message) ? body : `${message}\n${body}`.trim()).slice(0, MAX_MESSAGE_LENGTH);
  const isWholeFile = WHOLE_FILE.test(name) || message === 'collection failure';
  if (isWholeFile) return { ...test, isWholeFile, isAssertion: false };
  return { ...test, isAssertion: status === 'failed' && guessIsAssertion(`${type} ${message}\n${body}`) };
}
