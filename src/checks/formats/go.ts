import { brokenFile, isFailing, MAX_MESSAGE_LENGTH, type TestResult } from '../test-result.ts';
import { MalformedReport, type Report } from './report.ts';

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
const PACKAGE_LINE = /^(ok {2}|FAIL|\? {3})\t(\S+)/;

/** Reads `go test -json`. Other lines may stand between the events: compilers write plain text. */
export function parseGoJson(text: string): Report {
  return foldEvents(
    text.split('\n').flatMap((line, index): GoEvent[] => {
      if (!/^\s*\{\s*"(?:Time|Action|ImportPath|Package|Test|Output|OutputType|Elapsed|FailedBuild)"/.test(line))
        return packageEvents(line);
      try {
        return [JSON.parse(line)];
      } catch {
        throw new MalformedReport(`line ${index + 1} is not valid JSON`);
      }
    }),
  );
}

/** Reads `go test -v`, which names a package only after its tests. */
export function parseGoText(text: string): Report {
  const events: GoEvent[] = [];
  const startedAt = new Map<string, number>();
  let firstUnplaced = 0;
  let current: string | undefined;
  for (const line of text.split('\n')) {
    const [, verb, named] = /=== (RUN|CONT|NAME) +(\S+)$/.exec(line) ?? [];
    const [, result, ended = ''] = /--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$/.exec(line) ?? [];
    const start = startedAt.get(ended);
    const [closing] = packageEvents(line);
    // An indented start is another run's output that a test logged.
    if (named && !/^\s/.test(line)) {
      current = named;
      if (verb === 'RUN') startedAt.set(named, events.push({ Action: 'run', Test: named }) - 1);
    } else if (result && start !== undefined && events[start]?.Test === ended) {
      // A package ended while this test ran, so what came between is a `go test` that the test started.
      if (start < firstUnplaced) {
        events.length = start + 1;
        const owner = events[start].Package;
        firstUnplaced = events.findLastIndex((event) => event.Package !== owner || !event.Test) + 1;
      }
      events.push({ Action: result.toLowerCase(), Test: ended });
      startedAt.delete(ended);
      current = ended;
    } else if (closing) {
      for (const event of events.slice(firstUnplaced)) event.Package = closing.Package;
      firstUnplaced = events.push(closing);
      current = undefined;
    } else if (current) events.push({ Action: 'output', Test: current, Output: `${line}\n` });
  }
  return foldEvents(events);
}

function packageEvents(line: string): GoEvent[] {
  const [, verdict, name] = PACKAGE_LINE.exec(line) ?? [];
  return name ? [{ Action: verdict === 'FAIL' ? 'fail' : 'pass', Package: name }] : [];
}

function foldEvents(events: GoEvent[]): Report {
  const tests: TestResult[] = [];
  const latest = new Map<string, TestResult>();
  const ended = new Set<TestResult>();
  const failedPackages = new Set<string>();
  for (const { Action = '', Package: file = '', Test: name, Output = '' } of events) {
    const status = STATUSES.get(Action);
    if (typeof name !== 'string') {
      if (status === 'failed') failedPackages.add(file);
      continue;
    }
    const key = `${file}\n${name}`;
    let test = latest.get(key);
    if (Action === 'run' || (status && (!test || ended.has(test)))) {
      // A test that starts and never ends stays errored. A benchmark that passes has no ending.
      test = { runner: 'go', file, name, status: 'errored', message: '' };
      latest.set(key, test);
      if (!name.startsWith('Benchmark') || status) tests.push(test);
    }
    if (!test) continue;
    if (status) ended.add(Object.assign(test, { status }));
    else if (!/^\s*(?:=== |--- |(?:FAIL|PASS)\n)/.test(Output))
      test.message = (test.message + Output).slice(0, MAX_MESSAGE_LENGTH);
  }
  for (const test of tests.filter(isFailing)) failedPackages.delete(test.file);
  return {
    tests: tests.map(({ message = '', ...test }) =>
      isFailing(test)
        ? { ...test, message: message.trim(), isAssertion: test.status === 'failed' && !/^panic: /m.test(message) }
        : test,
    ),
    broken: [...failedPackages].map((name) =>
      brokenFile('go', name, 'the package did not build, or failed as a whole'),
    ),
  };
}
