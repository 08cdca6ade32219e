import { Parser, type Result } from 'tap-parser';
import { type LongText, linesOf } from '../../../system/text/long-text.ts';
import { guessIsAssertion, MalformedReport, type Report } from '../../../toolchains/report.ts';
import { createTestList, type TestList } from '../../../toolchains/test-list.ts';
import { brokenFile, isFailing, MAX_MESSAGE_LENGTH, type TestResult } from '../../../toolchains/test-result.ts';

const MAX_INDENT = 400;
const TOO_DEEP = new RegExp(`^ {${MAX_INDENT}}`);
/** The parser holds whatever follows a result, in case that belongs to it. So it is given only what does. */
const TAP_LINE = /^ *(?:(?:not )?ok\b|1\.\.\d|TAP version|Bail out!|[{}]$)/i;
const MAX_DIAGNOSTIC_LINES = 200;

/** A check may print several streams. One ends at a closing plan, or where the next gives its version or plan. */
export function parseTap(text: LongText): Report {
  const [results, flaws] = [createTestList(), createTestList()];
  let stream = openStream(results);
  for (const line of pickLines(text)) {
    const isPlan = /^1\.\.\d/.test(line);
    const isPoint = /^(?:not )?ok\b/.test(line);
    const { hasPlan, hasPoints, isClosed } = stream;
    if (/^TAP version/i.test(line) ? hasPlan || hasPoints : isPlan ? hasPlan : isClosed && isPoint) {
      closeStream(stream, flaws);
      stream = openStream(results);
    }
    stream.parser.write(`${isPlan ? line.trimEnd() : line}\n`);
    stream.isClosed ||= isPlan && stream.hasPoints;
    stream.hasPlan ||= isPlan;
    stream.hasPoints ||= isPoint;
  }
  closeStream(stream, flaws);
  return { tests: results.tests, broken: flaws.tests };
}

/** Results, plans and subtests, with the start of each failure's block of YAML. */
function* pickLines(text: LongText): Generator<string> {
  let hasFailed = false;
  let block: { indent: string; room: number } | undefined;
  for (const line of linesOf(text)) {
    if (TOO_DEEP.test(line)) throw new MalformedReport(`it is indented by ${MAX_INDENT} spaces or more`);
    if (block && (line.startsWith(block.indent) || line === '')) {
      const isEnd = line === `${block.indent}...`;
      if (hasFailed && (isEnd || block.room-- > 0)) yield line.slice(0, MAX_MESSAGE_LENGTH);
      if (isEnd) block = undefined;
    } else if (/^ +---$/.test(line)) {
      block = { indent: line.slice(0, -3), room: MAX_DIAGNOSTIC_LINES };
      if (hasFailed) yield line;
    } else if (TAP_LINE.test(line)) {
      block = undefined;
      hasFailed = /^ *not ok\b/.test(line);
      yield line;
    }
  }
}

function openStream(results: TestList) {
  const parser = new Parser();
  collect(parser, results);
  return { parser, hasPlan: false, hasPoints: false, isClosed: false };
}

function closeStream({ parser }: ReturnType<typeof openStream>, flaws: TestList): void {
  parser.end();
  const { bailedOut, count, planEnd, syntheticPlan } = parser;
  const flaw = bailedOut
    ? `it bailed out${bailedOut === true ? '' : `: ${bailedOut}`}`
    : planEnd < 0 || (syntheticPlan && count > 0)
      ? 'it has no plan, so it may be cut short'
      : count !== planEnd && `it plans ${planEnd} tests and has ${count}`;
  if (flaw) flaws.add(brokenFile('tap', '', flaw));
}

/** Leaves only: the line that closes a subtest gives its name to the results inside. */
function collect(parser: Parser, { tests, add }: TestList): TestResult[] {
  let inner: TestResult[] = [];
  const adopt = (prefix: string, changes?: Partial<TestResult>) => {
    for (const test of inner) add({ ...test, name: prefix + test.name, ...changes });
    inner = [];
  };
  parser.on('child', (child: Parser) => {
    adopt('');
    inner = collect(child, createTestList());
  });
  parser.on('assert', (point: Result) => {
    // The parser would keep every result, with all its YAML.
    parser.pointsSeen.clear();
    for (const kept of [parser.failures, parser.skips, parser.todos]) kept.length = 0;
    const test = toResult(point);
    if (inner.length === 0) add(test);
    else if (isFailing(test) && !inner.some(isFailing)) add({ ...test, isWholeFile: true });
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
