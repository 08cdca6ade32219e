// For runners that print one line for each test.
import { type LongText, linesOf } from '../system/text/long-text.ts';
import type { Report } from './report.ts';
import { createTestList } from './test-list.ts';
import type { TestResult } from './test-result.ts';

interface Lines {
  /** Each has the groups `name` and `outcome`. With a `number` too, a later line of that number replaces the earlier. */
  results: RegExp[];
  /** Any other outcome is a failure. */
  passed: RegExp;
  skipped: RegExp;
  /** The line after which the numbers start again. */
  end?: RegExp;
}

export function readLines(runner: string, { results, passed, skipped, end }: Lines): (text: LongText) => Report {
  return (text) => {
    const { tests, add } = createTestList();
    const numbered = new Map<string, TestResult>();
    const flush = (): void => {
      for (const test of numbered.values()) add(test);
      numbered.clear();
    };
    for (const line of linesOf(text)) {
      if (end?.test(line)) flush();
      const { name, outcome = '', number } = results.map((each) => each.exec(line)?.groups).find(Boolean) ?? {};
      if (!name) continue;
      const status = passed.test(outcome) ? 'passed' : skipped.test(outcome) ? 'skipped' : 'failed';
      // A copy, because a slice of a block would keep all of that block in memory.
      const test: TestResult = { runner, file: '', name: structuredClone(name), status };
      if (number) numbered.set(number, test);
      else add(test);
    }
    flush();
    return { tests, broken: [] };
  };
}
