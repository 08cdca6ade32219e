import { posix } from 'node:path';
import { VERIFIER_DIR } from '../../core/behavior.ts';
import { commandsOf, criteriaOf } from '../../core/criteria.ts';
import type { Audit } from '../../core/evidence.ts';
import { finishedRounds } from '../../core/tickets.ts';
import { accountChanges } from '../../evidence/oracle/account.ts';
import type { OracleChange } from '../../evidence/oracle/context.ts';
import { isTestFile } from '../../evidence/oracle/conventions.ts';
import { findStrays } from '../../evidence/room/strays.ts';
import { diffTrees, overlayTree, patchBetween } from '../../system/git/trees.ts';
import { snapshotterOf } from '../../system/ledger/run.ts';
import type { Run } from '../run.ts';
import { baseTests } from './test-lists.ts';

const MAX_DIFF_LINES = 24;
const MAX_DIFFS = 20;

type OracleAudit = Pick<
  Audit,
  'oracle' | 'unknown' | 'renames' | 'measuresCoverage' | 'hasUnknownProgram' | 'roomTree' | 'checkFilesSinceReview'
>;

/** A protected file is asked about once and without its content, so it is no part of this. */
export function auditOracle(run: Run, isProtected: (file: { path: string }) => boolean): OracleAudit {
  const { base, tree, checkDir, settings, spec } = run.state;
  const { store } = snapshotterOf(run);
  const commands = commandsOf(run.state);
  if (commands.length === 0) return { oracle: [], roomTree: tree, checkFilesSinceReview: [] };
  const checkFiles = [...new Set(criteriaOf(run.state).flatMap(({ files }) => files))];
  const ranFiles = [
    ...new Set(commands.flatMap((command) => baseTests(run, command).flat()).map(({ file }) => file)),
  ].filter(Boolean);
  const {
    changes: all,
    renames,
    measuresCoverage,
    hasUnknownProgram,
  } = accountChanges({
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

  const isOwn = (path: string): boolean =>
    path === spec?.planFile || spec?.documents.includes(path) || path.startsWith(`${VERIFIER_DIR}/`);
  const changes = all.filter((change) => !isProtected(change) && !(change.kind === 'unknown' && isOwn(change.path)));
  const oracle = changes.filter(({ kind }) => kind !== 'unknown');
  const isPlanned = ({ path, isFree, isNew }: OracleChange): boolean => isFree && isNew && checkFiles.includes(path);
  const leftOut = changes.filter((change) => change.layer && !isPlanned(change));
  const whole = withoutStrays(run, changes);
  const strays = new Set(diffTrees(store, tree, whole).map(({ path }) => path));
  const judging = new Set(oracle.map(({ path }) => path));
  const withDiff = new Set(oracle.filter(({ isFree }) => !isFree).slice(0, MAX_DIFFS));
  return {
    renames,
    measuresCoverage,
    hasUnknownProgram,
    checkFilesSinceReview: changedSinceReview(run).filter((path) => isTestFile(path) || judging.has(path)),
    roomTree: overlayTree(store, whole, new Map(leftOut.map(({ path, room }) => [path, room]))),
    unknown: changes
      .filter(({ kind, path }) => kind === 'unknown' && !strays.has(path))
      .map(({ path, detail, binding }) => ({ path, detail, binding })),
    oracle: oracle.map((change) => {
      const { path, detail, binding, isFree, kind, isNew, isStep, isComment } = change;
      const diff = withDiff.has(change) ? shorten(patchBetween(store, base, tree, path)) : [];
      const layer = isPlanned(change) || strays.has(path) ? undefined : change.layer;
      return { path, detail, binding, isFree, isTest: kind === 'test', diff, layer, isNew, isStep, isComment };
    }),
  };
}

/** What has joined the base since the first review, such as another task's tests, is not the agent's to explain. */
function changedSinceReview(run: Run): string[] {
  const { base, tree, passTrees } = run.state;
  const between = (from = tree, to = tree): string[] =>
    diffTrees(snapshotterOf(run).store, from, to).map(({ path }) => path);
  const [own, joined] = [new Set(between(base)), new Set(between(passTrees[0], base))];
  return between(finishedRounds(run.state, 'candidate')[0]?.tree).filter((path) => own.has(path) || !joined.has(path));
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
