// What is noted of a confirmation and of its calibration, and the trees of a confirmation's later attempts.

import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Attempt, Audit, CheckRun, Layer } from '../../core/evidence.ts';
import { describeResult } from '../../core/phrases.ts';
import { changesIn } from '../../core/rules/rests-on.ts';
import { baseCheck, checksOf, freshCheck } from '../../core/state.ts';
import { isTestFile } from '../../evidence/oracle/conventions.ts';
import { diffTrees, overlayTree, readTreeFile } from '../../system/git/trees.ts';
import { readIfPresent } from '../../system/ledger/files.ts';
import { snapshotterOf } from '../../system/ledger/run.ts';
import { stemOf } from '../../system/text/paths.ts';
import { fromAll } from '../../toolchains/lookup.ts';
import { isFailing, keyOf, type TestResult } from '../../toolchains/test-result.ts';
import type { Run } from '../run.ts';
import { withoutStrays } from './audit-oracle.ts';
import { HOLDOUT_NOT_RUN, holdoutDir } from './clean-room.ts';
import { baseTests, groupByFile, type LostTest, loadTests, lostSinceBase } from './test-lists.ts';
import { curedSinceBase } from './twin.ts';

export function withLayers(run: Run, audit: Audit, layers: Layer[] = []): string {
  if (layers.length === 0) return audit.roomTree;
  const { store } = snapshotterOf(run);
  const paths = new Set(layers.flatMap((layer) => changesIn(run.state, layer)).map(({ path }) => path));
  const changes = diffTrees(store, audit.roomTree, withoutStrays(run, audit.oracle)).filter(({ path }) =>
    paths.has(path),
  );
  return overlayTree(store, audit.roomTree, new Map(changes.map(({ path, after }) => [path, after])));
}

export function readConfirmation(run: Run, check: CheckRun): Partial<CheckRun> {
  const { command, result, isRetry } = check;
  const tests = loadTests(run, check);
  const lost = tests ? lostSinceBase(run, command, tests) : [];
  const attempt = describeAttempt(run, check, tests ?? [], lost);
  // A retry after a build takes the same layers again.
  const earlier = isRetry ? checksOf(run.state, command, 'room').at(-1)?.attempts : [];
  const attempts = [...(earlier ?? []).filter(({ taken }) => taken.join() !== attempt.taken.join()), attempt];
  if (result !== 'pass') return { attempts };
  const problem = whyNoProof(run, command, tests);
  if (problem) attempt.hasPassed = false;
  if (problem) return { attempts, result: 'error', problem };
  const failedBefore = curedSinceBase(run, check);
  return { attempts, failedBefore, lost: groupByFile([...lost, ...skippedByProduct(run, command, tests ?? [])]) };
}

function describeAttempt(
  run: Run,
  { command, setup, result }: CheckRun,
  tests: TestResult[],
  lost: LostTest[],
): Attempt {
  const unmet = [...tests.filter(isFailing), ...lost.map(({ test }) => test)];
  const failedAtStart = loadTests(run, baseCheck(run.state, command))?.filter(isFailing) ?? [];
  // A test is known by its name too, since its file may have moved. A file that did not load stands for all its tests.
  const names = new Set(failedAtStart.map(({ name }) => name));
  const hadFailed = (test: TestResult): boolean =>
    names.has(test.name) ||
    failedAtStart.some(({ file, isWholeFile }) => file === test.file && (isWholeFile || test.isWholeFile));
  // A runner such as ctest gives no file, but its tests are usually named after their source.
  const fileOf = ({ file, name }: TestResult): string =>
    file || (run.state.audit?.oracle.find(({ path }) => stemOf(path) === name)?.path ?? '');
  const filesOf = (some: TestResult[]): string[] => [...new Set(some.map(fileOf))];
  return {
    taken: setup?.taken ?? [],
    hasPassed: result === 'pass',
    ranTests: tests.some(({ status }) => status !== 'skipped'),
    unmet: filesOf(unmet),
    uncured: filesOf(unmet.filter(hadFailed)),
  };
}

/**
 * A base that fails in the room, as it did at the start, shows that the room runs its own code. One that passes there
 * is explained by newer packages, or by named tests that were flaky or lacked a service. The canary then stands in.
 */
export function readCalibration(run: Run, check: CheckRun): Partial<CheckRun> {
  const base = checksOf(run.state, check.command, 'base').at(-1);
  if (!base || base.result === 'error' || base.result === check.result) return {};
  if (check.result === 'pass' && run.state.audit?.hasNewPackages) return { isUpgraded: true };
  if (check.result === 'pass' && check.tests && base.tests?.failing.length) return { clearsStart: true };
  return {
    mismatch: `the original code gives "${describeResult(check)}" there, but gave "${describeResult(base)}" at the start`,
  };
}

function whyNoProof(run: Run, command: string, tests: TestResult[] | undefined): string | undefined {
  const inPlace = loadTests(run, freshCheck(run.state, command, 'current'));
  if (!tests) return inPlace && baseTests(run, command).length > 0 ? 'it names no tests there' : undefined;
  if (run.state.settings.holdout === undefined) return undefined;
  const newFiles = readdirSync(holdoutDir(run), { recursive: true, encoding: 'utf8' }).filter(
    (path) => isTestFile(path) && /\.\w+$/.test(path) && !existsSync(join(run.workdir, run.state.checkDir, path)),
  );
  const visible = new Set(inPlace?.map(keyOf));
  if (newFiles.length === 0 || tests.some((test) => !visible.has(keyOf(test)))) return undefined;
  return HOLDOUT_NOT_RUN;
}

/** In some languages the code under test can raise a skip. For a test that the base never reached, only its file can tell. */
function skippedByProduct(run: Run, command: string, tests: TestResult[]): LostTest[] {
  const known = new Set(baseTests(run, command).flat().map(keyOf));
  const { store } = snapshotterOf(run);
  const signOf = (path: string) => fromAll('skips').find(({ file }) => file.test(path))?.sign;
  return tests
    .filter((test) => test.status === 'skipped' && signOf(test.file) && !known.has(keyOf(test)))
    .filter(({ file }) => {
      const source = readIfPresent(join(holdoutDir(run), file)) ?? readTreeFile(store, run.state.tree, file);
      return source && !signOf(file)?.test(source.toString());
    })
    .map((test) => ({ test, fate: 'skipped' }));
}
