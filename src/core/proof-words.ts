// What a run shows about the change, in words.
import type { Witness } from './evidence.ts';
import { levelOf } from './levels.ts';
import { count, quoted, some } from './phrases.ts';
import { hasProof, isChangeUnread, MAX_NAMES, proofOf } from './proof.ts';
import type { RunState } from './state.ts';

const HOW: Record<Witness['how'], string> = {
  assertion: 'failed an assertion',
  failure: 'failed',
  error: 'threw an error',
  load: 'did not load',
};

export const NO_PROOF = 'no test fails without the change';

/** What the headline of a run that is done must add. */
export function caveatsOf(state: RunState): string[] {
  return state.phase === 'done' && levelOf(state.settings).mayEdit && !hasProof(state) ? [NO_PROOF] : [];
}

/** The tests that failed before and pass now, with at most `shown` names for each way to fail. */
export function describeProof(state: RunState, shown = 3): string[] {
  if (state.audit?.look !== state.look) return [];
  const { tests, commands } = proofOf(state);
  const byTests = Object.entries(HOW).flatMap(([how, words]) => {
    const names = tests.filter((test) => test.how === how).map(({ name }) => name);
    const amount = `${tests.length >= MAX_NAMES ? 'at least ' : ''}${count(names.length, 'test')}`;
    if (names.length === 0) return [];
    const caveat = how === 'load' ? ', which shows only that the new code exists' : '';
    return `${amount} ${words} without the change${caveat}: ${some(quoted(names), names.length, shown)}`;
  });
  return [
    ...byTests,
    ...(tests.length === 0 && commands.length > 0 ? [`${some(commands)} failed without the change`] : []),
    ...(isChangeUnread(state) ? ['no check reads the changed code: each passes with a syntax error in it'] : []),
  ];
}

/** What became of the suite: its size, the tests that are gone, and new ones that do not run. */
export function describeTestCounts({ audit, look }: RunState, shown = 3): string[] {
  if (audit?.look !== look || !audit.tally) return [];
  const { before, now, gone, skipped } = audit.tally;
  const list = ({ names, count: total }: typeof gone): string => some(quoted(names), total, shown);
  const verb = ({ count: total }: typeof gone): string => (total === 1 ? 'is' : 'are');
  return [
    ...(gone.count > 0
      ? [`${count(before, 'test')} before, ${now} now, and ${gone.count} ${verb(gone)} gone: ${list(gone)}`]
      : []),
    ...(skipped.count > 0 ? [`${count(skipped.count, 'new test')} ${verb(skipped)} skipped: ${list(skipped)}`] : []),
  ];
}

/** Public, as `proof` in `status --json` and `recheck --json`. */
export interface ProofJson {
  failedBefore: string[];
  tests: Witness[];
  checks: string[];
}

export function proofJson(state: RunState): ProofJson {
  const { tests, commands } = state.audit?.look === state.look ? proofOf(state) : { tests: [], commands: [] };
  return { failedBefore: tests.map(({ name }) => name), tests, checks: commands };
}
