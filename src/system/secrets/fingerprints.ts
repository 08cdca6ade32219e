// A run must know a secret again after its file has changed, yet keep no copy of it. So it keeps salted hashes.
import { createHash } from 'node:crypto';
import { MASKED } from './mask.ts';

export interface Fingerprint {
  /** Sixteen bits of its start, which spare hashing at every place in a text. */
  anchor: number;
  length: number;
  hash: string;
  /** It is only the start of a long secret, and counts where a line was cut short after it. */
  isStart?: boolean;
}

const MIN_LENGTH = 4;
/** A shorter secret may be part of an ordinary word or number, so it counts only on its own. */
const MIN_EMBEDDED = 8;
const START_LENGTH = 10;

export function fingerprintsOf(secrets: string[], salt: string): Fingerprint[] {
  const print = (text: string): Fingerprint => ({
    anchor: anchorAt(text, 0),
    length: text.length,
    hash: hashOf(text, salt),
  });
  return formsOf(secrets).flatMap((form) => [
    print(form),
    ...(form.length > START_LENGTH + 2 ? [{ ...print(form.slice(0, START_LENGTH)), isStart: true }] : []),
  ]);
}

/** Each way in which these secrets may be written. */
export function formsOf(secrets: string[]): string[] {
  const forms = secrets
    .filter(({ length }) => length >= MIN_LENGTH)
    .flatMap((value) => [
      value,
      // A key of several lines may be quoted one line at a time.
      ...value.split(/\r?\n|\\n/).filter((line) => line.length >= MIN_EMBEDDED && !line.startsWith('-----')),
      encodeURIComponent(value),
      JSON.stringify(value).slice(1, -1),
      // TAP escapes a hash sign in a test's name.
      value.replaceAll('#', '\\#'),
      Buffer.from(value).toString('latin1'),
      Buffer.from(value).toString('base64').replace(/=+$/, ''),
    ]);
  return [...new Set(forms)];
}

export function hideMatches(prints: Fingerprint[], salt: string): (text: string) => string {
  const byAnchor = new Map<number, Fingerprint[]>();
  for (const print of prints) byAnchor.set(print.anchor, [...(byAnchor.get(print.anchor) ?? []), print]);
  return (text) => {
    let [masked, copied] = ['', 0];
    for (let at = 0; byAnchor.size > 0 && at <= text.length - MIN_LENGTH; at++) {
      for (const print of byAnchor.get(anchorAt(text, at)) ?? []) {
        const end = endOfMatch(text, at, print, salt);
        if (end <= copied) continue;
        // Secrets that overlap become one mark.
        if (at >= copied) masked += text.slice(copied, at) + MASKED;
        copied = end;
      }
    }
    return masked + text.slice(copied);
  };
}

/** Zero if the secret is not there. */
function endOfMatch(text: string, at: number, { length, hash, isStart }: Fingerprint, salt: string): number {
  const end = at + length;
  const rest = isStart ? /^[^\s…]*(?=…)/.exec(text.slice(end, end + 2000))?.[0] : '';
  const isEmbedded = length < MIN_EMBEDDED && /[a-z\d]/i.test(text.charAt(at - 1) + text.charAt(end));
  return rest !== undefined && !isEmbedded && hashOf(text.slice(at, end), salt) === hash ? end + rest.length : 0;
}

function anchorAt(text: string, at: number): number {
  let sum = 0;
  for (let index = at; index < at + MIN_LENGTH; index++) sum = Math.imul(sum + text.charCodeAt(index), 0x9e3779b1);
  return sum >>> 16;
}

function hashOf(text: string, salt: string): string {
  return createHash('sha256').update(salt).update(text).digest('base64url').slice(0, 16);
}
