// The reasons why a run waits, as one question that can be judged in a minute.
import { reasonsOf } from '../core/decide.ts';
import { count, some } from '../core/phrases.ts';
import { describeTestCounts } from '../core/proof-words.ts';
import type { Ask, Reason } from '../core/reasons.ts';
import { explanationOf, type RunState } from '../core/state.ts';
import { oneLine, quoteLines } from '../system/text/plain.ts';
import { describeRulings } from './doubts.ts';
import { type Claim, type RunView, renderStep, type Step, shownFolder, typedAccept } from './view.ts';

export const QUESTION_FILE = 'output/question.diff';

/** Up to this many changes are shown one by one, with their diffs. */
const MAX_SINGLE = 3;
const MAX_LISTED = 10;
const MAX_REMARKS = 3;
/** Past this many, other reasons are listed without their evidence. */
const MAX_DETAILED = 12;

/** The gravest first. A file belongs to the first kind that one of its reasons has. */
const KINDS: { id: string; title: string; has: (reason: Reason) => boolean }[] = [
  { id: 'lost-tests', title: 'Lost tests', has: ({ code }) => code === 'test_vanished' || code === 'test_skipped' },
  { id: 'protected-files', title: 'Protected files', has: ({ code }) => code === 'protected_path_changed' },
  { id: 'package-edits', title: 'Edits to installed packages', has: ({ code }) => code === 'dependency_edited' },
  { id: 'other-files', title: 'Other files that the green rests on', has: ({ doubt }) => doubt === 'unknown_file' },
  { id: 'test-edits', title: 'Changed tests and settings', has: ({ code }) => code === 'oracle_changed' },
  { id: 'out-of-scope', title: "Changes outside the plan's scope", has: ({ code }) => code === 'out_of_scope' },
];

interface Group {
  /** What accepts all of it. */
  id: string;
  title: string;
  /** The reasons about each file, or whatever else has one id. */
  changes: Reason[][];
}

export function groupChanges(reasons: Reason[]): Group[] {
  const byId = new Map<string, Reason[]>();
  for (const reason of reasons) if (reason.ask) byId.set(reason.ask.id, [...(byId.get(reason.ask.id) ?? []), reason]);
  return KINDS.map((kind) => ({
    id: kind.id,
    title: kind.title,
    changes: [...byId.values()]
      .filter((own) => KINDS.find(({ has }) => own.some(has)) === kind)
      .map((own) => [...own.filter(kind.has), ...own.filter((reason) => !kind.has(reason))]),
  })).filter(({ changes }) => changes.length > 0);
}

export function renderReasons(run: RunView, prefix: string): string[] {
  const reasons = reasonsOf(run.state);
  const groups = groupChanges(reasons);
  const changes = groups.flatMap((group) => group.changes);
  const grouped = new Set(changes.flat());
  const rest = reasons.filter((reason) => !grouped.has(reason));
  const obstacles = rest.filter(({ ask }) => !ask);
  const others = rest.filter(({ ask }) => ask);
  const hasFile = run.state.phase === 'waiting' && changes.length > 0;
  return [
    ...renderEach(run, obstacles, prefix),
    ...(reasons.some(({ ask }) => ask) ? describeTestCounts(run.state, 10).map((line) => oneLine(line, 1200)) : []),
    ...(changes.length > MAX_SINGLE
      ? groups.flatMap((group) => renderGroup(run.state, group, prefix))
      : renderEach(run, changes.flat(), prefix)),
    ...(hasFile ? [`All of these changes, with their diffs: ${shownFolder(run)}/${QUESTION_FILE}`] : []),
    ...renderEach(run, others, prefix),
  ];
}

/** The same questions without their evidence, each with the line that answers it. */
export function listQuestions(state: RunState, prefix: string, shown: number): Claim[] {
  const reasons = reasonsOf(state);
  const all = groupChanges(reasons);
  const groups = all.flatMap(({ changes }) => changes).length > MAX_SINGLE ? all : [];
  const grouped = new Set(groups.flatMap(({ changes }) => changes.flat()));
  const rest = reasons.filter((reason) => !grouped.has(reason));
  const lastOfAsk = new Map(rest.map((reason) => [reason.ask?.id, reason]));
  return [
    ...groups.map(({ id, title, changes }) => ({
      text: `${title}: ${some(
        changes.map(([gravest]) => gravest?.ask?.id ?? ''),
        changes.length,
        shown,
      )}`,
      step: { purpose: `To accept ${changes.length > 1 ? 'these' : 'it'}`, line: typedAccept(prefix, id) },
    })),
    ...rest.map((reason): Claim => {
      const { ask, code, lines = [] } = reason;
      const detail = [reason.detail, ...(code === 'confirmation_needed' ? lines.slice(0, 1) : [])].join(': ');
      if (!ask || lastOfAsk.get(ask.id) !== reason) return { text: detail };
      return { text: [detail, ...whatWasSaid(state, [reason])].join('. '), step: stepToAccept(state, ask, prefix) };
    }),
  ];
}

function renderEach(run: RunView, reasons: Reason[], prefix: string): string[] {
  const lastOfAsk = new Map(reasons.map((reason) => [reason.ask?.id, reason]));
  return reasons.flatMap((reason, index) => {
    const { lines = [], output, ask, isWhole } = reason;
    const isLast = ask && lastOfAsk.get(ask.id) === reason;
    const own = reasons.filter((each) => isLast && each.ask?.id === ask.id);
    return [
      bullet(reason, 1200),
      ...(isWhole ? quoteLines(lines, Infinity) : quoteLines(index < MAX_DETAILED ? lines.slice(0, 40) : [])),
      ...(output ? [`  Full output: ${shownFolder(run)}/output/${output}`] : []),
      ...(isLast ? [...whatWasSaid(run.state, own), howToAccept(run.state, ask, prefix)] : []).map(
        (line) => `  ${line}`,
      ),
    ];
  });
}

function renderGroup(state: RunState, { id, title, changes }: Group, prefix: string): string[] {
  const said = whatWasSaid(state, changes.flat());
  const more = (amount: number): string[] => (amount > 0 ? [`… and ${amount} more, in the file named below`] : []);
  return [
    `${title} (${count(changes.length, 'file')}):`,
    ...changes.slice(0, MAX_LISTED).flatMap(([gravest]) => (gravest ? bullet(gravest, 300) : [])),
    ...[
      ...more(changes.length - MAX_LISTED),
      ...said.slice(0, MAX_REMARKS).map((line) => oneLine(line)),
      ...more(said.length - MAX_REMARKS),
      `To accept ${changes.length > 1 ? 'these' : 'it'}: ${typedAccept(prefix, id)}`,
    ].map((line) => `  ${line}`),
  ];
}

function bullet({ detail, code }: Reason, maxLength: number): string {
  return `• ${oneLine(detail, maxLength)} [${code}]`;
}

/** The reviewer's rulings and the agent's reasons, each once. */
export function whatWasSaid(state: RunState, reasons: Reason[]): string[] {
  const asks = reasons.flatMap(({ ask }) => ask ?? []);
  const explanations = asks.flatMap(({ id }) => explanationOf(state, id)?.words ?? []);
  const lines = [...asks.map(describeRulings(state)), ...explanations.map((words) => `The agent says: ${words}`)];
  return [...new Set(lines)].flatMap((line) => (line ? oneLine(line, 4016) : []));
}

export function howToAccept(state: RunState, ask: Ask, prefix: string): string {
  return renderStep(stepToAccept(state, ask, prefix));
}

function stepToAccept({ findings }: RunState, { id }: Ask, prefix: string): Step {
  const line = typedAccept(prefix, id);
  const finding = findings.find((each) => each.id === id);
  if (!finding) return { purpose: 'To accept', line };
  return finding.class === 'question'
    ? { purpose: 'To answer', line: `${line} YOUR ANSWER` }
    : { purpose: 'To leave it unfixed', line: `${line} YOUR REASON` };
}
