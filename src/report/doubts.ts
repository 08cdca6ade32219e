// What became of the gate's doubts and the reviewer's questions, for the user's morning.
import { DOUBTS, isCleared, type RuledDoubt, standingDoubts } from '../core/doubts.ts';
import { some } from '../core/phrases.ts';
import { NO_PROOF } from '../core/proof-words.ts';
import { type Ask, keyOf } from '../core/reasons.ts';
import { isAccepted, type RunState } from '../core/state.ts';
import type { Finding } from '../core/ticket-types.ts';
import { describeFinding, holdingQuestions, openFindings } from '../core/tickets.ts';

/** Only while the files are those that the reviewer read. */
export function clearedDoubts(state: RunState): RuledDoubt[] {
  const asked = new Set(state.reasons.flatMap(({ ask }) => ask?.id ?? []));
  return [...standingDoubts(state).values()].filter(
    (doubt) =>
      doubt.round.tree === state.tree &&
      isCleared(state, doubt) &&
      !asked.has(doubt.ask.id) &&
      !isAccepted(state, doubt.ask),
  );
}

/** Changes that were cleared on the same grounds share a clause. */
export function describeCleared(state: RunState): string[] {
  const others: string[] = [];
  const byGrounds = new Map<string, string[]>();
  for (const doubt of clearedDoubts(state)) {
    const grounds = groundsOf(doubt);
    if (DOUBTS[doubt.kind].isAboutEdits) byGrounds.set(grounds, [...(byGrounds.get(grounds) ?? []), doubt.ask.id]);
    else others.push(`that ${doubt.kind === 'no_proof' ? NO_PROOF : doubt.details[0]}, ${grounds}`);
  }
  const edits = [...byGrounds].map(([grounds, paths]) => `the change to ${some(paths)}, ${grounds}`);
  // What no list of files would show comes first.
  return [...others, ...edits].map((clause) => `the reviewer allowed ${clause}`);
}

export function groundsOf({ ruling }: RuledDoubt): string {
  return ruling?.isQuotation ? `on your words "${ruling.words}"` : `saying: ${ruling?.why || 'nothing more'}`;
}

/** Why a doubt that the reviewer saw has come to the user all the same. */
export function describeRulings(state: RunState): (ask: Ask) => string | undefined {
  const standing = standingDoubts(state);
  return (ask) => {
    const doubt = standing.get(keyOf(ask));
    if (!doubt) return undefined;
    if (!doubt.ruling) return 'The reviewer gave no ruling.';
    const { isOk, why, words, isQuotation } = doubt.ruling;
    const because = why ? `: ${why}` : '.';
    if (!isOk) return `The reviewer objects${because}`;
    if (isQuotation || !DOUBTS[doubt.kind].needsWords) return `The reviewer would allow it, ${groundsOf(doubt)}`;
    const flaw = words ? `"${words}" is no phrase of yours` : 'quotes no words of yours';
    return `The reviewer would allow it, but ${flaw}${why ? `. Its reason: ${why}` : '.'}`;
  };
}

/** The questions that hold nothing up. */
export function openQuestions(state: RunState): Finding[] {
  const holding = holdingQuestions(state);
  return openFindings(state, 'question').filter((question) => !holding.includes(question));
}

export function describeOpenPoint(question: Finding): string {
  return `${describeFinding(question)}${question.scenario && ` For now: ${question.scenario}`}`;
}
