// What the agent is told when a pass ends and the run goes on. The user sees it too, so it is short.

import { commandsOf, guardingSuite } from '../core/criteria.ts';
import { quoted, some } from '../core/phrases.ts';
import { isOfClass, REASONS, type Reason } from '../core/reasons.ts';
import { checksOf, freshCheck, openItems, type RunState, timeLeftMs, windDownMs } from '../core/state.ts';
import type { Role } from '../core/ticket-types.ts';
import { describeFinding, openFindings, openTickets, ROLES } from '../core/tickets.ts';
import { oneLine, quoteLines } from '../system/text/plain.ts';
import { adviceOn, BLOCKED_ADVICE } from './advice.ts';
import { installNews } from './behavior.ts';
import { renderForeseen } from './foreseen.ts';
import { banner, type RunView, shownFolder, windDownAdvice } from './view.ts';

const MAX_REASONS = 8;
const MAX_QUOTED_LINES = 24;

export function renderSteering(run: RunView, prefix: string, summon?: (role: Role, count: number) => string): string {
  const { state } = run;
  const folder = shownFolder(run);
  const shown = state.reasons.slice(0, MAX_REASONS);
  const lead = shown.every(
    ({ code }) => REASONS[code].audience === 'agent-first' && code !== 'criterion_flaky' && code !== 'source_changed',
  )
    ? 'green, but '
    : '';
  const tickets = shown.some(({ code }) => isOfClass(code, 'ticket')) ? openTickets(state) : [];
  const dispatch = tickets[0] && summon ? [summon(ROLES[tickets[0].round.job], tickets.length)] : [];
  const ids = [
    ...new Set(
      state.reasons.flatMap(({ ask, code, doubt, explain }) => {
        const mayStay = REASONS[code].audience === 'agent-first' || doubt || code === 'doubt_upheld';
        return (mayStay ? ask?.id : explain) ?? [];
      }),
    ),
  ];
  const evidence = ({ code, lines = [], output }: Reason): string[] => [
    // The agent wrote the diff itself.
    ...(code === 'oracle_changed'
      ? []
      : quoteLines(
          lines.slice(0, MAX_QUOTED_LINES / shown.length),
          code === 'finding_open' || code === 'doubt_upheld' ? 800 : undefined,
        )),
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
    ...installNews(state),
    ...oldFailures(state),
    ...openFindings(state, 'question')
      .slice(0, 3)
      .map((question) =>
        oneLine(`  For the user, who can answer at any time (donegate status says how): ${describeFinding(question)}`),
      ),
    ...(isPlanNew(state) ? renderForeseen(state, prefix, 'For the user, whom this run will need:') : []),
    ...nextItem(state),
    [...adviceOn(state, shown), ...dispatch, 'Then end your turn.'].join(' '),
    ...(ids.length > 0 ? explainAdvice(folder, ids, state.reasons) : []),
    ...(timeLeftMs(state) <= windDownMs(state) ? [windDownAdvice(folder)] : []),
    ...(state.passesWithoutProgress > 1 ? [`Nothing new came of this pass. ${BLOCKED_ADVICE}`] : []),
    ...taskAdvice(state),
  ].join('\n');
}

/** The first pass with a plan is the last at which the user is likely to be there. */
function isPlanNew({ preflight, checks, pass }: RunState): boolean {
  return preflight !== undefined && checks.find(({ purpose }) => purpose === 'current')?.pass === pass;
}

function explainAdvice(folder: string, ids: string[], reasons: Reason[]): string[] {
  const isAboutLack = reasons.every(({ code }) => code === 'no_failing_test' || code === 'nothing_changed');
  return [
    `If ${isAboutLack ? 'the goal needs none' : 'it has to stay'}, put your reason at the top of ${folder}/notes.md, for the user and the reviewer:`,
    ...[
      '---',
      'reasons:',
      ...ids.slice(0, MAX_REASONS).map((id) => `  ${oneLine(JSON.stringify(id))}: "why"`),
      '---',
    ].map((line) => `  ${line}`),
    ...(ids.length > 2 ? ['One reason may cover a folder or a glob, such as "test/**".'] : []),
  ];
}

function taskAdvice({ tasks, reasons, passesWithoutProgress }: RunState): string[] {
  const task = tasks.find(({ isClosed }) => !isClosed);
  if (!task || !reasons.some(({ code }) => code === 'backlog_open')) return [];
  const { id, isFound } = task;
  return [
    ...(isFound
      ? []
      : [
          `${id} is the user's, and comes back until you tick it. If the user has withdrawn it, put \`dropped: {${id}: "why"}\` in a --- block at the top of notes.md.`,
        ]),
    ...(passesWithoutProgress > 0
      ? [`If you cannot write files, close a finished task with the last line "DONEGATE CLOSED ${id}".`]
      : []),
  ];
}

function nextItem(state: RunState): string[] {
  const [next] = openItems(state);
  const isListed = state.reasons.some(({ code }) => code === 'backlog_open');
  return next && !isListed ? [`  Next in the backlog: ${oneLine(next, 200)}`] : [];
}

/** Those that count: in the project's suite none does, and nor does one that is set aside. */
function failingAtBase(state: RunState, command: string): string[] {
  const runs = command === guardingSuite(state) ? [] : checksOf(state, command, 'base', 'calibration');
  const names = new Set(runs.flatMap(({ tests }) => tests?.failing ?? []));
  return [...names].filter((name) => !state.testsSetAside.includes(name));
}

/** Failing tests that were failing before the work began. */
export function failingSinceBase(state: RunState): string[] {
  return commandsOf(state).flatMap((command) => {
    const check = freshCheck(state, command, 'current');
    const before = failingAtBase(state, command);
    return check?.result === 'fail' ? (check.tests?.failing.filter((name) => before.includes(name)) ?? []) : [];
  });
}

/** Until some of the base's failures are fixed, they are simply the job. What is left after that may be older trouble. */
export function leftoverFailures(state: RunState): string[] {
  const names = failingSinceBase(state);
  const atBase = commandsOf(state).flatMap((command) => failingAtBase(state, command));
  return names.length < atBase.length ? names : [];
}

function oldFailures(state: RunState): string[] {
  const names = leftoverFailures(state);
  return names.length > 0
    ? [
        oneLine(
          `  Already failing at the start: ${some(quoted(names))}. That counts too, unless the user sets it aside.`,
          800,
        ),
      ]
    : [];
}
