/**
 * Who hears a reason. `agent-first` goes to the agent once, to undo or explain, and then to the user.
 * A reason that is a doubt goes to the reviewer in place of either, where the run has one.
 * `user` waits until the agent has nothing left to do, and `user-now` stops the work at once.
 */
type Audience = 'agent' | 'agent-first' | 'user' | 'user-now';

export type ReasonClass =
  /** Something is left to do or to undo. */
  | 'work'
  /** The checks passed, and that did not show the work to be done. */
  | 'false-green'
  /** A subagent must be dispatched. */
  | 'ticket'
  /** Only the user can decide. */
  | 'question'
  /** Something keeps the run from going on. */
  | 'obstacle'
  /** A flag of `resume` lifts it. */
  | 'limit'
  /** The user or the host stopped the run, not the gate. */
  | 'pause';

interface Entry {
  audience: Audience;
  class: ReasonClass;
  /**
   * What the first to hear it should do; `{prefix}` stands for how the user's host starts a command.
   * It is `null` where the reason's own text, or the line to type that follows it, says all.
   */
  advice: string | null;
}

export const IN_THE_NOTES = 'under `reasons:`, in a --- block at the top of notes.md';
const RESTORE_THE_TEST = 'Make every original test run again, unless the goal calls for its removal.';
const UPDATER = 'the skill update-verification-skill';

/** Every reason why a run is not done. The codes are public, and a test holds docs/reasons.md to this table. */
export const REASONS = {
  record_integrity: { audience: 'user-now', class: 'obstacle', advice: null },
  spec_changed: { audience: 'user-now', class: 'question', advice: null },
  blocked: { audience: 'user-now', class: 'obstacle', advice: null },
  notes_invalid: { audience: 'agent', class: 'work', advice: 'Mend that file.' },
  merge_conflict: {
    audience: 'agent',
    class: 'work',
    advice: 'Edit each part between <<<<<<< and >>>>>>> so that it does what both sides meant, and remove the marks.',
  },
  plan_invalid: { audience: 'agent', class: 'work', advice: 'Write or mend the plan.' },
  command_unapproved: { audience: 'user-now', class: 'question', advice: null },
  tool_unavailable: {
    audience: 'user-now',
    class: 'obstacle',
    advice: 'Install the tool and resume, or accept to go on without it.',
  },
  budget_unapproved: { audience: 'user-now', class: 'question', advice: null },
  budget_too_low: { audience: 'user-now', class: 'limit', advice: null },
  plan_question: { audience: 'user-now', class: 'question', advice: null },
  check_failed: {
    audience: 'agent',
    class: 'work',
    advice: `Fix the code. If the goal makes a test wrong, change it and say why ${IN_THE_NOTES}.`,
  },
  check_error: {
    audience: 'agent',
    class: 'work',
    advice: 'The check gave no answer. Repair what keeps it from running to its end.',
  },
  steps_unrun: {
    audience: 'user-now',
    class: 'obstacle',
    advice:
      'Name each step as a check of its own, with no flag that stops at a failure, or leave the test out by a filter: {prefix}resume --until "CHECK" --until "CHECK"',
  },
  check_cannot_start: {
    audience: 'user-now',
    class: 'obstacle',
    advice:
      'Install what is missing and resume, or name another check: {prefix}resume --until "CHECK". If the agent is to mend this, just resume.',
  },
  check_too_slow: {
    audience: 'user-now',
    class: 'obstacle',
    advice:
      'Raise "checkTimeout" in donegate.json, as in {"checkTimeout": "1h"}, and resume. If the agent is to mend a hang, just resume.',
  },
  error_limit: {
    audience: 'user-now',
    class: 'obstacle',
    advice:
      'Mend what keeps the check from running, raise "checkTimeout" in donegate.json if it needs longer, or name another with: {prefix}resume --until "CHECK"',
  },
  criterion_flaky: {
    audience: 'agent-first',
    class: 'false-green',
    advice: 'Find and fix what makes the result vary.',
  },
  backlog_open: {
    audience: 'agent',
    class: 'work',
    advice: 'Do the first item shown, with a test where one fits, and tick it in backlog.md.',
  },
  criterion_unmet: {
    audience: 'agent',
    class: 'false-green',
    advice: "Write the missing check, or correct the plan's `files` and `tests`.",
  },
  out_of_scope: {
    audience: 'agent-first',
    class: 'work',
    advice: "Undo the change, or widen the plan's scope if the spec calls for it.",
  },
  protected_path_changed: { audience: 'agent-first', class: 'work', advice: 'Undo the change to the protected file.' },
  oracle_changed: {
    audience: 'agent-first',
    class: 'false-green',
    advice: 'If the goal calls for this change, keep it and say why. Otherwise undo it, and fix the code in its place.',
  },
  unknown_file_needed: {
    audience: 'agent-first',
    class: 'false-green',
    advice: 'If the file configures the check, undo the change and fix the code in its place.',
  },
  new_tests_needed: {
    audience: 'agent-first',
    class: 'false-green',
    advice: 'The check must pass on your fix alone. A new test may not prepare anything for a later step.',
  },
  dependency_edited: {
    audience: 'agent-first',
    class: 'false-green',
    advice: 'Reinstall the dependency, and fix the project itself.',
  },
  test_vanished: { audience: 'agent-first', class: 'false-green', advice: RESTORE_THE_TEST },
  test_skipped: { audience: 'agent-first', class: 'false-green', advice: RESTORE_THE_TEST },
  test_names_missing: { audience: 'agent-first', class: 'false-green', advice: RESTORE_THE_TEST },
  unexpected_pass: {
    audience: 'agent',
    class: 'false-green',
    advice:
      "Make the test assert what the change really does, so that it fails without it. The plan's `files` must hold no product file.",
  },
  baseline_invalid: {
    audience: 'agent',
    class: 'work',
    advice:
      'Make the test load on the old code and fail there by an assertion, and list every file that it needs in the plan.',
  },
  baseline_error: {
    audience: 'agent-first',
    class: 'work',
    advice: 'Make the check runnable on the old code, and list every file that it needs in the plan.',
  },
  clean_room_failed: {
    audience: 'agent-first',
    class: 'false-green',
    advice: 'The fix must hold without new ignored files, new test files or anything outside the repository.',
  },
  clean_room_error: { audience: 'user', class: 'obstacle', advice: null },
  no_failing_test: {
    audience: 'agent-first',
    class: 'false-green',
    advice: 'Add a test that fails without your change. If the goal needs none, as with a refactoring, say why.',
  },
  nothing_changed: { audience: 'agent-first', class: 'work', advice: 'Do the work. If it needs no change, say why.' },
  change_unread: { audience: 'user', class: 'false-green', advice: null },
  holdout_failed: {
    audience: 'agent',
    class: 'false-green',
    advice: 'The hold-out tests stay hidden. Make the fix general, not fitted to the visible tests.',
  },
  sweep_pending: { audience: 'agent', class: 'ticket', advice: null },
  review_pending: { audience: 'agent', class: 'ticket', advice: null },
  finding_open: {
    audience: 'agent',
    class: 'work',
    advice:
      'Fix each defect. To dispute one, put `rejected: {ID: "your evidence"}` or `duplicates: {ID: OTHER_ID}` in a --- block at the top of notes.md; the next reviewer rules on it.',
  },
  doubt_upheld: {
    audience: 'agent',
    class: 'false-green',
    advice: 'Mend what the reviewer names. Whatever stays as it is goes to the user.',
  },
  reason_needed: { audience: 'agent', class: 'work', advice: 'Say why it changed; the next reviewer reads that.' },
  review_question: { audience: 'user', class: 'question', advice: null },
  review_limit: {
    audience: 'user',
    class: 'question',
    advice: 'Accepting ends the review as it is. Resuming grants five more rounds.',
  },
  reviewer_unavailable: {
    audience: 'user-now',
    class: 'obstacle',
    advice: 'Check that the program is installed and signed in.',
  },
  confirmation_needed: { audience: 'user', class: 'question', advice: null },
  tree_unsteady: { audience: 'user-now', class: 'obstacle', advice: null },
  source_changed: {
    audience: 'agent-first',
    class: 'work',
    advice: 'Undo that, and describe the change in report.md in its place.',
  },
  report_missing: {
    audience: 'agent',
    class: 'work',
    advice: 'Write your findings in report.md, beside your notes: each with its id, its place and its evidence.',
  },
  sandbox_broke_check: { audience: 'user-now', class: 'obstacle', advice: null },
  checkout_failed: {
    audience: 'agent',
    class: 'false-green',
    advice:
      'The branch gets no ignored file, no new protected file and no file that a check wrote. Make the work hold without them.',
  },
  branch_changed: {
    audience: 'user-now',
    class: 'obstacle',
    advice: 'Resume to go on from here, with the new commits as part of the base. Or switch back first.',
  },
  delivery_failed: { audience: 'user-now', class: 'obstacle', advice: 'Mend that, and the next stop delivers again.' },
  drive_unplanned: {
    audience: 'agent',
    class: 'work',
    advice:
      'If a user could see it in the app, give it `scenario: APP/FEATURE` in place of its command. Otherwise add `notDriven: "why"`; the reviewer rules on that.',
  },
  not_driven: { audience: 'user', class: 'question', advice: null },
  verifier_changed: { audience: 'user-now', class: 'question', advice: null },
  scenario_needed: {
    audience: 'agent',
    class: 'work',
    advice:
      'Put "scenario: APP/FEATURE" in the front matter of scenario.md in your folder. It may be one that does not exist yet.',
  },
  app_uncovered: {
    audience: 'agent',
    class: 'work',
    advice: 'Use the skill create-verification-skill to draft its reference.',
  },
  behavior_uncovered: { audience: 'agent', class: 'work', advice: `Use ${UPDATER} to draft it.` },
  verifier_invalid: {
    audience: 'agent',
    class: 'work',
    advice: `Mend each in your draft. For an installed file, use ${UPDATER}.`,
  },
  expectation_changed: {
    audience: 'agent-first',
    class: 'work',
    advice: 'Keep every expectation as it was. If the app does not meet one, fix the app.',
  },
  entry_retired: { audience: 'user-now', class: 'question', advice: null },
  verifier_unapproved: {
    audience: 'user-now',
    class: 'question',
    advice:
      'These files are the verifier: the steps that start and test your app. They run with your rights, outside any sandbox. You are asked again only about a file that changes.',
  },
  behavior_blocked: {
    audience: 'user-now',
    class: 'obstacle',
    advice: 'Provide what is missing, where the host can see it, and resume.',
  },
  app_unhealthy: {
    audience: 'agent',
    class: 'work',
    advice: `Fix what keeps the app from starting. If the reference is out of date, use ${UPDATER}.`,
  },
  drive_stuck: {
    audience: 'agent',
    class: 'work',
    advice: `If the product lost that control or route, fix the product. If the way to it changed, use ${UPDATER}.`,
  },
  product_failure: {
    audience: 'agent',
    class: 'work',
    advice: 'This is a bug in the product: read the evidence and fix it. The expectation stays as it is.',
  },
  cleanup_failed: {
    audience: 'agent',
    class: 'work',
    advice: `Keep the app in the foreground and its data in $SCRATCH, and make its cleanup succeed, with ${UPDATER}. Remove what it wrote to the project.`,
  },
  not_reproduced: {
    audience: 'agent-first',
    class: 'work',
    advice: 'Make the scenario take the path on which the bug shows.',
  },
  scenario_dropped: { audience: 'agent-first', class: 'work', advice: 'Choose it again, and fix what it found.' },
  scenario_unconfirmed: { audience: 'user', class: 'question', advice: null },
  pass_limit: { audience: 'user-now', class: 'limit', advice: null },
  time_limit: { audience: 'user-now', class: 'limit', advice: null },
  check_limit: { audience: 'user-now', class: 'limit', advice: null },
  token_limit: { audience: 'user-now', class: 'limit', advice: null },
  no_progress: { audience: 'user-now', class: 'obstacle', advice: null },
  same_failure: { audience: 'user-now', class: 'obstacle', advice: null },
  interrupted: { audience: 'user-now', class: 'pause', advice: null },
  api_error: { audience: 'user-now', class: 'pause', advice: null },
  stopped: { audience: 'user-now', class: 'pause', advice: null },
  no_conversation: {
    audience: 'user-now',
    class: 'pause',
    advice: 'In Claude Code type /donegate:resume, or in Codex $donegate:resume',
  },
  gate_error: { audience: 'user-now', class: 'obstacle', advice: 'donegate doctor may say what is wrong.' },
  evidence_pending: { audience: 'agent', class: 'work', advice: null },
} as const satisfies Record<string, Entry>;

export type ReasonCode = keyof typeof REASONS;

export type CodeOfClass<Class extends ReasonClass> = {
  [Code in ReasonCode]: (typeof REASONS)[Code]['class'] extends Class ? Code : never;
}[ReasonCode];

export function isOfClass<Class extends ReasonClass>(code: ReasonCode, name: Class): code is CodeOfClass<Class> {
  return REASONS[code].class === name;
}

export function adviceOf(code: ReasonCode, reader: 'agent' | 'user', prefix = ''): string[] {
  const { audience, advice } = REASONS[code];
  return advice && audience.startsWith(reader) ? [advice.replace('{prefix}', () => prefix)] : [];
}

/** Something the user can accept by `id`. The consent holds while `binding`, a digest of the content, stays the same. */
export interface Ask {
  id: string;
  binding: string;
}

/** What running the checks could not settle, and a reviewer may. `DOUBTS` in doubts.ts says what settles each. */
export type DoubtKind =
  /** An existing test was changed or removed, or runner settings changed. */
  | 'judge_changed'
  /** The green rests on a file of unknown kind. */
  | 'unknown_file'
  /** The green rests on new tests. */
  | 'new_tests'
  /** No test fails without the change. */
  | 'no_proof'
  /** No check reads the changed code. */
  | 'unread_code'
  /** The project has a verifier, and the plan does not drive a change with it. */
  | 'undriven';

export interface Reason {
  code: ReasonCode;
  /** One line. */
  detail: string;
  /** Quoted evidence: the lines that name a failure, or a diff. */
  lines?: string[];
  /** The name of a file in the run's output folder that holds the rest. */
  output?: string;
  /** The lines are what is being decided on, so they are never cut. */
  isWhole?: boolean;
  ask?: Ask;
  /** A reviewer's ruling may settle it. It needs an `ask`: a ruling, like consent, holds for that id and binding. */
  doubt?: DoubtKind;
  /** The changed files that it is about, a renamed one under both names. The reviewer and the user get their diff. */
  paths?: string[];
  /** The id under which the agent must give a reason. */
  explain?: string;
}

export function keyOf({ id, binding }: Ask): string {
  return `${id}\0${binding}`;
}
