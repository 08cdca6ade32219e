import { requiredCriteria } from '../criteria.ts';
import { quoted, some } from '../phrases.ts';
import type { Reason } from '../reasons.ts';
import type { Rule } from '../rule.ts';
import { freshCheck } from '../state.ts';

/** A green command says nothing about a criterion whose own tests did not run in it. */
export function namedTestsRan(where: 'current' | 'room'): Rule {
  return (state) =>
    requiredCriteria(state).flatMap(({ id, command, tests, files }): Reason[] => {
      const check = command && tests.length + files.length > 0 ? freshCheck(state, command, where) : undefined;
      const missing =
        check?.result === 'pass' ? [...files, ...tests].filter((name) => check.unmet?.includes(name)) : [];
      if (missing.length === 0) return [];
      const place =
        where === 'room' ? " in a clean copy, which takes only the new files that the plan's `files` list" : '';
      return [
        { code: 'criterion_unmet', detail: `${id}: ${command} does not run and pass ${some(quoted(missing))}${place}` },
      ];
    });
}
