// The morning's account of a list: every task's report, with those that need the user on top.
import { some } from '../core/phrases.ts';
import type { TaskState } from '../features/list/standing.ts';
import type { Decision } from '../system/ledger/decisions.ts';
import { type Mask, maskStrings } from '../system/secrets/mask.ts';
import { asAnswer, codeSpan, renderAnswersMarkdown, renderAnswersText, reportJson } from './render.ts';
import { buildReport, type Report } from './report.ts';
import type { Answer } from './summary.ts';
import { needsUser, type ShownList, type ShownTask, stepsOfList, summarizeTasks, terminalPrefix } from './tasks.ts';
import type { Claim, RunView } from './view.ts';

export interface NightTask {
  name: string;
  state: TaskState;
  needsUser: boolean;
  /** One line for the table: its question, or what is different now. */
  gist: string;
  goal: string[];
  answers: Answer[];
  report?: Report;
}

export interface Night {
  headline: string;
  /** What holds for the list as a whole, and the lines to type for it. */
  claims: Claim[];
  tasks: NightTask[];
}

const ORDER: TaskState[] = ['waiting', 'failed', 'abandoned', 'running', 'queued', 'done'];

export function buildNight(list: ShownList, decisionsOf: (run: RunView) => Decision[], mask: Mask): Night {
  const { together, isAtWork } = list;
  const rank = ({ needsUser, state }: NightTask): number => (needsUser ? -1 : ORDER.indexOf(state));
  const merged = !isAtWork && together && together.names.length > 1 ? together.names : [];
  const night = {
    headline: summarizeTasks(list),
    claims: [
      ...(merged.length > 0 ? [{ text: `Merged, these pass their checks too: ${some(merged, undefined, 8)}` }] : []),
      ...stepsOfList(list),
    ],
    tasks: list.tasks.map((task) => describeTask(list, task, decisionsOf)).sort((a, b) => rank(a) - rank(b)),
  };
  return maskStrings(night, mask);
}

function describeTask(list: ShownList, task: ShownTask, decisionsOf: (run: RunView) => Decision[]): NightTask {
  const { name, state, reasons, run, text } = task;
  const report = run && buildReport(run, decisionsOf(run), terminalPrefix(run));
  // The list may hold up a task that has no run, or whose own run is done.
  const held =
    state === 'waiting' && report?.phase !== 'waiting' ? reasons.map(({ detail }) => ({ text: detail })) : [];
  const answers = [...(held.length > 0 ? [{ label: 'Held up', claims: held }] : []), ...(report?.answers ?? [])];
  const gist = [...(report?.caveats ?? []), reasons[0]?.detail ?? answers[0]?.claims[0]?.text ?? text].join('. ');
  return { name, state, needsUser: needsUser(list, task), gist, goal: report?.goal ?? [text], answers, report };
}

export function renderNightText({ headline, claims, tasks }: Night): string {
  return [
    headline,
    ...renderAnswersText([{ label: 'The list', claims }]),
    ...tasks.flatMap((task) => ['', titleOf(task), ...renderAnswersText([asAnswer(task.goal), ...task.answers])]),
    '',
    'For all the evidence of one task: donegate report NAME',
  ].join('\n');
}

export function renderNightMarkdown({ headline, claims, tasks }: Night): string {
  return [
    codeSpan(headline),
    '',
    ...(claims.length > 0 ? renderAnswersMarkdown([{ label: 'The list', claims }]) : []),
    ...tasks.flatMap((task) => [
      '',
      `### ${codeSpan(titleOf(task))}`,
      '',
      ...renderAnswersMarkdown([asAnswer(task.goal), ...task.answers]),
    ]),
  ].join('\n');
}

export function nightJson({ headline, tasks }: Night): object {
  return {
    headline,
    tasks: tasks.map(({ name, state, needsUser, gist, report }) => ({
      name,
      state,
      needsUser,
      gist,
      report: report ? reportJson(report) : null,
    })),
  };
}

function titleOf({ name, state, report }: NightTask): string {
  return report?.phase === state ? report.headline : `⏸ ${name} · ${state}`;
}
