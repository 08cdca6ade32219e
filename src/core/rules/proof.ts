// A green check says nothing of the work unless it reads the changed code, and would fail without the change.
import { commandsOf, GOAL_ID, requiredCriteria } from '../criteria.ts';
import { levelOf } from '../levels.ts';
import { some } from '../phrases.ts';
import { freshTrial, freshTwin, hasProof, isChangeUnread, isConfirmed, isUntouched, proofOf } from '../proof.ts';
import type { Ask, Reason } from '../reasons.ts';
import type { Rule } from '../rule.ts';
import { freshCheck, type RunState } from '../state.ts';
import { inPlaceAsk } from './clean-room.ts';
import { confirmationAsk } from './confirmation.ts';

/**
 * New and changed tests run on the new product, and then on the base's. The two rooms differ in nothing else, so a
 * test that fails only in the second needs the change.
 */
export const newTestsAreTried: Rule = (state) => {
  const reasons: Reason[] = [];
  for (const command of state.audit?.withNewTests ?? []) {
    if (!commandsOf(state).includes(command) || !isConfirmed(state, command)) continue;
    // A check that names no tests must be run whole, and has no name to add to a proof.
    if (!namesTests(state, command) && hasProof(state)) continue;
    const trial = freshTrial(state, command, 'new-tests');
    if (!trial) return { need: 'new-tests', command };
    if (trial.shortfall && trial.setup?.isNarrowed)
      return { need: 'new-tests', command, retry: { ...trial.setup, isNarrowed: false } };
    if (trial.shortfall) {
      const detail = `${command} passes in place, but not in a clean copy with the new tests: ${trial.shortfall}`;
      const { excerpt: lines, output } = trial;
      reasons.push({ code: 'clean_room_failed', detail, lines, output, ask: inPlaceAsk(state) });
    } else if (!freshTwin(state, command)) return { need: 'baseline', command };
  }
  return reasons;
};

export const changeIsNeeded: Rule = (state) => {
  const { settings } = state;
  const commands = commandsOf(state);
  if (!levelOf(settings).mayEdit || commands.length === 0 || hasProof(state)) return [];
  // Without a reviewer the user confirms the goal anyway. All that is left is to ask for a test, where one would run.
  if (settings.assurance === 'light' && !commands.some((command) => namesTests(state, command))) return [];
  if (isUntouched(state)) {
    // A hunt may find nothing to fix, and a manual criterion is the user's to confirm.
    const needsNoChange = settings.sweep !== 'none' || requiredCriteria(state).some(({ kind }) => kind === 'manual');
    return needsNoChange ? [] : [{ code: 'nothing_changed', detail: 'no file was changed', ask: goalAsk(state) }];
  }
  if (!commands.every((command) => isConfirmed(state, command) && !freshTrial(state, command, 'new-tests')?.shortfall))
    return [];
  const ask = proofAsk(state);
  return [
    {
      code: 'no_failing_test',
      detail: `no test fails without the change: ${whyNoProof(state)}`,
      doubt: 'no_proof',
      ask,
    },
  ];
};

/** A commit in CI has no goal, so one that changes no source file has nothing to prove. */
export const codeChangeIsNeeded: Rule = (state, doubts) => (state.audit?.sources ? changeIsNeeded(state, doubts) : []);

/** The canary: with the changed source files broken, some check must fail. */
export const changeIsRead: Rule = (state) => {
  const sources = state.audit?.sources;
  const commands = commandsOf(state);
  if (!sources || commands.length === 0 || !commands.every((command) => isConfirmed(state, command))) return [];
  // A check that names no test may have turned green by a change to any other file.
  const proof = proofOf(state);
  if (proof.tests.length > 0 || (proof.commands.length > 0 && sources.areAll)) return [];
  if (commands.some((command) => (freshTrial(state, command, 'canary')?.result ?? 'pass') !== 'pass')) return [];
  const command = commands.find((each) => !freshTrial(state, each, 'canary'));
  if (command) return { need: 'canary', command };
  if (!isChangeUnread(state) || requiredCriteria(state).some(({ scenario }) => scenario !== undefined)) return [];
  const broken = some(sources.paths, sources.count);
  const detail = `no check reads the changed code: with a syntax error in ${broken}, every check still passes`;
  return [{ code: 'change_unread', detail, doubt: 'unread_code', ask: { id: 'unread', binding: state.tree } }];
};

/** Without a reviewer, one word of the user's settles both the missing proof and the goal. */
export function proofAsk(state: RunState): Ask {
  return state.settings.assurance === 'light' ? goalAsk(state) : { id: 'proof', binding: state.tree };
}

function goalAsk(state: RunState): Ask {
  return confirmationAsk(state, { id: GOAL_ID, text: state.goal, isSealed: false });
}

function namesTests(state: RunState, command: string): boolean {
  return freshCheck(state, command, 'current')?.tests !== undefined;
}

function whyNoProof(state: RunState): string {
  const twins = commandsOf(state).flatMap((command) => freshTwin(state, command) ?? []);
  const unanswered = twins.find(({ result }) => result === 'error');
  if (unanswered) return `on the original code ${unanswered.command} gave no answer (${unanswered.problem})`;
  if (twins.some(({ result }) => result === 'fail')) return 'what fails on the original code is no new or changed test';
  return twins.length > 0
    ? 'the tests pass on the original code too'
    : 'the checks were green at the start, and run no new test';
}
