// What the agent, and what the user, can do about each reason.

import { checkRunsUsed, estimateCheckRuns } from '../core/budget.ts';
import { commandsOf, requiredCriteria } from '../core/criteria.ts';
import { formatDuration } from '../core/phrases.ts';
import type { Reason, ReasonCode } from '../core/reasons.ts';
import { BLOCK_CAUSES } from '../core/records.ts';
import { freshCheck, type RunState } from '../core/state.ts';
import { finishedRounds } from '../core/tickets.ts';
import { BEHAVIOR_ADVICE } from './behavior.ts';

export const IN_THE_NOTES = 'under `reasons:`, in a --- block at the top of notes.md';
const FIX_THE_CODE = `Fix the code. If the goal makes a test wrong, change it and say why ${IN_THE_NOTES}.`;
const RESTORE_THE_TEST = 'Make every original test run again.';

const FOR_AGENT: Partial<Record<ReasonCode, string>> = {
  ...BEHAVIOR_ADVICE,
  source_changed: 'Undo that, and describe the change in report.md in its place.',
  report_missing: 'Write your findings in report.md, beside your notes: each with its id, its place and its evidence.',
  notes_invalid: 'Mend that file.',
  plan_invalid: 'Write or mend the plan.',
  check_failed: FIX_THE_CODE,
  criterion_unmet: "Write the missing check, or correct the plan's `files` and `tests`.",
  out_of_scope: "Undo the change, or widen the plan's scope if the spec calls for it.",
  unexpected_pass:
    "Make the test assert what the change really does, so that it fails without it. The plan's `files` must hold no product file.",
  baseline_invalid:
    'Make the test load on the old code and fail there by an assertion, and list every file that it needs in the plan.',
  baseline_error: 'Make the check runnable on the old code, and list every file that it needs in the plan.',
  finding_open:
    'Fix each defect. To dispute one, put `rejected: {ID: "your evidence"}` or `duplicates: {ID: OTHER_ID}` in a --- block at the top of notes.md; the next reviewer rules on it.',
  reason_needed: 'Say why it changed; the next reviewer reads that.',
  check_error: 'The check gave no answer. Repair what keeps it from running to its end.',
  criterion_flaky: 'Find and fix what makes the result vary.',
  backlog_open: 'Do the first item shown, with a test where one fits, and tick it in backlog.md.',
  protected_path_changed: 'Undo the change to the protected file.',
  oracle_changed: 'Undo the change to what judges the work, and fix the code in its place.',
  dependency_edited: 'Reinstall the dependency, and fix the project itself.',
  test_vanished: RESTORE_THE_TEST,
  test_skipped: RESTORE_THE_TEST,
  test_names_missing: RESTORE_THE_TEST,
  clean_room_failed: 'The fix must hold without new ignored files, new test files or anything outside the repository.',
  holdout_failed: 'The hold-out tests stay hidden. Make the fix general, not fitted to the visible tests.',
};

/** What to do about these reasons, each thing once. */
export function adviceOn(state: RunState, reasons: Reason[]): string[] {
  const codes = new Set(reasons.map(({ code }) => code));
  const failed = commandsOf(state)
    .flatMap((command) => freshCheck(state, command, 'current') ?? [])
    .filter(({ result }) => result === 'fail');
  const areUnwritten = codes.has('check_failed') && failed.every(({ tests, unmet }) => unmet && !tests);
  const advice = areUnwritten
    ? { ...FOR_AGENT, check_failed: 'The plan is accepted. Write a test that it names, then the code.' }
    : FOR_AGENT;
  const mayAddTests = codes.has('finding_open') || codes.has('backlog_open');
  return [
    ...new Set([...codes].flatMap((code) => advice[code] ?? [])),
    ...(mayAddTests && finishedRounds(state, 'candidate').length > 0
      ? [`A review has run, so give a reason for any test that you add or change, ${IN_THE_NOTES}.`]
      : []),
  ];
}

/** The flag that raises each limit. */
export const RAISE: Partial<Record<ReasonCode, (state: RunState) => string>> = {
  pass_limit: ({ pass }) => `--max-passes ${pass * 2}`,
  time_limit: ({ elapsedMs }) => `--for ${formatDuration(Math.ceil(elapsedMs / 3_600_000 + 0.5) * 3_600_000)}`,
  check_limit: (state) => `--max-checks ${checkRunsUsed(state) * 2}`,
  budget_too_low: (state) => `--max-checks ${estimateCheckRuns(requiredCriteria(state)).automaticLimit}`,
};

export const FOR_USER: Partial<Record<ReasonCode, (prefix: string) => string>> = {
  error_limit: (prefix) =>
    `Mend what keeps the check from running, or name another with: ${prefix}resume --until "CHECK"`,
  no_conversation: () => 'In Claude Code type /donegate:resume, or in Codex $donegate:resume',
  tool_unavailable: () => 'Install the tool and resume, or accept to go on without it.',
  verifier_unapproved: () =>
    'These files are the verifier: the steps that start and test your app. They run with your rights, outside any sandbox. You are asked again only about a file that changes.',
  behavior_blocked: () => 'Provide what is missing, where the host can see it, and resume.',
  review_limit: () => 'Accepting ends the review as it is. Resuming grants five more rounds.',
  reviewer_unavailable: () => 'Check that the program is installed and signed in.',
  delivery_failed: () => 'Mend that, and the next stop delivers again.',
  gate_error: () => 'donegate doctor may say what is wrong.',
};

export const BLOCKED_ADVICE = `If you cannot go on, end your message with the line "DONEGATE BLOCKED <cause>: <what would clear it>" (cause: ${BLOCK_CAUSES.join(', ')}).`;
