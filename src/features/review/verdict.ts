// Reads a subagent's verdict. The subagent gives facts, and this code settles what they amount to.

import { type ParseError, parse } from 'jsonc-parser';
import * as v from 'valibot';
import type { Finding, FindingClass, Job, Ruling, Verdict } from '../../core/ticket-types.ts';
import { attempt } from '../../system/errors.ts';
import { isRecord } from '../../system/text/json.ts';
import { oneLine } from '../../system/text/plain.ts';
import { isQuotation } from './quotation.ts';

const MAX_MESSAGE_CHARACTERS = 200_000;
const MAX_TEXT = 800;
export const MAX_FINDINGS = { sweep: 5, review: 20 };
const GRAVEST_FIRST: FindingClass[] = ['defect', 'question', 'hardening', 'note'];

const text = v.pipe(
  v.string(),
  v.trim(),
  v.transform((words) => oneLine(words, MAX_TEXT)),
);
const needed = v.pipe(text, v.nonEmpty('it is empty'));
const oneOf = <const Word extends string>(...words: Word[]): v.GenericSchema<string, Word> =>
  v.pipe(v.string(), v.trim(), v.toLowerCase(), v.picklist(words));

/** An object whose keys may come in any case: `false_pass`, if it were passed over, would read as "no defect". */
function fields<Entries extends v.ObjectEntries>(entries: Entries) {
  const plain = (key: string): string => key.toLowerCase().replace(/[-_ ]/g, '');
  const known = (key: string): string => Object.keys(entries).find((name) => plain(name) === plain(key)) ?? key;
  const respell = (value: unknown): unknown =>
    isRecord(value) ? Object.fromEntries(Object.entries(value).map(([key, field]) => [known(key), field])) : value;
  return v.pipe(v.unknown(), v.transform(respell), v.object(entries));
}

const FindingSchema = fields({
  place: needed,
  claim: needed,
  scenario: v.nullish(text, ''),
  evidence: v.nullish(text, ''),
  kind: oneOf(...GRAVEST_FIRST),
  violates: v.nullish(text),
  introduced: v.nullish(v.boolean(), false),
  falsePass: v.nullish(v.boolean(), false),
  blocks: v.nullish(v.boolean(), false),
});

const RulingSchema = fields({
  id: v.union([v.string(), v.array(v.string())]),
  ok: v.boolean(),
  why: v.nullish(text, ''),
  // Not cut yet, since a cut would end in the middle of a word.
  words: v.nullish(v.string(), ''),
});

const VerdictSchema = fields({
  ticket: v.string(),
  findings: v.array(FindingSchema),
  goalMet: v.nullish(v.boolean()),
  earlier: v.nullish(v.record(v.string(), oneOf('fixed', 'rejected', 'open')), {}),
  rulings: v.nullish(v.array(RulingSchema), []),
  // It decides nothing, so one of another shape is no reason to send the verdict back.
  summary: v.fallback(v.nullish(text), undefined),
  riskiest: v.nullish(text),
  notLookedAt: v.nullish(text),
});

type Proposal = v.InferOutput<typeof FindingSchema>;

export interface Expectation {
  ticket: string;
  job: Job;
  /** The defects that this verdict must rule on. */
  earlier: Finding[];
  isCheckCode: (path: string) => boolean;
  /** The ids of the doubts that it may rule on, and all that the user has said. */
  doubts?: { ids: string[]; usersWords: string[] };
}

export function readVerdict(message: string, expected: Expectation): Verdict | { malformed: string } {
  const json = findJson(message.slice(-MAX_MESSAGE_CHARACTERS));
  if (json === undefined) return { malformed: 'it does not end in a fenced block of valid JSON' };
  const parsed = v.safeParse(VerdictSchema, json);
  if (!parsed.success) return { malformed: oneLine(parsed.issues.slice(0, 5).map(describeIssue).join('; ')) };

  const { findings, earlier, rulings, goalMet, summary, riskiest, notLookedAt } = parsed.output;
  const reports = findings
    .map((finding) => ({
      place: finding.place,
      claim: finding.claim,
      scenario: finding.scenario,
      evidence: finding.evidence,
      class: classify(finding, expected, goalMet),
      ...(finding.blocks && { isBlocking: true }),
    }))
    .sort((a, b) => GRAVEST_FIRST.indexOf(a.class) - GRAVEST_FIRST.indexOf(b.class));
  const verdict: Verdict = {
    findings: reports.slice(0, MAX_FINDINGS[expected.job === 'sweep' ? 'sweep' : 'review']),
    earlier: Object.fromEntries(
      Object.entries(earlier).filter(([id]) => expected.earlier.some((finding) => finding.id === id)),
    ),
    ...(expected.doubts && { rulings: readRulings(rulings, expected.doubts) }),
    isGoalMet: goalMet ?? false,
    summary: summary || undefined,
    riskiest: riskiest || undefined,
    notLookedAt: notLookedAt || undefined,
  };
  const malformed = flawOf(parsed.output, verdict, expected);
  return malformed ? { malformed } : verdict;
}

/** A doubt that is left out is no flaw: it goes to the user. Of two rulings on one doubt, the one against it counts. */
function readRulings(
  rulings: v.InferOutput<typeof RulingSchema>[],
  { ids, usersWords }: NonNullable<Expectation['doubts']>,
): Ruling[] {
  const read = rulings.map(({ id, ok, why, words }) => ({
    named: String(id)
      .toUpperCase()
      .split(/[\s,]+/),
    ruling: { isOk: ok, why, words: oneLine(words.trim(), MAX_TEXT), isQuotation: isQuotation(words, usersWords) },
  }));
  return ids.flatMap((id) => {
    const own = read.filter(({ named }) => named.includes(id)).map(({ ruling }) => ({ id, ...ruling }));
    return own.find(({ isOk }) => !isOk) ?? own[0] ?? [];
  });
}

function describeIssue(issue: v.BaseIssue<unknown>): string {
  return `at ${v.getDotPath(issue) ?? 'the top'}: ${issue.received === 'undefined' ? 'it is missing' : issue.message}`;
}

function classify(
  { place, kind, violates, introduced, falsePass, scenario, evidence }: Proposal,
  { job, isCheckCode }: Expectation,
  goalMet?: boolean | null,
): FindingClass {
  const isShown = scenario !== '' && evidence !== '';
  const isInCheck = job !== 'plan' && isCheckCode(place.replace(/^\.\/|[:#\s].*$/g, ''));
  if (falsePass && isShown) return 'defect';
  if (kind === 'question') return 'question';
  // A fault in a test is no mere polish where the tests are the goal, or where it breaks a rule that some file states.
  const isGrave = goalMet === false || (introduced && /\.[a-z]+\b/i.test(violates ?? ''));
  if (isInCheck && !(kind === 'defect' && isGrave)) return kind === 'note' ? 'note' : 'hardening';
  if (introduced && isShown && kind !== 'note') return 'defect';
  // An old bug that breaks no requirement is outside a review's job, and exactly a sweep's.
  const isLinked = job === 'sweep' || !/^(none|no|n\/a|)$/i.test(violates ?? '');
  return kind === 'defect' && !isLinked ? 'note' : kind;
}

function flawOf(
  { ticket, findings, goalMet }: v.InferOutput<typeof VerdictSchema>,
  verdict: Verdict,
  { job, earlier, ...expected }: Expectation,
): string | undefined {
  const defects = findings.filter(({ kind }) => kind === 'defect');
  const isWhole = job === 'candidate' || job === 'cumulative';
  const unruled = earlier.find(({ id }) => !verdict.earlier[id]);
  const unasked = earlier.find(({ id, answer }) => verdict.earlier[id] === 'rejected' && !answer);
  const table: [unknown, string][] = [
    [ticket !== expected.ticket, `"ticket" must be "${expected.ticket}"`],
    [defects.some(({ scenario, evidence }) => !scenario || !evidence), 'a defect needs a scenario and evidence'],
    [job !== 'sweep' && defects.some(({ violates }) => !violates), 'a defect needs "violates"'],
    [unruled, `"earlier" must rule on ${unruled?.id}`],
    [unasked, `no one rejected ${unasked?.id}, so it is "fixed" or "open"`],
    [isWhole && typeof goalMet !== 'boolean', '"goalMet" must be true or false'],
    [
      isWhole && !goalMet && !verdict.findings.some((finding) => ['defect', 'question'].includes(finding.class)),
      'a goal that is not met needs a defect, with "violates": "goal"',
    ],
  ];
  return table.find(([isFlawed]) => isFlawed)?.[1];
}

function findJson(message: string): unknown {
  const lines = message.split(/\r?\n/);
  const isFence = (line: string): boolean => /^\s*(```+|~~~+) ?(jsonc?)?\s*$/i.test(line);
  // Read from the end, since a reviewer often quotes code first.
  const close = lines.findLastIndex(isFence);
  const open = lines.slice(0, Math.max(0, close)).findLastIndex(isFence);
  const block = open < 0 ? message : lines.slice(open + 1, close).join('\n');
  const errors: ParseError[] = [];
  // Deep nesting overflows the parser.
  const json: unknown = attempt(() => parse(block, errors, { allowTrailingComma: true }));
  return errors.length > 0 ? undefined : json;
}
