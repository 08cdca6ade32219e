// Splits what was typed after a skill's name. It is no shell line: all but the flags and their values is prose.
import { UsageError } from '../../system/errors.ts';
import { findProgram } from '../../system/process/find-program.ts';
import { oneLine } from '../../system/text/plain.ts';
import { CLOSERS, closeOfProse, closeOfValue, type FlagMark, flagAt, UNSPACED, unquote } from './marks.ts';
import type { GivenFlag } from './options.ts';

export interface Typed {
  /** Verbatim: what stands before the first flag, and on the lines after a flag's own. */
  text: string;
  flags: GivenFlag[];
}

const MAX_TYPED_CHARACTERS = 100_000;

/** The one flag whose value is run. */
const CHECK = 'until';
/** Marks with which a shell would run, or write to, a word of a sentence. */
const ACTS = /`|\$\(/;
const SENTENCE = [
  /[;<>()]|(?<!&)&(?!&)|[^\0-\x7f]|\w'\w|\s#/,
  /\w[,.:!?](\s|$)/,
  /\s(and|but|then|please|passes|pass|succeeds|works|is|are|the|not|never|without)(\s|$)/i,
];

export function splitTypedLine(line: string, knownFlags: readonly string[]): Typed {
  if (line.length > MAX_TYPED_CHARACTERS) {
    throw new UsageError('That is over 100,000 characters. Put the details in a file, and name the file.');
  }
  const prose: string[] = [];
  const flags: GivenFlag[] = [];
  for (let at = 0; at < line.length; ) {
    const flag = nextFlag(line, at, line.length, knownFlags);
    prose.push(line.slice(at, flag?.start).trim());
    if (!flag) break;
    const { value, end } = readValue(line, flag, knownFlags);
    flags.push({ name: flag.name, value });
    at = end;
  }
  return { text: prose.filter(Boolean).join('\n'), flags };
}

/** The first word, or quoted words, and what follows. */
export function splitFirstWord(text: string): [string, string] {
  const close = closeOfValue(text, 0);
  if (close !== undefined) return [unquote(text.slice(0, close + 1)), text.slice(close + 1).trim()];
  const [word = ''] = text.split(/\s/, 1);
  return [word, text.slice(word.length).trim()];
}

function nextFlag(line: string, from: number, to: number, knownFlags: readonly string[]): FlagMark | undefined {
  for (let at = from; at < to; at++) {
    const [before, char] = [line.charAt(at - 1), line.charAt(at)];
    if (CLOSERS[char] && (/^[\s=([{]?$/.test(before) || char === '`' || UNSPACED.test(before + char))) {
      const close = closeOfProse(line, at) ?? to;
      if (close < to) at = close;
    } else {
      const flag = flagAt(line, at, knownFlags);
      if (flag) return flag;
    }
  }
  return undefined;
}

/** A value ends with its quote, or else at the next flag or the end of its line. */
function readValue(line: string, flag: FlagMark, knownFlags: readonly string[]): { value?: string; end: number } {
  const restOfLine = (from: number): { rest: string; end: number } => {
    const lineEnd = from + line.slice(from).search(/[\r\n\u2028\u2029]|$/);
    const end = nextFlag(line, from, lineEnd, knownFlags)?.start ?? lineEnd;
    return { rest: line.slice(from, end).trim(), end };
  };
  const from = flag.end + (/^[^\S\r\n]*[=＝:：]?/.exec(line.slice(flag.end))?.[0].length ?? 0);
  const open = from + line.slice(from).search(/\S|$/);
  const isOnNextLine = /[\r\n]/.test(line.slice(from, open));
  if (!CLOSERS[line.charAt(open)] || (isOnNextLine && flag.name !== CHECK)) {
    const { rest, end } = restOfLine(from);
    if (flag.name === CHECK && rest) refuseUnclearCheck(rest, line.slice(end));
    return { value: rest.replace(/[。、，；]$/, '') || undefined, end };
  }

  const close = closeOfValue(line, open);
  const quoted = line.slice(open, close === undefined ? undefined : close + 1);
  // A quote that was left open may seem to close in the prose below it.
  if (close === undefined || (/[\r\n]/.test(quoted) && /[\r\n].*(`|\s["'“‘]\S*$)/s.test(quoted)))
    throw new UsageError(`The quote after --${flag.name} is never closed on its line: ${oneLine(quoted)}`);
  if (quoted.startsWith('``'))
    throw new UsageError(`Put the value of --${flag.name} on the flag's line, in one pair of quotes or backticks.`);
  const { rest, end } = restOfLine(close + 1);
  if (/^[。、，；]?$/.test(rest)) return { value: unquote(quoted), end };
  throw new UsageError(
    `After the quoted value of --${flag.name} comes more text: ${oneLine(rest)}\n` +
      'Put your own words before the first flag. If the value holds quotes, put backticks around all of it.',
  );
}

/** Without quotes only a plain command is taken for a check, so that no sentence is ever run. */
function refuseUnclearCheck(command: string, after: string): void {
  const bare = command.replace(/(?<!\w)('[^']*'|"[^"]*")|2>&1/g, 'x');
  const [, nextWord = ''] = /^\r?\n[ \t]*(\S+)/.exec(after) ?? [];
  const goesOn =
    /[\\|&]$/.test(command) ||
    /^([|&]|\.\/|-[a-z]$)/i.test(nextWord) ||
    (/^[a-z][\w.-]*$/.test(nextWord) && findProgram(nextWord) !== undefined);
  if (!goesOn && !ACTS.test(command) && !SENTENCE.some((sign) => sign.test(bare))) return;
  throw new UsageError(
    `It is not clear where the check ends: --${CHECK} ${oneLine(command)}${goesOn ? ' (and the next line?)' : ''}\n` +
      `Put each check in quotes, and your own words before the first flag: fix it --${CHECK} "npm test"`,
  );
}
