import { type Criterion, requiredCriteria } from '../criteria.ts';
import type { CheckRun } from '../evidence.ts';
import { quoted, some } from '../phrases.ts';
import type { Reason } from '../reasons.ts';
import type { Rule } from '../rule.ts';
import { freshCheck } from '../state.ts';

/** A green command says nothing about a criterion whose own tests did not run in it. */
export function namedTestsRan(where: 'current' | 'room'): Rule {
  return (state) =>
    requiredCriteria(state).flatMap((criterion): Reason[] => {
      const { id, command } = criterion;
      const check = command ? freshCheck(state, command, where) : undefined;
      const missing = check?.result === 'pass' ? missingIn(check, criterion) : [];
      if (missing.length === 0) return [];
      const place =
        where === 'room' ? " in a clean copy, which takes only the new files that the plan's `files` list" : '';
      return [
        { code: 'criterion_unmet', detail: `${id}: ${command} does not run and pass ${some(quoted(missing))}${place}` },
      ];
    });
}

/** The criterion's files that are not there, and its tests that did not run and pass. */
export function missingIn({ unmet }: CheckRun, { files, tests }: Criterion): string[] {
  return [...files, ...tests].filter((name) => unmet?.includes(name));
}
