// Reads an XML report as a stream, and hands each element that its dialect wants to that dialect.
import { SaxesParser } from 'saxes';
import { messageOf } from '../../../system/errors.ts';
import type { LongText } from '../../../system/text/long-text.ts';
import { MalformedReport, type Report } from '../../../toolchains/report.ts';
import { createTestList } from '../../../toolchains/test-list.ts';
import { MAX_MESSAGE_LENGTH, type TestResult } from '../../../toolchains/test-result.ts';

export interface Element {
  name: string;
  attributes: Record<string, string | undefined>;
  text: string;
  /** The first child of each name. */
  children: Map<string, Element>;
  parent?: Element;
}

export interface Dialect {
  roots: string[];
  /** What to do at the end of an element, by its name. */
  handlers: (add: (test: TestResult) => void, tests: TestResult[]) => Record<string, (element: Element) => void>;
}

const MAX_DEPTH = 100;
const MAX_CHILD_NAMES = 50;

export function parseXml(text: LongText, dialects: Dialect[]): Report {
  const parser = new SaxesParser();
  const { tests, add } = createTestList();
  let handlers = new Map<string, (element: Element) => void>();
  const open: Element[] = [];

  parser.on('doctype', () => {
    throw new MalformedReport('it has a DTD, which donegate does not read');
  });
  parser.on('error', (error) => {
    throw new MalformedReport(`it is not well-formed XML (${messageOf(error).replace(/\.$/, '')})`);
  });
  parser.on('opentag', ({ name, attributes }) => {
    if (open.length >= MAX_DEPTH) throw new MalformedReport(`it nests more than ${MAX_DEPTH} elements deep`);
    const parent = open.at(-1);
    const element: Element = { name, attributes, text: '', children: new Map(), parent };
    open.push(element);
    if (!parent) {
      const dialect = dialects.find(({ roots }) => roots.includes(name));
      if (!dialect) throw new MalformedReport(`its root element is <${name}>, which is that of no known test report`);
      // A copy, because a slice of a block would keep all of that block in memory.
      handlers = new Map(Object.entries(dialect.handlers((test) => add(structuredClone(test)), tests)));
    } else if (!parent.children.has(name) && parent.children.size < MAX_CHILD_NAMES) parent.children.set(name, element);
  });
  const addText = (part: string) => {
    const element = open.at(-1);
    if (element && element.text.length < MAX_MESSAGE_LENGTH) element.text += part.slice(0, MAX_MESSAGE_LENGTH);
  };
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', ({ name }) => {
    const element = open.pop();
    if (element) handlers.get(name)?.(element);
  });
  for (const block of text) {
    parser.write(parser.position === 0 ? block.trimStart() : block);
    // saxes gathers each text, comment and attribute whole, and has no option against it.
    Reflect.set(parser, 'text', Reflect.get(parser, 'text').slice(0, MAX_MESSAGE_LENGTH));
  }
  parser.close();
  return { tests, broken: [] };
}

/** The words of the element at a path such as `failure/message`. */
export function textAt(element: Element, path: string): string {
  const found = path.split('/').reduce<Element | undefined>((at, name) => at?.children.get(name), element);
  return found?.text.trim() ?? '';
}
