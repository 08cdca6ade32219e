import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import parse from 'parse-duration';
import { UsageError } from '../../system/errors.ts';
import { homeDir } from '../../system/ledger/places.ts';

const DURATION_PART = /(\d{0,9}\.)?\d{1,9}\s*[a-z]+\s*/giy;
const MAX_DURATION_MS = 20 * 24 * 3_600_000;

export function parseDuration(what: string, typed: string): number {
  const text = typed.normalize('NFKC').trim();
  // The library passes over units that it does not know, and reads a bare number as milliseconds.
  const parts = text.match(DURATION_PART) ?? [];
  const isWhole = parts.join('') === text;
  const ms = Math.round(parts.reduce((sum, part) => sum + (parse(part) ?? Number.NaN), 0));
  if (isWhole && ms > 0 && ms <= MAX_DURATION_MS) return ms;
  throw new UsageError(
    `${what} needs a length of time with its unit, such as 90m, 2h or 1h30m, up to 20d. It got: ${text}`,
  );
}

export function parseCount(what: string, typed: string): number {
  const text = typed.normalize('NFKC');
  if (/^\d{1,6}$/.test(text) && Number(text) > 0) return Number(text);
  throw new UsageError(`${what} needs a whole number from 1 to 999999. It got: ${text}`);
}

export function parseTokens(what: string, typed: string): number {
  const text = typed.normalize('NFKC').replace(/(?<=\d)[,_ ](?=\d{3}(?!\d))/g, '');
  const [, whole, amount, unit = ''] = /^(?:(\d{1,12})|(\d{1,9}(?:\.\d\d?)?) ?([km]))$/i.exec(text) ?? [];
  const tokens = whole ? Number(whole) : Math.round(Number(amount) * (unit.toLowerCase() === 'k' ? 1e3 : 1e6));
  if (tokens > 0) return tokens;
  throw new UsageError(`${what} needs a number of tokens, such as 500000, 500k or 2m. It got: ${typed}`);
}

export function parseName(what: string, text: string): string {
  if (/^[\p{L}\p{N}][\p{L}\p{N}._-]{0,59}$/u.test(text)) return text;
  throw new UsageError(`${what} needs one word of up to 60 letters, digits, dots and hyphens. It got: ${text}`);
}

export function parseChoice<Word extends string>(what: string, text: string, words: readonly Word[]): Word {
  const word = words.find((known) => known === text.normalize('NFKC').toLowerCase().replace(/[ _]/, '-'));
  if (word) return word;
  throw new UsageError(`${what} is one of ${words.join(', ')}. It got: ${text}`);
}

/** A path as it is typed: perhaps in quotes, after the @ of a file picker, or from the home folder. */
export function readPath(cwd: string, text: string): string {
  const path = existsSync(resolve(cwd, text)) ? text : text.replace(/^@/, '');
  return resolve(cwd, path.replace(/^["'`“‘](.*)["'`”’]$/s, '$1').replace(/^~(?=\/|$)/, homeDir()));
}

/** Text that was copied from a web page may have no-break spaces, which a shell does not take for spaces. */
export function plainSpaces(text: string): string {
  return text.replace(/[\u00a0\u202f]/g, ' ').trim();
}
