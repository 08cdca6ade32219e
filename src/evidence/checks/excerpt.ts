import { fromAll } from '../../toolchains/lookup.ts';
import { isFailing, type TestResult } from '../../toolchains/test-result.ts';

const MAX_LINES = 12;
const MAX_LINE_LENGTH = 200;
const MAX_DESCRIBED_TESTS = 3;

// From the most telling to the least.
const TELLING_LINES = [
  /^(?:\w*(?:Error|Exception)\b|error(?:\[\w+\])?:|E {2,}|panic:|not ok\b|FAIL|[✕✗✘×✖●])|\berror TS\d+|: (?:fatal )?error\b|^\S+\.\w+:\d+:\d+:? /,
  /(?<!\b(?:0|no|without) )\b(?:errors?|fail(?:s|ed|ures?)?|assert\w*|expected|not found|denied|cannot)\b(?!:? 0\b)/i,
];
const NOISE = fromAll('noise');
const LOCATION = /^(?:at |--> |File ").*\d/;

/** A few lines that name the failure: the failing tests with their messages, or else the telling lines of the output. */
export function pickExcerpt(tests: TestResult[], output: string, hasExitedZero: boolean): string[] {
  const failing = tests.filter(isFailing);
  // The output of a run that took itself for green names nothing.
  if (hasExitedZero && failing.length === 0)
    return tests
      .filter(({ status }) => status === 'skipped')
      .slice(0, MAX_LINES)
      .map(({ name }) => cleanLine(`skipped: ${name}`));
  const lines = describeTests(failing);
  // A compiler's errors, for one, are only in the output.
  const terse = fromAll('formats').flatMap(({ runner, hasErrorsApart }) => (hasErrorsApart ? runner : []));
  const isExplained = failing.some(
    ({ message, runner, isWholeFile }) => message && !(isWholeFile && terse.includes(runner)),
  );
  if (!isExplained) lines.push(...pickFromOutput(output, MAX_LINES - lines.length));
  return lines.map((line) => cleanLine(line));
}

export function cleanLine(line: string): string {
  const short = line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH - 1)}…` : line;
  return short.replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, ' ').trimEnd();
}

function describeTests(failing: TestResult[]): string[] {
  // A parent that fails by its subtests has no message, and adds nothing to them.
  const sorted = failing.toSorted((a, b) => Number(!a.message) - Number(!b.message));
  const shown = sorted.slice(0, MAX_DESCRIBED_TESTS);
  const others = sorted.slice(MAX_DESCRIBED_TESTS);
  const room = Math.floor((MAX_LINES - Math.min(others.length, 1)) / shown.length) - 1;
  const lines = shown.flatMap(({ name, file, message = '' }) => {
    const details = [...new Set(toLines(message))];
    const location = details.find(isLocation);
    const words = details.filter((line) => !isLocation(line));
    // What does not fit goes on the last line: the values usually come after the headline.
    const last = room - (location ? 2 : 1);
    const kept = [...words.slice(0, last), words.slice(last).join(' '), location].filter(Boolean);
    return [`✗ ${name}${file && file !== name ? ` (${file})` : ''}`, ...kept.map((line) => `  ${line}`)];
  });
  if (others.length === 0) return lines;
  const names = others.slice(0, 20).map(({ name }) => name);
  return [...lines, `and ${others.length} more: ${names.join('; ')}`];
}

function pickFromOutput(output: string, room: number): string[] {
  const lines = toLines(output);
  for (const pattern of TELLING_LINES) {
    const picked = new Set<number>();
    for (let index = 0; index < lines.length && picked.size < room; index++) {
      if (!pattern.test(lines[index] ?? '')) continue;
      const around = [index - 1, index, index + 1, index + 2];
      // What follows an error explains it; what comes before it is worth a line only if it is a place.
      for (const near of around) if (near >= index || isLocation(lines[near] ?? '')) picked.add(near);
    }
    if (picked.size > 0) return lines.filter((_, index) => picked.has(index)).slice(0, room);
  }
  return lines.slice(Math.max(0, lines.length - room));
}

function isLocation(line: string): boolean {
  return LOCATION.test(line);
}

function toLines(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trim().slice(0, 2 * MAX_LINE_LENGTH))
    .filter((line) => line && !NOISE.some((noise) => noise.test(line)));
}
