import { commandsOf, criteriaOf, guardingSuite } from '../criteria.ts';
import { limitsReached } from '../limits.ts';
import { describeResult, some } from '../phrases.ts';
import type { Ask, Reason } from '../reasons.ts';
import type { Rule } from '../rule.ts';
import { baseCheck, checksOf, freshCheck, isAccepted, openItems, type RecordedCheck, type RunState } from '../state.ts';

const SLOW_MS = 60_000;
const REPAIRS_ALLOWED = 2;

/** Consent to run one command outside the host's sandbox. */
export function unsandboxedAsk(command: string): Ask {
  return { id: 'sandbox', binding: command };
}

export const checksPass: Rule = (state) => {
  const { suite, commands } = state;
  // The base moves when commits join it.
  if (suite && commands.length === 0 && !baseCheck(state, suite)) return { need: 'calibration', command: suite };
  const reasons: Reason[] = [];
  for (const command of commandsOf(state)) {
    // The whole suite is slow, and has nothing to add while a check of the goal fails.
    if (command === guardingSuite(state) && reasons.length > 0) continue;
    const check = freshCheck(state, command, 'current');
    if (lacksBaseFailures(state, command, check)) return { need: 'calibration', command };
    if (!check && !canWait(state, command)) return { need: 'current', command };
    if (check && check.result !== 'pass') reasons.push(reasonFor(state, check));
  }
  // The user is not woken while the agent has work.
  const work = reasons.filter(({ code }) => code !== 'steps_unrun');
  return work.length > 0 || openItems(state).length > 0 ? work : reasons;
};

/** Only a test that failed at the base can be set aside, and one failure there may have kept others from showing. */
function lacksBaseFailures(state: RunState, command: string, check: RecordedCheck | undefined): boolean {
  if (state.testsSetAside.length === 0) return false;
  const runs = checksOf(state, command, 'base', 'calibration');
  if (runs.length === 0) return true;
  if (runs.some(({ wentOn, purpose, look }) => wentOn || (purpose === 'calibration' && look === state.look)))
    return false;
  const known = baseCheck(state, command)?.tests?.failing ?? [];
  return known.length > 0 && (check?.tests?.failing ?? []).some((name) => !known.includes(name));
}

/** The open backlog keeps the run going meanwhile. */
function canWait(state: RunState, command: string): boolean {
  const isSlow = (checksOf(state, command, 'base', 'current').at(-1)?.durationMs ?? 0) > SLOW_MS;
  return isSlow && openItems(state).length > 0 && limitsReached(state).length === 0;
}

function reasonFor(state: RunState, check: RecordedCheck): Reason {
  const unwritten = check.tests
    ? []
    : criteriaOf(state).flatMap(({ files }) => files.filter((file) => check.unmet?.includes(file)));
  const result = unwritten.length > 0 ? `not written yet: ${some([...new Set(unwritten)])}` : describeResult(check);
  const evidence = { detail: `${check.command}: ${result}`, lines: check.excerpt, output: check.output };
  const ask = unsandboxedAsk(check.command);
  if (check.sandboxProblem && !isAccepted(state, ask)) {
    return {
      ...evidence,
      code: 'sandbox_broke_check',
      detail: `${check.command} cannot run in the sandbox (${check.sandboxProblem}); outside it, the agent's code has your rights`,
      ask,
    };
  }
  if (check.unrun)
    return { code: 'steps_unrun', detail: `${check.command}: only tests that you set aside fail, but ${check.unrun}` };
  if (check.result === 'fail') return { code: 'check_failed', ...evidence };
  const errors = checksOf(state, check.command, 'current')
    .slice(-REPAIRS_ALLOWED - 1)
    .filter(({ result, seq }) => result === 'error' && seq > state.resumedSeq);
  if (errors.length <= REPAIRS_ALLOWED) return { code: 'check_error', ...evidence };
  return { ...evidence, code: 'error_limit', detail: `${evidence.detail} (${errors.length} times in a row)` };
}
