// Front matter that has a schema: a plan, or a page of a verifier. What is wrong with it is named by its line.
import * as v from 'valibot';
import { FrontMatterError, readFrontMatter } from './front-matter.ts';

const MAX_PROBLEMS = 100;
const MAX_REPEATS = 10_000;

/** Slips that YAML would read as something else, without a word. */
const SLIPS: [RegExp, string][] = [
  [/^ *(?:- )?(?:[\w-]+: +)?\[?[“‘„][^“”]*[”’“] *(?:[,\]]|$)/, 'these quotes are curly; use straight ones'],
  [/^\t+ *(?:- |[\w/.-]+:(?: |$))/, 'this line is indented by a tab; use spaces'],
];

export type KeyPath = (string | number)[];

export interface Head<Data> {
  /** Missing when the front matter cannot be used. */
  data?: Data;
  /** The front matter as it was written. */
  lines: string[];
  problems: string[];
  /** A problem at a key of the front matter. */
  at: (keys: KeyPath, message: string) => string;
}

export const Text = v.pipe(
  v.string('this takes text; put it in quotes if it holds ": "'),
  v.trim(),
  v.nonEmpty('it is empty'),
);

export const Flag = v.pipe(
  Text,
  v.toLowerCase(),
  v.picklist(['true', 'yes', 'false', 'no'], 'this is true or false'),
  v.transform((word) => word === 'true' || word === 'yes'),
);

/** One item may stand for a list of one. */
export const listOf = <Item>(item: v.GenericSchema<string, Item>) =>
  v.pipe(
    v.optional(v.unknown(), []),
    v.transform((value) => [value ?? []].flat()),
    v.array(item),
  );

/** Each problem starts with `place`, to which its line's number is joined. */
export function parseHead<Data>(place: string, saved: string, schema: v.GenericSchema<unknown, Data>): Head<Data> {
  const text = saved.replaceAll('\u00a0', ' ');
  const head = headOf(text);
  const lines = head === '' ? [] : head.split('\n');
  const at = (keys: KeyPath, message: string): string => `${place}${lineOf(lines, keys)}: ${message}`;
  const refuse = (line: number, message: string): Head<Data> => ({
    lines,
    problems: [`${place}${line}: ${message}`],
    at,
  });
  if (text.includes('\0')) return refuse(1, 'this is not UTF-8 text; save it as UTF-8');
  const buried = head === '' ? text.search(/^ *--- *\n+ *[a-z]+:/m) : -1;
  if (buried > 0)
    return refuse(text.slice(0, buried).split('\n').length, 'front matter must open the file, with nothing before it');
  for (const [slip, message] of SLIPS) {
    const index = lines.findIndex((line) => slip.test(line));
    if (index >= 0) return refuse(index + 1, message);
  }
  try {
    const { data } = readFrontMatter(text);
    if (hasMoreValues(data, text.length + MAX_REPEATS)) return refuse(1, 'its aliases repeat too much; write it out');
    const { success, output, issues = [] } = v.safeParse(schema, data);
    const problems = issues.slice(0, MAX_PROBLEMS).map((issue) => at(keysOf(issue), describeIssue(issue)));
    return { data: success ? output : undefined, lines, problems, at };
  } catch (error) {
    if (!(error instanceof FrontMatterError)) throw error;
    return refuse(error.line, error.message);
  }
}

/** The text up to the end of its front matter, which is not parsed for this. Empty where there is none. */
export function headOf(text: string): string {
  return /^(?:\s*\n)?---.*?\n---/s.exec(text)?.[0] ?? '';
}

/** Through YAML's aliases, a short text can stand for billions of values. */
function hasMoreValues(data: object, most: number): boolean {
  const values: unknown[] = [data];
  for (const value of values) {
    if (typeof value === 'object' && value) for (const inner of Object.values(value)) values.push(inner);
    if (values.length > most) return true;
  }
  return false;
}

function keysOf({ path }: v.BaseIssue<unknown>): KeyPath {
  return (path ?? []).map(({ key }) => (typeof key === 'number' ? key : String(key)));
}

function describeIssue(issue: v.BaseIssue<unknown>): string {
  const key = keysOf(issue).findLast((part) => typeof part === 'string');
  if (issue.type !== 'strict_object') return `${key}: ${issue.message}`;
  if (issue.expected === 'never') return `"${key}" is no field here`;
  return issue.received === 'undefined' ? `"${key}" is missing` : `${key}: this takes lines of "name: value"`;
}

/** The line of the deepest of these keys that is written out. */
function lineOf(lines: string[], keys: KeyPath): number {
  let line = 0;
  for (const [depth, key] of keys.entries()) {
    const opensKey = (text: string): boolean =>
      (depth === 0 ? text : text.replace(/^[\s-]*/, '')).startsWith(`${key}:`);
    const found =
      typeof key === 'number' ? itemOf(lines, line, key) : lines.findIndex((text, at) => at >= line && opensKey(text));
    if (found < 0) break;
    line = found;
    // The rest is on this same line, in brackets or braces.
    if (/^[^:]*: +[[{]/.test(lines[line] ?? '')) break;
  }
  return line + 1;
}

/** The index of the line that opens an item of the list below this line. */
function itemOf(lines: string[], line: number, item: number): number {
  const dash = lines.slice(line + 1).flatMap((text) => /^ *- /.exec(text) ?? [])[0];
  const starts = [...lines.keys()].filter((at) => at > line && dash && lines[at]?.startsWith(dash));
  return starts[item] ?? -1;
}
