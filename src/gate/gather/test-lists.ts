// A check may name thousands of tests. Each list is stored once, under its digest, and the ledger holds the digest.
import { join } from 'node:path';
import { guardingSuite } from '../../core/criteria.ts';
import type { Audit, CheckRun, LostTests, Tally } from '../../core/evidence.ts';
import { MAX_NAMES } from '../../core/proof.ts';
import { checksOf } from '../../core/state.ts';
import { findLostTests, findNewTests } from '../../evidence/checks/compare-tests.ts';
import { digest } from '../../system/ledger/digest.ts';
import { readIfPresent, replaceFile } from '../../system/ledger/files.ts';
import type { RunRef } from '../../system/ledger/places.ts';
import { countTests, isFailing, keyOf, type TestResult } from '../../toolchains/test-result.ts';
import type { Run } from '../run.ts';

export interface LostTest {
  test: TestResult;
  fate: LostTests['fate'];
}

/** One decision looks at a list many times. */
const known = new Map<string, TestResult[]>();

export function saveTests({ dir }: RunRef, tests: TestResult[]): string {
  const text = JSON.stringify(tests);
  const list = digest(text);
  replaceFile(join(dir, 'tests', `${list}.json`), text);
  return list;
}

export function loadTests({ dir }: RunRef, check: CheckRun | undefined): TestResult[] | undefined {
  if (!check?.tests) return undefined;
  const { list } = check.tests;
  const tests = known.get(list) ?? readTests(join(dir, 'tests', `${list}.json`), list);
  known.set(list, tests);
  return tests;
}

function readTests(file: string, list: string): TestResult[] {
  const text = readIfPresent(file)?.toString() ?? '';
  if (digest(text) !== list) throw new Error(`the stored test list ${file} was changed or removed`);
  return JSON.parse(text);
}

/** The tests seen on the base, in place and in the clean room. A red run may stop early, so either can know more. */
export function baseTests(run: Run, command: string): TestResult[][] {
  return (['base', 'calibration'] as const)
    .map((purpose) => loadTests(run, checksOf(run.state, command, purpose).at(-1)))
    .filter((tests) => tests !== undefined);
}

export function lostSinceBase(
  run: Run,
  command: string,
  actual: TestResult[],
  renames = run.state.audit?.renames,
): LostTest[] {
  const isSuite = command === guardingSuite(run.state);
  const lost = [...new Set(baseTests(run, command))].flatMap((expected) =>
    findLostTests(isSuite ? expected.filter((test) => !isFailing(test)) : expected, actual),
  );
  const newPaths = new Map(renames?.map(({ from, to }) => [from, to]));
  // A file that named no tests has only its path to be known by.
  const hasMoved = (test: TestResult): boolean => {
    const file = test.isWholeFile && newPaths.get(test.file);
    return Boolean(file && findLostTests([{ ...test, file }], actual).length === 0);
  };
  return lost.flatMap(({ test, fate }) =>
    fate === 'failed' || run.state.testsSetAside.includes(test.name) || hasMoved(test) ? [] : { test, fate },
  );
}

/** The results that no run on the base accounts for. Where none named its tests, that is all of them. */
export function newTests(run: Run, command: string, actual: TestResult[]): TestResult[] {
  return [...new Set(baseTests(run, command))].reduce((added, expected) => {
    const unknown = new Set(findNewTests(expected, actual));
    return added.filter((test) => unknown.has(test));
  }, actual);
}

export function tallyTests(
  run: Run,
  checks: { command: string; tests?: TestResult[] }[],
  renames?: Audit['renames'],
): Tally | undefined {
  const named = checks.flatMap(({ command, tests }) =>
    tests ? { command, tests, lists: baseTests(run, command) } : [],
  );
  const known = named.filter(({ lists }) => lists.length > 0);
  if (known.length === 0) return undefined;
  const ran = (tests: TestResult[]): number => {
    const { passed, failed, errored } = countTests(tests);
    return passed + failed + errored;
  };
  const list = (tests: TestResult[]): Tally['gone'] => {
    const names = [...new Map(tests.map((test) => [keyOf(test), test.name])).values()];
    return { count: names.length, names: names.slice(0, MAX_NAMES) };
  };
  const added = known.flatMap(({ command, tests }) => newTests(run, command, tests));
  return {
    before: known.reduce((sum, { lists }) => sum + Math.max(...lists.map(ran)), 0),
    now: known.reduce((sum, { tests }) => sum + ran(tests), 0),
    gone: list(
      known.flatMap(({ command, tests }) => lostSinceBase(run, command, tests, renames).map(({ test }) => test)),
    ),
    skipped: list(added.filter(({ status }) => status === 'skipped')),
    added: list(added.filter(({ status }) => status !== 'skipped')),
  };
}

export function groupByFile(lost: LostTest[]): LostTests[] {
  const groups = new Map<string, Pick<LostTests, 'file' | 'fate'> & { names: Set<string> }>();
  for (const { test, fate } of lost) {
    const key = `${fate} ${test.file}`;
    const group = groups.get(key) ?? { file: test.file, fate, names: new Set() };
    groups.set(key, group);
    group.names.add(test.name);
  }
  return [...groups].map(([key, { file, fate, names }]) => ({
    file,
    fate,
    count: names.size,
    names: [...names].slice(0, MAX_NAMES),
    binding: digest([key, ...[...names].sort()].join('\n')),
  }));
}
