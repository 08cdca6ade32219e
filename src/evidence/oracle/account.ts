// Accounts for every change to the files that decide a check, by content, between the base and a later snapshot.

import { createHash } from 'node:crypto';
import { type Change, diffTrees, writeBlob } from '../../system/git/trees.ts';
import { quirks } from '../../toolchains/lookup.ts';
import type { Classification, OracleChange, OracleContext, OracleQuery } from './context.ts';
import { isCode } from './conventions.ts';
import { findNewChecks } from './new-files.ts';
import { isTestSource } from './reach/scripts.ts';
import { traceChecks } from './reach/trace.ts';
import { RULES } from './rules.ts';
import { findSilencers } from './silencer.ts';
import { hasTestsIn } from './test-files.ts';
import { viewTree } from './tree-view.ts';

/** The clean room is the current tree with the `room` of each change that is not accepted laid over it. */
export function accountOracle(query: OracleQuery): OracleChange[] {
  const changes = diffTrees(query.store, query.base, query.tree);
  if (changes.length === 0) return [];
  const context = contextOf(query, changes);
  return changes.flatMap((change) => {
    for (const rule of RULES) {
      const verdict = rule(context, change);
      if (verdict) return verdict === 'product' ? [] : describe(context, change, verdict);
    }
    return [];
  });
}

function contextOf(query: OracleQuery, changes: Change[]): OracleContext {
  const code = changes.filter(({ path }) => isCode(path));
  const base = viewTree(query.store, query.base, new Map(code.map(({ path, before }) => [path, before])));
  const current = viewTree(query.store, query.tree, new Map(code.map(({ path, after }) => [path, after])));
  const reach = traceChecks(base, query.commands, query.checkDir);
  reach.isOnlyLint &&= !reach.isOpaque && query.ranFiles.length === 0;
  const hasNamedTests = (): boolean => [...reach.named].some(([path, kind]) => kind === 'test' && base.entry(path));
  const hasTestsInSource = (): boolean =>
    quirks('inSource').some(({ program, test }) => reach.words.has(program) && base.grep(test).length > 0);
  const context: OracleContext = {
    query,
    base,
    current,
    reach,
    changed: changes.map(({ path }) => path),
    added: new Set(changes.flatMap(({ path, before }) => (before ? [] : path))),
    ranFiles: new Set(query.ranFiles),
    recipes: once(() =>
      reach.builds.map((build) => ({
        build,
        before: build.read(base.text, isTestSource),
        after: build.read(current.text, isTestSource),
      })),
    ),
    newChecks: once(() => findNewChecks(context)),
    silencers: once(() => findSilencers(context)),
    baseHasTests: once(
      () => query.ranFiles.length > 0 || hasNamedTests() || hasTestsIn(base, '') || hasTestsInSource(),
    ),
  };
  return context;
}

function describe(
  { query, reach }: OracleContext,
  { path, before, after }: Change,
  verdict: Classification,
): OracleChange {
  const { kind, isFree, detail, covers } = verdict;
  // A linter must see the mended tests, not the base's.
  const room = isFree && reach.isOnlyLint ? 'current' : verdict.room;
  const mode = (after ?? before)?.mode ?? '';
  return {
    path,
    kind,
    change: before ? (after ? 'modified' : 'deleted') : 'added',
    isFree,
    detail,
    binding: createHash('sha256')
      .update(JSON.stringify([path, after?.mode, covers ?? after?.oid]))
      .digest('hex'),
    room:
      typeof room === 'string'
        ? { base: before, current: after }[room]
        : { mode, oid: writeBlob(query.store, room.text) },
  };
}

function once<T>(compute: () => T): () => T {
  let known: [T] | undefined;
  return () => {
    known ??= [compute()];
    return known[0];
  };
}
