// What a start, a spec or a plan already shows will need the user, who is told while still there.
import { commandsOf, requiredCriteria } from '../core/criteria.ts';
import { levelOf } from '../core/levels.ts';
import { some } from '../core/phrases.ts';
import { confirmationAsk } from '../core/rules/confirmation.ts';
import { undrivenAreRuledOn } from '../core/rules/driven.ts';
import { baseCheck, isAccepted, isAcceptedInAdvance, type RunState } from '../core/state.ts';
import { oneLine } from '../system/text/plain.ts';
import { quoteId, typedAccept } from './view.ts';

/** Only a hint is made of this, so it may well miss. */
const ORDERS_TEST_EDITS =
  /\b(?:updat|adjust|adapt|chang|rewrit|remov|delet|drop|migrat|port|convert)\w*\s+(?:[\w-]+\s+){0,4}(?:tests?|snapshots?|fixtures?)\b/i;

export function renderForeseen(state: RunState, prefix: string, heading = 'This run will need you:'): string[] {
  if (!levelOf(state.settings).mayEdit) return [];
  const points = [
    ...testEdits(state, prefix),
    ...manualCriteria(state, prefix),
    ...undrivenCriteria(state, prefix),
    ...unprovedGoal(state),
  ];
  return points.length > 0 ? [heading, ...points.map((point) => `• ${oneLine(point, 1200)}`)] : [];
}

/** Under standard assurance the reviewer clears these. */
function testEdits(state: RunState, prefix: string): string[] {
  const { settings, goal, spec, preflight, acceptedPlaces } = state;
  if (settings.assurance === 'standard' || settings.mayEditTests) return [];
  const why = `under ${settings.assurance} assurance only you can allow that`;
  const planned = (preflight?.oldTests ?? []).filter((path) => !isAcceptedInAdvance(state, path));
  if (planned.length > 0) {
    const line = `${prefix}accept edits ${planned.slice(0, 10).map(quoteId).join(' ')}`;
    return [`if the work changes a line of ${some(planned)}, which the plan names: ${why}. To do so now: ${line}`];
  }
  const texts = [goal, ...(spec?.criteria.map(({ text }) => text) ?? [])];
  const order = texts.flatMap((text) => ORDERS_TEST_EDITS.exec(text.slice(0, 20_000))?.[0] ?? [])[0];
  return order && acceptedPlaces.length === 0
    ? [`"${order}" may change existing tests, and ${why}. To do so now: ${prefix}accept edits PATH|GLOB`]
    : [];
}

function manualCriteria(state: RunState, prefix: string): string[] {
  const ids = requiredCriteria(state)
    .filter((each) => each.isSealed && each.kind === 'manual' && !isAccepted(state, confirmationAsk(state, each)))
    .map(({ id }) => id);
  return ids[0]
    ? [
        `at the end, to confirm what no check decides: ${some(ids, ids.length, 10)}. To waive that now, type a line such as: ${typedAccept(prefix, ids[0])}`,
      ]
    : [];
}

/** Under any other assurance the reviewer rules on these. */
function undrivenCriteria(state: RunState, prefix: string): string[] {
  const ids = state.settings.assurance === 'light' ? undrivenAreRuledOn(state).flatMap(({ ask }) => ask?.id ?? []) : [];
  return ids.length > 0
    ? [`at the end, to accept that the app is not driven for ${some(ids, ids.length, 10)}, with: ${prefix}accept all`]
    : [];
}

function unprovedGoal(state: RunState): string[] {
  const { settings, spec, isScenario } = state;
  const commands = commandsOf(state);
  if (settings.assurance !== 'light' || settings.sweep !== 'none' || spec || isScenario || commands.length === 0)
    return [];
  return commands.every((command) => baseCheck(state, command)?.result === 'pass')
    ? [
        'at the end, to confirm the goal, since the checks are green already. Under standard assurance a reviewer does that.',
      ]
    : [];
}
