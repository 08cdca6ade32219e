import type { FileChange, LostTests } from '../evidence.ts';
import { quoted, some } from '../phrases.ts';
import type { Reason, ReasonCode } from '../reasons.ts';
import type { Rule } from '../rule.ts';
import type { RunState } from '../state.ts';

/** The green must not rest on a changed oracle, a changed dependency or tests that no longer run. */
export const greenIsHonest: Rule = (state) => {
  const { audit, settings } = state;
  if (audit?.look !== state.look) return { need: 'audit' };
  return [
    ...audit.protectedPaths.map((change) => reasonFor('protected_path_changed', change)),
    ...audit.outOfScope.map((change) => reasonFor('out_of_scope', change)),
    ...lostTestReasons(state, audit.lost),
    ...audit.nameless.map(
      (command): Reason => ({
        code: 'test_names_missing',
        detail: `${command} named its tests at the start, and names none now`,
        ask: { id: 'test-names', binding: state.tree },
      }),
    ),
    ...audit.oracle
      .filter((change) => !change.isFree && !(settings.mayEditTests && change.isTest))
      .map((change) => ({ ...reasonFor('oracle_changed', change), lines: change.diff })),
    ...audit.dependencies.map((change) => reasonFor('dependency_edited', change)),
  ];
};

function reasonFor(code: ReasonCode, { path, detail, binding }: FileChange): Reason {
  return { code, detail: `${path}: ${detail}`, ask: { id: path, binding } };
}

export function lostTestReasons(state: RunState, lost: LostTests[]): Reason[] {
  return lost.flatMap(({ file, fate, names, count, binding }) => {
    const change = state.audit?.oracle.find(({ path, isFree }) => path === file && !isFree);
    if (change?.isTest && state.settings.mayEditTests) return [];
    const [one, many] =
      fate === 'vanished' ? ['no longer runs', 'no longer run'] : ['is now skipped', 'are now skipped'];
    return {
      code: `test_${fate}`,
      detail: `${some(quoted(names), count)} ${count === 1 ? one : many}${file && ` (${file})`}`,
      // Accepting the edit to a file accepts what it does to that file's tests.
      ask: change ? { id: file, binding: change.binding } : { id: file || 'tests', binding },
    };
  });
}
