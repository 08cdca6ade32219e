export interface TestResult {
  runner: string;
  /** Relative to the top of the tree; empty if unknown. For Go it is the package, for cargo the test binary. */
  file: string;
  /** The full name, with the suites around it. */
  name: string;
  /** A test that is to do, or expected to fail, is `skipped`. */
  status: 'passed' | 'failed' | 'errored' | 'skipped';
  /** Stands for a file, suite hook or package that did not load or has no tests of its own. */
  isWholeFile?: boolean;
  message?: string;
  /** Failed by an assertion, not by an import, set-up or other error. Undefined where the format cannot tell. */
  isAssertion?: boolean;
  /** Stands for so many tests of this file and status, for whose names there was no room. */
  count?: number;
}

export const MAX_MESSAGE_LENGTH = 2000;
export const MAX_NAME_LENGTH = 1000;
const MAX_MESSAGES = 1000;

/** Keeps a long list light: only the first failures keep their messages. */
export function createShortener(): (test: TestResult) => TestResult {
  let messages = 0;
  return (test) => (test.message && ++messages > MAX_MESSAGES ? { ...test, message: undefined } : test);
}

export function countTests(tests: TestResult[]): Record<TestResult['status'], number> {
  const counts = { passed: 0, failed: 0, errored: 0, skipped: 0 };
  for (const { status, count = 1 } of tests) counts[status] += count;
  return counts;
}

/** Tells one test of a check from the others. */
export function keyOf({ file, name }: Pick<TestResult, 'file' | 'name'>): string {
  return `${file}\n${name}`;
}

export function isFailing({ status }: TestResult): boolean {
  return status === 'failed' || status === 'errored';
}

/** The result for a file, package or run that broke as a whole. */
export function brokenFile(runner: string, file: string, message: string): TestResult {
  return { runner, file, name: file || runner, status: 'errored', isWholeFile: true, isAssertion: false, message };
}

/** People leave out the suites around a test, or put its file before it as pytest does. */
export function isNamed(
  { name, file, isWholeFile }: Pick<TestResult, 'name' | 'file' | 'isWholeFile'>,
  wanted: string,
): boolean {
  if (isWholeFile) return false;
  const full = `${file}::${name}`;
  const isTail = full.endsWith(wanted) && /(^|\s|::|[./>])$/.test(full.slice(0, full.length - wanted.length));
  // A parametrized test is named by its function.
  return isTail || (/\[.*\]$/s.test(name) && isNamed({ name: name.replace(/\[.*$/s, ''), file }, wanted));
}

/** The wanted names that no test has, or that a test has which did not pass. */
export function namesNotPassed(tests: TestResult[], wanted: string[]): string[] {
  return wanted.filter((name) => {
    const found = tests.filter((test) => isNamed(test, name));
    return found.length === 0 || found.some(({ status }) => status !== 'passed');
  });
}
