// The part of the fold that follows tickets and findings.
import type { RunRecord } from './records.ts';
import type { RunState } from './state.ts';
import type { Answer, Finding, Ticket, Verdict } from './ticket-types.ts';
import { isCurrent, openOrBacklogged, openTickets } from './tickets.ts';

type TicketRecord = Extract<RunRecord, { type: `ticket${string}` }>;

export function isTicketRecord(record: RunRecord): record is TicketRecord {
  return record.type.startsWith('ticket');
}

export function applyTicketRecord(state: RunState, record: TicketRecord): void {
  if (record.type === 'tickets_issued') {
    // Two hooks at once may both have asked for this round.
    if (record.round.tickets.some((id) => state.tickets.has(id))) return;
    for (const open of openTickets(state)) open.round.isVoid = true;
    const round = {
      ...record.round,
      seq: record.seq,
      pass: state.pass,
      knownFindings: state.findings.length,
      isVoid: false,
    };
    state.rounds.push(round);
    for (const id of round.tickets) state.tickets.set(id, { id, round, wasSentBack: false });
    return;
  }
  const ticket = openTickets(state).find(({ id }) => id === record.id);
  if (!ticket) return;
  if (record.type === 'ticket_taken') {
    Object.assign(ticket, { agent: record.agent, wasSentBack: false, unfinished: undefined });
    state.ticketHolders.add(record.agent);
  } else if (record.type === 'ticket_sent_back') ticket.wasSentBack = true;
  else if (record.type === 'ticket_answered') applyVerdict(state, ticket, record.verdict);
  else {
    Object.assign(ticket, { agent: undefined, unfinished: record.why });
    ticket.round.moved = record.moved;
    state.unfinishedThisRound += 1;
  }
}

/** At each look: a subagent that still holds a ticket has stalled, and a round for another tree is over. */
export function settleTickets(state: RunState): void {
  for (const ticket of openTickets(state)) {
    if (ticket.agent) Object.assign(ticket, { agent: undefined, unfinished: 'its subagent gave no verdict' });
    if (!isCurrent(state, ticket.round)) ticket.round.isVoid = true;
  }
}

export function applyAnswers(state: RunState, answers: Record<string, Answer>): void {
  for (const [id, answer] of Object.entries(answers)) {
    const finding = openOrBacklogged(state).find((candidate) => candidate.id === id);
    if (!finding) continue;
    finding.answer = answer;
    setTask(state, id, { isClosed: true });
  }
}

/** A deferred defect leaves the backlog. An answer to a question joins it, since it may call for a change. */
export function settleByUser(state: RunState, id: string, words = ''): void {
  const finding = openOrBacklogged(state).find((candidate) => candidate.id === id);
  if (finding?.class === 'defect') setTask(state, id, { isClosed: true });
  if (finding?.class !== 'question' || state.tasks.some((task) => task.id === id)) return;
  const text = `Make sure that the work fits the user's answer to "${finding.claim}": ${words}`;
  state.tasks.push({ id, text, isClosed: false, isFound: false });
  state.laterWords.push({ text, task: id });
}

function setTask(state: RunState, id: string, change: { isClosed: boolean }): void {
  for (const task of state.tasks.filter((candidate) => candidate.id === id)) Object.assign(task, change);
}

function applyVerdict(state: RunState, ticket: Ticket, verdict: Verdict): void {
  const { job, tree } = ticket.round;
  ticket.verdict = verdict;
  state.hasNewVerdict = true;
  for (const finding of openOrBacklogged(state)) {
    const ruling = verdict.earlier[finding.id];
    if (ruling) Object.assign(finding, closeOrKeep(finding, ruling, tree));
    if (ruling === 'open') setTask(state, finding.id, { isClosed: false });
  }
  for (const report of verdict.findings) {
    const isTask = report.class === 'defect' && (job === 'sweep' || job === 'plan');
    const id = `F${state.findings.length + 1}`;
    state.findings.push({ ...report, id, job, tree, status: isTask ? 'on the backlog' : 'open' });
    const text = `${report.place}: ${report.claim} · Scenario: ${report.scenario}`;
    if (isTask) state.tasks.push({ id, text, isClosed: false, isFound: true });
  }
}

function closeOrKeep({ answer }: Finding, ruling: Verdict['earlier'][string], tree: string): Partial<Finding> {
  if (ruling === 'open') return { tree, answer: undefined };
  if (ruling === 'fixed') return { status: 'fixed' };
  return { status: answer && 'duplicateOf' in answer ? 'duplicate' : 'rejected' };
}
