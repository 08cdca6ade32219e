import { claim } from './node/claim.ts';
import { describeError, type ErrorLike, quietly } from './node/log.ts';
import { areAllSetAside } from './node/set-aside.ts';

interface TestCase {
  location: { file: string };
  expectedStatus: string;
  results: { error?: ErrorLike }[];
  /** The root, the project, the file, the groups and the title. */
  titlePath(): string[];
  outcome(): 'skipped' | 'expected' | 'unexpected' | 'flaky';
}

export default class PlaywrightReporter {
  log = claim('playwright');
  tests: TestCase[] = [];
  hasOtherTrouble = false;

  constructor() {
    this.log?.mark('start');
  }

  printsToStdio(): boolean {
    return false;
  }

  onBegin(_config: unknown, suite: { allTests(): TestCase[] }): void {
    this.tests = suite.allTests();
  }

  onError(error: ErrorLike & { location?: { file: string } }): void {
    this.hasOtherTrouble = true;
    const file = error.location?.file;
    if (file)
      this.log?.test({
        file,
        name: file,
        ...describeError(error),
        status: 'errored',
        isWholeFile: true,
        isAssertion: false,
      });
  }

  onEnd({ status }: { status: string }): { status: 'passed' } | undefined {
    for (const test of this.tests) quietly(() => this.record(test));
    this.log?.mark('end');
    const isExplained = status === 'failed' && !this.hasOtherTrouble && areAllSetAside(this.log?.failures ?? []);
    return isExplained ? { status: 'passed' } : undefined;
  }

  record(each: TestCase): void {
    const [, project, , ...titles] = each.titlePath();
    const test = { file: each.location.file, name: [project, ...titles].filter(Boolean).join(' > ') };
    const outcome = each.outcome();
    if (outcome === 'unexpected')
      this.log?.test({ ...test, status: 'failed', ...describeError(each.results.at(-1)?.error) });
    else
      this.log?.test({
        ...test,
        status: outcome !== 'skipped' && each.expectedStatus === 'passed' ? 'passed' : 'skipped',
      });
  }
}
