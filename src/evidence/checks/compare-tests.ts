import { countTests, isFailing, keyOf, type TestResult } from '../../toolchains/test-result.ts';
import { maskName } from './volatile.ts';

interface LostTest {
  test: TestResult;
  fate: 'vanished' | 'skipped' | 'failed';
}

const fileKey = ({ runner, file }: TestResult) => `${runner}\n${file}`;
const exactKey = (test: TestResult) => `${test.runner}\n${keyOf(test)}`;
const looseKey = (test: TestResult) => exactKey({ ...test, name: maskName(test.name) });

/** The tests that ran in `expected` and did not pass in `actual`, in their order. */
export function findLostTests(expected: TestResult[], actual: TestResult[]): LostTest[] {
  const tallies = [expected, actual].flatMap((tests) => tests.filter(({ count }) => count));
  if (tallies.length === 0) return compareNames(expected, actual);
  // A tally without a file may hold tests of any file.
  const counted = new Set(tallies.map(fileKey));
  const groupOf = (test: TestResult): string =>
    [fileKey({ ...test, file: '' }), fileKey(test)].find((key) => counted.has(key)) ?? '';
  const [before, now] = [groupBy(expected, groupOf), groupBy(actual, groupOf)];
  return [...before].flatMap(([key, tests]) => (key ? compareCounts : compareNames)(tests, now.get(key) ?? []));
}

/** For a file with more tests than names are kept of. Skipped tests have theirs. */
function compareCounts(expected: TestResult[], actual: TestResult[]): LostTest[] {
  const isSkipped = ({ status, count }: TestResult): boolean => status === 'skipped' && !count;
  const skippedBefore = new Set(expected.filter(isSkipped).map(looseKey));
  const skipped = actual.filter((test) => isSkipped(test) && !skippedBefore.has(looseKey(test)));
  const [before = 0, now = 0] = [expected, actual]
    .map(countTests)
    .map(({ passed, failed, errored }) => passed + failed + errored);
  const missing = before - now - skipped.length;
  const vanished = expected
    .slice(0, missing > 0 ? 1 : 0)
    .map((test) => ({ ...test, name: `${missing} of ${before} tests` }));
  return [
    ...skipped.map((test): LostTest => ({ test, fate: 'skipped' })),
    ...vanished.map((test): LostTest => ({ test, fate: 'vanished' })),
  ];
}

function compareNames(expected: TestResult[], actual: TestResult[]): LostTest[] {
  // Most tests keep their place in the list, and pairing those by name would cost much memory.
  const isInPlace = (at: number): boolean => hasPassedAgain(expected[at], actual[at]);
  const ran = expected.filter((test, at) => test.status !== 'skipped' && !isInPlace(at));
  if (ran.length === 0) return [];
  const isNamed = (test: TestResult) => !test.isWholeFile;
  const exact = pairUp(
    ran.filter(isNamed),
    actual.filter((test, at) => isNamed(test) && !isInPlace(at)),
    exactKey,
  );
  const loose = pairUp(exact.missing, exact.spare, looseKey);
  const lost = new Map([...exact.lost, ...loose.lost]);

  const byFile = groupBy(actual, fileKey);
  const byRunner = groupBy(actual, ({ runner }) => runner);
  const skippedFiles = new Set(actual.filter((test) => test.isWholeFile && test.status === 'skipped').map(fileKey));
  for (const test of loose.missing) lost.set(test, skippedFiles.has(fileKey(test)) ? 'skipped' : 'vanished');
  for (const test of ran.filter((test) => test.isWholeFile)) {
    const fate = judgeFile((test.file ? byFile.get(fileKey(test)) : byRunner.get(test.runner)) ?? []);
    if (fate) lost.set(test, fate);
  }
  return ran.flatMap((test) => {
    const fate = lost.get(test);
    return fate ? [{ test, fate }] : [];
  });
}

function hasPassedAgain(before?: TestResult, now?: TestResult): boolean {
  if (!before || before.status === 'skipped' || now?.status !== 'passed') return false;
  return !before.isWholeFile && !now.isWholeFile && before.runner === now.runner && keyOf(before) === keyOf(now);
}

/** Gives each wanted test one result with the same key, the best first. */
function pairUp(wanted: TestResult[], results: TestResult[], keyOf: (test: TestResult) => string) {
  const rank = (test: TestResult) => (test.status === 'passed' ? 2 : Number(isFailing(test)));
  const pool = groupBy(
    results.toSorted((a, b) => rank(a) - rank(b)),
    keyOf,
  );
  const lost = new Map<TestResult, LostTest['fate']>();
  const missing: TestResult[] = [];
  for (const test of wanted) {
    const match = pool.get(keyOf(test))?.pop();
    if (!match) missing.push(test);
    else if (match.status !== 'passed') lost.set(test, isFailing(match) ? 'failed' : 'skipped');
  }
  return { lost, missing, spare: [...pool.values()].flat() };
}

/** A file that gave no names has none to expect, but something in it must now pass. */
function judgeFile(results: TestResult[]): LostTest['fate'] | undefined {
  if (results.some(isFailing)) return 'failed';
  if (results.some(({ status }) => status === 'passed')) return undefined;
  return results.length > 0 ? 'skipped' : 'vanished';
}

function groupBy(tests: TestResult[], keyOf: (test: TestResult) => string): Map<string, TestResult[]> {
  const groups = new Map<string, TestResult[]>();
  for (const test of tests) {
    const key = keyOf(test);
    const group = groups.get(key);
    if (group) group.push(test);
    else groups.set(key, [test]);
  }
  return groups;
}
