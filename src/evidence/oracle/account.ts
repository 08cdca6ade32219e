// Accounts for every change to the files that decide a check, by content, between the base and a later snapshot.

import { createHash } from 'node:crypto';
import { quoted, some } from '../../core/phrases.ts';
import { type Change, diffTrees, writeBlob } from '../../system/git/trees.ts';
import { quirks } from '../../toolchains/lookup.ts';
import type { Classification, OracleChange, OracleContext, OracleQuery } from './context.ts';
import { isCode } from './conventions.ts';
import { findMoves } from './moves.ts';
import { findNewChecks } from './new-files.ts';
import { isTestSource, SHELL_ENDING } from './reach/scripts.ts';
import { traceChecks } from './reach/trace.ts';
import { RULES } from './rules.ts';
import { findSilencers } from './silencer.ts';
import { hasTestsIn } from './test-files.ts';
import { viewTree } from './tree-view.ts';
import { findScriptModules } from './unknown.ts';

export interface Account {
  /** Every changed file that is not simply product. The confirmation is the current tree with each `room` laid over it. */
  changes: OracleChange[];
  renames: { from: string; to: string }[];
  measuresCoverage: boolean;
  hasUnknownProgram: boolean;
}

export function accountOracle(query: OracleQuery): OracleChange[] {
  return accountChanges(query).changes;
}

export function accountChanges(query: OracleQuery): Account {
  const changes = diffTrees(query.store, query.base, query.tree);
  if (changes.length === 0) return { changes: [], renames: [], measuresCoverage: false, hasUnknownProgram: false };
  const context = contextOf(query, changes);
  return {
    changes: changes.flatMap((change) => classify(context, change)),
    renames: context.moves.renames,
    measuresCoverage: context.reach.measuresCoverage,
    hasUnknownProgram: context.reach.isOpaque,
  };
}

function classify(context: OracleContext, change: Change): OracleChange | [] {
  for (const rule of RULES) {
    const verdict = rule(context, change);
    if (verdict) return verdict === 'product' ? [] : describe(context, change, verdict);
  }
  return [];
}

function contextOf(query: OracleQuery, changes: Change[]): OracleContext {
  const code = changes.filter(({ path }) => isCode(path));
  const base = viewTree(query.store, query.base, new Map(code.map(({ path, before }) => [path, before])));
  const current = viewTree(query.store, query.tree, new Map(code.map(({ path, after }) => [path, after])));
  const reach = traceChecks(base, query.commands, query.checkDir);
  reach.isOnlyLint &&= !reach.isOpaque && query.ranFiles.length === 0;
  // After a move to another runner, that runner's settings decide the check too.
  if (changes.some(({ path }) => reach.scripts.has(path) || reach.named.get(path) === 'script'))
    for (const word of traceChecks(current, query.commands, query.checkDir).words) reach.words.add(word);
  const hasNamedTests = (): boolean => [...reach.named].some(([path, kind]) => kind === 'test' && base.entry(path));
  const hasTestsInSource = (): boolean =>
    quirks('inSource').some(({ program, test }) => reach.words.has(program) && base.grep(test).length > 0);
  const moves = findMoves({ query, base, current, reach }, changes);
  const context: OracleContext = {
    query,
    moves,
    base,
    current,
    reach,
    changed: changes.map(({ path }) => path),
    added: new Set(changes.flatMap(({ path, before }) => (before ? [] : path))),
    ranFiles: new Set(query.ranFiles),
    recipes: once(() =>
      reach.builds.map((build) => ({
        build,
        before: build.read(moves.follow, isTestSource),
        after: build.read(current.text, isTestSource),
      })),
    ),
    newChecks: once(() => findNewChecks(context)),
    scriptModules: once(() => findScriptModules(context)),
    silencers: once(() => findSilencers(context)),
    baseHasTests: once(
      () => query.ranFiles.length > 0 || hasNamedTests() || hasTestsIn(base, '') || hasTestsInSource(),
    ),
  };
  return context;
}

function describe(context: OracleContext, { path, before, after }: Change, verdict: Classification): OracleChange {
  const { query, reach, moves } = context;
  const { kind, isFree, covers, disarming = [] } = verdict;
  // Additions stay in the user's suite, so the reviewer is pointed to those that could disarm a test.
  const lines = quoted([...new Set(disarming.map((line) => line.slice(0, 80)))]);
  const detail = verdict.detail + (lines.length > 0 ? `; added lines that could disarm a test: ${some(lines)}` : '');
  // A linter must see the mended tests, not the base's.
  const room = isFree && reach.isOnlyLint && kind !== 'unknown' ? 'current' : verdict.room;
  const mode = (after ?? before)?.mode ?? '';
  const entry =
    typeof room === 'string'
      ? { base: before, current: after }[room]
      : { mode, oid: writeBlob(query.store, room.text) };
  const layer = verdict.layer ?? (kind === 'unknown' ? 'unknown' : isFree ? 'tests' : 'edits');
  return {
    path,
    kind,
    change: before ? (after ? 'modified' : 'deleted') : 'added',
    isFree,
    detail,
    binding: createHash('sha256')
      .update(JSON.stringify([path, after?.mode, covers ?? after?.oid]))
      .digest('hex'),
    room: entry,
    layer: entry?.oid === after?.oid && entry?.mode === after?.mode ? undefined : layer,
    isComment: verdict.isComment,
    isNew: !before && !moves.sourceOf(path),
    isStep: isStep(context, path),
  };
}

/** Whether the check names this file, and it is not one in which named tests run. */
function isStep({ reach, ranFiles, base }: OracleContext, path: string): boolean {
  const role = reach.named.get(path);
  if (role === undefined && !reach.selfChecks.has(path)) return false;
  if (role === 'script' || !isCode(path)) return true;
  // Not every runner tells which file a test is in.
  return !ranFiles.has(path) && (SHELL_ENDING.test(path) || [...ranFiles].some((file) => base.entry(file)));
}

function once<T>(compute: () => T): () => T {
  let known: [T] | undefined;
  return () => {
    known ??= [compute()];
    return known[0];
  };
}
