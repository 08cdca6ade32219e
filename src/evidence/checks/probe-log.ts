import { existsSync } from 'node:fs';
import { isRecord, parseJson } from '../../system/text/json.ts';
import { linesOf, openText } from '../../system/text/long-text.ts';
import type { LogRecord } from '../../toolchains/javascript/probes/node/log.ts';
import type { Report } from '../../toolchains/report.ts';
import { createTestList } from '../../toolchains/test-list.ts';
import { brokenFile, isFailing, type TestResult } from '../../toolchains/test-result.ts';

interface ProbeLog extends Report {
  /** The runners that set out to run tests. */
  runners: Set<string>;
  /** Those that a shim let exit with 0 although tests failed. */
  wentOn: Set<string>;
  /** The formats in which runners print their tests, where no shim or probe steers them. */
  printed: Set<string>;
}

type Line = LogRecord | { event: 'prints'; runner: string };

export function readProbeLog(path: string): ProbeLog {
  const lines = existsSync(path) ? linesOf(openText(path)) : [];
  const { tests, add } = createTestList();
  const openRuns = new Map<string, number>();
  const filesNeedingTests = new Set<string>();
  const wentOn = new Set<string>();
  const printed = new Set<string>();
  for (const line of lines) {
    const record = parseJson(line);
    if (!isLogRecord(record)) continue;
    if (record.event === 'prints') {
      printed.add(record.runner);
      continue;
    }
    const change = Number(record.event === 'start') - Number(record.event === 'end');
    openRuns.set(record.runner, (openRuns.get(record.runner) ?? 0) + change);
    if (record.event === 'went-on') wentOn.add(record.runner);
    if (record.event === 'needs-tests') filesNeedingTests.add(record.file);
    if (record.event === 'test') {
      const { event: _, ...test } = record;
      add(test);
    }
  }

  // Node reports a file as passed when it exited with 0, whatever the file's own process has logged.
  const failedFiles = new Set(tests.filter(isFailing).map(({ file }) => file));
  const isFilePass = (test: TestResult) => test.isWholeFile && test.status === 'passed';
  return {
    runners: new Set(openRuns.keys()),
    wentOn,
    printed,
    tests: tests
      .filter((test) => !(isFilePass(test) && failedFiles.has(test.file)))
      .map((test) => (isFilePass(test) && filesNeedingTests.has(test.file) ? { ...test, status: 'skipped' } : test)),
    broken: [...openRuns]
      .filter(([, count]) => count > 0)
      .map(([runner]) => brokenFile(runner, '', 'it exited before its tests had finished')),
  };
}

/** A process that was killed leaves a torn line. */
function isLogRecord(record: unknown): record is Line {
  if (!isRecord(record)) return false;
  const fields = record.event === 'test' ? [record.runner, record.file, record.name] : [record.runner];
  return fields.every((field) => typeof field === 'string');
}
