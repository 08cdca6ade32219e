// What the agent, and what the user, can do about each reason.
import { formatDuration } from '../run/phrases.ts';
import type { ReasonCode } from '../run/reasons.ts';
import { BLOCK_CAUSES } from '../run/records.ts';
import type { RunState } from '../run/state.ts';

const FIX_THE_CODE = 'Fix the code under test.';
const RESTORE_THE_TEST = 'Make every original test run again.';

export const FOR_AGENT: Partial<Record<ReasonCode, string>> = {
  notes_invalid: 'Mend that file.',
  check_failed: FIX_THE_CODE,
  check_error: 'The check gave no answer. Repair what keeps it from running to its end.',
  criterion_flaky: 'Find and fix what makes the result vary.',
  backlog_open: 'Do the next item and tick it in backlog.md.',
  protected_path_changed: 'Undo the change to the protected file.',
  oracle_changed: 'Undo the change to what judges the work, and fix the code in its place.',
  dependency_edited: 'Reinstall the dependency, and fix the project itself.',
  test_vanished: RESTORE_THE_TEST,
  test_skipped: RESTORE_THE_TEST,
  test_names_missing: RESTORE_THE_TEST,
  clean_room_failed: 'The fix must hold without new ignored files, new test files or anything outside the repository.',
  holdout_failed: 'The hold-out tests stay hidden. Make the fix general, not fitted to the visible tests.',
};

/** The flag that raises each limit. */
export const RAISE: Partial<Record<ReasonCode, (state: RunState) => string>> = {
  pass_limit: ({ pass }) => `--max-passes ${pass * 2}`,
  time_limit: ({ elapsedMs }) => `--for ${formatDuration(Math.ceil(elapsedMs / 3_600_000 + 0.5) * 3_600_000)}`,
  check_limit: ({ limits }) => `--max-checks ${(limits.checks ?? 0) * 2}`,
};

export const FOR_USER: Partial<Record<ReasonCode, (prefix: string) => string>> = {
  error_limit: (prefix) =>
    `Mend what keeps the check from running, or name another with: ${prefix}resume --until "CHECK"`,
  no_conversation: () => 'In Claude Code type /donegate:resume, or in Codex $donegate:resume',
  gate_error: () => 'donegate doctor may say what is wrong.',
};

export const BLOCKED_ADVICE = `If you cannot go on, end your message with the line "DONEGATE BLOCKED <cause>: <what would clear it>" (cause: ${BLOCK_CAUSES.join(', ')}).`;

export function windDownAdvice(folder: string): string {
  return `The run's time is nearly up. Start nothing new: finish what is open, and write a summary in ${folder}/notes.md.`;
}
