// Tells a check that fails on old code for the intended reason from one that merely cannot run there.
import type { Baseline } from '../../core/evidence.ts';
import type { PlanRow } from '../../core/spec.ts';
import { isFailing, isNamed, type TestResult } from '../../toolchains/test-result.ts';
import { DID_NOT_LOAD } from './witnesses.ts';

export interface BaselineRun {
  result: 'pass' | 'fail' | 'error';
  problem?: string;
  tests?: TestResult[];
  output: string;
}

const red = (why: string): Baseline => ({ verdict: 'red', why });
const unknown = (why: string): Baseline => ({ verdict: 'unknown', why });
const GREEN: Baseline = { verdict: 'green', why: 'it passes' };

export function judgeBaseline(row: PlanRow, run: BaselineRun): Baseline {
  if (run.result === 'error') return unknown(`the check gives no answer: ${run.problem}`);
  const own = ownTests(row, run.tests ?? []);
  const missing = row.tests.find((name) => !own.some((test) => isNamed(test, name) && test.status !== 'skipped'));
  const isGreen =
    own.length > 0 ? own.some(({ status }) => status === 'passed') && !own.some(isFailing) : run.result === 'pass';
  if (isGreen && !missing) return GREEN;
  // New behaviour may well be unable to load on the old code. Only a marked change must fail in one way.
  if (!row.baseline) return red('it does not pass');

  const { message } = row.baseline;
  if (!run.tests) {
    if (message && run.output.includes(message) && !DID_NOT_LOAD.test(run.output))
      return red(`it fails with "${message}"`);
    return unknown(
      message
        ? `it fails, but not with "${message}" alone`
        : 'it fails and names no test: declare its `message` in the plan',
    );
  }
  const isIntended = (test: TestResult): boolean =>
    isFailing(test) &&
    !test.isWholeFile &&
    !DID_NOT_LOAD.test(test.message ?? '') &&
    (message ? Boolean(test.message?.includes(message)) : test.status === 'failed' && test.isAssertion !== false);
  const witness = own.find(isIntended);
  if (witness && !missing) return red(`"${witness.name}" fails ${message ? `with "${message}"` : 'by an assertion'}`);
  const broken = run.tests.find((test) => test.isWholeFile && isFailing(test));
  if (broken) return unknown(`${broken.name} does not load, and an import, compile or set-up error shows nothing`);
  if (missing) return unknown(`the test "${missing}" does not run`);
  return unknown(`no test of its own fails ${message ? `with "${message}"` : 'by an assertion'}`);
}

/** The tests that the plan names, else those in its files, else all. Go and cargo name no files. */
function ownTests({ tests: names, files }: PlanRow, tests: TestResult[]): TestResult[] {
  if (names.length > 0) return tests.filter((test) => names.some((name) => isNamed(test, name)));
  const inFiles = tests.filter(({ file }) => files.includes(file));
  return inFiles.length > 0 ? inFiles : tests;
}
