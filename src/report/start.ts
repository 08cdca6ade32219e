// The echo of what a start or a resume understood.
import { commandsOf } from '../run/criteria.ts';
import { count, describeResult, formatDuration } from '../run/phrases.ts';
import { baseCheck, checkRunsUsed, type RunState } from '../run/state.ts';
import { oneLine, quoteLines } from '../text/plain.ts';
import { FOR_USER } from './advice.ts';
import { banner, type RunView } from './view.ts';

const MAX_GOAL_LINES = 10;

interface Echo {
  /** Where the check was found, when the user named none. */
  source?: string;
  replaced?: string;
  isResumed?: boolean;
}

export function renderStart(run: RunView, prefix: string, { source, replaced, isResumed }: Echo): string {
  const { state } = run;
  const { holdout, mayEditTests, allowCommands } = state.settings;
  return [
    banner(run, isResumed ? `resumed after ${count(state.pass, 'pass')}` : 'started'),
    ...renderGoal(state.goal, MAX_GOAL_LINES),
    ...renderChecks(state),
    ...(source ? [`  That is ${source}. To use another: ${prefix}resume --until "CHECK"`] : []),
    ...(commandsOf(state).length === 0 ? [`  To name one: ${prefix}resume --until "CHECK"`] : []),
    `Limits: ${renderLimits(state)}`,
    ...(holdout ? [oneLine(`Hold-out tests: ${holdout}`)] : []),
    ...(mayEditTests ? ['Tests: the agent may edit them, and status lists each edit'] : []),
    ...(allowCommands ? ['Shell: only listed commands are allowed'] : []),
    ...(replaced ? [`The stopped run ${replaced} is now abandoned.`] : []),
    ...(state.owner ? [] : [FOR_USER.no_conversation?.(prefix)]),
  ].join('\n');
}

export function renderGoal(goal: string, maxLines: number): string[] {
  const lines = goal.split(/\r?\n/);
  if (lines.length === 1) return [`Goal: ${oneLine(goal, maxLines * 200)}`];
  const rest = lines.length > maxLines ? [`  … ${lines.length - maxLines} more lines`] : [];
  return ['Goal:', ...quoteLines(lines.slice(0, maxLines), maxLines * 200), ...rest];
}

export function renderChecks(state: RunState): string[] {
  const commands = commandsOf(state);
  if (commands.length === 0)
    return ['Check: none found, so the run has one manual criterion: the user confirms the goal.'];
  return commands.map((command) => {
    const base = baseCheck(state, command);
    const where = state.checkDir && ` (in ${state.checkDir})`;
    const atStart = !base
      ? ''
      : ` · ${base.result === 'pass' ? 'already green, so it cannot prove the goal' : `at the start, ${describeResult(base)}`}`;
    return oneLine(`Check: ${command}${where}${atStart}`, 2000);
  });
}

export function renderLimits(state: RunState): string {
  const { limits, pass, elapsedMs } = state;
  const used = (amount: string | number): string => (pass > 0 ? `${amount} of ` : '');
  return [
    used(pass) + count(limits.passes, 'pass'),
    used(formatDuration(elapsedMs)) + formatDuration(limits.timeMs),
    ...(limits.checks ? [used(checkRunsUsed(state)) + count(limits.checks, 'check run')] : []),
  ].join(', ');
}
