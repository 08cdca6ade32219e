// The Common Test Report Format, which is JSON.
import { messageOf } from '../../../system/errors.ts';
import { isRecord } from '../../../system/text/json.ts';
import type { LongText } from '../../../system/text/long-text.ts';
import { MalformedReport, type Report, resultOf } from '../../../toolchains/report.ts';
import { createTestList } from '../../../toolchains/test-list.ts';
import type { TestResult } from '../../../toolchains/test-result.ts';

const STATUSES = new Map<string, TestResult['status']>([
  ['passed', 'passed'],
  ['failed', 'failed'],
  ['skipped', 'skipped'],
  ['pending', 'skipped'],
  ['other', 'skipped'],
]);

export function parseCtrf(text: LongText): Report {
  const { tests, add } = createTestList();
  for (const [index, entry] of entriesOf(text).entries()) {
    const { name, status: word, suite, filePath, message } = isRecord(entry) ? entry : {};
    const status = STATUSES.get(String(word).toLowerCase());
    if (typeof name !== 'string' || !status)
      throw new MalformedReport(
        `its test ${index + 1} needs a name, and a status of ${[...STATUSES.keys()].join(', ')}`,
      );
    // A whole path differs from one checkout to the next, so it cannot tell which test this is.
    const suites = [suite].flat().flatMap((part) => (typeof part === 'string' ? part.split(' > ') : []));
    const path = suites.filter((part) => part && !part.startsWith('/') && !name.startsWith(part));
    const file = typeof filePath === 'string' && !filePath.startsWith('/') ? filePath : '';
    add(resultOf({ runner: 'ctrf', file, name: [...path, name].join(' > '), status }, String(message ?? '')));
  }
  return { tests, broken: [] };
}

function entriesOf(text: LongText): unknown[] {
  try {
    const tests = JSON.parse([...text].join('')).results?.tests;
    if (Array.isArray(tests)) return tests;
  } catch (error) {
    throw new MalformedReport(`it is not valid JSON (${messageOf(error)})`);
  }
  throw new MalformedReport('it has no list at results.tests, as CTRF has');
}
