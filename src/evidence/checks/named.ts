import type { TestResult } from '../../toolchains/test-result.ts';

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
