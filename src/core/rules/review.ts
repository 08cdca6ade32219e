import { isUpheld, numberDoubts, standingDoubts, upheldAsk } from '../doubts.ts';
import { count } from '../phrases.ts';
import type { Reason } from '../reasons.ts';
import { keyOf } from '../reasons.ts';
import type { Rule } from '../rule.ts';
import { explanationOf, isAccepted, type RunState } from '../state.ts';
import type { Assignment, Doubt, Finding, Job } from '../ticket-types.ts';
import {
  describeFinding,
  findingAsk,
  finishedRounds,
  holdingQuestions,
  openFindings,
  wholeReview,
} from '../tickets.ts';
import { dispatch } from './dispatch.ts';

const MAX_ROUNDS = 5;

const SUBJECTS: Partial<Record<Job, string>> = {
  candidate: 'the whole change',
  fixes: 'the fixes',
  cumulative: 'the whole change again',
  challenge: 'the riskiest area',
};

/** Under strict assurance, someone reads the plan before any work. */
export const planIsReviewed: Rule = (state) => {
  if (state.settings.assurance !== 'strict') return [];
  if (finishedRounds(state, 'plan').length > 0) {
    return openFindings(state, 'question')
      .filter(({ job }) => job === 'plan')
      .map((finding) => reasonFor('plan_question', finding));
  }
  if (!state.spec && state.backlog.length === 0) {
    return [{ code: 'plan_invalid', detail: 'strict assurance starts with a plan: list your steps in backlog.md' }];
  }
  return dispatch(state, { job: 'plan', from: state.base }, 'the plan is reviewed before any work');
};

export const reviewIsClosed: Rule = (state, doubtful = []) => {
  const questions = holdingQuestions(state).map((finding) => reasonFor('review_question', finding));
  const waiver = { id: 'review', binding: state.tree };
  if (state.settings.assurance === 'light' || isAccepted(state, waiver)) return questions;

  const defects = openFindings(state, 'defect');
  const doubts = numberDoubts(doubtful);
  const upheld = newlyUpheld(state, doubts);
  const assignment = nextAssignment(state, defects, doubts);
  if (!assignment) return upheld.length > 0 ? upheld : questions;
  const rounds = finishedRounds(state, 'candidate', 'fixes', 'cumulative');
  // A user who lets the run go on grants as many rounds again.
  if (assignment.job !== 'challenge' && rounds.filter(({ seq }) => seq > state.resumedSeq).length >= MAX_ROUNDS) {
    const left = defects.length > 0 ? `${count(defects.length, 'defect')} open` : 'the latest change unread as a whole';
    const detail = `${MAX_ROUNDS} review rounds have left ${left}`;
    return [...questions, { code: 'review_limit', detail, lines: defects.map(describeFinding), ask: waiver }];
  }
  const untouched = defects.filter(({ tree, answer }) => tree === state.tree && !answer);
  const work = [...upheld, ...untouched.map((finding) => reasonFor('finding_open', finding))];
  if (work.length > 0) return work;
  // The reviewer knows why the agent went back to a file whose doubt was upheld.
  const sentBack = [...standingDoubts(state).values()].filter(isUpheld).flatMap(({ ask, paths }) => [ask.id, ...paths]);
  const unexplained = (state.audit?.checkFilesSinceReview ?? []).filter(
    (path) => !sentBack.includes(path) && (explanationOf(state, path)?.pass ?? 0) <= (rounds[0]?.pass ?? 0),
  );
  if (unexplained.length > 0) {
    return unexplained.map((path) => ({
      code: 'reason_needed',
      detail: `${path} changed after the first review round`,
      explain: path,
    }));
  }
  const round = assignment.job === 'challenge' ? 'the challenge' : `review round ${rounds.length + 1}`;
  return dispatch(state, assignment, `${round} (${SUBJECTS[assignment.job]}) is open`);
};

/** The agent gets one pass in which to remove them. What it keeps goes to the user. */
function newlyUpheld(state: RunState, doubts: Doubt[]): Reason[] {
  const standing = standingDoubts(state);
  return doubts.flatMap(({ ask, details }) => {
    const doubt = standing.get(keyOf(ask));
    const isNews = (state.toldAt.get(keyOf(upheldAsk(ask))) ?? state.pass) === state.pass;
    if (!isUpheld(doubt) || !isNews) return [];
    const detail = `the reviewer did not clear this: ${details.join('; ')}`;
    return { code: 'doubt_upheld', detail, lines: [doubt?.ruling?.why ?? ''].filter(Boolean), ask: upheldAsk(ask) };
  });
}

function nextAssignment(state: RunState, defects: Finding[], doubts: Doubt[]): Assignment | undefined {
  const last = finishedRounds(state, 'candidate', 'fixes', 'cumulative').at(-1);
  if (!last) return { job: 'candidate', from: state.base, doubts };
  if (defects.length > 0) return { job: 'fixes', from: last.tree };
  const review = wholeReview(state);
  const shown = new Set(review?.doubts?.map(({ ask }) => keyOf(ask)));
  if (!review || doubts.some(({ ask }) => !shown.has(keyOf(ask))))
    return { job: 'cumulative', from: state.base, doubts };
  const needsChallenge = state.settings.assurance === 'strict' && finishedRounds(state, 'challenge').length === 0;
  return needsChallenge ? { job: 'challenge', from: state.base } : undefined;
}

function reasonFor(code: Reason['code'], finding: Finding): Reason {
  return {
    code,
    detail: describeFinding(finding),
    lines: [finding.scenario, finding.evidence].filter(Boolean),
    isWhole: true,
    ask: findingAsk(finding),
  };
}

/** What became of a finding, with the user's words if the user settled it. */
export function fateOf(state: RunState, finding: Finding): string {
  if (!isAccepted(state, findingAsk(finding))) {
    const isTicked = finding.status === 'on the backlog' && state.tasks.find(({ id }) => id === finding.id)?.isClosed;
    return isTicked ? 'closed by the agent, unconfirmed' : finding.status;
  }
  const words = state.consents.get(keyOf(findingAsk(finding)))?.words;
  return `${finding.class === 'question' ? 'answered' : 'deferred'} by the user${words ? `: "${words}"` : ''}`;
}
