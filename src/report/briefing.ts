// All that an agent needs in order to take up a run: at the start, in a new conversation, or after compaction.

import { join } from 'node:path';
import { commandsOf, guardingSuite, requiredCriteria } from '../core/criteria.ts';
import { levelOf } from '../core/levels.ts';
import { hasProof } from '../core/proof.ts';
import { IN_THE_NOTES } from '../core/reasons.ts';
import { proofAsk } from '../core/rules/proof.ts';
import type { RunState } from '../core/state.ts';
import { checksOf, openItems } from '../core/state.ts';
import { describeFinding, finishedRounds, openFindings, openTickets } from '../core/tickets.ts';
import { MESSAGE_FILE } from '../features/worktree/message.ts';
import { notesFolder, pluginDir } from '../system/ledger/places.ts';
import { oneLine, quoteLines } from '../system/text/plain.ts';
import { BLOCKED_ADVICE } from './advice.ts';
import { behaviorBriefing } from './behavior.ts';
import { renderChecks, renderGoal, renderLimits } from './start.ts';
import type { RunView } from './view.ts';

const MAX_GOAL_LINES = 200;
const MAX_ITEMS = 10;
const MAX_CRITERIA = 30;

export function renderBriefing(run: RunView, words?: string): string {
  const { state } = run;
  const folder = join(run.workdir, notesFolder(run));
  const open = openItems(state);
  const criteria =
    state.spec?.criteria.map(({ id, text, isOptional }) =>
      oneLine(`${id}${isOptional ? ' (optional)' : ''}: ${text}`),
    ) ?? [];
  // While the gate's last reasons stand, they follow this briefing with the next step.
  const isSteered = state.reasons.length > 0;
  const defects = isSteered ? [] : openFindings(state, 'defect').slice(0, MAX_ITEMS);
  const failures = commandsOf(state).flatMap((command) => {
    const last = checksOf(state, command, 'base', 'current').at(-1);
    const isOldNews = last?.purpose === 'base' && command === guardingSuite(state);
    return last?.result === 'pass' || isOldNews ? [] : (last?.excerpt ?? []);
  });
  return [
    `donegate: the run ${run.name} is live in this conversation.`,
    ...renderGoal(state.goal, MAX_GOAL_LINES),
    ...[...state.laterWords.filter(({ task }) => !task).map(({ text }) => text), ...(words ? [words] : [])].flatMap(
      (added) => ['The user adds:', ...quoteLines([added], Infinity)],
    ),
    ...(state.whySentBack ? [oneLine(state.whySentBack, 1200)] : []),
    ...renderChecks(state),
    ...quoteLines(failures.slice(0, 24)),
    ...(criteria.length > 0 ? ['Criteria:', ...quoteLines(criteria.slice(0, MAX_CRITERIA), 160)] : []),
    ...(criteria.length > MAX_CRITERIA
      ? [`  … and more: ${join(pluginDir(), 'bin', 'donegate')} spec ${state.spec?.file} lists them all`]
      : []),
    `Limits: ${renderLimits(state)}`,
    ...(defects.length > 0
      ? [
          'Defects to fix:',
          ...quoteLines(
            defects.map((defect) => `${describeFinding(defect)} · Scenario: ${defect.scenario}`),
            800,
          ),
        ]
      : []),
    ...(open.length > 0 ? ['Open in the backlog:', ...quoteLines(open.slice(0, MAX_ITEMS))] : []),
    oneLine(
      `Your folder is ${folder}, with backlog.md ("- [ ] item") and notes.md${state.pass > 0 ? '; read both first' : ''}.`,
      4096,
    ),
    ...(state.worktree
      ? [
          oneLine(
            `Work only in ${run.workdir}, a worktree on the branch ${state.worktree.branch}. Run every command there (cd to it as a command of its own, or set the command's working directory), and give edits absolute paths. The gate commits each pass.`,
            8192,
          ),
        ]
      : []),
    ...rulesOf(state),
    ...askForProof(state),
    ...behaviorBriefing(run),
    BLOCKED_ADVICE,
    'When you end your turn, the gate runs the checks and says what is left; only it can say "done".',
    ...(isSteered ? [] : firstStep(state)),
  ].join('\n');
}

function askForProof(state: RunState): string[] {
  const criteria = requiredCriteria(state);
  if (state.spec || openTickets(state).length > 0 || hasProof(state)) return [];
  if (criteria.length === 0 || criteria.some(({ kind }) => kind !== 'maintain')) return [];
  return [
    `The checks are green already, so add a test that fails without your change: the gate runs new and changed tests on the original code. If the goal needs none, as with a refactoring, give the reason for \`${proofAsk(state).id}\` ${IN_THE_NOTES}.`,
  ];
}

function rulesOf({ spec, plan, settings }: RunState): string[] {
  const onTests = settings.mayEditTests
    ? 'The user allows edits to existing tests.'
    : `New tests are welcome. Change an existing test only if the goal makes it wrong, and say why ${IN_THE_NOTES}.`;
  return [
    ...(spec && plan ? [oneLine(`The plan is ${spec.planFile}.`)] : []),
    !levelOf(settings).mayEdit
      ? 'Change no file of the project and make no commit. Write what you find in report.md in your folder.'
      : onTests,
    ...(levelOf(settings).isDelivered
      ? [
          `Your work is pushed as one commit. Write its message in ${MESSAGE_FILE} in your folder: a subject in the style of this repository's \`git log\`, an empty line, then what changed and why.`,
        ]
      : []),
    ...(settings.sweep === 'none'
      ? []
      : [
          'With an empty backlog, just end your turn. The gate then has you dispatch a hunter, and puts what it finds on your backlog. A sweep that finds nothing is dry. The run needs dry sweeps in a row, and any edit, even to a test, starts that count again.',
        ]),
  ];
}

function firstStep(state: RunState): string[] {
  const { spec, plan, settings } = state;
  const skill = join(pluginDir(), 'skills', 'seal', 'SKILL.md');
  const steps = [
    ...(spec && !plan
      ? [oneLine(`First write the plan, ${spec.planFile}, as ${skill} shows, and end your turn.`, 8192)]
      : []),
    ...(settings.assurance === 'strict' && finishedRounds(state, 'plan').length === 0
      ? ['List your steps in backlog.md and end your turn: a reviewer reads the plan before you may edit anything.']
      : []),
  ];
  return steps.length > 0 ? steps : ['Do one piece of work, then end your turn.'];
}
