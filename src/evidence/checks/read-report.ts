import { statSync } from 'node:fs';
import { attempt, messageOf } from '../../system/errors.ts';
import { type LongText, openText, shows } from '../../system/text/long-text.ts';
import { fromAll } from '../../toolchains/lookup.ts';
import { MalformedReport, type Reading, SIGNS } from '../../toolchains/report.ts';
import { isFailing, type TestResult } from '../../toolchains/test-result.ts';
import { parseCtrf } from './formats/ctrf.ts';
import { junit } from './formats/junit.ts';
import { parseTap } from './formats/tap.ts';
import { parseXml } from './formats/xml.ts';
import { DIALECTS } from './formats/xml-dialects.ts';

/** For a format whose reader holds every test. XML and TAP may be of any size. */
const MAX_REPORT_MB = 32;

const LINE_FORMATS = [
  ...fromAll('formats').filter(({ isReport }) => isReport),
  { sign: SIGNS.ctrf, parse: parseCtrf },
  { sign: SIGNS.tap, parse: parseTap },
  { sign: /^(?:not )?ok\b|^Bail out!/m, parse: parseTap },
];

/** The tests in a report file, whose format is told by its content. */
export function readReport(path: string): { tests: TestResult[] } | { unknown: string } {
  const report = loadReport(path);
  if ('unknown' in report) return report;
  // Counts that show no failure must not come from a stream that never finished.
  const flaw = report.tests.some(isFailing) ? undefined : report.broken.find(({ runner }) => runner === 'tap');
  return flaw ? { unknown: `Cannot read ${path}: ${flaw.message}.` } : { tests: report.tests };
}

export function loadReport(path: string): Reading {
  try {
    const text = openReport(path);
    const start = startOf(text);
    if (/^\s*</.test(start) && !hasZeros(start)) return parseXml(text, [junit, ...DIALECTS]);
    const format = LINE_FORMATS.find(({ sign }) => shows(text, sign));
    if (format?.parse !== parseTap && statSync(path).size > MAX_REPORT_MB * 2 ** 20)
      throw new MalformedReport(`it is over the limit of ${MAX_REPORT_MB} MB`);
    if (format) return format.parse(text);
    if (hasZeros(start)) throw new MalformedReport('its encoding is UTF-16, or it is not text; save it as UTF-8');
    throw new MalformedReport(
      start.trim()
        ? 'it is not JUnit XML, TAP or the output of go test -json, nor TRX, NUnit, xUnit or CTRF'
        : 'it is empty',
    );
  } catch (error) {
    return { unknown: `Cannot read ${path}: ${messageOf(error)}.` };
  }
}

/** Tells a report that cannot be read from a file of another kind, such as coverage data. */
export function looksLikeReport(path: string): boolean {
  const start = attempt(() => startOf(openText(path))) ?? '';
  const signs = [...Object.values(SIGNS), ...fromAll('formats').map(({ sign }) => sign)];
  return signs.some((sign) => sign.test(start)) || hasZeros(start);
}

function openReport(path: string): LongText {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new MalformedReport('there is no such file');
  if (!stats.isFile()) throw new MalformedReport('it is not a regular file');
  return openText(path);
}

function startOf([start = '']: LongText): string {
  return start;
}

function hasZeros(start: string): boolean {
  return start.slice(0, 8).includes('\0');
}
