/** Who hears a reason. `agent-first` goes to the agent once, to undo or explain, and then to the user. */
type Audience = 'agent' | 'agent-first' | 'user';

/** Every reason why a run is not done. The codes are public: docs/reasons.md lists them. */
export const AUDIENCE = {
  record_integrity: 'user',
  blocked: 'user',
  notes_invalid: 'agent',
  check_failed: 'agent',
  check_error: 'agent',
  error_limit: 'user',
  criterion_flaky: 'agent-first',
  backlog_open: 'agent',
  protected_path_changed: 'agent-first',
  oracle_changed: 'agent-first',
  dependency_edited: 'agent-first',
  test_vanished: 'agent-first',
  test_skipped: 'agent-first',
  test_names_missing: 'agent-first',
  clean_room_failed: 'agent-first',
  clean_room_error: 'user',
  holdout_failed: 'agent',
  confirmation_needed: 'user',
  pass_limit: 'user',
  time_limit: 'user',
  check_limit: 'user',
  no_progress: 'user',
  same_failure: 'user',
  interrupted: 'user',
  api_error: 'user',
  stopped: 'user',
  no_conversation: 'user',
  gate_error: 'user',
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
  ask?: Ask;
}

export function keyOf({ id, binding }: Ask): string {
  return `${id}\0${binding}`;
}
