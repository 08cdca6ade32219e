// Advice that depends on the run. The rest is in the table of reasons.

import { checkRunsUsed, estimateCheckRuns } from '../core/budget.ts';
import { commandsOf, requiredCriteria } from '../core/criteria.ts';
import { formatDuration } from '../core/phrases.ts';
import { adviceOf, type CodeOfClass, IN_THE_NOTES, type Reason, type ReasonCode } from '../core/reasons.ts';
import { BLOCK_CAUSES } from '../core/records.ts';
import { freshCheck, type RunState } from '../core/state.ts';
import { finishedRounds } from '../core/tickets.ts';

/** What to do about these reasons, each thing once. */
export function adviceOn(state: RunState, reasons: Reason[]): string[] {
  const codes = new Set(reasons.map(({ code }) => code));
  const failed = commandsOf(state)
    .flatMap((command) => freshCheck(state, command, 'current') ?? [])
    .filter(({ result }) => result === 'fail');
  const areUnwritten = codes.has('check_failed') && failed.every(({ tests, unmet }) => unmet && !tests);
  const advise = (code: ReasonCode): string[] =>
    code === 'check_failed' && areUnwritten
      ? ['The plan is accepted. Write a test that it names, then the code.']
      : adviceOf(code, 'agent');
  const mayAddTests = codes.has('finding_open') || codes.has('doubt_upheld') || codes.has('backlog_open');
  return [
    ...new Set([...codes].flatMap(advise)),
    ...(mayAddTests && finishedRounds(state, 'candidate').length > 0
      ? [`A review has run, so give a reason for any test that you add or change, ${IN_THE_NOTES}.`]
      : []),
  ];
}

/** The flag that raises each limit. */
export const RAISE: Record<CodeOfClass<'limit'>, (state: RunState) => string> = {
  pass_limit: ({ pass }) => `--max-passes ${pass * 2}`,
  time_limit: ({ elapsedMs }) => `--for ${formatDuration(Math.ceil(elapsedMs / 3_600_000 + 0.5) * 3_600_000)}`,
  check_limit: (state) => `--max-checks ${checkRunsUsed(state) * 2}`,
  token_limit: ({ tokens = 0, limits }) => `--max-tokens ${Math.max(tokens, limits.tokens ?? 0) * 2}`,
  budget_too_low: (state) => `--max-checks ${estimateCheckRuns(requiredCriteria(state)).automaticLimit}`,
};

export const BLOCKED_ADVICE = `If you cannot go on, end your message with the line "DONEGATE BLOCKED <cause>: <what would clear it>" (cause: ${BLOCK_CAUSES.join(', ')}).`;
