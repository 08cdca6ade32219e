// Gathers a run's test results from the probes, the output and report files, each test once.

import { existsSync, lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, messageOf } from '../../system/errors.ts';
import { digest } from '../../system/ledger/digest.ts';
import { type LongText, shows } from '../../system/text/long-text.ts';
import { fromAll } from '../../toolchains/lookup.ts';
import type { Reading } from '../../toolchains/report.ts';
import { SIGNS } from '../../toolchains/report.ts';
import { createTestList } from '../../toolchains/test-list.ts';
import { brokenFile, isFailing, keyOf, type TestResult } from '../../toolchains/test-result.ts';
import { logPath } from './environment.ts';
import { readProbeLog } from './probe-log.ts';
import type { ReportFiles } from './report-files.ts';
import { reportsPath } from './shims.ts';

interface Collected {
  /** Undefined when no known runner or report was seen. */
  tests?: TestResult[];
  unknownReport?: string;
  /** The runners that a probe or shim has seen. */
  probed: Set<string>;
}

interface Sources {
  scratch: string;
  output: LongText;
  isCut: boolean;
  hasExitedZero: boolean;
  /** A runner may have exited with 0 although a test failed. */
  hasLeeway: boolean;
  files: ReportFiles;
}

// Of the formats of one runner, the first that shows is read. The last two have parsers that are slow to load.
const OUTPUT_FORMATS = [
  ...fromAll('formats').map(({ runner, sign, isPartial, parse }) => ({
    tool: runner,
    sign,
    isPartial,
    load: () => parse,
  })),
  { tool: 'junit', sign: SIGNS.junit, load: async () => (await import('./formats/junit.ts')).parseEmbeddedJunit },
  { tool: 'tap', sign: SIGNS.tap, load: async () => (await import('./formats/tap.ts')).parseTap },
];
const SAMPLE_SIZE = 20;

export async function collectTests(sources: Sources): Promise<Collected> {
  const log = readProbeLog(logPath(sources.scratch));
  const asked = listAsked(reportsPath(sources.scratch));
  const runners = new Set([...log.runners, ...log.printed]);
  const direct = runners.size > 0 || asked.length === 0 ? await readOutput(sources, runners) : [];
  // Runners that are read from the output have said nothing yet; the others have, even if it is "no tests".
  if ([...log.runners].some((runner) => !OUTPUT_FORMATS.some(({ tool }) => tool === runner))) {
    const hasFailed = !sources.hasLeeway && log.tests.some(isFailing);
    // After a failure, a run that broke off says nothing more than the exit status does.
    direct.push({ tests: log.tests, broken: sources.hasExitedZero && !hasFailed ? log.broken : [] });
  }
  const known = direct.flatMap((reading) => ('tests' in reading ? reading.tests : []));
  const { tests, add } = createTestList();
  const collected: Collected = { probed: log.runners };
  const take = (reading: Reading): void => {
    if ('unknown' in reading) collected.unknownReport ??= reading.unknown;
    else {
      collected.tests = tests;
      for (const test of [...dropRetried(reading.tests, sources), ...reading.broken]) add(test);
    }
  };
  direct.forEach(take);
  for await (const reading of readFiles(sources, asked, known)) take(reading);
  // The failure must count even if its output went elsewhere.
  for (const runner of log.wentOn) {
    const isNamed = tests.some((test) => test.runner === runner && isFailing(test));
    if (!isNamed) take({ tests: [], broken: [brokenFile(runner, '', 'tests failed, and the output names none')] });
  }
  return collected;
}

/** Once a known runner has run, any other format in the output is something that its tests printed. */
async function readOutput({ output, isCut }: Sources, runners: Set<string>): Promise<Reading[]> {
  const shown = OUTPUT_FORMATS.filter(
    ({ tool, sign }) => (runners.size === 0 || runners.has(tool)) && shows(output, sign),
  );
  const formats = shown.filter(({ tool }, index) => (runners.size > 0 ? shown[index - 1]?.tool !== tool : index === 0));
  const readings: Reading[] = [];
  for (const format of formats) {
    if ('isPartial' in format && format.isPartial?.(output)) continue;
    try {
      if (isCut) throw new Error('it is too long to keep whole');
      readings.push((await format.load())(output));
    } catch (error) {
      readings.push({ unknown: `Cannot read test names from the check's output: ${messageOf(error)}.` });
    }
  }
  return readings;
}

/** A runner that dies early leaves its report empty. */
function listAsked(folder: string): string[] {
  const paths = attempt(() => readdirSync(folder, { recursive: true, encoding: 'utf8' })) ?? [];
  const files = paths.map((path) => join(folder, path)).map((path) => ({ path, stats: lstatSync(path) }));
  return files
    .filter(({ stats }) => stats.isFile() && stats.size > 0)
    .sort((a, b) => a.stats.mtimeMs - b.stats.mtimeMs)
    .map(({ path }) => path);
}

/** One at a time, since there may be thousands. */
async function* readFiles({ scratch, files }: Sources, asked: string[], known: TestResult[]): AsyncGenerator<Reading> {
  const fallback = fromAll('fallbackReport').map((name) => join(scratch, name));
  // Beside a runner that reported, the fallback may be from another that one of its tests started.
  const paths = [...asked, ...(known.length === 0 ? fallback.filter(existsSync) : []), ...[...files.keys()].sort()];
  if (paths.length === 0) return;
  const { loadReport, looksLikeReport } = await import('./read-report.ts');
  const names = known.map(plainName);
  const contents = new Set<string>();
  for (const path of paths) {
    const reading = loadReport(path);
    if ('unknown' in reading) {
      if (files.get(path)?.isRequired || looksLikeReport(path)) yield reading;
      continue;
    }
    const content = digest(reading.tests.map(({ name, status, count = '' }) => name + status + count).join('\n'));
    const isAsked = asked.includes(path);
    if (!contents.has(content) && (isAsked || !isKnown(reading.tests, names))) yield reading;
    contents.add(content);
    // The project's own report of the same run must not count again.
    if (isAsked) for (const test of reading.tests) names.push(plainName(test));
  }
}

/** Each reporter joins suites and files to a name in its own way, so only the ends of names are compared. */
function isKnown(tests: TestResult[], names: string[]): boolean {
  const step = Math.ceil(tests.length / SAMPLE_SIZE);
  const sample = tests.filter((_, index) => index % step === 0).map(plainName);
  const leaves = sample.filter((leaf) => names.some((name) => name.endsWith(leaf) || leaf.endsWith(name)));
  return leaves.length * 2 > sample.length;
}

function plainName({ name }: TestResult): string {
  return name.slice(name.lastIndexOf(' > ') + 1).replace(/[^\p{L}\p{N}]/gu, '') || name;
}

/** Some runners write each try as a test case. Their exit status says whether the last one counts. */
function dropRetried(tests: TestResult[], { hasExitedZero }: Sources): TestResult[] {
  if (!hasExitedZero || tests[0]?.runner !== 'junit') return tests;
  const last = new Map(tests.map((test) => [keyOf(test), test.status]));
  return tests.filter((test) => !isFailing(test) || last.get(keyOf(test)) !== 'passed');
}
