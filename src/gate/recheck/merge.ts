// Makes one ledger from the shards', as if one machine had run it all.

import type { Audit, CheckRun, FileChange } from '../../core/evidence.ts';
import type { RunState } from '../../core/state.ts';
import { countTests } from '../../toolchains/test-result.ts';
import { auditNames } from '../gather/audit.ts';
import { groupByFile, loadTests, lostSinceBase, saveTests } from '../gather/test-lists.ts';
import type { Run } from '../run.ts';
import { checked, type Job, type Place, runOf, type Shard } from './job.ts';
import { isEmptyPart } from './shards.ts';

export function mergeShards(place: Place, job: Job, shards: Shard[]): Run {
  const states = shards.map((shard) => stateOf(place, job, shard));
  const groups = new Map<string, CheckRun[]>();
  for (const part of states.flatMap(({ checks }) => checks))
    groups.set(keyOf(part), [...(groups.get(keyOf(part)) ?? []), part]);
  const merged = [...groups.values()].map((parts) => mergeParts(place, parts));
  const run = runOf(place, job, merged.map(checked));
  const [audit, ...audits] = states.flatMap((state) => state.audit ?? []);
  if (!audit) return run;

  // A runner deals its files anew when one is added, so a test that left one part may have run in another.
  const checks = merged.map((check): CheckRun => {
    if (groups.get(keyOf(check))?.length === 1 || check.purpose !== 'room') return check;
    const lost = groupByFile(lostSinceBase(run, check.command, loadTests(place, check) ?? [], audit.renames));
    const isNew = (file: string): boolean => !lost.some((other) => other.file === file && other.fate === 'skipped');
    const skipped = check.lost?.filter(({ fate, file }) => fate === 'skipped' && isNew(file)) ?? [];
    return { ...check, lost: [...lost, ...skipped] };
  });
  // A fluke is named by its record, and each shard has its own numbers for those.
  const flaky = states.flatMap((state) =>
    state.checks.filter(({ seq }) => state.audit?.flukes.includes(seq)).map(keyOf),
  );
  const flukes = run.state.checks.filter((check) => flaky.includes(keyOf(check))).map(({ seq }) => seq);
  const twins = checks.filter(({ purpose }) => purpose === 'baseline');
  const baselineInputs = Object.fromEntries(twins.map(({ command, input }) => [command, input]));
  const whole = { ...audits.reduce(mergeAudits, audit), ...auditNames(run, audit.renames), flukes, baselineInputs };
  return runOf(place, job, [...checks.map(checked), { type: 'audited', round: 1, audit: whole }]);
}

/** A list is stored under its digest, which masking its secrets has changed. */
function stateOf(place: Place, job: Job, { records, testLists }: Shard): RunState {
  const { state } = runOf(place, job, records);
  for (const check of state.checks)
    check.tests &&= { ...check.tests, list: saveTests(place, testLists[check.tests.list] ?? []) };
  return state;
}

function keyOf({ purpose, command }: CheckRun): string {
  return `${purpose} ${command}`;
}

/** The worst part speaks for the whole. Each shard has made its own retries, so none is asked for. */
function mergeParts(place: Place, parts: CheckRun[]): CheckRun {
  const rank = (check: CheckRun): number => (isEmptyPart(check) ? 0 : { pass: 1, fail: 2, error: 3 }[check.result]);
  const { setup: _, ...worst } = parts.reduce((a, b) => (rank(b) > rank(a) ? b : a));
  const tests = parts.some((part) => part.tests) ? parts.flatMap((part) => loadTests(place, part) ?? []) : undefined;
  const failing = [...new Set(parts.flatMap((check) => check.tests?.failing ?? []))];
  return {
    ...worst,
    excerpt: parts.filter((each) => rank(each) === rank(worst)).flatMap(({ excerpt }) => excerpt),
    lost: parts.flatMap(({ lost = [] }) => lost),
    failedBefore: parts.flatMap(({ failedBefore = [] }) => failedBefore),
    // The part that needed most shows what the green rests on.
    attempts: parts.map(({ attempts = [] }) => attempts).reduce((a, b) => (b.length > a.length ? b : a)),
    isRed: parts.some(({ isRed }) => isRed),
    shortfall: parts.find(({ shortfall }) => shortfall)?.shortfall,
    tests: tests && { ...countTests(tests), failing, list: saveTests(place, tests) },
  };
}

/** Each shard knows only the test files that it ran, and its own machine's packages. */
function mergeAudits(a: Audit, b: Audit): Audit {
  const distinct = <Change extends FileChange>(changes: Change[]): Change[] => [
    ...new Map(changes.map((change) => [change.path, change])).values(),
  ];
  return {
    ...a,
    oracle: distinct([...a.oracle, ...b.oracle].sort((x, y) => Number(y.isFree) - Number(x.isFree))),
    protectedPaths: distinct([...a.protectedPaths, ...b.protectedPaths]),
    dependencies: distinct([...a.dependencies, ...b.dependencies]),
    sources: a.sources && b.sources && { ...a.sources, areAll: a.sources.areAll || b.sources.areAll },
    withNewTests: [...new Set([...(a.withNewTests ?? []), ...(b.withNewTests ?? [])])],
  };
}
