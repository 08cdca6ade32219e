// A list of results that stays small however many tests there are. Past a limit, tests are counted and not named.
import { createShortener, isFailing, keyOf, type TestResult } from './test-result.ts';

const MAX_NAMED = 40_000;
/** After those, each status but `passed` has room of its own, so that skips cannot crowd out a failure. */
const MAX_EXTRA = 3000;
const MAX_TALLIES = 5000;
const TALLY_NAME = 'further tests';

export interface TestList {
  tests: TestResult[];
  add: (test: TestResult) => void;
}

export function createTestList(): TestList {
  const tests: TestResult[] = [];
  const tallies = new Map<string, TestResult & { count: number }>();
  const extras = { passed: 0, failed: 0, errored: 0, skipped: 0 };
  const failed = new Set<string>();
  const shorten = createShortener();

  function hasRoomFor(test: TestResult): boolean {
    if (test.count) return false;
    // The pass of a test that has failed may be its retry.
    const isNotable = test.status !== 'passed' || test.isWholeFile || (failed.size > 0 && failed.has(keyOf(test)));
    return tests.length < MAX_NAMED || Boolean(isNotable && extras[test.status]++ < MAX_EXTRA);
  }

  function add(test: TestResult): void {
    if (hasRoomFor(test)) {
      // A copy, because a name that was cut from a block of text would keep all of that block in memory.
      tests.push(tests.length < MAX_NAMED ? shorten(test) : structuredClone(shorten(test)));
      if (isFailing(test) && failed.size < MAX_EXTRA) failed.add(keyOf(test));
      return;
    }
    const { runner, status, count = 1 } = test;
    const keyFor = (file: string): string => `${runner} ${status} ${file}`;
    const file = tallies.size < MAX_TALLIES || tallies.has(keyFor(test.file)) ? test.file : '';
    const known = tallies.get(keyFor(file));
    if (known) known.count += count;
    else {
      const tally = structuredClone({ runner, file, name: TALLY_NAME, status, count });
      tallies.set(keyFor(tally.file), tally);
      tests.push(tally);
    }
  }
  return { tests, add };
}
