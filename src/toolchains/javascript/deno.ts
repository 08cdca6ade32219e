// Reads the output of `deno test`. No flag can ask for a report, since `deno task` starts deno past the PATH.
import { type LongText, linesOf, shows } from '../../system/text/long-text.ts';
import { guessIsAssertion, type OutputFormat, type Report } from '../report.ts';
import { createTestList } from '../test-list.ts';
import { brokenFile, keyOf, MAX_MESSAGE_LENGTH, type TestResult } from '../test-result.ts';

const SUMMARY = /^(?:ok|FAILED) \| \d+ passed/m;
const FILE = /^running \d+ tests? from (?:\.\/)?(.+)$/m;
/** With `--parallel`, each line starts with its file, and a step has its parents in front. */
const RESULT = /^(?:\.\/(.+?) => )?( *)(.+?) \.\.\.(?: (ok|FAILED|ignored|cancelled|INCOMPLETE)(?: \(.*\))?)?$/;
const STATUSES: Record<string, TestResult['status']> = { ok: 'passed', FAILED: 'failed', ignored: 'skipped' };

export const DENO_FORMAT: OutputFormat = {
  runner: 'deno',
  sign: new RegExp(`${FILE.source}|${SUMMARY.source}`, 'm'),
  isPartial: (output) => !shows(output, FILE) && !shows(output, /^\.\/.+ => .+ \.\.\. /m),
  parse,
};

function parse(output: LongText): Report {
  const messages = readMessages(output);
  const { tests, add } = createTestList();
  const titles: string[] = [];
  let [current, isPrinted, isListing] = ['', false, true];
  for (const line of linesOf(output)) {
    if (/^-{7} (?:pre-test |post-test )?output -{7}$/.test(line)) isPrinted = true;
    if (/-{5} (?:pre-test |post-test )?output end -{5}$/.test(line)) isPrinted = false;
    if (isPrinted) continue;
    if (/^ ERRORS ?$/.test(line) || SUMMARY.test(line)) isListing = SUMMARY.test(line);
    current = FILE.exec(line)?.[1] ?? current;
    const unloaded = /^Uncaught error from (?:\.\/)?(.+) FAILED$/.exec(line)?.[1];
    if (unloaded)
      add(brokenFile('deno', plainFile(unloaded), messages.get(keyOf({ file: unloaded, name: '' })) ?? line));
    const [, file = current, indent = '', title, word] = (isListing && RESULT.exec(line)) || [];
    if (!title || !file) continue;
    titles.splice(indent.length / 2, titles.length, title);
    if (!word) continue;
    const name = titles.join(' ... ');
    const message = messages.get(keyOf({ file, name }));
    add({
      runner: 'deno',
      file: plainFile(file),
      // An example in a comment is named after its lines, which any edit above it moves.
      name: name.replaceAll(' ... ', ' > ').replace(/[$#]\d+-\d+\.\w+$/, ''),
      status: STATUSES[word] ?? 'errored',
      ...(message && { message, isAssertion: guessIsAssertion(message) }),
    });
  }
  const isOver = shows(output, SUMMARY);
  return { tests, broken: isOver ? [] : [brokenFile('deno', '', 'it exited before its tests had finished')] };
}

function plainFile(file: string): string {
  return file.replace(/[$#]\d+-\d+\.\w+$/, '');
}

/** The errors follow all the results, each under the name and place of its test. */
function readMessages(output: LongText): Map<string, string> {
  const messages = new Map<string, string>();
  let key: string | undefined;
  for (const line of linesOf(output)) {
    const [, name = '', place, unloaded] = /^(.+) => \.\/(.+):\d+:\d+$|^\.\/(.+) \(uncaught error\)$/.exec(line) ?? [];
    const file = place ?? unloaded;
    if (file || /^ FAILURES ?$/.test(line) || SUMMARY.test(line)) key = file && keyOf({ file, name });
    else if (key && line && !/^ +at .*\bext:/.test(line))
      messages.set(key, `${messages.get(key) ?? ''}\n${line}`.trim().slice(0, MAX_MESSAGE_LENGTH));
  }
  return messages;
}
