// All that an agent needs in order to take up a run: at the start, in a new conversation, or after compaction.
import { join } from 'node:path';
import { notesFolder } from '../ledger/places.ts';
import { commandsOf } from '../run/criteria.ts';
import { checksOf, openItems } from '../run/state.ts';
import { oneLine, quoteLines } from '../text/plain.ts';
import { BLOCKED_ADVICE } from './advice.ts';
import { renderChecks, renderGoal, renderLimits } from './start.ts';
import type { RunView } from './view.ts';

const MAX_GOAL_LINES = 200;
const MAX_ITEMS = 10;

export function renderBriefing(run: RunView, words?: string): string {
  const { state } = run;
  const folder = join(run.workdir, notesFolder(run));
  const open = openItems(state);
  const failures = commandsOf(state).flatMap((command) => {
    const last = checksOf(state, command, 'base', 'current').at(-1);
    return last?.result === 'pass' ? [] : (last?.excerpt ?? []);
  });
  return [
    `donegate: the run ${run.name} is live in this conversation.`,
    ...renderGoal(state.goal, MAX_GOAL_LINES),
    ...(words ? ['The user adds:', ...quoteLines([words], Infinity)] : []),
    ...renderChecks(state),
    ...quoteLines(failures.slice(0, 24)),
    `Limits: ${renderLimits(state)}`,
    ...(open.length > 0 ? ['Open in the backlog:', ...quoteLines(open.slice(0, MAX_ITEMS))] : []),
    oneLine(
      `Your folder is ${folder}, with backlog.md ("- [ ] item") and notes.md${state.pass > 0 ? '; read both first' : ''}.`,
      4096,
    ),
    'Do one piece of work, then end your turn. The gate runs the checks and says what is left; only it can say "done".',
    state.settings.mayEditTests
      ? 'The user allows edits to existing tests.'
      : 'Leave existing tests and their settings as they are. New tests are welcome.',
    BLOCKED_ADVICE,
  ].join('\n');
}
