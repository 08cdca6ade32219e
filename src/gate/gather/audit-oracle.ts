import { posix } from 'node:path';
import { commandsOf, criteriaOf } from '../../core/criteria.ts';
import type { Audit } from '../../core/evidence.ts';
import { finishedRounds } from '../../core/tickets.ts';
import { accountOracle } from '../../evidence/oracle/account.ts';
import { isTestFile } from '../../evidence/oracle/conventions.ts';
import { findStrays } from '../../evidence/room/strays.ts';
import { diffTrees, overlayTree, patchBetween } from '../../system/git/trees.ts';
import { snapshotterOf } from '../../system/ledger/run.ts';
import type { Run } from '../run.ts';
import { baseTests } from './test-lists.ts';

const MAX_DIFF_LINES = 24;
const MAX_DIFFS = 20;

export function auditOracle(run: Run): Pick<Audit, 'oracle' | 'product' | 'roomTree' | 'checkFilesSinceReview'> {
  const { base, tree, checkDir, settings } = run.state;
  const { store } = snapshotterOf(run);
  const commands = commandsOf(run.state);
  if (commands.length === 0) return { oracle: [], roomTree: tree, checkFilesSinceReview: [] };
  const checkFiles = [...new Set(criteriaOf(run.state).flatMap(({ files }) => files))];
  const ranFiles = [
    ...new Set(commands.flatMap((command) => baseTests(run, command).flat()).map(({ file }) => file)),
  ].filter(Boolean);
  const changes = accountOracle({
    store,
    base,
    tree,
    // A script is as much the oracle when the check gives its full path.
    commands: commands.map((command) => command.replaceAll(run.workdir, posix.relative(`/${checkDir}`, '/') || '.')),
    checkDir,
    extraGlobs: settings.oracle,
    checkFiles,
    ranFiles,
  });

  // `done` needs consent to every change that is not free, so the room can take those now and be run only once.
  const leftOut = settings.mayEditTests
    ? []
    : changes.filter(({ isFree, path }) => isFree && !checkFiles.includes(path));
  const [firstReview] = finishedRounds(run.state, 'candidate');
  const sinceReview = diffTrees(store, firstReview?.tree ?? tree, tree).map(({ path }) => path);
  const withDiff = new Set(changes.filter(({ isFree }) => !isFree).slice(0, MAX_DIFFS));
  return {
    product: diffTrees(store, base, tree).flatMap(({ path }) =>
      changes.some((each) => each.path === path) ? [] : path,
    ),
    checkFilesSinceReview: sinceReview.filter(
      (path) => isTestFile(path) || changes.some((change) => change.path === path),
    ),
    roomTree: overlayTree(store, withoutStrays(run, changes), new Map(leftOut.map(({ path, room }) => [path, room]))),
    oracle: changes.map((change) => {
      const { path, detail, binding, isFree, kind } = change;
      const diff = withDiff.has(change) ? shorten(patchBetween(store, base, tree, path)) : [];
      return { path, detail, binding, isFree, isTest: kind === 'test', diff };
    }),
  };
}

/** The current tree, less what a commit would not carry. A change that needs consent stays: the user decides on it. */
export function withoutStrays(run: Run, oracle: { path: string; isFree: boolean }[]): string {
  const { base, tree } = run.state;
  const { store } = snapshotterOf(run);
  const asked = new Set(oracle.filter(({ isFree }) => !isFree).map(({ path }) => path));
  const strays = findStrays(run.workdir, diffTrees(store, base, tree)).filter((path) => !asked.has(path));
  return overlayTree(store, tree, new Map(strays.map((path) => [path, undefined])));
}

function shorten(patch: string): string[] {
  const lines = patch.trimEnd().split('\n');
  const body = lines.slice(
    Math.max(
      1,
      lines.findIndex((line) => line.startsWith('@@')),
    ),
  );
  return body.length > MAX_DIFF_LINES
    ? [...body.slice(0, MAX_DIFF_LINES), `… ${body.length - MAX_DIFF_LINES} more lines`]
    : body;
}
