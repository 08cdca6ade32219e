import { posix } from 'node:path';
import { countTests, isFailing, keyOf, type TestResult } from '../../toolchains/test-result.ts';
import { maskName } from './volatile.ts';

interface LostTest {
  test: TestResult;
  fate: 'vanished' | 'skipped' | 'failed';
}

const fileKey = ({ runner, file }: TestResult) => `${runner}\n${file}`;
const exactKey = (test: TestResult) => `${test.runner}\n${keyOf(test)}`;
const looseKey = (test: TestResult) => exactKey({ ...test, name: maskName(test.name) });

/** A shorter title, such as "works", says too little without its suites. */
const MIN_TITLE_LENGTH = 12;

/** Ways to know a test again, surest first. Each is tried only on what the earlier ones left over on both sides. */
const IDENTITIES = [exactKey, looseKey, portableName, portableTitle];

/** The name in any file and under any runner. Some runners start it with the module, and each joins suites its own way. */
function portableName({ file, name }: TestResult): string {
  const module = `.${posix.parse(file).name}.`;
  const at = `.${name}`.indexOf(module);
  return maskName(at < 0 ? name : name.slice(at + module.length - 1))
    .replace(/["'`]/g, '')
    .replace(/(?:\s[>›]\s|::|(?<=\w)\.(?=[a-z_])|\s)+/gi, ' ');
}

/** The name without its suites, which a move to another class or module changes. */
function portableTitle(test: TestResult): string {
  const title = test.name.split(/\s[>›]\s|::|\.(?=test)/).at(-1) ?? '';
  return portableName(title.length < MIN_TITLE_LENGTH ? test : { ...test, name: title });
}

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
  const { matches } = match(expected, actual);
  if (matches.size === 0) return [];
  const byFile = groupBy(actual, fileKey);
  const byRunner = groupBy(actual, ({ runner }) => runner);
  const skippedFiles = new Set(actual.filter((test) => test.isWholeFile && test.status === 'skipped').map(fileKey));
  const fateOf = (test: TestResult, found?: TestResult): LostTest['fate'] | undefined => {
    if (found) return judgeFile([found]);
    if (!test.isWholeFile) return skippedFiles.has(fileKey(test)) ? 'skipped' : 'vanished';
    return judgeFile((test.file ? byFile.get(fileKey(test)) : byRunner.get(test.runner)) ?? []);
  };
  return [...matches].flatMap(([test, found]) => {
    const fate = test.status !== 'skipped' && fateOf(test, found);
    return fate ? [{ test, fate }] : [];
  });
}

/** The results in `actual` that no test of `expected` accounts for. */
export function findNewTests(expected: TestResult[], actual: TestResult[]): TestResult[] {
  const files = new Set(expected.map(fileKey));
  // A file that did not load, or whose tests were only counted, may have had any of them.
  const unknown = new Set(expected.filter((test) => test.count || (test.isWholeFile && isFailing(test))).map(fileKey));
  const named = new Set(actual.filter((test) => !test.isWholeFile).map(fileKey));
  const scripts = actual.filter((test) => test.isWholeFile && !files.has(fileKey(test)) && !named.has(fileKey(test)));
  return [...match(expected, actual).spare, ...scripts].filter((test) => !test.count && !unknown.has(fileKey(test)));
}

/** What became of each test that did not simply pass again in its place, and the named results that are left over. */
function match(expected: TestResult[], actual: TestResult[]) {
  // Most tests keep their place in the list, and pairing those by name would cost much memory.
  const isInPlace = (at: number): boolean => hasPassedAgain(expected[at], actual[at]);
  const matches = new Map<TestResult, TestResult | undefined>(
    expected.filter((_, at) => !isInPlace(at)).map((test) => [test, undefined]),
  );
  // The best result goes to a test that ran.
  const rank = (test: TestResult) => (test.status === 'passed' ? 2 : Number(isFailing(test)));
  const isSkipped = ({ status }: TestResult): number => Number(status === 'skipped');
  let missing = [...matches.keys()].filter((test) => !test.isWholeFile).sort((a, b) => isSkipped(a) - isSkipped(b));
  let spare = actual.filter((test, at) => !test.isWholeFile && !isInPlace(at));
  for (const keyOf of IDENTITIES) {
    if (missing.length === 0 || spare.length === 0) break;
    const pool = groupBy(
      spare.toSorted((a, b) => rank(a) - rank(b)),
      keyOf,
    );
    for (const test of missing) matches.set(test, pool.get(keyOf(test))?.pop());
    const taken = new Set(missing.map((test) => matches.get(test)));
    missing = missing.filter((test) => !matches.get(test));
    spare = spare.filter((test) => !taken.has(test));
  }
  return { matches, spare };
}

function hasPassedAgain(before?: TestResult, now?: TestResult): boolean {
  if (!before || before.status === 'skipped' || now?.status !== 'passed') return false;
  return !before.isWholeFile && !now.isWholeFile && before.runner === now.runner && keyOf(before) === keyOf(now);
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
