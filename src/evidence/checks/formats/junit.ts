import { SaxesParser } from 'saxes';
import { messageOf } from '../../../system/errors.ts';
import type { LongText } from '../../../system/text/long-text.ts';
import { guessIsAssertion, MalformedReport, type Report, SIGNS } from '../../../toolchains/report.ts';
import { createTestList } from '../../../toolchains/test-list.ts';
import { MAX_MESSAGE_LENGTH, type TestResult } from '../../../toolchains/test-result.ts';

type Attributes = Record<string, string | undefined>;

interface Case {
  attributes: Attributes;
  /** The first of each kind of child element. */
  children: Map<string, { attributes: Attributes; text: string }>;
}

const MAX_DEPTH = 100;
const STATUS_BY_CHILD = [
  ['error', 'errored'],
  ['failure', 'failed'],
  ['skipped', 'skipped'],
] as const;
const WHOLE_FILE = /^(?:\[(?:build|setup) failed\]|initializationError|\S+\.(?:[cm]?[jt]sx?|py))?$/;

export function parseJunit(text: LongText): Report {
  const parser = new SaxesParser();
  const { tests, add } = createTestList();
  const open: { name: string; attributes: Attributes }[] = [];
  let current: Case | undefined;
  let child: { text: string } | undefined;

  parser.on('doctype', () => {
    throw new MalformedReport('it has a DTD, which donegate does not read');
  });
  parser.on('error', (error) => {
    throw new MalformedReport(`it is not well-formed XML (${messageOf(error).replace(/\.$/, '')})`);
  });
  parser.on('opentag', ({ name, attributes }) => {
    if (open.length >= MAX_DEPTH) throw new MalformedReport(`it nests more than ${MAX_DEPTH} elements deep`);
    if (open.length === 0 && !/^testsuites?$/.test(name))
      throw new MalformedReport(`its root element is <${name}>, where JUnit XML has <testsuites> or <testsuite>`);
    if (name === 'testcase') current = { attributes, children: new Map() };
    else if (current && open.at(-1)?.name === 'testcase' && !current.children.has(name)) {
      const element = { attributes, text: '' };
      current.children.set(name, element);
      child = element;
    }
    open.push({ name, attributes });
  });
  const addText = (part: string) => {
    if (child && child.text.length < MAX_MESSAGE_LENGTH) child.text += part.slice(0, MAX_MESSAGE_LENGTH);
  };
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', ({ name }) => {
    open.pop();
    child = undefined;
    if (name !== 'testcase' || !current) return;
    // A copy, because a slice of a block would keep all of that block in memory.
    add(structuredClone(toResult(current, open.at(-1)?.attributes ?? {})));
    current = undefined;
  });
  for (const block of text) {
    parser.write(parser.position === 0 ? block.trimStart() : block);
    // saxes gathers each text, comment and attribute whole, and has no option against it.
    Reflect.set(parser, 'text', Reflect.get(parser, 'text').slice(0, MAX_MESSAGE_LENGTH));
  }
  parser.close();
  return { tests, broken: [] };
}

/** Reads the reports that stand among a check's other output. */
export function parseEmbeddedJunit(output: LongText): Report {
  return parseJunit(pickSuites(output));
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

function toResult({ attributes, children }: Case, suite: Attributes): TestResult {
  const { name = '', classname = suite.name } = attributes;
  const [kind, status] = STATUS_BY_CHILD.find(([kind]) => children.has(kind)) ?? ['', 'passed'];
  const test: TestResult = {
    runner: 'junit',
    file: attributes.file ?? suite.file ?? '',
    name: classname && !name.startsWith(classname) ? `${classname} > ${name}` : name,
    // GoogleTest marks a disabled test only by an attribute.
    status: status === 'passed' && attributes.status === 'notrun' ? 'skipped' : status,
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
