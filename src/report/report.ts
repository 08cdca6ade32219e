// The full account of a run, as data. Text, Markdown, a pull request's body, JSON and HTML are all made from it.

import { extraCommandsOf } from '../core/criteria.ts';
import { reasonsOf } from '../core/decide.ts';
import { count, describeLater, describeResult, formatDuration, some } from '../core/phrases.ts';
import { caveatsOf } from '../core/proof-words.ts';
import { fateOf } from '../core/rules/review.ts';
import type { Standing } from '../core/standing.ts';
import { checksOf, explanationOf, isAccepted, isAcceptedInAdvance, type Phase, type RunState } from '../core/state.ts';
import type { Finding } from '../core/ticket-types.ts';
import { describeFinding } from '../core/tickets.ts';
import type { Decision } from '../system/ledger/decisions.ts';
import { maskerOf } from '../system/secrets/known.ts';
import { maskStrings } from '../system/secrets/mask.ts';
import { evidenceFiles } from './behavior.ts';
import { clearedDoubts, groundsOf } from './doubts.ts';
import { howToAccept } from './question.ts';
import { droppedTasks, waiversOf } from './remarks.ts';
import { standingsOf } from './standing.ts';
import { type Answer, answersOf } from './summary.ts';
import { banner, type RunView } from './view.ts';

const MAX_NAMES = 20;
const MAX_LINES = 24;
const MAX_FAILURES = 10;
const TONES: Partial<Record<Standing, Row['tone']>> = { met: 'good', unmet: 'bad', unproved: 'bad' };

export interface Row {
  /** The gate's own words. */
  label?: string;
  tone?: 'good' | 'bad';
  /** These three may hold anyone's words. */
  text: string;
  more?: string;
  /** Evidence. It is left out of Markdown, which goes into pull requests. */
  lines?: string[];
  /** Paths on this machine, which only plain text shows. */
  files?: string[];
}

export interface Report {
  name: string;
  phase: Phase;
  /** The verdict, and how long it took. */
  headline: string;
  /** What a verdict of done must add. */
  caveats: string[];
  goal: string[];
  answers: Answer[];
  sections: { title: string; rows: Row[] }[];
}

export function buildReport(run: RunView, decisions: Decision[], prefix: string): Report {
  const { name, state } = run;
  const criteria = criterionRows(run);
  const texts = (lines: string[]): Row[] => lines.map((text) => ({ text }));
  const sections: [string, Row[]][] = [
    ['Why it is not done', reasonRows(state, prefix)],
    [`The agent's summary, from pass ${state.summary?.pass}`, texts(state.summary?.text.split(/\s*\n/) ?? [])],
    ['Allowed by the reviewer', clearedRows(state)],
    ['Criteria', criteria.required],
    ['Optional criteria and extra checks', [...criteria.optional, ...extras(state)]],
    ['Warnings about the spec', texts(state.spec?.warnings ?? [])],
    ['Changes to tests and their settings', oracleRows(state)],
    ['Findings', state.findings.map((finding) => findingRow(state, finding))],
    ["The agent's report", texts(state.findingsReport?.split('\n').filter((line) => line.trim() !== '') ?? [])],
    ['Who decided what', decided(state)],
    ["The agent's assumptions", texts(state.plan?.assumptions ?? [])],
    ['Earlier failures', earlierFailures(state)],
    ['Denied by the guard', denials(decisions)],
    [
      'Found afterwards',
      [...state.laterFindings.values()].map((finding) => ({
        label: finding.state,
        text: `${finding.id}: ${describeLater(finding)}`,
        more: finding.words,
      })),
    ],
  ];
  const report = {
    name,
    phase: state.phase,
    headline: banner(run, state.phase, count(state.pass, 'pass'), formatDuration(state.elapsedMs), ...caveatsOf(state)),
    caveats: caveatsOf(state),
    goal: [state.goal, ...state.reopenings.map((words) => `reopened: ${words}`)],
    answers: answersOf(run, prefix, MAX_NAMES),
    sections: sections.filter(([, rows]) => rows.length > 0).map(([title, rows]) => ({ title, rows })),
  };
  return maskStrings(report, maskerOf(run));
}

function reasonRows(state: RunState, prefix: string): Row[] {
  return reasonsOf(state).map(({ code, detail, lines, ask }) => ({
    label: code,
    text: detail,
    more: ask && state.phase === 'waiting' ? howToAccept(state, ask, prefix) : undefined,
    lines: lines && (lines.length > MAX_LINES ? [...lines.slice(0, MAX_LINES), '…'] : lines),
  }));
}

function criterionRows(run: RunView): Record<'required' | 'optional', Row[]> {
  const rows = { required: [] as Row[], optional: [] as Row[] };
  const planned = standingsOf(run.state);
  for (const criterion of planned) {
    const { id, text, kind, standing, evidence, isOptional } = criterion;
    rows[isOptional ? 'optional' : 'required'].push({
      label: `${standing} (${kind})`,
      tone: TONES[standing],
      text: `${id}: ${text}`,
      more: evidence,
      files: evidenceFiles(run, criterion).filter((file) => file.endsWith('/transcript.txt')),
    });
  }
  const ids = new Set(planned.map(({ id }) => id));
  for (const { id, text, isOptional } of run.state.spec?.criteria ?? []) {
    if (!ids.has(id)) rows[isOptional ? 'optional' : 'required'].push({ label: 'not planned', text: `${id}: ${text}` });
  }
  return rows;
}

function clearedRows(state: RunState): Row[] {
  return clearedDoubts(state).map((doubt) => ({
    text: `${doubt.details.join('; ')}, ${groundsOf(doubt)}`,
    more: doubt.ruling?.isQuotation ? doubt.ruling.why : undefined,
  }));
}

function oracleRows(state: RunState): Row[] {
  const cleared = new Set(clearedDoubts(state).flatMap(({ ask, paths }) => [ask.id, ...paths]));
  return (state.audit?.oracle ?? []).map(({ path, detail, binding, isFree, isTest }) => {
    const table: [boolean, Pick<Row, 'label' | 'tone'>][] = [
      [isFree, { label: 'needs no consent' }],
      [isTest && state.settings.mayEditTests, { label: 'allowed' }],
      [isAccepted(state, { id: path, binding }), { label: 'accepted' }],
      [isAcceptedInAdvance(state, path), { label: 'accepted in advance' }],
      [cleared.has(path), { label: 'allowed by the reviewer' }],
    ];
    const words = explanationOf(state, path)?.words;
    return {
      ...(table.find(([holds]) => holds)?.[1] ?? { label: 'needs consent', tone: 'bad' }),
      text: `${path}: ${detail}`,
      more: words && `The agent says: ${words}`,
    };
  });
}

function findingRow(state: RunState, finding: Finding): Row {
  const fate = fateOf(state, finding);
  const { scenario, evidence } = finding;
  return {
    label: finding.class,
    tone: finding.class === 'defect' && (fate === 'open' || fate === 'on the backlog') ? 'bad' : undefined,
    text: describeFinding(finding),
    more: fate,
    lines: [scenario && `Scenario: ${scenario}`, evidence && `Evidence: ${evidence}`].filter(Boolean),
  };
}

function extras(state: RunState): Row[] {
  return extraCommandsOf(state)
    .filter((command) => state.plan?.extra.includes(command))
    .map((command) => {
      const last = checksOf(state, command, 'extra').at(-1);
      return { label: 'extra', text: `${command}: ${last ? describeResult(last) : 'not run'}` };
    });
}

function decided(state: RunState): Row[] {
  const { spec, commands, plan } = state;
  return [
    ...(spec ? [{ label: 'user', text: `sealed ${spec.file} (${spec.digest.slice(0, 12)})` }] : []),
    ...commands.map((command) => ({ label: 'user', text: `started with the check ${command}` })),
    ...(plan ? [{ label: 'agent', text: `chose the kinds, commands and scope in ${spec?.planFile}` }] : []),
    ...state.planChanges.map((change) => ({ label: 'agent', text: `changed the plan ${change}` })),
    ...state.laterWords.map(({ text, task }) => ({ label: 'user', text: `added${task ? ` ${task}` : ''}: ${text}` })),
    ...(state.whySentBack ? [{ label: 'gate', text: `sent it back to its agent: ${state.whySentBack}` }] : []),
    ...droppedTasks(state).map((text) => ({ label: 'agent', text })),
    ...waiversOf(state).map((text) => ({ label: 'user', text: text.replace(/^you /, '') })),
    ...(state.phase === 'done'
      ? [{ label: 'gate', text: `ran the checks, and said done for the files in tree ${state.tree.slice(0, 12)}` }]
      : []),
  ];
}

function earlierFailures(state: RunState): Row[] {
  const failures = state.checks.filter(
    ({ purpose, result }) => result !== 'pass' && ['base', 'current', 'room'].includes(purpose),
  );
  const firstSeen = new Map(
    failures.toReversed().map((check) => [`${check.command}: ${describeResult(check)}`, check.pass]),
  );
  const rows = [...firstSeen]
    .sort(([, a], [, b]) => a - b)
    .map(([text, pass]) => ({ label: pass === 0 ? 'at the start' : `pass ${pass}`, text }));
  const older = rows.length - MAX_FAILURES;
  return older > 0 ? [{ text: `… ${older} older ones; donegate log lists them` }, ...rows.slice(older)] : rows;
}

function denials(decisions: Decision[]): Row[] {
  const denied = decisions.filter(({ decision }) => decision === 'deny');
  return [...new Set(denied.map(({ rule }) => rule))].map((rule) => {
    const all = denied.filter((decision) => decision.rule === rule);
    return {
      label: count(all.length, 'call'),
      text: `${rule}: ${some([...new Set(all.map(({ detail }) => detail ?? ''))], undefined, 5, '; ')}`,
    };
  });
}
