// The trees of the red twin and the canary.

import { posix } from 'node:path';
import { type Criterion, criteriaOf, sealedChanges } from '../../core/criteria.ts';
import type { OracleChange } from '../../core/evidence.ts';
import { freshCheck } from '../../core/state.ts';
import { compareInlineTests } from '../../evidence/oracle/code/inline-tests.ts';
import { isCiFile, isCode, isTestCase, isTestFile, settingsAt } from '../../evidence/oracle/conventions.ts';
import { viewTree } from '../../evidence/oracle/tree-view.ts';
import { type Change, diffTrees, type Entry, listTree, overlayTree, writeBlob } from '../../system/git/trees.ts';
import { snapshotterOf } from '../../system/ledger/run.ts';
import { folderOf } from '../../system/text/paths.ts';
import { dialectOf } from '../../toolchains/lookup.ts';
import type { TestResult } from '../../toolchains/test-result.ts';
import { UNLOADABLE } from '../../toolchains/unknown.ts';
import type { Run } from '../run.ts';
import { loadTests, newTests } from './test-lists.ts';

const MAX_OLD_TEXTS = 20;
const MAX_OLD_CHARS = 100_000;

export function changesOf(run: Run, command: string): Criterion[] {
  return sealedChanges(run.state).filter((change) => change.command === command);
}

/** The changed files that judge the work, and the others. */
export function splitChanges(run: Run, oracle: OracleChange[]): { judging: Change[]; product: Change[] } {
  const paths = new Set(oracle.map(({ path }) => path));
  const changes = diffTrees(snapshotterOf(run).store, run.state.base, run.state.tree);
  // A check that runs no test of a language does not count its tests as oracle, yet they are no product.
  const isJudging = ({ path }: Change): boolean => (paths.has(path) && !isCiFile(path)) || isTestCase(path);
  return { judging: changes.filter(isJudging), product: changes.filter((change) => !isJudging(change)) };
}

/** What a twin lays over the base: the files that the plan names as a check's, or else all that judges the work. */
export function twinFiles(run: Run, command: string, oracle: OracleChange[]): Map<string, Entry | undefined> {
  const { store } = snapshotterOf(run);
  const changes = changesOf(run, command);
  const planned = [...new Set(changes.flatMap(({ files }) => files))];
  const entries = planned.length > 0 ? listTree(store, run.state.tree, planned) : new Map<string, Entry>();
  if (changes.length > 0 && changes.every(({ files }) => files.length > 0)) return entries;
  const { judging } = splitChanges(run, oracle);
  return new Map([...judging.map((change) => [change.path, withoutProduct(run, change)] as const), ...entries]);
}

export function baseWithNewTests(run: Run, command: string): { tree: string; input: string } {
  const { base, audit } = run.state;
  const tree = overlayTree(snapshotterOf(run).store, base, twinFiles(run, command, audit?.oracle ?? []));
  return { tree, input: audit?.baselineInputs[command] ?? '' };
}

/** A source file that holds tests of its own goes in with its old code and its new tests. */
function withoutProduct(run: Run, change: Change): Entry | undefined {
  const { path, before, after } = change;
  if (!holdsProduct(change) || !after) return after;
  const { store } = snapshotterOf(run);
  const [old = '', now = ''] = [run.state.base, run.state.tree].map((tree) => viewTree(store, tree).text(path));
  const inline = compareInlineTests(path, now, old);
  if (!inline) return after;
  const text = inline.withBaseTests;
  return before && text !== undefined ? { mode: before.mode, oid: writeBlob(store, text) } : before;
}

export function holdsProduct({ path }: Change): boolean {
  return dialectOf(path)?.inline !== undefined && !isTestFile(path) && settingsAt(path).length === 0;
}

/** The tests of a check that are new or lie in a changed file, as they ran on the present tree. */
export function ownTests(run: Run, command: string, judging: Change[]): TestResult[] {
  const tests = loadTests(run, freshCheck(run.state, command, 'current')) ?? [];
  const paths = new Set(judging.map(({ path }) => path));
  const added = new Set(newTests(run, command, tests));
  return tests.filter((test) => test.status === 'passed' && !test.count && (added.has(test) || paths.has(test.file)));
}

/**
 * Whether the changed files of tests are all there is to run. An edit to a helper or a fixture may matter to any test,
 * unless it is named after a changed one, as a snapshot is. So may a setting, when no test changed.
 */
export function isSelfContained(run: Run, command: string, judging: Change[]): boolean {
  if (command.includes('DONEGATE_SHARD_INDEX')) return false;
  const files = new Set(loadTests(run, freshCheck(run.state, command, 'current'))?.map(({ file }) => file));
  const hasTests = ({ path }: Change): boolean => files.has(path) || isTestCase(path);
  const names = new Set(judging.filter(hasTests).map(({ path }) => posix.basename(path)));
  const isShared = ({ path }: Change): boolean =>
    isTestFile(path) ? !names.has(posix.parse(path).name) : names.size === 0;
  return !judging.some((change) => change.before && !hasTests(change) && isShared(change));
}

/**
 * Runners have no common way to be given files, but each runs only those that it finds. So a narrowed room lacks the
 * unchanged test files, apart from those that the check or a changed test mentions.
 */
export function filesToLeaveOut(run: Run, command: string): string[] {
  const { audit, tree } = run.state;
  const { store } = snapshotterOf(run);
  const { judging } = splitChanges(run, audit?.oracle ?? []);
  const tests = loadTests(run, freshCheck(run.state, command, 'current'));
  if (!tests || !isSelfContained(run, command, judging)) return [];
  const paths = [...listTree(store, tree).keys()];
  const ran = new Set(tests.map(({ file }) => file));
  const changed = new Map(judging.filter(({ after }) => after).map(({ path, after }) => [path, after]));
  const folders = new Set([...changed.keys()].map(folderOf));
  // Where a runner names packages, the files of one folder are built together.
  const candidates = paths.some((path) => ran.has(path))
    ? paths.filter((path) => ran.has(path) && isTestFile(path))
    : paths.filter((path) => isTestCase(path) && !folders.has(folderOf(path)));
  const view = viewTree(store, tree, changed);
  const sources = [...changed.keys()].filter(isCode).map((path) => view.text(path) ?? '');
  const words = new Set([command, ...sources].flatMap((text) => text.match(/[\w-]+(?:\.(?:test|spec)\b)?/g) ?? []));
  const kept = new Set([
    ...changed.keys(),
    ...ownTests(run, command, judging).map(({ file }) => file),
    ...criteriaOf(run.state).flatMap(({ files }) => files),
  ]);
  return candidates.filter((path) => !kept.has(path) && !words.has(posix.parse(path).name));
}

export function narrowed(run: Run, command: string, tree: string): string {
  const overlay = new Map(filesToLeaveOut(run, command).map((path) => [path, undefined]));
  return overlayTree(snapshotterOf(run).store, tree, overlay);
}

export function changedSources(run: Run, oracle: OracleChange[]): Change[] {
  const { judging, product } = splitChanges(run, oracle);
  return [...product, ...judging.filter(holdsProduct)].filter(({ path, after }) => after && isCode(path));
}

/** The old text follows the error, so that a check that only searches the code for what had to go fails too. */
export function withBrokenSources(run: Run, tree: string): string {
  const { store } = snapshotterOf(run);
  const sources = changedSources(run, run.state.audit?.oracle ?? []);
  const old = new Map(
    sources
      .filter(({ before }) => before)
      .slice(0, MAX_OLD_TEXTS)
      .map(({ path, before }) => [path, before]),
  );
  const base = viewTree(store, run.state.base, old);
  const oid = writeBlob(
    store,
    UNLOADABLE +
      [...old.keys()]
        .map((path) => base.text(path))
        .join('\n')
        .slice(0, MAX_OLD_CHARS),
  );
  const modeOf = (entry?: Entry): string => (entry?.mode === '100755' ? entry.mode : '100644');
  return overlayTree(store, tree, new Map(sources.map(({ path, after }) => [path, { mode: modeOf(after), oid }])));
}
