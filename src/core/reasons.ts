import { BEHAVIOR_AUDIENCE } from './behavior.ts';

/**
 * Who hears a reason. `agent-first` goes to the agent once, to undo or explain, and then to the user.
 * `user` waits until the agent has nothing left to do, and `user-now` stops the work at once.
 */
type Audience = 'agent' | 'agent-first' | 'user' | 'user-now';

/** Every reason why a run is not done. The codes are public: docs/reasons.md lists them. */
export const AUDIENCE = {
  record_integrity: 'user-now',
  spec_changed: 'user-now',
  blocked: 'user-now',
  notes_invalid: 'agent',
  plan_invalid: 'agent',
  command_unapproved: 'user-now',
  tool_unavailable: 'user-now',
  budget_unapproved: 'user-now',
  budget_too_low: 'user-now',
  plan_question: 'user-now',
  check_failed: 'agent',
  check_error: 'agent',
  error_limit: 'user-now',
  criterion_flaky: 'agent-first',
  backlog_open: 'agent',
  criterion_unmet: 'agent',
  out_of_scope: 'agent-first',
  protected_path_changed: 'agent-first',
  oracle_changed: 'agent-first',
  dependency_edited: 'agent-first',
  test_vanished: 'agent-first',
  test_skipped: 'agent-first',
  test_names_missing: 'agent-first',
  unexpected_pass: 'agent',
  baseline_invalid: 'agent',
  baseline_error: 'agent-first',
  clean_room_failed: 'agent-first',
  clean_room_error: 'user',
  holdout_failed: 'agent',
  sweep_pending: 'agent',
  review_pending: 'agent',
  finding_open: 'agent',
  reason_needed: 'agent',
  review_question: 'user',
  review_limit: 'user',
  reviewer_unavailable: 'user-now',
  confirmation_needed: 'user',
  tree_unsteady: 'user-now',
  source_changed: 'agent-first',
  report_missing: 'agent',
  sandbox_broke_check: 'user-now',
  delivery_failed: 'user-now',
  ...BEHAVIOR_AUDIENCE,
  pass_limit: 'user-now',
  time_limit: 'user-now',
  check_limit: 'user-now',
  no_progress: 'user-now',
  same_failure: 'user-now',
  interrupted: 'user-now',
  api_error: 'user-now',
  stopped: 'user-now',
  no_conversation: 'user-now',
  gate_error: 'user-now',
  evidence_pending: 'agent',
} as const satisfies Record<string, Audience>;

export type ReasonCode = keyof typeof AUDIENCE;

/** Something the user can accept by `id`. The consent holds while `binding`, a digest of the content, stays the same. */
export interface Ask {
  id: string;
  binding: string;
}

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
  /** The id under which the agent must give a reason. */
  explain?: string;
}

export function keyOf({ id, binding }: Ask): string {
  return `${id}\0${binding}`;
}
