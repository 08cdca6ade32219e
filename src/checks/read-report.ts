import { readFileSync, statSync } from 'node:fs';
import { messageOf } from '../run/errors.ts';
import { decodeText } from '../text/decode.ts';
import { parseGoJson, parseGoText } from './formats/go.ts';
import { parseJunit } from './formats/junit.ts';
import { MalformedReport, type Report } from './formats/report.ts';
import { SIGNS } from './formats/signs.ts';
import { parseTap } from './formats/tap.ts';
import { isFailing, type TestResult } from './test-result.ts';

const MAX_REPORT_MB = 32;

const FORMATS = [
  { sign: /^\s*</, parse: parseJunit },
  { sign: SIGNS.goJson, parse: parseGoJson },
  { sign: SIGNS.goText, parse: parseGoText },
  { sign: SIGNS.tap, parse: parseTap },
  { sign: /^(?:not )?ok\b|^Bail out!/m, parse: parseTap },
];

/** The tests in a JUnit XML, TAP or `go test -json` file, told apart by content. */
export function readReport(path: string): { tests: TestResult[] } | { unknown: string } {
  const report = loadReport(path);
  if ('unknown' in report) return report;
  // Counts that show no failure must not come from a stream that never finished.
  const flaw = report.tests.some(isFailing) ? undefined : report.broken.find(({ runner }) => runner === 'tap');
  return flaw ? { unknown: `Cannot read ${path}: ${flaw.message}.` } : { tests: report.tests };
}

export function loadReport(path: string): Report | { unknown: string } {
  try {
    const text = readText(path);
    const format = FORMATS.find(({ sign }) => sign.test(text));
    if (format) return format.parse(text);
    throw new MalformedReport(text.trim() ? 'it is not JUnit XML, TAP or the output of go test -json' : 'it is empty');
  } catch (error) {
    return { unknown: `Cannot read ${path}: ${messageOf(error)}.` };
  }
}

function readText(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new MalformedReport('there is no such file');
  if (!stats.isFile()) throw new MalformedReport('it is not a regular file');
  if (stats.size > MAX_REPORT_MB * 2 ** 20) throw new MalformedReport(`it is over the limit of ${MAX_REPORT_MB} MB`);
  const bytes = readFileSync(path);
  // PowerShell redirects into UTF-16, and XML may declare Latin-1.
  const start = bytes.toString('latin1', 0, 100);
  if (start.startsWith('\xff\xfe')) return decodeText(Buffer.from(bytes.toString('utf16le')));
  if (start.startsWith('\xfe\xff')) return decodeText(Buffer.from(bytes.swap16().toString('utf16le')));
  const isLatin = /^<\?xml[^>]*encoding=.(?:iso-8859-1|windows-1252)/i.test(start);
  return decodeText(isLatin ? Buffer.from(bytes.toString('latin1')) : bytes);
}

/** Tells a broken report from a file of another kind, such as coverage data. */
export function looksLikeReport(path: string): boolean {
  try {
    const text = readText(path);
    return Object.values(SIGNS).some((sign) => sign.test(text));
  } catch {
    return false;
  }
}
