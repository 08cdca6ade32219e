import { closeSync, openSync, renameSync, writeFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { type LongText, openText, shows } from '../../system/text/long-text.ts';

// biome-ignore lint/suspicious/noControlCharactersInRegex: every colour code starts with this character
const ESCAPE = /\x1b/;

/** Takes the colours out of the file itself, since the agent reads it too. */
export function openOutput(file: string): LongText {
  const text = openText(file);
  if (!shows(text, ESCAPE)) return text;
  const draft = `${file}.plain`;
  const fd = openSync(draft, 'w', 0o600);
  try {
    for (const block of text) writeFileSync(fd, stripVTControlCharacters(block));
  } finally {
    closeSync(fd);
  }
  renameSync(draft, file);
  return text;
}

/** Takes colours out of a text, and makes the paths in it relative. */
export function createCleaner(roots: string[]): (text: string) => string {
  const forms = roots.flatMap((root) => [`file://${encodeURI(root)}`, root]).sort((a, b) => b.length - a.length);
  const escaped = forms.map((form) => form.replace(/[^\w/]/g, (char) => (char < '\x7f' ? `\\${char}` : char)));
  const pattern = new RegExp(`(?<![\\w.])(?:${escaped.join('|')})(?:(/)|(?![\\w-]))`, 'g');
  return (text) => stripVTControlCharacters(text).replace(pattern, (_, slash) => (slash ? '' : '.'));
}
