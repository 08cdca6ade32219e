// Finds the tests that failed without a change and pass with it, and how each failed.
import type { Witness } from '../../core/evidence.ts';
import { isFailing, keyOf, type TestResult } from '../../toolchains/test-result.ts';
import { maskName } from './volatile.ts';

export const DID_NOT_LOAD =
  /Cannot find (module|package)|MODULE_NOT_FOUND|ModuleNotFoundError|ImportError|does not provide an export|could not compile/;

const ORDER: Witness['how'][] = ['assertion', 'failure', 'error', 'load'];

const looseKey = ({ file, name }: TestResult): string => keyOf({ file, name: maskName(name) });

/** `before` is a run without the change. Of the tests that it never reached, only `suspects` can count. The best come first. */
export function findWitnesses(before: TestResult[], now: TestResult[], suspects: TestResult[]): Witness[] {
  const failures = before.filter((test) => isFailing(test) && !test.count);
  if (failures.length === 0) return [];
  const named = new Map(failures.map((test) => [looseKey(test), test]));
  const failed = now.flatMap((test) => {
    const failure = test.status === 'passed' && named.get(looseKey(test));
    return failure ? witness(test, howItFailed(failure)) : [];
  });
  const broken = new Map(failures.filter(({ isWholeFile }) => isWholeFile).map((test) => [test.file, test]));
  const unreached = (broken.size > 0 ? notIn(before, suspects) : []).flatMap((test) =>
    broken.has(test.file) || broken.has('') ? witness(test, 'load') : [],
  );
  return [...failed, ...unreached].sort((a, b) => ORDER.indexOf(a.how) - ORDER.indexOf(b.how));
}

/** The tests of `tests` that pass, and of which `run` says nothing. */
export function notIn(run: TestResult[], tests: TestResult[]): TestResult[] {
  const seen = new Set(run.map(looseKey));
  return tests.filter((test) => test.status === 'passed' && !test.count && !seen.has(looseKey(test)));
}

export function witness({ file, name }: TestResult, how: Witness['how']): Witness {
  return { file, name, how };
}

function howItFailed({ isAssertion, isWholeFile, status, message = '' }: TestResult): Witness['how'] {
  if (isAssertion) return 'assertion';
  if (DID_NOT_LOAD.test(message) || (isWholeFile && status === 'errored')) return 'load';
  return isAssertion === false || status === 'errored' ? 'error' : 'failure';
}
