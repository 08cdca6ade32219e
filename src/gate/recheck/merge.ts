// Makes one body of evidence from the shards', as if one machine had run it all.

import type { Audit, CheckRun, FileChange } from '../../core/evidence.ts';
import { countTests } from '../../toolchains/test-result.ts';
import { auditNames } from '../gather/audit.ts';
import { groupByFile, lostSinceBase, saveTests } from '../gather/test-lists.ts';
import { type Evidence, type Job, type Observation, type Place, runOf } from './job.ts';
import { isEmptyPart } from './shards.ts';

export function mergeEvidence(place: Place, job: Job, shards: Evidence[]): Evidence {
  const groups = new Map<string, [Observation, ...Observation[]]>();
  for (const part of shards.flatMap(({ observations }) => observations)) {
    const key = `${part.check.purpose} ${part.check.command}`;
    groups.set(key, [part, ...(groups.get(key) ?? [])]);
  }
  const merged = [...groups.values()].map((parts) => ({ ...mergeParts(place, parts), isSpread: parts.length > 1 }));
  const run = runOf(place, job, { observations: merged });

  // A runner deals its files anew when one is added, so a test that left one part may have run in another.
  const observations = merged.map(({ check, tests, isSpread }): Observation => {
    if (!isSpread || check.purpose !== 'room') return { check, tests };
    const lost = groupByFile(lostSinceBase(run, check.command, tests ?? []));
    const isNew = (file: string): boolean => !lost.some((other) => other.file === file && other.fate === 'skipped');
    const skipped = check.lost?.filter(({ fate, file }) => fate === 'skipped' && isNew(file)) ?? [];
    return { check: { ...check, lost: [...lost, ...skipped] }, tests };
  });
  // A fluke is named by its record, and each shard has its own numbers for those.
  const flaky = shards.flatMap((shard) =>
    runOf(place, job, shard).state.checks.filter(({ seq }) => shard.audit?.flukes.includes(seq)),
  );
  const flukes = run.state.checks
    .filter(({ purpose, command }) => flaky.some((check) => check.purpose === purpose && check.command === command))
    .map(({ seq }) => seq);
  const [audit, ...audits] = shards.flatMap((shard) => shard.audit ?? []);
  return { observations, audit: audit && { ...audits.reduce(mergeAudits, audit), ...auditNames(run), flukes } };
}

/** The worst part speaks for the whole. */
function mergeParts(place: Place, parts: [Observation, ...Observation[]]): Observation {
  const rank = (check: CheckRun): number => (isEmptyPart(check) ? 0 : { pass: 1, fail: 2, error: 3 }[check.result]);
  const checks = parts.map(({ check }) => check).reverse();
  const worst = checks.reduce((a, b) => (rank(b) > rank(a) ? b : a));
  const tests = parts.some((part) => part.tests) ? parts.toReversed().flatMap((part) => part.tests ?? []) : undefined;
  const failing = [...new Set(checks.flatMap((check) => check.tests?.failing ?? []))];
  const check = {
    ...worst,
    excerpt: checks.filter((each) => rank(each) === rank(worst)).flatMap(({ excerpt }) => excerpt),
    lost: checks.flatMap(({ lost = [] }) => lost),
    tests: tests && { ...countTests(tests), failing, list: saveTests(place, tests) },
  };
  return { check, tests };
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
  };
}
