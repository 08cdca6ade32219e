// The red twin runs the new tests on the base's product, to see that they fail without the work.

import { join } from 'node:path';
import { commandsOf, criteriaOf } from '../../core/criteria.ts';
import type { Audit, CheckRun, OracleChange, Witness } from '../../core/evidence.ts';
import { describeResult, quoted, some } from '../../core/phrases.ts';
import { freshTrial, MAX_NAMES } from '../../core/proof.ts';
import { baseCheck, freshCheck } from '../../core/state.ts';
import { judgeBaseline } from '../../evidence/checks/baseline.ts';
import { findLostTests } from '../../evidence/checks/compare-tests.ts';
import { findWitnesses, notIn, witness } from '../../evidence/checks/witnesses.ts';
import { isCode } from '../../evidence/oracle/conventions.ts';
import type { Change } from '../../system/git/trees.ts';
import { digest } from '../../system/ledger/digest.ts';
import { readIfPresent } from '../../system/ledger/files.ts';
import { outputDir } from '../../system/ledger/places.ts';
import { isFailing, type TestResult } from '../../toolchains/test-result.ts';
import type { Run } from '../run.ts';
import { baseTests, loadTests, newTests } from './test-lists.ts';
import {
  changedSources,
  changesOf,
  holdsProduct,
  isSelfContained,
  ownTests,
  splitChanges,
  twinFiles,
} from './twin-trees.ts';

/** What the rules need to know in order to ask for twins and canaries. */
export function auditTwins(
  run: Run,
  oracle: OracleChange[],
): Pick<Audit, 'baselineInputs' | 'withNewTests' | 'sources'> {
  const { base, spec } = run.state;
  const { judging, product } = splitChanges(run, oracle);
  const planned = new Set(criteriaOf(run.state).flatMap(({ files }) => files));
  // The confirmation has a plan's files already.
  const comments = new Set(oracle.filter(({ isComment }) => isComment).map(({ path }) => path));
  const unplanned = judging.filter(({ path, after }) => after && !planned.has(path) && !comments.has(path));
  const commands = commandsOf(run.state);
  const withNewTests = commands.filter(
    (command) => unplanned.length > 0 && testsAtStake(run, command, unplanned)?.length !== 0,
  );
  const inputOf = (command: string): string =>
    digest(JSON.stringify([base, [...twinFiles(run, command, oracle)], spec?.digest, changesOf(run, command)]));
  const twinned = commands.filter((command) => withNewTests.includes(command) || changesOf(run, command).length > 0);
  const sources = new Set(changedSources(run, oracle).map(({ path }) => path));
  return {
    withNewTests,
    baselineInputs: Object.fromEntries(twinned.map((command) => [command, inputOf(command)])),
    sources:
      sources.size === 0
        ? undefined
        : {
            count: sources.size,
            paths: [...sources].slice(0, 3),
            areAll: product.every(({ path }) => sources.has(path)),
          },
  };
}

/** The tests that these files can change, or undefined if that may be any: some runners do not say where a test lies. */
function testsAtStake(run: Run, command: string, files: Change[]): TestResult[] | undefined {
  const namesFiles = loadTests(run, freshCheck(run.state, command, 'current'))?.every(({ file }) => isCode(file));
  return namesFiles && isSelfContained(run, command, files) ? ownTests(run, command, files) : undefined;
}

/** A narrowed run may miss a coverage threshold, and a check may have none of the tests. Then their own results count. */
export function readNewTests(run: Run, check: CheckRun): Partial<CheckRun> {
  const { command, result, setup, exitCode } = check;
  const tests = loadTests(run, check) ?? [];
  const own = ownTests(run, command, splitChanges(run, run.state.audit?.oracle ?? []).judging);
  const missing = findLostTests(own, tests).map(({ test }) => test.name);
  const mayFail = own.length > 0 ? setup?.isNarrowed : exitCode === 0;
  const isExcused = mayFail && result === 'fail' && !tests.some(isFailing);
  if (result !== 'pass' && !isExcused) return { shortfall: describeResult(check) };
  return missing.length > 0 ? { shortfall: `${some(quoted(missing))} did not run there` } : {};
}

export function readTwin(run: Run, check: CheckRun): Partial<CheckRun> {
  const changes = changesOf(run, check.command);
  const failedBefore = twinWitnesses(run, check).slice(0, MAX_NAMES);
  if (changes.length === 0) return { failedBefore, isRed: failedBefore.length > 0 || failsAsAWhole(run, check) };
  // Criteria that share a command share its twin.
  const tests = loadTests(run, check);
  const output = (check.output && readIfPresent(join(outputDir(run), check.output))?.toString()) ?? '';
  const baselines = Object.fromEntries(
    changes.map((change) => [change.id, judgeBaseline(change, { ...check, tests, output })]),
  );
  return { failedBefore, baselines, isMarked: changes.some(({ baseline }) => baseline) };
}

function twinWitnesses(run: Run, check: CheckRun): Witness[] {
  const { command } = check;
  const before = loadTests(run, check) ?? [];
  const now = loadTests(run, freshCheck(run.state, command, 'current')) ?? [];
  const { judging } = splitChanges(run, run.state.audit?.oracle ?? []);
  const added = newTests(run, command, now);
  // An old test is no witness merely because the file that it shares with a new one did not load.
  const found = findWitnesses(
    before,
    testsAtStake(run, command, judging) ?? now,
    added.length > 0 ? added : ownTests(run, command, judging),
  );
  if (found.length > 0) return found;
  // A compiler stops before any test is named, and tests inside a new source file cannot be on the base at all.
  const isInNewSource = judging.some((change) => !change.before && holdsProduct(change));
  const couldNotLoad = failsAsAWhole(run, check) || (isInNewSource && check.result === 'pass');
  return couldNotLoad ? notIn(before, added).map((test) => witness(test, 'load')) : [];
}

/** No single test fails in it, yet it passed both on the base and with the same tests on the new product. */
function failsAsAWhole(run: Run, check: CheckRun): boolean {
  const { command, result } = check;
  return (
    result === 'fail' &&
    !loadTests(run, check)?.some((test) => isFailing(test) && !test.isWholeFile) &&
    baseCheck(run.state, command)?.result !== 'fail' &&
    freshTrial(run.state, command, 'new-tests')?.result === 'pass'
  );
}

/** On a red base the calibration is the twin of the tests that were there. */
export function curedSinceBase(run: Run, check: CheckRun): Witness[] {
  const now = loadTests(run, check) ?? [];
  return findWitnesses(baseTests(run, check.command).at(-1) ?? [], now, now).slice(0, MAX_NAMES);
}
