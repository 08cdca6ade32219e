import { type LongText, linesOf, shows } from '../../system/text/long-text.ts';
import { MalformedReport, type OutputFormat, type Report } from '../report.ts';
import { brokenFile, MAX_MESSAGE_LENGTH, type TestResult } from '../test-result.ts';

/** One test binary's run: from "running N tests" to "test result". */
interface Run {
  file: string;
  tests: Map<string, TestResult>;
  isFinished: boolean;
  /** The test whose captured output is being printed. */
  shown?: TestResult;
  isListingFailures?: boolean;
}

const BINARY = /^\s+(?:Running (?:unittests )?(?:(.+) \()?.*\/([^/]+)-[\da-f]{16}\b|Doc-tests (\S+))/;
const STATUS_BY_WORD: Record<string, TestResult['status']> = { ok: 'passed', FAILED: 'failed', ignored: 'skipped' };

export const FORMATS: OutputFormat[] = [
  { runner: 'cargo', sign: /^running \d+ tests?$/m, isPartial: isNextest, parse: parseCargo },
];

/** nextest passes on the output of the tests that failed, and of no others. */
function isNextest(output: LongText): boolean {
  return shows(output, /^ +Starting \d+ tests? across /m);
}

function parseCargo(text: LongText): Report {
  const runs: Run[] = [];
  const open: Run[] = [];
  let file = '';
  for (const line of linesOf(text)) {
    const run = open.at(-1);
    const binary = BINARY.exec(line);
    if (binary) file = binary[3] ? `${binary[3]} (doc)` : `${binary[2]}${binary[1] ? ` (${binary[1]})` : ''}`;
    else if (/^running \d+ tests?$/.test(line)) {
      const started = { file, tests: new Map(), isFinished: false };
      runs.push(started);
      open.push(started);
    } else if (run && line.startsWith('test result: ')) {
      if (run.tests.size === 0 && !line.includes(' 0 passed; 0 failed'))
        throw new MalformedReport("cargo's terse format names no tests");
      run.isFinished = true;
      open.pop();
      // Any run inside this one was started by one of its tests.
      runs.length = runs.lastIndexOf(run) + 1;
      file = run.file;
    } else if (run) readLine(run, line);
  }
  return {
    tests: runs.flatMap(finishTests),
    broken: runs.filter((run) => !run.isFinished).map((run) => brokenFile('cargo', run.file, 'the tests ended early')),
  };
}

function readLine(run: Run, line: string): void {
  const [, name, word = ''] = (!run.shown && /^test (.+?) \.\.\. (\w*)/.exec(line)) || [];
  const header = /^---- (.+) stdout ----$/.exec(line)?.[1];
  if (name) {
    // A test's own output can come between its name and its result; the list of failures then decides.
    const status = Object.hasOwn(STATUS_BY_WORD, word) ? STATUS_BY_WORD[word] : undefined;
    const stableName = name.replace(/ \(line \d+\)/, '');
    const test: TestResult = { runner: 'cargo', file: run.file, name: stableName, status: status ?? 'errored' };
    run.tests.set(name.replace(/ - (?:should panic|compile(?: fail)?)$/, ''), test);
  } else if (header) {
    run.shown = run.tests.get(header);
    run.isListingFailures = false;
  } else if (line === 'failures:') {
    run.shown = undefined;
    run.isListingFailures = true;
  } else if (run.shown) {
    const { message = '' } = run.shown;
    if (message.length < MAX_MESSAGE_LENGTH) run.shown.message = `${message}${line}\n`.slice(0, MAX_MESSAGE_LENGTH);
  } else if (run.isListingFailures) {
    const test = run.tests.get(line.trim());
    if (test) test.status = 'failed';
  }
}

function finishTests({ tests, isFinished }: Run): TestResult[] {
  return [...tests.values()].map(({ message, ...test }) => {
    if (test.status === 'errored' && isFinished) return { ...test, status: 'passed' };
    if (test.status !== 'failed') return test;
    const text = message?.replace(/^(?:note: run with |stack backtrace:).*/ms, '').trim();
    return { ...test, message: text, isAssertion: text ? guessIsAssertion(text) : undefined };
  });
}

/** `assert!` with a message of its own looks like any other panic. */
function guessIsAssertion(message: string): boolean | undefined {
  if (/^assertion .*failed|did not panic as expected/m.test(message)) return true;
  return /^(?:called `|not (?:yet )?implemented|index out of|attempt to|Error: |error\[)/m.test(message)
    ? false
    : undefined;
}
