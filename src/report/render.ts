// A report as plain text, Markdown and JSON.
import { oneLine, quoteLines } from '../system/text/plain.ts';
import type { Report, Row } from './report.ts';
import { type Answer, renderAnswer } from './summary.ts';
import { type Claim, renderStep } from './view.ts';

const MAX_LENGTH = 4000;

export function renderReportText({ headline, goal, answers, sections }: Report): string {
  const line = ({ label, text }: Row): string => oneLine(label ? `${label}: ${text}` : text, MAX_LENGTH);
  const lines = (row: Row): string[] => [
    `  ${line(row)}`,
    ...(row.more ? [`      ${oneLine(row.more, MAX_LENGTH)}`] : []),
    ...quoteLines([...(row.lines ?? []), ...(row.files ?? [])], MAX_LENGTH).map((quoted) => `    ${quoted}`),
  ];
  return [
    headline,
    ...renderAnswersText([asAnswer(goal), ...answers]),
    ...sections.flatMap(({ title, rows }) => ['', title, ...rows.flatMap(lines)]),
  ].join('\n');
}

export function renderAnswersText(answers: Answer[]): string[] {
  return answers.flatMap((answer) => renderAnswer(answer, MAX_LENGTH));
}

export function renderReportMarkdown({ headline, goal, answers, sections }: Report): string {
  const item = ({ label, text, more }: Row): string =>
    `- ${label ? `**${label}:** ` : ''}${codeSpan(text)}${more ? `\n  - ${codeSpan(more)}` : ''}`;
  return [
    codeSpan(headline),
    '',
    ...renderAnswersMarkdown([asAnswer(goal), ...answers]),
    ...sections.flatMap(({ title, rows }) => ['', `### ${title}`, '', ...rows.map(item)]),
  ].join('\n');
}

export function renderAnswersMarkdown(answers: Answer[]): string[] {
  return answers.flatMap(({ label, claims }) => {
    const spans = claims.flatMap(linesOf).map(codeSpan);
    return spans.length === 1
      ? `- **${label}:** ${spans[0]}`
      : [`- **${label}:**`, ...spans.map((span) => `  - ${span}`)];
  });
}

/** Public: fields may be added, and none may change. */
export function reportJson({ name, phase, headline, goal, answers, sections }: Report): object {
  const summary = answers.map(({ label, claims }) => ({ label, text: claims.flatMap(linesOf).join(';\n'), claims }));
  return { run: name, state: phase, headline, goal: goal.join('\n'), summary, sections };
}

/** Inside a code span no mention, link or markup comes to life. */
export function codeSpan(text: string): string {
  return `\` ${oneLine(text, MAX_LENGTH).replaceAll('`', "'")} \``;
}

export function asAnswer(goal: string[]): Answer {
  return { label: 'Goal', claims: goal.map((text) => ({ text })) };
}

function linesOf({ text, step }: Claim): string[] {
  return [...(text ? [text] : []), ...(step ? [renderStep(step)] : [])];
}
