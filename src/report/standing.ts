import { baselineOf, type Criterion, criteriaOf } from '../core/criteria.ts';
import { describeResult, quoted, some } from '../core/phrases.ts';
import { missingIn } from '../core/rules/named-tests.ts';
import { mayRun } from '../core/rules/plan.ts';
import { checkOnThisTree, type Standing, standingOf } from '../core/standing.ts';
import { freshCheck, type RunState } from '../core/state.ts';
import { describeDrives } from './behavior.ts';

const IN_THE_ROOM = {
  pass: 'it passes in a clean copy',
  fail: 'it fails in a clean copy',
  error: 'a clean copy gave no answer',
};

/** Each criterion with its standing, and its evidence in words. */
export function standingsOf(state: RunState): (Criterion & { standing: Standing; evidence: string })[] {
  return criteriaOf(state).map((criterion) => {
    const standing = standingOf(state, criterion);
    return { ...criterion, standing, evidence: describeEvidence(state, criterion, standing) };
  });
}

function describeEvidence(state: RunState, criterion: Criterion, standing: Standing): string {
  const { scenario, command, tests } = criterion;
  if (scenario !== undefined) return describeDrives(state, criterion);
  if (!command) return standing === 'met' ? 'confirmed by the user' : 'the user has not confirmed it';
  const check = checkOnThisTree(state, command);
  if (!check)
    return `${command}: ${mayRun(state, command) ? 'not run on this tree' : 'not run, since it is not approved'}`;
  const room = freshCheck(state, command, 'room');
  const baseline = baselineOf(state, criterion);
  const missing = missingIn(check, criterion);
  return [
    `${command}: ${describeResult(check)}`,
    ...(missing.length > 0 ? [`missing or not passing: ${some(quoted(missing))}`] : []),
    ...(standing !== 'unmet' && tests.length > 0 ? [`among them ${some(quoted(tests))}`] : []),
    ...(room ? [IN_THE_ROOM[room.result]] : []),
    ...(baseline ? [`on the original code ${baseline.why}`] : []),
  ].join('; ');
}
