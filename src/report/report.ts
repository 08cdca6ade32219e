// The full account of a run, as data. Text, Markdown and HTML are made from the same sections.

import type { Decision } from '../ledger/decisions.ts';
import { criteriaOf, extraCommandsOf } from '../run/criteria.ts';
import { reasonsOf } from '../run/decide.ts';
import { count, describeResult } from '../run/phrases.ts';
import { fateOf } from '../run/rules/review.ts';
import { checksOf, type RunState } from '../run/state.ts';
import { oneLine } from '../text/plain.ts';
import { evidenceFiles } from './behavior.ts';
import { standingOf } from './standing.ts';
import { remainingLimits, remarksOn, summaryOf } from './summary.ts';
import type { RunView } from './view.ts';

export interface Row {
  /** The gate's own words. */
  label?: string;
  /** May hold anyone's words. */
  text: string;
  more?: string;
}

export interface Report {
  summary: Row[];
  sections: { title: string; rows: Row[] }[];
}

export function buildReport(run: RunView, decisions: Decision[], prefix: string): Report {
  const { state } = run;
  const criteria = criteriaOf(state);
  const rowsFor = (isOptional: boolean): Row[] =>
    criteria
      .filter((criterion) => criterion.isOptional === isOptional)
      .map((criterion) => {
        const { standing, evidence } = standingOf(state, criterion);
        return {
          label: `${standing} (${criterion.kind})`,
          text: `${criterion.id}: ${criterion.text}`,
          more: [evidence, ...evidenceFiles(run, criterion).slice(0, 10)].join('; '),
        };
      });
  const unplanned = (isOptional: boolean): Row[] =>
    (state.spec?.criteria ?? [])
      .filter((criterion) => criterion.isOptional === isOptional && !criteria.some(({ id }) => id === criterion.id))
      .map(({ id, text }) => ({ label: 'not planned', text: `${id}: ${text}` }));
  const texts = (lines: string[]): Row[] => lines.map((text) => ({ text }));
  const sections: [string, Row[]][] = [
    [
      'Run',
      [
        { label: `${state.phase} after ${count(state.pass, 'pass')}`, text: `${run.name}: ${state.goal}` },
        ...texts(state.reopenings.map((words) => `reopened: ${words}`)),
      ],
    ],
    ['Why it is not done', reasonsOf(state).map(({ code, detail }) => ({ label: code, text: detail }))],
    ['Criteria', [...rowsFor(false), ...unplanned(false)]],
    ['Optional criteria and extra checks', [...rowsFor(true), ...unplanned(true), ...extras(state)]],
    [
      'Changes to tests and their settings',
      (state.audit?.oracle ?? []).map(({ path, detail, isFree }) => ({
        label: isFree ? 'free' : 'needs consent',
        text: `${path}: ${detail}`,
        more: state.explanations.get(path)?.words,
      })),
    ],
    [
      'Findings',
      state.findings.map((finding) => ({
        label: finding.class,
        text: `${finding.id} at ${finding.place}: ${finding.claim}`,
        more: fateOf(state, finding),
      })),
    ],
    ["The agent's report", texts(state.findingsReport?.split('\n').filter((line) => line.trim() !== '') ?? [])],
    ['Who decided what', decided(state)],
    ["The agent's assumptions", texts(state.plan?.assumptions ?? [])],
    ['Earlier failures', earlierFailures(state)],
    ['Denied by the guard', denials(decisions)],
    [
      'Not observed',
      texts([
        ...remainingLimits(state),
        'anything that the checks do not test: done means that they passed, not that the code is right',
      ]),
    ],
    [
      'Found afterwards',
      [...state.laterFindings.values()].map(({ id, text, state: label, words }) => ({
        label,
        text: `${id}: ${text}`,
        more: words,
      })),
    ],
  ];
  return {
    summary: summaryOf(run, prefix),
    sections: sections.filter(([, rows]) => rows.length > 0).map(([title, rows]) => ({ title, rows })),
  };
}

export function renderReportText({ summary, sections }: Report): string {
  const line = ({ label, text }: Row): string => oneLine(label ? `${label}: ${text}` : text, 2000);
  const lines = (row: Row): string[] => [`  ${line(row)}`, ...(row.more ? [`      ${oneLine(row.more, 2000)}`] : [])];
  return [...summary.map(line), ...sections.flatMap(({ title, rows }) => ['', title, ...rows.flatMap(lines)])].join(
    '\n',
  );
}

/** Inside a code span no mention, link or markup comes to life. */
export function renderReportMarkdown({ summary, sections }: Report): string {
  const code = (text: string): string => `\` ${oneLine(text, 2000).replaceAll('`', "'")} \``;
  const item = ({ label, text, more }: Row): string =>
    `- ${label ? `**${label}:** ` : ''}${code(text)}${more ? `\n  - ${code(more)}` : ''}`;
  return [
    ...summary.map(item),
    ...sections.flatMap(({ title, rows }) => ['', `### ${title}`, '', ...rows.map(item)]),
  ].join('\n');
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
    ...remarksOn(state).map((text) => ({ text })),
    ...(state.phase === 'done'
      ? [{ label: 'gate', text: `ran the checks and found tree ${state.tree.slice(0, 12)} done` }]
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
  return [...firstSeen]
    .sort(([, a], [, b]) => a - b)
    .slice(-20)
    .map(([text, pass]) => ({ label: pass === 0 ? 'at the start' : `pass ${pass}`, text }));
}

function denials(decisions: Decision[]): Row[] {
  const denied = decisions.filter(({ decision }) => decision === 'deny');
  return [...new Set(denied.map(({ rule }) => rule))].map((rule) => {
    const all = denied.filter((decision) => decision.rule === rule);
    return { label: count(all.length, 'call'), text: `${rule}: ${all.at(-1)?.detail}` };
  });
}
