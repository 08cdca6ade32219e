// What every reader of test names shares.
import type { LongText } from '../system/text/long-text.ts';
import { isFailing, MAX_MESSAGE_LENGTH, type TestResult } from './test-result.ts';

export interface Report {
  tests: TestResult[];
  /** Packages or runs that broke outside any test. They count against a check, but are no tests of the report. */
  broken: TestResult[];
}

export interface OutputFormat {
  /** As the shim logs it, and as the tests name it. */
  runner: string;
  /** How the format shows in a text. */
  sign: RegExp;
  /** Whether the output names only some of the tests. It is then not read. */
  isPartial?: (output: LongText) => boolean;
  /** Throws a `MalformedReport` if the text cannot be read. */
  parse: (text: LongText) => Report;
  /** Report files may have this format too. */
  isReport?: boolean;
  /** A compiler's errors are only in the output, whatever a package that broke has as its message. */
  hasErrorsApart?: boolean;
}

/** How the formats that any runner may write show in a text. Kept apart from the parsers, which are loaded only when needed. */
export const SIGNS = {
  tap: /^(?:TAP version \d+|1\.\.\d+(?: +#.*)?)[ \t]*$/m,
  junit: /^[ \t]*(?:<\?xml[^>]{0,100}>)?<testsuites?[\s>]/m,
  dotnet: /<(?:TestRun|test-run|test-results)[\s>]|<assembly\s[^>]*\btotal=/,
  ctrf: /^\s*\{[\s\S]*(?:"reportFormat"\s*:\s*"CTRF"|"results"\s*:\s*\{\s*"(?:tool|summary|tests)"\s*:)/,
};

/** A report, or why there is none. */
export type Reading = Report | { unknown: string };

export class MalformedReport extends Error {}

const ASSERTION = /assert|expectation|comparisonfailure|\bexpect\(|^\s*expected\b|^Failed: /i;
const OTHER_ERROR = /\w(?:Error|Exception)\b|^\W*(?:Error|Exception)\b/;

/** Judges by the type and first lines of a failure, where a format has no field that says. */
export function guessIsAssertion(description: string): boolean | undefined {
  for (const line of description.trim().split('\n', 3)) {
    if (ASSERTION.test(line)) return true;
    if (OTHER_ERROR.test(line)) return false;
  }
  return undefined;
}

/** A test with the message of its failure, if it has failed. */
export function resultOf(test: TestResult, message: string): TestResult {
  if (!isFailing(test)) return test;
  const isAssertion = test.status === 'failed' && guessIsAssertion(message);
  return { ...test, message: message.slice(0, MAX_MESSAGE_LENGTH), isAssertion };
}
