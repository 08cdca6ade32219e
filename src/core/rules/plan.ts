import { estimateCheckRuns } from '../budget.ts';
import { commandsOf, extraCommandsOf, guardingSuite, isSuiteRequired, requiredCriteria } from '../criteria.ts';
import { count, describeResult } from '../phrases.ts';
import type { Ask, Reason } from '../reasons.ts';
import type { Rule } from '../rule.ts';
import { planGaps } from '../spec.ts';
import { baseCheck, checksOf, isAboutNow, isAccepted, type RunState } from '../state.ts';

export const planCoversSpec: Rule = ({ spec, plan, planProblems }) => {
  if (!spec) return [];
  if (!plan && planProblems.length === 0)
    return [{ code: 'plan_invalid', detail: `there is no plan yet in ${spec.planFile}` }];
  const lines = planProblems.length > 0 || !plan ? planProblems : planGaps(spec, plan);
  return lines.length > 0
    ? [{ code: 'plan_invalid', detail: `${spec.planFile} has ${count(lines.length, 'problem')}`, lines }]
    : [];
};

/** All the questions about a plan share one id, so that one line answers them. */
function planAsk(about: string): Ask {
  return { id: 'plan', binding: about };
}

/** The gate runs only what the user typed or accepted, or what is plainly the project's own. */
export function mayRun(state: RunState, command: string): boolean {
  const isPlain = [...state.commands, state.suite].includes(command) || state.preflight?.plain.includes(command);
  return isPlain || isAccepted(state, planAsk(`run ${command}`));
}

export const planIsApproved: Rule = (state) => {
  const { plan, preflight, limits, settings } = state;
  if (!plan) return [];
  // The user may have installed or approved a tool while the run waited.
  const hasOpenTools = preflight?.tools.length !== plan.tools.length || preflight.tools.some(({ problem }) => problem);
  if (preflight?.plan !== plan.digest || (hasOpenTools && preflight.seq < state.resumedSeq))
    return { need: 'preflight' };

  const { minimum, automaticLimit } = estimateCheckRuns(requiredCriteria(state));
  const reasons: Reason[] = [
    ...[...new Set([...commandsOf(state), ...plan.tools])]
      .filter((command) => !mayRun(state, command))
      .map(
        (command): Reason => ({
          code: 'command_unapproved',
          detail: "the plan has the gate run a command that is not plainly the project's own",
          lines: [command],
          isWhole: true,
          ask: planAsk(`run ${command}`),
        }),
      ),
    ...preflight.tools
      .filter(({ problem }) => problem)
      .map(
        ({ command, problem }): Reason => ({
          code: 'tool_unavailable',
          detail: `the plan needs a tool: ${command}: ${problem}`,
          ask: planAsk(`without ${command}`),
        }),
      ),
  ];
  if (limits.checks === undefined && automaticLimit > settings.approvedChecks) {
    const detail = `the plan needs at least ${minimum} check runs and may use ${automaticLimit}, above the ${settings.approvedChecks} that you have approved`;
    reasons.push({ code: 'budget_unapproved', detail, ask: planAsk(`use ${automaticLimit}`) });
  }
  if (limits.checks !== undefined && limits.checks < minimum) {
    reasons.push({
      code: 'budget_too_low',
      detail: `the plan needs at least ${minimum} check runs, and the limit is ${limits.checks}`,
    });
  }
  return reasons;
};

/** Where the project's suite does not have to pass, the work may have broken something in it. */
export function describeUnrunSuite(state: RunState): string[] {
  const suite = state.suite ?? state.preflight?.suite;
  if (!suite || isSuiteRequired(state, suite)) return [];
  const base = baseCheck(state, suite);
  if (base && state.commands.length === 0) {
    const counts = guardingSuite(state) ? 'only a new failure counts in it' : 'it does not count';
    return base.result === 'pass' ? [] : [`${suite} did not pass at the start (${describeResult(base)}), so ${counts}`];
  }
  const extra = checksOf(state, suite, 'extra').at(-1);
  if (!isAboutNow(state, extra)) return [`${suite}, the project's own test command, was not run`];
  return extra.result === 'pass' ? [] : [`${suite} holds nothing up in this plan: ${describeResult(extra)}`];
}

/** Optional criteria and extra checks are run for the report. They hold nothing up, not even for approval. */
export const extrasAreReported: Rule = (state) => {
  const command = extraCommandsOf(state).find((extra) => {
    const last = checksOf(state, extra, 'extra').at(-1);
    return mayRun(state, extra) && !isAboutNow(state, last);
  });
  return command ? { need: 'extra', command } : [];
};
