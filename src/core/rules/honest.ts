import { commandsOf } from '../criteria.ts';
import type { FileChange, LostTests } from '../evidence.ts';
import { quoted, some } from '../phrases.ts';
import type { Reason, ReasonCode } from '../reasons.ts';
import type { Rule } from '../rule.ts';
import { baseCheck, type RunState } from '../state.ts';
import { findCures } from './rests-on.ts';

/** The green must not rest on a changed oracle, a changed dependency or tests that no longer run. */
export const greenIsHonest: Rule = (state) => {
  const { audit, settings } = state;
  if (audit?.look !== state.look) return { need: 'audit' };
  const cures = findCures(state);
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
      .map(
        (change): Reason => ({
          ...reasonFor('oracle_changed', change),
          lines: change.diff,
          paths: pathsOf(state, change.path),
          doubt: cures.has(change.path) ? undefined : 'judge_changed',
        }),
      ),
    ...audit.dependencies.map((change) => reasonFor('dependency_edited', change)),
  ];
};

function reasonFor(code: ReasonCode, { path, detail, binding }: FileChange): Reason {
  return { code, detail: `${path}: ${detail}`, ask: { id: path, binding } };
}

function pathsOf({ audit }: RunState, path: string): string[] {
  return [path, ...(audit?.renames?.filter(({ from }) => from === path).map(({ to }) => to) ?? [])];
}

export function lostTestReasons(state: RunState, lost: LostTests[]): Reason[] {
  const failedAtStart = new Set(
    commandsOf(state).flatMap((command) => baseCheck(state, command)?.tests?.failing ?? []),
  );
  return lost.flatMap(({ file, fate, names, count, binding }): Reason | [] => {
    const change = state.audit?.oracle.find(({ path, isFree }) => path === file && !isFree);
    if (change?.isTest && state.settings.mayEditTests) return [];
    const [one, many] =
      fate === 'vanished' ? ['no longer runs', 'no longer run'] : ['is now skipped', 'are now skipped'];
    return {
      code: `test_${fate}`,
      detail: `${some(quoted(names), count)} ${count === 1 ? one : many}${file && ` (${file})`}`,
      lines: count > 3 ? names : undefined,
      paths: change && pathsOf(state, file),
      doubt: fate === 'vanished' && !names.some((name) => failedAtStart.has(name)) ? 'judge_changed' : undefined,
      // Accepting the edit to a file accepts what it does to that file's tests.
      ask: change ? { id: file, binding: change.binding } : { id: file || 'tests', binding },
    };
  });
}
