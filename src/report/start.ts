// The echo of what a start or a resume understood.

import { checkLimit, checkRunsUsed } from '../core/budget.ts';
import { commandsOf, guardingSuite } from '../core/criteria.ts';
import { levelOf } from '../core/levels.ts';
import { count, describeResult, formatDuration } from '../core/phrases.ts';
import { adviceOf } from '../core/reasons.ts';
import { DEFAULT_DRY_SWEEPS, type Settings } from '../core/records.ts';
import { DEPTHS, LENSES } from '../core/rules/sweeps.ts';
import { baseCheck, checksOf, type RunState } from '../core/state.ts';
import { oneLine, quoteLines } from '../system/text/plain.ts';
import { renderForeseen } from './foreseen.ts';
import { banner, type RunView } from './view.ts';

const MAX_GOAL_LINES = 10;
const MAX_WARNINGS = 5;

const UNCOUNTED = ' (but this conversation keeps no transcript, so none can be counted)';

const ASSURANCE = {
  light: 'light, no review',
  standard: 'standard, a fresh reviewer reads the change',
  strict: 'strict, so the plan and the change are reviewed, and the riskiest area once more',
};

function describeSweeps({ sweep, drySweeps = DEFAULT_DRY_SWEEPS }: Settings): string {
  return sweep === 'exhaustive'
    ? `exhaustive, so subagents hunt for bugs on ${LENSES.length} topics at ${DEPTHS.length} depths, until each finds none`
    : `until-dry, so subagents hunt for bugs until ${drySweeps === 1 ? 'a hunt finds' : `${drySweeps} hunts in a row find`} none`;
}

const LEVEL = {
  report: 'report, so the agent changes no file, and a failing check does not block',
  deliver: 'deliver, so the gate pushes the branch and opens a pull request once all else holds',
};

export interface Echo {
  /** Where the check was found, when the user named none. */
  source?: string;
  replaced?: string;
  isResumed?: boolean;
  warnings?: string[];
  /** What gave the checks variables, besides the host. */
  sources?: string[];
  /** What `resume` found changed. */
  changes?: string[];
}

export function renderStart(
  run: RunView,
  prefix: string,
  { source, replaced, isResumed, warnings = [], sources = [], changes = [] }: Echo,
): string {
  const { state } = run;
  const { assurance, minAssurance, level, sweep, holdout, mayEditTests, allowCommands } = state.settings;
  return [
    banner(run, isResumed ? `resumed after ${count(state.pass, 'pass')}` : 'started'),
    ...renderGoal(state.goal, MAX_GOAL_LINES),
    ...renderChecks(state),
    ...(source ? [`  That is ${source}. To use another: ${prefix}resume --until "CHECK"`] : []),
    ...warnings.slice(0, MAX_WARNINGS).map((warning) => `  Note: ${oneLine(warning)}`),
    ...(warnings.length > MAX_WARNINGS
      ? [`  … and ${warnings.length - MAX_WARNINGS} more; donegate spec PATH lists them`]
      : []),
    ...(state.commands.length === 0 && !state.spec && !state.isScenario
      ? [`  To name one: ${prefix}resume --until "CHECK"`]
      : []),
    ...(sources.length > 0 ? [oneLine(`Environment: with ${sources.join(', ')}`)] : []),
    ...renderChanges(changes),
    `Limits: ${renderLimits(state)}`,
    `Assurance: ${ASSURANCE[assurance]}${assurance === minAssurance ? ' (the least that donegate.json allows)' : ''}`,
    ...(sweep === 'none' ? [] : [`Sweeps: ${describeSweeps(state.settings)}`]),
    ...(state.owner?.sandbox ? [`Sandbox: checks run in ${state.owner.sandbox.name}`] : []),
    ...(state.worktree ? [oneLine(`Worktree: ${run.workdir}, on the branch ${state.worktree.branch}`, 4096)] : []),
    ...(level === 'edit' ? [] : [`Level: ${LEVEL[level]}`]),
    ...(holdout ? [oneLine(`Hold-out tests: ${holdout}`)] : []),
    ...(mayEditTests ? ['Tests: the agent may edit them, and status lists each edit'] : []),
    ...(allowCommands ? ['Shell: only listed commands are allowed'] : []),
    ...(replaced ? [`The stopped run ${replaced} is now abandoned.`] : []),
    ...renderForeseen(state, prefix),
    ...(state.owner ? [] : adviceOf('no_conversation', 'user')),
  ].join('\n');
}

export function renderChanges(changes: string[] = []): string[] {
  return changes.map((change) => oneLine(`Changed: ${change}`, 1000));
}

export function renderGoal(goal: string, maxLines: number): string[] {
  const lines = goal.split(/\r?\n/);
  if (lines.length === 1) return [`Goal: ${oneLine(goal, maxLines * 200)}`];
  const rest = lines.length > maxLines ? [`  … ${lines.length - maxLines} more lines`] : [];
  return ['Goal:', ...quoteLines(lines.slice(0, maxLines), maxLines * 200), ...rest];
}

export function renderChecks(state: RunState): string[] {
  const suite = guardingSuite(state);
  const suiteLine = oneLine(`Suite: ${suite}, in which nothing may fail that did not fail at the start`, 2000);
  const conditions = (state.conditions ?? []).map((text) => oneLine(`The user confirms at the end: ${text}`, 2000));
  return [...renderOwnChecks(state, suite), ...(suite ? [suiteLine] : []), ...conditions];
}

function renderOwnChecks(state: RunState, suite?: string): string[] {
  const { spec } = state;
  const commands = [...new Set([...commandsOf(state), ...state.commands])].filter((command) => command !== suite);
  const optional = spec?.criteria.filter(({ isOptional }) => isOptional).length;
  const sealed = spec
    ? [
        oneLine(
          `Spec: ${spec.file}, ${spec.criteria.length} ${spec.criteria.length === 1 ? 'criterion' : 'criteria'}${optional ? ` (${optional} optional)` : ''}`,
        ),
      ]
    : [];
  if (commands.length === 0 && state.isScenario) return ['Check: a scenario, which the gate drives in the running app'];
  if (commands.length === 0 && !levelOf(state.settings).mayEdit) return [];
  if (commands.length === 0 && !spec)
    return ['Check: none found, so the run has one manual criterion: the user confirms the goal.'];
  const where = state.checkDir && ` (in ${state.checkDir})`;
  return [
    ...sealed,
    ...commands.map((command) => oneLine(`Check: ${command}${where}${lastResult(state, command)}`, 2000)),
  ];
}

function lastResult(state: RunState, command: string): string {
  const latest = checksOf(state, command, 'current').at(-1);
  if (latest) return ` · at pass ${latest.pass}, ${describeResult(latest)}`;
  const base = state.commands.includes(command) ? baseCheck(state, command) : undefined;
  if (!base) return '';
  const isNews = base.result === 'pass' && state.pass === 0;
  return isNews ? ' · already green, so it cannot prove the goal' : ` · at the start, ${describeResult(base)}`;
}

export function renderLimits(state: RunState): string {
  const { limits, pass, elapsedMs } = state;
  const checks = checkLimit(state);
  const used = (amount: string | number): string => (pass > 0 ? `${amount} of ` : '');
  return [
    used(pass) + count(limits.passes, 'pass'),
    used(formatDuration(elapsedMs)) + formatDuration(limits.timeMs),
    ...(checks ? [used(checkRunsUsed(state)) + count(checks, 'check run')] : []),
    ...(limits.tokens
      ? [count(limits.tokens, 'token') + (state.owner && !state.owner.transcript ? UNCOUNTED : '')]
      : []),
  ].join(', ');
}
