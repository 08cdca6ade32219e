// Reads the output of `bun test`. Asking for a report would take the place of the one that bunfig.toml names.
import { type LongText, linesOf } from '../../system/text/long-text.ts';
import { guessIsAssertion, type OutputFormat, type Report } from '../report.ts';
import { createTestList } from '../test-list.ts';
import { brokenFile, MAX_MESSAGE_LENGTH } from '../test-result.ts';

const BANNER = /^bun test v\d/m;
const FILE = /^(?:::group::)?(\S.*\.[cm]?[jt]sx?):$/;
const RESULT = /\((pass|fail|skip|todo)\) (.*?)(?: \(attempt \d+\))?(?: \[[\d.]+m?s\])?$/;
const STATUSES = { pass: 'passed', fail: 'failed', skip: 'skipped', todo: 'skipped' } as const;

export const BUN_FORMAT: OutputFormat = { runner: 'bun', sign: BANNER, isPartial, parse };

/** With dots, colours or only failures, fewer tests are named than counted. */
function isPartial(output: LongText): boolean {
  let unnamed = 0;
  for (const line of linesOf(output))
    unnamed += Number(/^ *(\d+) pass$/.exec(line)?.[1] ?? 0) - Number(line.includes('(pass) '));
  return unnamed > 0;
}

function parse(output: LongText): Report {
  const { tests, add } = createTestList();
  let [file, message, openRuns, isListing] = ['', '', 0, false];
  for (const line of linesOf(output)) {
    if (BANNER.test(line)) [openRuns, isListing] = [openRuns + 1, true];
    // A long run lists its skips and failures once more.
    if (/^\d+ tests? (?:skipped|todo|failed):$|^ *\d+ pass$/.test(line)) isListing = false;
    if (/^Ran \d+ tests? across|^Bailed out after/.test(line)) openRuns--;
    if (!isListing) continue;
    const [, word, name] = RESULT.exec(line) ?? [];
    const next = FILE.exec(line)?.[1];
    if (name !== undefined) {
      const status = STATUSES[word as keyof typeof STATUSES];
      const failure = status === 'failed' && { message: message.trim(), isAssertion: guessIsAssertion(message) };
      add({ runner: 'bun', file, name, status, ...failure });
      message = '';
    } else if (next) [file, message] = [next, ''];
    else if (/^-{31}$/.test(line) && message) {
      add(brokenFile('bun', file, message.trim()));
      message = '';
    } else if (message || /^(?:error|\w*Error): /.test(line))
      message = `${message}${line}\n`.slice(0, MAX_MESSAGE_LENGTH);
  }
  return { tests, broken: openRuns > 0 ? [brokenFile('bun', '', 'it exited before its tests had finished')] : [] };
}
