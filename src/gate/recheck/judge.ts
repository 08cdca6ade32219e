// The verdict on the shards' merged ledger, as `decide` gives it.

import { commandsOf, criteriaOf, extraCommandsOf, isUnproved } from '../../core/criteria.ts';
import { decide } from '../../core/decide.ts';
import { describeResult } from '../../core/phrases.ts';
import { recheckProfile } from '../../core/profiles.ts';
import { hasProof } from '../../core/proof.ts';
import { describeProof, describeTestCounts, proofJson } from '../../core/proof-words.ts';
import type { Reason } from '../../core/reasons.ts';
import { checksOf, type RunState } from '../../core/state.ts';
import type { Recheck, RecheckReason } from '../../report/recheck.ts';
import { isWithin } from '../../system/text/paths.ts';
import { loadTests } from '../gather/test-lists.ts';
import type { Run } from '../run.ts';
import { inTemporaryPlace, type Shard } from './job.ts';
import { mergeShards } from './merge.ts';

export function judgeShards(shards: [Shard, ...Shard[]], accept: string[]): Promise<Recheck> {
  const [{ job }] = shards;
  return inTemporaryPlace('', (place) => {
    const run = mergeShards(place, job, shards);
    const { state } = run;
    const flags = [...new Set([...job.accepted, ...accept])];
    const unmet = reasonsWith(state, flags);
    const accepted = reasonsWith(state, []).filter((reason) => recheckProfile(flags).isWaived(state, reason));
    const unused = flags.filter((flag) => !accepted.some(({ ask }) => ask && isWithin(ask.id, flag)));
    const isWaiting = unmet.every(({ ask }) => ask);
    return {
      state: unmet.length === 0 ? 'done' : isWaiting ? 'waiting' : 'not_done',
      ...job.commits,
      checks: commandsOf(state).flatMap((command) => describeCheck(run, command)),
      reasons: unmet.map((reason) => present(state, reason)),
      accepted: accepted.map((reason) => present(state, reason)),
      papers: job.specChanges,
      proof: {
        ...proofJson(state),
        isMissing: !hasProof(state),
        lines: [...describeProof(state, 10), ...describeTestCounts(state, 50)],
      },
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

function reasonsWith(state: RunState, flags: string[]): Reason[] {
  const next = decide(state, recheckProfile(flags));
  if (next.step === 'gather') throw new Error(`no shard gathered what a rule needs: ${JSON.stringify(next)}`);
  return next.step === 'finish' ? [] : next.reasons;
}

function present({ audit }: RunState, { code, detail, lines = [], ask }: Reason): RecheckReason {
  const paths = audit && [audit.oracle, audit.protectedPaths, audit.outOfScope, audit.dependencies].flat();
  const isFile = paths?.some(({ path }) => path === ask?.id) || audit?.lost.some(({ file }) => file === ask?.id);
  const flag = code === 'command_unapproved' ? ['--allow', ...lines] : ask && ['--accept', ask.id];
  return { code, detail, lines, file: isFile ? ask?.id : undefined, flag };
}

function describeCheck(run: Run, command: string): Recheck['checks'] {
  const [base, head] = checksOf(run.state, command, 'base', 'current');
  if (!head || !base) return [];
  return [
    {
      command,
      result: head.result,
      head: describeResult(head),
      base: describeResult(base),
      tests: loadTests(run, head),
    },
  ];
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
