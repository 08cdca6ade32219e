// What running the checks could not settle goes to the reviewer as a doubt, and to the user only if no ruling clears it.
import { type Ask, type DoubtKind, keyOf, type Reason } from './reasons.ts';
import type { RunState } from './state.ts';
import type { Doubt, RecordedRound, Ruling } from './ticket-types.ts';
import { finishedRounds, termsOf, verdictsOf } from './tickets.ts';

interface Row {
  /** A ruling clears it only with a quotation of the user. */
  needsWords?: boolean;
  /** Under strict assurance it goes to the user, whatever the ruling. */
  isUsersIfStrict?: boolean;
  /** The agent can remove it by more work, so it is asked once before the reviewer is. */
  isAgentsFirst?: boolean;
  /** It is about edits to files, so consent to those files settles it. */
  isAboutEdits?: boolean;
}

export const DOUBTS: Record<DoubtKind, Row> = {
  judge_changed: { needsWords: true, isUsersIfStrict: true, isAboutEdits: true },
  unknown_file: { isUsersIfStrict: true, isAboutEdits: true },
  new_tests: { isAboutEdits: true },
  no_proof: { isAgentsFirst: true },
  unread_code: {},
  undriven: {},
};

export type RuledDoubt = Doubt & { round: RecordedRound; ruling?: Ruling };

/** Reasons with one ask are one doubt, such as the edit to a file and the tests that it lost. */
export function numberDoubts(reasons: Reason[]): Doubt[] {
  const doubts = new Map<string, Doubt>();
  for (const { ask, doubt: kind, detail, paths = [], lines = [], code } of reasons) {
    if (!ask || !kind) continue;
    const doubt = doubts.get(keyOf(ask)) ?? { id: `D${doubts.size + 1}`, kind, ask, details: [], paths: [], lines: [] };
    if (DOUBTS[kind].needsWords) doubt.kind = kind;
    doubt.details.push(detail);
    // These lines are the start of a diff, and the brief has all of it.
    if (code !== 'oracle_changed') doubt.lines.push(...lines);
    doubt.paths = [...new Set([...doubt.paths, ...paths])];
    doubts.set(keyOf(ask), doubt);
  }
  return [...doubts.values()];
}

/** Every doubt that a review of the whole change was given, oldest first. */
export function doubtsReviewed(state: RunState): RuledDoubt[] {
  return finishedRounds(state, 'candidate', 'cumulative').flatMap((round) => {
    const rulings = new Map(
      verdictsOf(state, round).flatMap(({ rulings = [] }) => rulings.map((ruling) => [ruling.id, ruling] as const)),
    );
    return (round.doubts ?? []).map((doubt) => ({ ...doubt, round, ruling: rulings.get(doubt.id) }));
  });
}

/**
 * The doubts that count now, by their asks. Each review of the whole change rules afresh. But a doubt that was upheld
 * stays so while its content and the terms do, so that the agent cannot try one reviewer after another.
 */
export function standingDoubts(state: RunState): Map<string, RuledDoubt> {
  const last = finishedRounds(state, 'candidate', 'cumulative').at(-1);
  const terms = termsOf(state);
  const all = doubtsReviewed(state).filter(({ round }) => round.terms === terms);
  const counted = [...all.filter(({ round }) => round === last), ...all.filter(isUpheld).reverse()];
  return new Map(counted.map((doubt) => [keyOf(doubt.ask), doubt]));
}

export function isUpheld(doubt: RuledDoubt | undefined): boolean {
  return doubt?.ruling?.isOk === false;
}

export function isCleared(state: RunState, doubt: RuledDoubt | undefined): boolean {
  if (!doubt?.ruling?.isOk) return false;
  const { needsWords, isUsersIfStrict } = DOUBTS[doubt.kind];
  if (isUsersIfStrict && state.settings.assurance === 'strict') return false;
  return !needsWords || doubt.ruling.isQuotation;
}

/** Those of these doubts that are left for the user. */
export function uncleared(state: RunState, doubts: Reason[]): Reason[] {
  const standing = doubts.length > 0 ? standingDoubts(state) : undefined;
  return doubts.filter(({ ask }) => !(ask && isCleared(state, standing?.get(keyOf(ask)))));
}

/** The agent hears of an upheld doubt once, whether or not it heard of the doubt itself. */
export function upheldAsk({ id, binding }: Ask): Ask {
  return { id, binding: `upheld ${binding}` };
}
