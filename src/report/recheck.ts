// The verdict of a recheck, and how it reads in a terminal or a CI log.
import type { CheckRun, Purpose, TestCounts } from '../core/evidence.ts';
import { describeResult } from '../core/phrases.ts';
import { NO_PROOF, type ProofJson } from '../core/proof-words.ts';
import type { ReasonCode } from '../core/reasons.ts';
import { oneLine, quoteLines } from '../system/text/plain.ts';
import { quoteId } from './view.ts';

const MAX_QUOTED_LINES = 40;
const MAX_OUTPUT_LINES = 100;

export interface RecheckReason {
  code: ReasonCode;
  detail: string;
  lines: string[];
  file?: string;
  /** The arguments that would consent to it. */
  flag?: string[];
}

export interface Recheck {
  /** `waiting`: only a person's consent is missing. */
  state: 'done' | 'not_done' | 'waiting';
  base: string;
  head: string;
  checks: {
    command: string;
    result: CheckRun['result'];
    head: string;
    base: string;
    tests?: { file: string; name: string; status: keyof TestCounts; message?: string }[];
  }[];
  reasons: RecheckReason[];
  accepted: RecheckReason[];
  /** How the spec and the plan differ from the base's. */
  papers: { file: string; detail: string; lines?: string[] }[];
  proof: ProofJson & { isMissing: boolean; lines: string[] };
  notObserved: string[];
  notes: string[];
}

export interface Section {
  title: string;
  /** `text` and `lines` may hold anyone's words. */
  items: { text: string; lines?: string[]; flag?: string }[];
}

const VERDICTS = {
  done: '✔ recheck · done',
  not_done: '✘ recheck · not done',
  waiting: "⏸ recheck · not done without a person's consent",
};

const STAGES: Partial<Record<Purpose, string>> = {
  base: 'the base',
  current: 'HEAD',
  baseline: 'the base with the new tests',
  'new-tests': 'HEAD with the new tests',
  canary: 'HEAD with its changed source files broken',
  room: "HEAD with the base's tests",
};

export function headlineOf({ state, head, base, proof }: Recheck): string {
  const caveat = state === 'done' && proof.isMissing ? ` · ${NO_PROOF}` : '';
  return `${VERDICTS[state]} · ${head.slice(0, 10)} against ${base.slice(0, 10)}${caveat}`;
}

export function typedFlag({ flag }: RecheckReason): string | undefined {
  return flag?.map(quoteId).join(' ');
}

export function sectionsOf({ checks, reasons, accepted, papers, proof, notObserved, notes }: Recheck): Section[] {
  const plain = (texts: string[]): Section['items'] => texts.map((text) => ({ text }));
  const coded = ({ detail, code }: RecheckReason): string => `${detail} [${code}]`;
  return [
    { title: 'Checked', items: plain(checks.map((each) => `${each.command}: ${each.head} (base: ${each.base})`)) },
    { title: 'Proof', items: plain(proof.lines) },
    {
      title: 'Unmet',
      items: reasons.map((reason) => ({
        text: coded(reason),
        lines: reason.lines.slice(0, MAX_QUOTED_LINES),
        flag: typedFlag(reason),
      })),
    },
    { title: 'Accepted by flag', items: plain(accepted.map(coded)) },
    { title: 'To read', items: papers.map(({ detail, lines }) => ({ text: detail, lines })) },
    { title: 'Not observed', items: plain(notObserved) },
    { title: 'Notes', items: plain(notes) },
  ].filter(({ items }) => items.length > 0);
}

export function renderRecheck(recheck: Recheck): string {
  const body = sectionsOf(recheck).flatMap(({ title, items }) => [
    `${title}:`,
    ...items.flatMap(({ text, lines = [], flag }) => [
      `• ${oneLine(text, 1200)}`,
      ...quoteLines(lines),
      ...(flag ? [`  To consent, add: ${oneLine(flag, Infinity)}`] : []),
    ]),
  ]);
  return forLog([headlineOf(recheck), ...body]);
}

/** The output goes with the temporary folder, so the end of a failure's is shown. */
export function renderProgress(check: CheckRun, output: string): string {
  const isNews = check.result !== 'pass' && (check.purpose === 'current' || check.purpose === 'room') && output;
  return forLog([
    oneLine(`▸ on ${STAGES[check.purpose]} · ${check.command}: ${describeResult(check)}`),
    ...(isNews ? quoteLines(output.trimEnd().split('\n').slice(-MAX_OUTPUT_LINES)) : []),
  ]);
}

/** GitHub's runner takes "##[" for the start of a command anywhere in a line, and "::" only at its start. */
function forLog(lines: string[]): string {
  return lines.join('\n').replaceAll('##[', '## [');
}
