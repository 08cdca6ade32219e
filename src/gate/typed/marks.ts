// The quotes and dashes that keyboards and editors give, and where they quote text or open a flag.
import { UsageError } from '../../system/errors.ts';

/** Each opening quote, with the marks that may close it. */
export const CLOSERS: Record<string, string> = {
  '"': '"”',
  '“': '”"',
  '”': '”',
  '„': '“”"',
  "'": "'’",
  '‘': "’'",
  '’': '’',
  '`': '`',
  '«': '»',
  '»': '«»',
  '「': '」',
  '｢': '｣',
  '『': '』',
  '《': '》',
  '＂': '＂',
  '＇': '＇',
  '｀': '｀',
};

/** Chinese, Japanese, Korean, Thai and their neighbours, with their punctuation: a word needs no space after these. */
export const UNSPACED = /[\u0e00-\u109f\u1780-\u17ff\u200b\u2e80-\udfff\uf900-\uffef]/;

const DASH = '[-‐‑‒–—―−﹣－ーｰ]';
const NAME_PART = '[\\wａ-ｚ０-９]+';
const FLAG = new RegExp(`(${DASH}{1,2})((?=[a-zａ-ｚ])${NAME_PART}(?:${DASH}${NAME_PART})*)`, 'iy');
const DASHES = new RegExp(DASH, 'g');

export interface FlagMark {
  name: string;
  start: number;
  end: number;
}

/** The flag that starts at this place, if one does. What may be a flag or prose is refused. */
export function flagAt(line: string, start: number, knownFlags: readonly string[]): FlagMark | undefined {
  FLAG.lastIndex = start;
  const [whole, dashes = '', word = ''] = FLAG.exec(line) ?? [];
  if (!whole) return undefined;
  const flag = { name: word.replace(DASHES, '-').normalize('NFKC').toLowerCase(), start, end: start + whole.length };
  const [before, after] = [line.charAt(start - 1), line.slice(flag.end, flag.end + 2)];
  const isApart = /^\s?$/.test(before);
  const isDouble = /^[-－ー]{2}$/.test(dashes);
  if (!knownFlags.includes(flag.name))
    return isDouble && (isApart || UNSPACED.test(before)) && /^([\s=＝]|$)/.test(after) ? flag : undefined;
  if (isApart || (isDouble && (UNSPACED.test(before) || /[\d.,;:!?)"'`”’»]/.test(before)))) return flag;

  // A dash between words is punctuation, as in "fast—for now", and "ー" also lengthens a Japanese vowel.
  const hasValue = /^[=＝]/.test(after) || CLOSERS[after.trim().charAt(0)] !== undefined;
  if (UNSPACED.test(before) && !/^[ーｰ]$/.test(dashes)) {
    if (hasValue || !UNSPACED.test(after)) return flag;
  } else if (!isDouble && !(dashes !== '-' && (hasValue || flag.name.includes('-')))) return undefined;
  throw new UsageError(
    `"${whole}" may be a flag or part of your text. ` +
      `For the flag, type a space and --${flag.name}. For text, put backticks around it.`,
  );
}

/** In prose a quote mark may be an apostrophe, so it quotes only if it closes before another one opens. */
export function closeOfProse(line: string, open: number): number | undefined {
  const opener = line.charAt(open);
  if (opener === '`') {
    const [fence = '`'] = /^`+/.exec(line.slice(open, open + 10)) ?? [];
    const close = line.indexOf(fence, open + fence.length);
    return close < 0 || endsWithFlag(line, open, close) ? undefined : close + fence.length - 1;
  }
  for (let at = open + 1; at < line.length; at++) {
    const [before, char, after] = [line.charAt(at - 1), line.charAt(at), line.charAt(at + 1)];
    if (!CLOSERS[opener]?.includes(char)) {
      if (char === opener) return undefined;
    } else if (/[\s=]/.test(before)) return /\S/.test(after) && char !== '»' ? undefined : at;
    else if (!/[\p{L}\p{N}]/u.test(after) || UNSPACED.test(after)) return at;
    else if (char !== "'" && char !== '’') return endsWithFlag(line, open, at) ? undefined : at;
  }
  return undefined;
}

/** A quote mark straight after a flag opens that flag's value. */
function endsWithFlag(line: string, open: number, close: number): boolean {
  return /--[\w-]+[ =]$|--until$/.test(line.slice(Math.max(open, close - 30), close));
}

/** A value may hold quotes of its own, so only a mark that ends a word closes it. */
export function closeOfValue(line: string, open: number): number | undefined {
  const opener = line.charAt(open);
  for (let at = open + 1; CLOSERS[opener] && at < line.length; at++) {
    const char = line.charAt(at);
    if (opener === '"' && char === '\\') at++;
    else if (CLOSERS[opener].includes(char)) {
      const after = line.slice(at + 1, at + 4);
      if (UNSPACED.test(char + after.charAt(0)) || /^(\s|$|(--|[—–]{1,2})[a-z])/i.test(after)) return at;
    }
  }
  return undefined;
}

export function unquote(text: string): string {
  const inner = text.slice(1, -1);
  return text.startsWith('"') ? inner.replace(/\\(["\\$`])/g, '$1') : inner;
}
