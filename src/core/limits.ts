import { checkLimit, checkRunsUsed } from './budget.ts';
import { count, formatDuration } from './phrases.ts';
import type { Reason, ReasonCode } from './reasons.ts';
import { checksOf, type RunState, timeLeftMs } from './state.ts';

const MAX_PASSES_WITHOUT_PROGRESS = 3;
const MAX_SAME_FAILURES = 5;

/** A limit turns "continue" into waiting. It never withholds a `done`. */
export function limitsReached(state: RunState): Reason[] {
  const { limits, pass, passesWithoutProgress, tokens = 0 } = state;
  const checks = checkLimit(state) ?? Infinity;
  const table: [ReasonCode, boolean, string][] = [
    ['pass_limit', pass >= limits.passes, `the limit of ${count(limits.passes, 'pass')} is reached`],
    ['time_limit', timeLeftMs(state) <= 0, `the time limit of ${formatDuration(limits.timeMs)} is reached`],
    ['check_limit', checkRunsUsed(state) >= checks, `the limit of ${count(checks, 'check run')} is reached`],
    ['token_limit', tokens >= (limits.tokens ?? Infinity), `the limit of ${limits.tokens} tokens is reached`],
    [
      'no_progress',
      passesWithoutProgress >= MAX_PASSES_WITHOUT_PROGRESS,
      `no progress in ${passesWithoutProgress} passes`,
    ],
    ['same_failure', isFailingTheSameWay(state), `the same failure ${MAX_SAME_FAILURES} times in a row`],
  ];
  return table.filter(([, isReached]) => isReached).map(([code, , detail]) => ({ code, detail }));
}

function isFailingTheSameWay(state: RunState): boolean {
  return state.checks
    .filter(
      (check) => check.look === state.look && check.result === 'fail' && ['current', 'room'].includes(check.purpose),
    )
    .some(({ command, purpose, signature }) => {
      const recent = checksOf(state, command, purpose).slice(-MAX_SAME_FAILURES);
      const same = recent.filter(
        (check) =>
          check.seq > state.resumedSeq && check.isAttempt && check.result === 'fail' && check.signature === signature,
      );
      return same.length === MAX_SAME_FAILURES;
    });
}
