// What the agent is told when a pass ends and the run goes on. The user sees it too, so it is short.
import { notesFolder } from '../ledger/places.ts';
import { commandsOf } from '../run/criteria.ts';
import { quoted, some } from '../run/phrases.ts';
import type { Reason } from '../run/reasons.ts';
import { baseCheck, freshCheck, openItems, type RunState, timeLeftMs, windDownMs } from '../run/state.ts';
import { oneLine, quoteLines } from '../text/plain.ts';
import { BLOCKED_ADVICE, FOR_AGENT, windDownAdvice } from './advice.ts';
import { banner, type RunView } from './view.ts';

const MAX_REASONS = 8;
const MAX_QUOTED_LINES = 24;

export function renderSteering(run: RunView): string {
  const { state } = run;
  const folder = notesFolder(run);
  const shown = state.reasons.slice(0, MAX_REASONS);
  const lead = shown.every(({ ask, code }) => ask && code !== 'criterion_flaky') ? 'green, but ' : '';
  const ids = [...new Set(shown.flatMap(({ ask }) => ask?.id ?? []))];
  const evidence = ({ code, lines = [], output }: Reason): string[] => [
    // The agent wrote the diff itself.
    ...(code === 'oracle_changed' ? [] : quoteLines(lines.slice(0, MAX_QUOTED_LINES / shown.length))),
    ...(output ? [`  Full output: ${folder}/output/${output}`] : []),
  ];
  return [
    ...shown.flatMap((reason, index) => [
      index === 0
        ? banner(run, `pass ${state.pass}/${state.limits.passes}`, lead + reason.detail)
        : `  and ${oneLine(reason.detail)}`,
      ...evidence(reason),
    ]),
    ...(state.reasons.length > shown.length
      ? [`  and ${state.reasons.length - shown.length} more; donegate status lists them`]
      : []),
    ...oldFailures(state),
    ...nextItem(state),
    [...new Set(shown.flatMap(({ code }) => FOR_AGENT[code] ?? [])), 'Then end your turn.'].join(' '),
    ...(ids.length > 0 ? explainAdvice(folder, ids) : []),
    ...(timeLeftMs(state) <= windDownMs(state) ? [windDownAdvice(folder)] : []),
    ...(state.passesWithoutProgress > 0 ? [`Nothing new came of this pass. ${BLOCKED_ADVICE}`] : []),
    ...(state.passesWithoutProgress > 0 && state.tasks.some((task) => !task.isClosed)
      ? ['If you cannot write files, close a finished task with the last line "DONEGATE CLOSED T1".']
      : []),
  ].join('\n');
}

function explainAdvice(folder: string, ids: string[]): string[] {
  return [
    `If it has to stay, put your reason at the top of ${folder}/notes.md, and the user will decide:`,
    ...['---', 'reasons:', ...ids.map((id) => `  ${oneLine(JSON.stringify(id))}: "why"`), '---'].map(
      (line) => `  ${line}`,
    ),
  ];
}

function nextItem(state: RunState): string[] {
  const [next] = openItems(state);
  const isListed = state.reasons.some(({ code }) => code === 'backlog_open');
  return next && !isListed ? [`  Next in the backlog: ${oneLine(next, 200)}`] : [];
}

/** Failing tests that were failing before the work began. */
export function failingSinceBase(state: RunState): string[] {
  return commandsOf(state).flatMap((command) => {
    const check = freshCheck(state, command, 'current');
    const before = baseCheck(state, command)?.tests?.failing ?? [];
    return check?.result === 'fail' ? (check.tests?.failing.filter((name) => before.includes(name)) ?? []) : [];
  });
}

function oldFailures(state: RunState): string[] {
  const names = failingSinceBase(state);
  return names.length > 0 ? [oneLine(`  Failing since before the run: ${some(quoted(names))}`)] : [];
}
