import { parseJson } from '../../system/text/json.ts';
import { type LongText, linesOf, shows } from '../../system/text/long-text.ts';
import { MalformedReport, type OutputFormat, type Report } from '../report.ts';
import { brokenFile, isFailing, keyOf, MAX_MESSAGE_LENGTH, type TestResult } from '../test-result.ts';

export const FORMATS: OutputFormat[] = [
  { runner: 'go', sign: /^[ \t]*\{.{0,200}"Action": ?"/m, parse: parseGoJson, isReport: true, hasErrorsApart: true },
  {
    runner: 'go',
    sign: /^(?:ok {2}|FAIL|\? {3})\t\S+(?:\t| \[)/m,
    isPartial: isQuietGo,
    parse: parseGoText,
    isReport: true,
  },
];

/** Without -v, or through a filter, go reports a package whose tests it has not named. */
function isQuietGo(output: LongText): boolean {
  const isVerbose = shows(output, /=== RUN |^testing: warning: no tests to run/m);
  return !isVerbose && shows(output, /^(?:ok {2}|FAIL)\t\S+\t(?!.*no tests to run)/m);
}

interface GoEvent {
  Action?: string;
  Package?: string;
  Test?: string;
  Output?: string;
}

const STATUSES = new Map<string, TestResult['status']>([
  ['pass', 'passed'],
  ['fail', 'failed'],
  ['skip', 'skipped'],
]);
const EVENT_LINE = /^\s*\{\s*"(?:Time|Action|ImportPath|Package|Test|Output|OutputType|Elapsed|FailedBuild)"/;
const PACKAGE_LINE = /^(ok {2}|FAIL|\? {3})\t(\S+)/;

/** Reads `go test -json`. Other lines may stand between the events: compilers write plain text. */
function parseGoJson(text: LongText): Report {
  const tests: TestResult[] = [];
  const latest = new Map<string, TestResult>();
  const failedPackages = new Set<string>();
  let number = 0;
  for (const line of linesOf(text)) {
    number++;
    const event = EVENT_LINE.test(line) ? (parseJson(line) as GoEvent | undefined) : readPackageLine(line);
    if (!event) throw new MalformedReport(`line ${number} is not valid JSON`);
    const { Action = '', Package: file = '', Test: name, Output = '' } = event;
    const status = STATUSES.get(Action);
    if (typeof name !== 'string') {
      if (status === 'failed') failedPackages.add(file);
      continue;
    }
    const key = keyOf({ file, name });
    const running = latest.get(key);
    const test = Action === 'run' || (status && running?.status !== 'errored') ? begin(tests, file, name) : running;
    if (!test) continue;
    latest.set(key, test);
    if (status) test.status = status;
    else addOutput(test, Output);
  }
  return finish(tests, failedPackages);
}

/** Reads `go test -v`, which names a package only after its tests. */
function parseGoText(text: LongText): Report {
  const tests: TestResult[] = [];
  const startedAt = new Map<string, number>();
  const failedPackages = new Set<string>();
  let firstUnplaced = 0;
  let current: TestResult | undefined;
  for (const line of linesOf(text)) {
    const [, verb, named] = /=== (RUN|CONT|NAME) +(\S+)$/.exec(line) ?? [];
    const [, result = '', ended = ''] = /--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$/.exec(line) ?? [];
    const start = startedAt.get(ended) ?? -1;
    const closing = readPackageLine(line);
    // An indented start is another run's output that a test logged.
    if (named && !/^\s/.test(line)) {
      if (verb === 'RUN') startedAt.set(named, tests.length);
      current = verb === 'RUN' ? begin(tests, '', named) : tests[startedAt.get(named) ?? -1];
    } else if (result && tests[start]?.name === ended) {
      current = tests[start];
      current.status = STATUSES.get(result.toLowerCase()) ?? 'errored';
      startedAt.delete(ended);
      if (start >= firstUnplaced) continue;
      // A package ended while this test ran, so what came between is a `go test` that the test started.
      const inner = current.file;
      failedPackages.delete(inner);
      tests.length = start + 1;
      firstUnplaced = tests.findLastIndex(({ file }) => file !== inner) + 1;
    } else if (closing.Package) {
      for (const test of tests.slice(firstUnplaced)) test.file = closing.Package;
      if (closing.Action === 'fail') failedPackages.add(closing.Package);
      firstUnplaced = tests.length;
      current = undefined;
    } else if (current) addOutput(current, `${line}\n`);
  }
  return finish(tests, failedPackages);
}

function readPackageLine(line: string): GoEvent {
  const [, verdict, name] = PACKAGE_LINE.exec(line) ?? [];
  return name ? { Action: verdict === 'FAIL' ? 'fail' : 'pass', Package: name } : {};
}

/** A test that starts and never ends stays errored. */
function begin(tests: TestResult[], file: string, name: string): TestResult {
  const test: TestResult = { runner: 'go', file, name, status: 'errored', message: '' };
  tests.push(test);
  return test;
}

function addOutput(test: TestResult, output: string): void {
  const { message = '' } = test;
  if (message.length < MAX_MESSAGE_LENGTH && !/^\s*(?:=== |--- |(?:FAIL|PASS)\n|$)/.test(output))
    test.message = [message, output].join('');
}

function finish(all: TestResult[], failedPackages: Set<string>): Report {
  // A benchmark that passes has no ending.
  const tests = all.filter(({ name, status }) => status !== 'errored' || !name.startsWith('Benchmark'));
  for (const test of tests) {
    test.message = isFailing(test) ? test.message?.slice(0, MAX_MESSAGE_LENGTH).trim() : undefined;
    if (test.message === undefined) continue;
    test.isAssertion = test.status === 'failed' && !/^panic: /m.test(test.message);
    failedPackages.delete(test.file);
  }
  const broken = [...failedPackages].map((name) =>
    brokenFile('go', name, 'the package did not build, or failed as a whole'),
  );
  return { tests, broken };
}
