// Walks the gate's rules over the evidence. There is no agent to send back, so every reason goes to the reader.

import { commandsOf, criteriaOf, extraCommandsOf, isUnproved } from '../../core/criteria.ts';
import { describeResult } from '../../core/phrases.ts';
import type { Reason } from '../../core/reasons.ts';
import type { Rule } from '../../core/rule.ts';
import { baselinesFail } from '../../core/rules/baselines.ts';
import { checksPass } from '../../core/rules/checks.ts';
import { cleanRoomAgrees } from '../../core/rules/clean-room.ts';
import { checksAreSteady } from '../../core/rules/flaky.ts';
import { greenIsHonest } from '../../core/rules/honest.ts';
import { namedTestsRan } from '../../core/rules/named-tests.ts';
import { planCoversSpec, planIsApproved } from '../../core/rules/plan.ts';
import { checksOf, type RunState } from '../../core/state.ts';
import type { Recheck, RecheckReason } from '../../report/recheck.ts';
import { isWithin } from '../../system/text/paths.ts';
import { type Evidence, inTemporaryPlace, runOf, type Shard } from './job.ts';
import { mergeEvidence } from './merge.ts';

/** Rules that need the checks to be green. */
const HONESTY: Rule[] = [
  namedTestsRan('current'),
  checksAreSteady,
  greenIsHonest,
  baselinesFail,
  cleanRoomAgrees,
  namedTestsRan('room'),
];

export function judgeShards(shards: [Shard, ...Shard[]], accept: string[]): Promise<Recheck> {
  const [{ job }] = shards;
  return inTemporaryPlace('', (place) => {
    const evidence = mergeEvidence(place, job, shards);
    const { state } = runOf(place, job, evidence);
    const flags = [...new Set([...job.accepted, ...accept])];
    const { unmet, accepted } = walk(state, flags);
    const unused = flags.filter((flag) => !accepted.some(({ ask }) => ask && isWithin(ask.id, flag)));
    const isWaiting = unmet.every(({ ask }) => ask);
    return {
      state: unmet.length === 0 ? 'done' : isWaiting ? 'waiting' : 'not_done',
      ...job.commits,
      checks: commandsOf(state).flatMap((command) => describeCheck(state, evidence, command)),
      reasons: unmet.map((reason) => present(state, reason)),
      accepted: accepted.map((reason) => present(state, reason)),
      papers: job.papers,
      notObserved: notObserved(state),
      notes: [
        ...new Set(shards.flatMap(({ notes }) => notes)),
        ...criteriaOf(state)
          .filter((criterion) => isUnproved(state, criterion))
          .map(({ id }) => `${id} is unproved: its check passes on the base too`),
        ...(isWaiting ? unused.map((flag) => `--accept ${flag} matches nothing that needs consent`) : []),
      ],
    };
  });
}

/** Why nothing may run. */
export function planReasons(state: RunState): Reason[] {
  const gaps = answer(planCoversSpec, state);
  return gaps.length > 0 ? gaps : answer(planIsApproved, state);
}

function walk(state: RunState, flags: string[]): { unmet: Reason[]; accepted: Reason[] } {
  const unsound = planReasons(state);
  const unmet = unsound.length > 0 ? unsound : answer(checksPass, state);
  const accepted: Reason[] = [];
  if (unmet.length > 0) return { unmet, accepted };
  for (const reason of HONESTY.flatMap((rule) => answer(rule, state))) {
    const { ask } = reason;
    (ask && flags.some((flag) => isWithin(ask.id, flag)) ? accepted : unmet).push(reason);
  }
  return { unmet, accepted };
}

function answer(rule: Rule, state: RunState): Reason[] {
  const result = rule(state);
  if (Array.isArray(result)) return result;
  throw new Error(`recheck did not gather what a rule needs: ${JSON.stringify(result)}`);
}

function present({ audit }: RunState, { code, detail, lines = [], ask }: Reason): RecheckReason {
  const paths = audit && [audit.oracle, audit.protectedPaths, audit.outOfScope, audit.dependencies].flat();
  const isFile = paths?.some(({ path }) => path === ask?.id) || audit?.lost.some(({ file }) => file === ask?.id);
  const flag = code === 'command_unapproved' ? ['--allow', ...lines] : ask && ['--accept', ask.id];
  return { code, detail, lines, file: isFile ? ask?.id : undefined, flag };
}

function describeCheck(state: RunState, { observations }: Evidence, command: string): Recheck['checks'] {
  const head = observations.find(({ check }) => check.command === command && check.purpose === 'current');
  const [base] = checksOf(state, command, 'base');
  if (!head || !base) return [];
  const { check, tests } = head;
  return [{ command, result: check.result, head: describeResult(check), base: describeResult(base), tests }];
}

function notObserved(state: RunState): string[] {
  const criteria = criteriaOf(state).filter(({ isSealed }) => isSealed);
  return [
    'reviews, hold-out tests and confirmations',
    ...criteria
      .filter(({ command }) => !command)
      .map(
        ({ id, text, scenario }) => `${id} (${scenario === undefined ? 'manual' : `scenario ${scenario}`}): ${text}`,
      ),
    ...extraCommandsOf(state).map((command) => `${command}, which the plan does not require`),
  ];
}
