// Splits what was typed after a skill's name. It is no shell line: the text before the first flag is prose.
import { UsageError } from '../../system/errors.ts';
import type { GivenFlag } from './options.ts';

export interface Typed {
  /** Verbatim, up to the first flag. */
  text: string;
  flags: GivenFlag[];
}

const MAX_TYPED_CHARACTERS = 100_000;

const CLOSERS: Record<string, string> = { '"': '"”', '“': '”"', '„': '“”"', "'": "'’", '‘': "’'", '`': '`' };
/** Editors turn two hyphens into a dash. */
const FLAG = /(--|[—–]|-)([a-z][\w-]*)(?==|\s|$)/iy;

export function splitTypedLine(line: string, knownFlags: readonly string[]): Typed {
  if (line.length > MAX_TYPED_CHARACTERS) {
    throw new UsageError('That is over 100,000 characters. Put the details in a file, and name the file.');
  }
  const starts = findFlags(line, knownFlags);
  const flags = starts.map(({ name, end }, index) => {
    const raw = line
      .slice(end, starts[index + 1]?.start)
      .replace(/^\s*=/, '')
      .trim();
    return { name, value: raw === '' ? undefined : readValue(name, raw) };
  });
  return { text: line.slice(0, starts[0]?.start).trim(), flags };
}

/** The first word, or quoted words, and what follows. */
export function splitFirstWord(text: string): [string, string] {
  const close = closeOfValue(text, 0);
  if (close !== undefined) return [unquote(text.slice(0, close + 1)), text.slice(close + 1).trim()];
  const [word = ''] = text.split(/\s/, 1);
  return [word, text.slice(word.length).trim()];
}

function findFlags(line: string, knownFlags: readonly string[]): { name: string; start: number; end: number }[] {
  const found: { name: string; start: number; end: number }[] = [];
  const unclosed = new Set<string>();
  for (let at = 0; at < line.length; at++) {
    const char = line.charAt(at);
    const isWordStart = /^[\s=([{]?$/.test(line.charAt(at - 1));
    if (CLOSERS[char] && (isWordStart || char === '`') && !unclosed.has(char)) {
      const close = found.length > 0 ? closeOfValue(line, at) : closeOfProse(line, at);
      if (close === undefined && found.length > 0) unclosed.add(char);
      at = close ?? at;
      continue;
    }
    FLAG.lastIndex = at;
    const [whole, dashes, word = ''] = (/^\s?$/.test(line.charAt(at - 1)) && FLAG.exec(line)) || [];
    const name = word.toLowerCase();
    if (whole && (dashes === '--' || knownFlags.includes(name)))
      found.push({ name, start: at, end: at + whole.length });
  }
  return found;
}

/** In prose a quote mark may be an apostrophe, so it quotes only if it closes before another one opens. */
function closeOfProse(line: string, open: number): number | undefined {
  const opener = line.charAt(open);
  if (opener === '`') {
    const [fence = '`'] = /^`+/.exec(line.slice(open, open + 10)) ?? [];
    const close = line.indexOf(fence, open + fence.length);
    return close < 0 || /--[\w-]+[ =]$/.test(line.slice(Math.max(open, close - 30), close))
      ? undefined
      : close + fence.length - 1;
  }
  for (let at = open + 1; at < line.length; at++) {
    const char = line.charAt(at);
    if (char !== opener && !CLOSERS[opener]?.includes(char)) continue;
    if (!/[\p{L}\p{N}]/u.test(line.charAt(at + 1)) && !/[\s=]/.test(line.charAt(at - 1))) return at;
    if (/[\s=]/.test(line.charAt(at - 1))) return /\S/.test(line.charAt(at + 1)) ? undefined : at;
  }
  return undefined;
}

function closeOfValue(line: string, open: number): number | undefined {
  const opener = line.charAt(open);
  for (let at = open + 1; CLOSERS[opener] && at < line.length; at++) {
    if (opener === '"' && line.charAt(at) === '\\') at++;
    else if (CLOSERS[opener].includes(line.charAt(at)) && /^\s?$/.test(line.charAt(at + 1))) return at;
  }
  return undefined;
}

function readValue(flag: string, raw: string): string {
  if (!CLOSERS[raw.charAt(0)]) return raw;
  const close = closeOfValue(raw, 0);
  if (close === undefined) throw new UsageError(`The quote after --${flag} is never closed: ${raw}`);
  if (close === raw.length - 1) return unquote(raw);
  throw new UsageError(
    `After the quoted value of --${flag} comes more text: ${raw.slice(close + 1).trim()}\n` +
      'Put your own words before the first flag. If the value holds quotes, put backticks around all of it.',
  );
}

function unquote(text: string): string {
  const inner = text.slice(1, -1);
  return text.startsWith('"') ? inner.replace(/\\(["\\$`])/g, '$1') : inner;
}
