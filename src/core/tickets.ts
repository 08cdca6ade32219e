// Where a run's tickets, rounds and findings stand.
import { levelOf } from './levels.ts';
import type { Ask } from './reasons.ts';
import { isAccepted, type RunState } from './state.ts';
import type { Finding, FindingClass, Job, RecordedRound, Role, Round, Ticket, Verdict } from './ticket-types.ts';

export const ROLES: Record<Job, Role> = {
  plan: 'reviewer',
  candidate: 'reviewer',
  fixes: 'reviewer',
  cumulative: 'reviewer',
  challenge: 'challenger',
  sweep: 'hunter',
};

export function termsOf({ spec, plan, commands, laterWords }: RunState): string {
  return JSON.stringify([spec?.digest, plan?.digest, commands, laterWords.length]);
}

export function verdictsOf(state: RunState, round: Round): Verdict[] {
  return round.tickets.flatMap((id) => state.tickets.get(id)?.verdict ?? []);
}

/** The rounds of these jobs in which every ticket was answered. */
export function finishedRounds(state: RunState, ...jobs: Job[]): RecordedRound[] {
  return state.rounds.filter(
    (round) => jobs.includes(round.job) && verdictsOf(state, round).length === round.tickets.length,
  );
}

/** The tickets that still need a verdict. They all belong to the last round. */
export function openTickets(state: RunState): Ticket[] {
  const round = state.rounds.at(-1);
  return (round && !round.isVoid ? round.tickets : [])
    .flatMap((id) => state.tickets.get(id) ?? [])
    .filter(({ verdict }) => !verdict);
}

export function isCurrent(state: RunState, round: Round): boolean {
  return round.tree === state.tree && round.terms === termsOf(state);
}

/** The defects that a round's first reader rules on: after fixes the open ones, in a sweep those that were ticked. */
export function defectsToRuleOn(state: RunState, job: Job): Finding[] {
  // What the readers of the round's other parts have found since is not in its brief.
  const round = openTickets(state)[0]?.round;
  const unsettled = state.findings
    .slice(0, round?.job === job ? round.knownFindings : undefined)
    .filter((finding) => finding.class === 'defect' && !isAccepted(state, findingAsk(finding)));
  if (job === 'fixes') return unsettled.filter(({ status }) => status === 'open');
  const isRuledOn = job === 'sweep' && levelOf(state.settings).mayEdit;
  return isRuledOn ? unsettled.filter((finding) => finding.status === 'on the backlog' && finding.job === 'sweep') : [];
}

/** The findings that no reader has closed. */
export function openOrBacklogged(state: RunState): Finding[] {
  return state.findings.filter(({ status }) => status === 'open' || status === 'on the backlog');
}

/** The findings of a class that no reader has closed and the user has not settled. */
export function openFindings(state: RunState, kind: FindingClass): Finding[] {
  return state.findings.filter(
    (finding) => finding.class === kind && finding.status === 'open' && !isAccepted(state, findingAsk(finding)),
  );
}

/** The questions that the run waits for. The others are open points of its report. */
export function holdingQuestions(state: RunState): Finding[] {
  const questions = openFindings(state, 'question');
  if (state.settings.assurance === 'strict') return questions;
  const blocking = questions.filter(({ isBlocking }) => isBlocking);
  const review = finishedRounds(state, 'candidate', 'cumulative').at(-1);
  const isGoalInDoubt = review && verdictsOf(state, review).some(({ isGoalMet }) => !isGoalMet);
  return blocking.length === 0 && isGoalInDoubt ? questions : blocking;
}

/** Accepting a defect defers it, and accepting a question answers it. */
export function findingAsk({ id, claim }: Finding): Ask {
  return { id, binding: claim };
}

/** The round that saw the whole change as it now stands, if there is one. */
export function wholeReview(state: RunState): RecordedRound | undefined {
  return finishedRounds(state, 'candidate', 'cumulative').findLast((round) => isCurrent(state, round));
}

/** Whether fresh readers vouch for the goal: a review of the whole change or, for an open-ended goal, dry sweeps. */
export function isGoalConfirmed(state: RunState): boolean {
  const review = wholeReview(state);
  if (review) return verdictsOf(state, review).every(({ isGoalMet }) => isGoalMet);
  return state.settings.sweep !== 'none' && state.reopenings.length === 0;
}

export function describeFinding({ id, place, claim }: Finding): string {
  return `${id} at ${place}: ${claim}`;
}
