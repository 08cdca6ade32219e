// The clean room's one operation: run this check on that product with that oracle. Rules decide what to run next.

import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { CheckRun, Purpose, Setup } from '../../core/evidence.ts';
import { describeResult, quoted, some } from '../../core/phrases.ts';
import { freshTrial } from '../../core/proof.ts';
import type { CheckNeed } from '../../core/rule.ts';
import { checksOf, freshCheck } from '../../core/state.ts';
import { isTestFile } from '../../evidence/oracle/conventions.ts';
import { diffTrees, isStandIn, overlayTree, readTreeFile } from '../../system/git/trees.ts';
import { readIfPresent } from '../../system/ledger/files.ts';
import { snapshotterOf } from '../../system/ledger/run.ts';
import { fromAll } from '../../toolchains/lookup.ts';
import { isFailing, keyOf, type TestResult } from '../../toolchains/test-result.ts';
import type { Run } from '../run.ts';
import { withoutStrays } from './audit-oracle.ts';
import { HOLDOUT_NOT_RUN, holdoutDir, inRoom } from './clean-room.ts';
import { baseTests, groupByFile, type LostTest, loadTests, lostSinceBase } from './test-lists.ts';
import { curedSinceBase, readNewTests, readTwin } from './twin.ts';
import { baseWithNewTests, changesOf, filesToLeaveOut, narrowed, withBrokenSources } from './twin-trees.ts';

/** What else is noted of a check, by why it ran. Each needs stored lists of tests, which rules cannot read. */
const READINGS: Partial<Record<Purpose, (run: Run, check: CheckRun) => Partial<CheckRun>>> = {
  calibration: (run, check) => ({ mismatch: mismatchOf(run, check) }),
  baseline: readTwin,
  'new-tests': readNewTests,
  room: readConfirmation,
};

export async function runExperiment(run: Run, { need, command, retry }: CheckNeed, first: Setup): Promise<CheckRun> {
  const setup = retry ?? inStep(run, need, command, first);
  const { tree: whole, input } = contentsOf(run, command, setup);
  const tree = setup.isBroken
    ? withBrokenSources(run, whole)
    : setup.isNarrowed
      ? narrowed(run, command, whole)
      : whole;
  const known = need === 'new-tests' ? passedOn(run, command, tree) : undefined;
  const evidence = known
    ? { ...known, purpose: need, durationMs: 0, failedBefore: undefined, lost: undefined, tree: undefined }
    : (await inRoom(run, need, command, tree, setup.isRebuilt ?? false)).evidence;
  const check = { ...evidence, setup, isRetry: retry && true, input, inputAfter: input };
  return { ...check, ...READINGS[need]?.(run, check) };
}

/** An experiment that must fail is set up like the one that passed before it, so that one thing differs. */
function inStep(run: Run, purpose: Purpose, command: string, setup: Setup): Setup {
  const room = freshCheck(run.state, command, 'room')?.setup;
  if (purpose === 'canary') return { ...setup, ...room, isBroken: true };
  if (purpose === 'new-tests')
    return { ...setup, isRebuilt: room?.isRebuilt, isNarrowed: filesToLeaveOut(run, command).length > 0 };
  const isPlanned = changesOf(run, command).length > 0;
  return purpose === 'baseline' && !isPlanned
    ? { ...freshTrial(run.state, command, 'new-tests')?.setup, ...setup }
    : setup;
}

/** A pass in a room that held just this tree. */
function passedOn(run: Run, command: string, tree: string): CheckRun | undefined {
  const found = [freshCheck(run.state, command, 'room'), freshCheck(run.state, command, 'current')].find(
    (check) => check?.result === 'pass' && check.setup && contentsOf(run, command, check.setup).tree === tree,
  );
  if (!found) return undefined;
  const { seq: _seq, pass: _pass, look: _look, codeVersion: _version, isAttempt: _isAttempt, ...check } = found;
  return check;
}

/** The tree to check out, and a name for all that the room is given. */
function contentsOf(run: Run, command: string, { product, oracle }: Setup): { tree: string; input: string } {
  const { base, tree, input, audit } = run.state;
  if (product === 'base')
    return oracle === 'base' ? { tree: baseAsItCanBeHad(run), input: base } : baseWithNewTests(run, command);
  if (audit)
    return { tree: oracle === 'base' ? audit.roomTree : withoutStrays(run, audit.oracle), input: audit.roomInput };
  if (oracle === 'base') throw new Error('only an audit can tell the oracle from the product');
  return { tree, input };
}

/** The earlier content of a large file is not kept. Should the present one cure the check, that is a mismatch. */
function baseAsItCanBeHad(run: Run): string {
  const { base, tree } = run.state;
  const { store } = snapshotterOf(run);
  const lost = diffTrees(store, base, tree).filter(({ before }) => isStandIn(store, before));
  return overlayTree(store, base, new Map(lost.map(({ path, after }) => [path, after])));
}

export function readConfirmation(run: Run, check: CheckRun): Partial<CheckRun> {
  const { command, result, setup } = check;
  const { audit } = run.state;
  const tests = loadTests(run, check);
  const lost = tests ? lostSinceBase(run, command, tests) : [];
  if (result === 'pass') {
    const problem = whyNoProof(run, command, tests);
    if (problem) return { result: 'error', problem };
    const failedBefore = curedSinceBase(run, check);
    return { failedBefore, lost: groupByFile([...lost, ...skippedByProduct(run, command, tests ?? [])]) };
  }
  if (!audit || setup?.oracle === 'new' || withoutStrays(run, audit.oracle) === audit.roomTree) return {};
  const unmet = [...(tests ?? []).filter(isFailing), ...lost.map(({ test }) => test)];
  return { lackedTests: { unmetFiles: [...new Set(unmet.map(({ file }) => file))] } };
}

function mismatchOf(run: Run, check: CheckRun): string | undefined {
  const base = checksOf(run.state, check.command, 'base').at(-1);
  if (!base || base.result === 'error') return undefined;
  if (base.result !== check.result) {
    return `the original code gives "${describeResult(check)}" there, but gave "${describeResult(base)}" at the start`;
  }
  const failsNow = new Map(loadTests(run, check)?.map((test) => [keyOf(test), isFailing(test)]));
  const cured =
    loadTests(run, base)?.filter(
      (test) => isFailing(test) && !test.isWholeFile && failsNow.get(keyOf(test)) === false,
    ) ?? [];
  if (cured.length === 0) return undefined;
  return `on the original code ${some(quoted(cured.map(({ name }) => name)))} failed at the start, but not there`;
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
