import { Parser, type Result } from 'tap-parser';
import { brokenFile, isFailing, MAX_MESSAGE_LENGTH, type TestResult } from '../test-result.ts';
import { guessIsAssertion, MalformedReport, type Report } from './report.ts';

const MAX_INDENT = 400;
const TOO_DEEP = new RegExp(`^ {${MAX_INDENT}}`, 'm');

/** A check may print several streams, one after another. */
export function parseTap(text: string): Report {
  if (TOO_DEEP.test(text)) throw new MalformedReport(`it is indented by ${MAX_INDENT} spaces or more`);
  const reports = splitStreams(text).map(parseStream);
  return { tests: reports.flatMap(({ tests }) => tests), broken: reports.flatMap(({ broken }) => broken) };
}

/** A stream ends at a closing plan, or where the next one gives its version or plan. */
function splitStreams(text: string): string[][] {
  let lines: string[] = [];
  const streams = [lines];
  let hasPlan = false;
  let hasPoints = false;
  let isClosed = false;
  for (const line of text.split('\n')) {
    const isPlan = /^1\.\.\d/.test(line);
    const isPoint = /^(?:not )?ok\b/.test(line);
    const isNext = /^TAP version/i.test(line) ? hasPlan || hasPoints : isPlan ? hasPlan : isClosed && isPoint;
    if (isNext) {
      lines = [];
      streams.push(lines);
      hasPlan = hasPoints = isClosed = false;
    }
    lines.push(isPlan ? line.trimEnd() : line);
    isClosed ||= isPlan && hasPoints;
    hasPlan ||= isPlan;
    hasPoints ||= isPoint;
  }
  return streams;
}

function parseStream(lines: string[]): Report {
  const parser = new Parser();
  const tests = collect(parser);
  // Line by line: the parser copies what is left of a chunk after each line.
  for (const line of lines) parser.write(`${line}\n`);
  parser.end();
  const { bailedOut, count, planEnd, syntheticPlan } = parser;
  const flaw = bailedOut
    ? `it bailed out${bailedOut === true ? '' : `: ${bailedOut}`}`
    : planEnd < 0 || (syntheticPlan && count > 0)
      ? 'it has no plan, so it may be cut short'
      : count !== planEnd && `it plans ${planEnd} tests and has ${count}`;
  return { tests, broken: flaw ? [brokenFile('tap', '', flaw)] : [] };
}

/** Leaves only: the line that closes a subtest gives its name to the results inside. */
function collect(parser: Parser): TestResult[] {
  const tests: TestResult[] = [];
  let inner: TestResult[] = [];
  const adopt = (prefix: string, changes?: Partial<TestResult>) => {
    for (const test of inner) tests.push({ ...test, name: prefix + test.name, ...changes });
    inner = [];
  };
  parser.on('child', (child: Parser) => {
    adopt('');
    inner = collect(child);
  });
  parser.on('assert', (point: Result) => {
    const test = toResult(point);
    if (inner.length === 0) tests.push(test);
    else if (isFailing(test) && !inner.some(isFailing)) tests.push({ ...test, isWholeFile: true });
    adopt(`${test.name} > `, test.status === 'skipped' ? { status: 'skipped' } : {});
  });
  parser.on('complete', () => adopt(''));
  return tests;
}

function toResult({ ok, name, id, skip, todo, diag }: Result): TestResult {
  const test = { runner: 'tap', file: '', name: name.trim() || `test ${id}` };
  if (skip || todo) return { ...test, status: 'skipped' };
  if (ok) return { ...test, status: 'passed' };
  const parts = [diag?.error ?? diag?.message, diag?.location ?? diag?.at].filter((part) => typeof part === 'string');
  const message = parts.join('\nat ').slice(0, MAX_MESSAGE_LENGTH) || undefined;
  const isAssertion = guessIsAssertion(`${diag?.name ?? ''} ${message ?? ''}`);
  return { ...test, status: 'failed', message, isAssertion, isWholeFile: diag?.exitCode ? true : undefined };
}
