// Reads one Markdown page of a verifier, and names what is wrong with it by file and line.
import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import type * as v from 'valibot';
import { VERIFIER_DIR } from '../../core/behavior.ts';
import { decodeText } from '../../system/text/decode.ts';
import { type Head, parseHead } from '../../system/text/head.ts';
import type { Verifier } from './verifier-files.ts';

/** A word in quotes or backticks is meant, as in a to-do app's `see: "TODO"`. */
const PLACEHOLDER =
  /(?<!["'`\w])(?:TODO|TBD|FIXME|CHANGEME)(?!["'`\w])|(?<![<`])<(?:[A-Z][A-Z_ -]{2,40}|(?:your|insert|fill in)[ -][\w -]{1,40}|app|name|command|feature|port|url)>|: (?:\.\.\.|…)$/;
const LINK = /\]\(<?([^()\s#>]{1,500})[^()]{0,500}\)/g;
const EXTERNAL = /^[a-z][a-z\d+.-]*:/i;

export function readPage<Data>(
  verifier: Verifier,
  path: string,
  { schema, sections }: { schema: v.GenericSchema<unknown, Data>; sections: string[] },
): Head<Data> {
  const { place = path, read } = verifier.files.get(path) ?? {};
  const text = decodeText(read?.() ?? new Uint8Array());
  const page = parseHead(`${place}:`, text, schema);
  const lines = text.split('\n');
  const flaws = lines.flatMap((line, index) => {
    const links = index < page.lines.length ? [] : linksIn(line, path).filter((link) => !isAlive(verifier, link));
    return [
      ...(PLACEHOLDER.exec(line) ?? []).map((found) => `"${found}" is a placeholder`),
      ...links.map((link) => `the link to ${posix.join(VERIFIER_DIR, link)} leads nowhere`),
    ].map((flaw) => `${place}:${index + 1}: ${flaw}`);
  });
  const lacking = sections
    .filter((title) => !new RegExp(`^#{1,4}[^\\S\\n]+${title}\\b.*\\n\\s*(?!#{1,2} )\\S`, 'im').test(text))
    .map((title) => `${place}:${page.lines.length + 1}: it needs a section "## ${title}" with some text`);
  return { ...page, problems: [...page.problems, ...flaws, ...lacking] };
}

/** The files that some text links to, as paths from the verifier's folder. */
export function linksIn(line: string, page: string): string[] {
  return [...line.replace(/`[^`\n]*`/g, '').matchAll(LINK)]
    .map(([, target = '']) => target.replaceAll('%20', ' '))
    .filter((target) => !EXTERNAL.test(target))
    .map((target) =>
      target.startsWith('/') ? posix.relative(`/${VERIFIER_DIR}`, target) : posix.join(posix.dirname(page), target),
    );
}

/** Whether a path from the top of the repository, with or without an anchor, leads somewhere. */
export function isPresent(workdir: string, target: string): boolean {
  return EXTERNAL.test(target) || existsSync(join(workdir, target.replace(/#.*/, '')));
}

function isAlive({ workdir, files }: Verifier, link: string): boolean {
  if (link.startsWith('../')) return existsSync(join(workdir, VERIFIER_DIR, link));
  // The gate writes the index and each Feature Map when it installs a draft.
  if (files.has(link) || /^([^/]+\/features\/)?README\.md$/.test(link)) return true;
  return [...files.keys()].some((path) => path.startsWith(link.replace(/\/?$/, '/')));
}
