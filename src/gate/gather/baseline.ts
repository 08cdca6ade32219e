// A baseline runs a change's check files on the base's product, to see that they fail without the work.

import { join } from 'node:path';
import { type Criterion, distinctCommands, sealedChanges } from '../../core/criteria.ts';
import type { CheckRun } from '../../core/evidence.ts';
import { judgeBaseline } from '../../evidence/checks/baseline.ts';
import { isTestFile } from '../../evidence/oracle/conventions.ts';
import { diffTrees, listTree, overlayTree } from '../../system/git/trees.ts';
import { digest } from '../../system/ledger/digest.ts';
import { readIfPresent } from '../../system/ledger/files.ts';
import { outputDir } from '../../system/ledger/places.ts';
import { snapshotterOf } from '../../system/ledger/run.ts';
import type { Run } from '../run.ts';
import { loadTests } from './test-lists.ts';

/** Criteria that share a command share its baseline. */
export function readBaseline(run: Run, check: CheckRun): Partial<CheckRun> {
  const changes = changesOf(run, check.command);
  const tests = loadTests(run, check);
  const output = (check.output && readIfPresent(join(outputDir(run), check.output))?.toString()) ?? '';
  const baselines = Object.fromEntries(
    changes.map((change) => [change.id, judgeBaseline(change, { ...check, tests, output })]),
  );
  return { baselines, isMarked: changes.some(({ baseline }) => baseline) };
}

/** A baseline stays fresh while the product changes, so it is run once for each version of its check. */
export function baselineInputs(run: Run): Record<string, string> {
  return Object.fromEntries(
    distinctCommands(sealedChanges(run.state)).map((command) => [command, baseWithNewTests(run, command).input]),
  );
}

export function baseWithNewTests(run: Run, command: string): { tree: string; input: string } {
  const { store } = snapshotterOf(run);
  const changes = changesOf(run, command);
  // Without its test, any check would fail on the base. So where no files are named, every changed test goes in.
  const changedTests = (): string[] =>
    diffTrees(store, run.state.base, run.state.tree)
      .map(({ path }) => path)
      .filter(isTestFile);
  const files = [
    ...new Set([
      ...changes.flatMap((change) => change.files),
      ...(changes.length === 0 || changes.some((change) => change.files.length === 0) ? changedTests() : []),
    ]),
  ];
  const entries = files.length > 0 ? listTree(store, run.state.tree, files) : new Map();
  const tree = overlayTree(store, run.state.base, entries);
  return { tree, input: digest(JSON.stringify([tree, run.state.spec?.digest, changes])) };
}

function changesOf(run: Run, command: string): Criterion[] {
  return sealedChanges(run.state).filter((change) => change.command === command);
}
