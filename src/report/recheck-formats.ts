// A recheck's verdict for other programs. In each format, text from the repository stays text.
import { escapeControls, oneLine } from '../system/text/plain.ts';
import { headlineOf, type Recheck, type RecheckReason, sectionsOf, typedFlag } from './recheck.ts';

/** GitHub drops a job summary of more than 1 MB. */
const MAX_MARKDOWN_BYTES = 900_000;

export function toJson({ checks, ...rest }: Recheck): unknown {
  return { ...rest, checks: checks.map(({ tests: _, ...check }) => check) };
}

/** Code spans and fences also keep links and mentions from forming, which backslashes do not. */
export function renderMarkdown(recheck: Recheck): string {
  const blocks = sectionsOf(recheck).flatMap(({ title, items }) => [
    `### ${title}`,
    ...items.map(({ text, lines = [], flag }) => {
      const quoted = lines.flatMap((line) => line.split(/\r?\n/)).map((line) => oneLine(line));
      const fence = ticksAround(quoted.join(' '), 3);
      return [
        `- ${codeSpan(oneLine(text, 1200))}`,
        ...(quoted.length > 0 ? [fence, ...quoted, fence].map((line) => `  ${line}`) : []),
        ...(flag ? ['', `  To consent, add ${codeSpan(oneLine(flag, Infinity))}`] : []),
      ].join('\n');
    }),
  ]);
  let bytes = 0;
  const shown = blocks.filter((block) => {
    bytes += Buffer.byteLength(block) + 2;
    return bytes <= MAX_MARKDOWN_BYTES;
  });
  const cut = shown.length < blocks.length ? ['The rest is left out here, and is in the log.'] : [];
  return [`## ${headlineOf(recheck)}`, ...shown, ...cut].join('\n\n');
}

function ticksAround(text: string, least: number): string {
  return '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));
}

function codeSpan(text: string): string {
  const ticks = ticksAround(text, 1);
  return `${ticks} ${text} ${ticks}`;
}

interface Case {
  file: string;
  name: string;
  status: 'passed' | 'failed' | 'errored' | 'skipped';
  message?: string;
}

const ELEMENTS = { passed: undefined, failed: 'failure', errored: 'error', skipped: 'skipped' };

/** One suite for the verdict, then one for each check, with its tests on HEAD. */
export function renderJunit({ state, reasons, notObserved, checks }: Recheck): string {
  const verdict: Case[] = [
    ...(state === 'done' ? [{ file: 'donegate', name: 'done', status: 'passed' as const }] : []),
    ...reasons.map(
      (reason): Case => ({ file: reason.code, name: reason.detail, status: 'failed', message: explain(reason) }),
    ),
    ...notObserved.map((name): Case => ({ file: 'not_observed', name, status: 'skipped' })),
  ];
  const statuses = { pass: 'passed', fail: 'failed', error: 'errored' } as const;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<testsuites>',
    ...renderSuite('donegate recheck', verdict),
    ...checks.flatMap(({ command, result, head, tests }) =>
      renderSuite(command, tests ?? [{ file: 'check', name: command, status: statuses[result], message: head }]),
    ),
    '</testsuites>',
  ].join('\n');
}

function renderSuite(title: string, cases: Case[]): string[] {
  const total = (wanted: Case['status']): number => cases.filter(({ status }) => status === wanted).length;
  const counts = `tests="${cases.length}" failures="${total('failed')}" errors="${total('errored')}" skipped="${total('skipped')}"`;
  return [
    `  <testsuite name="${xml(title)}" ${counts}>`,
    ...cases.map(({ file, name, status, message = '' }) => {
      const element = ELEMENTS[status];
      const outcome = element ? `<${element} message="${xml(oneLine(message))}">${xml(message)}</${element}>` : '';
      return `    <testcase classname="${xml(file)}" name="${xml(name)}">${outcome}</testcase>`;
    }),
    '  </testsuite>',
  ];
}

function xml(text: string): string {
  return escapeControls(text)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[&<>"\n]/g, (char) => `&#${char.charCodeAt(0)};`);
}

function explain(reason: RecheckReason): string {
  const flag = typedFlag(reason);
  return [reason.detail, ...reason.lines, ...(flag ? [`To consent, add: ${flag}`] : [])].join('\n');
}

/** GitHub's workflow commands, one a line. */
export function renderAnnotations({ reasons, accepted, papers }: Recheck): string[] {
  return [
    ...reasons.map((reason) => annotate('error', reason.code, reason.file, explain(reason))),
    ...accepted.map(({ code, file, detail }) => annotate('notice', `accepted ${code}`, file, detail)),
    ...papers.map(({ file, detail, lines = [] }) =>
      annotate('warning', 'to read', file, [detail, ...lines].join('\n')),
    ),
  ];
}

function annotate(level: string, title: string, file: string | undefined, message: string): string {
  const encode = (text: string, special: RegExp): string => escapeControls(text).replace(special, encodeURIComponent);
  const place = file ? `file=${encode(file, /[%\n:,]/g)},` : '';
  return `::${level} ${place}title=donegate ${title}::${encode(message.slice(0, 4000), /[%\n]/g)}`;
}
