import { readFileSync } from 'node:fs';
import { describeError, type ErrorLike, type Log, openLog, quietly } from './node/log.ts';
import { areAllSetAside } from './node/set-aside.ts';

interface Assertion {
  ancestorTitles: string[];
  title: string;
  status: string;
  failing?: boolean;
  failureMessages: string[];
  failureDetails?: ErrorLike[];
}

interface FileResult {
  testFilePath: string;
  testResults: Assertion[];
  testExecError?: ErrorLike;
  failureMessage?: string;
}

export default class JestReporter {
  log: Log;

  constructor(_config: unknown, { path }: { path: string }) {
    this.log = openLog(path, 'jest');
  }

  onRunStart(): void {
    this.log.mark('start');
  }

  onTestResult(_test: unknown, result: FileResult): void {
    quietly(() => recordFile(this.log, result));
    this.log.flush();
  }

  /** jest takes its exit status from these totals, once every reporter has had them. */
  onRunComplete(_contexts: unknown, totals: { snapshot: object }): void {
    this.log.mark('end');
    if (!areAllSetAside(this.log.failures)) return;
    Object.assign(totals, { numFailedTests: 0, numRuntimeErrorTestSuites: 0 });
    Object.assign(totals.snapshot, { failure: false });
  }
}

function recordFile(log: Log, { testFilePath: file, testResults, testExecError, failureMessage }: FileResult): void {
  if (testExecError) {
    const message = testExecError.message || failureMessage;
    log.test({ file, name: file, status: 'errored', isWholeFile: true, isAssertion: false, message });
  }
  const failingTitles = findFailingTitles(file);
  for (const { ancestorTitles, title, status, failing, failureMessages, failureDetails } of testResults) {
    const test = { file, name: [...ancestorTitles, title].join(' > ') };
    if (status === 'failed') {
      const [stack = ''] = failureMessages;
      const name = /^(?:\w*Assertion\w*|assert\b)/.exec(stack)?.[0];
      const error = { name, ...failureDetails?.[0], message: stack.split(/\n\s+at /)[0], stack };
      log.test({ ...test, status, ...describeError(error) });
    } else {
      const hasPassed = status === 'passed' && !(failing ?? failingTitles.includes(title));
      log.test({ ...test, status: hasPassed ? 'passed' : 'skipped' });
    }
  }
}

/** Before version 30, a result does not say that its test is `test.failing`. */
function findFailingTitles(file: string): (string | undefined)[] {
  const calls = readFileSync(file, 'utf8').matchAll(/\b(?:it|test)(?:\.\w+)?\.failing\(\s*(['"`])(.*?)\1/g);
  return [...calls].map((call) => call[2]);
}
