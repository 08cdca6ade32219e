// Reads one Markdown page of a verifier, and names what is wrong with it by file and line.
import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import * as v from 'valibot';
import { VERIFIER_DIR } from '../run/behavior.ts';
import { decodeText } from '../text/decode.ts';
import { FrontMatterError, readFrontMatter } from '../text/front-matter.ts';
import type { Shelf } from './shelf.ts';

/** A word in quotes or backticks is meant, as in a to-do app's `see: "TODO"`. */
const PLACEHOLDER =
  /(?<!["'`\w])(?:TODO|TBD|FIXME|CHANGEME)(?!["'`\w])|(?<![<`])<(?:[A-Z][A-Z_ -]{2,40}|(?:your|insert|fill in)[ -][\w -]{1,40}|app|name|command|feature|port|url)>|: (?:\.\.\.|…)$/;
const LINK = /\]\(<?([^()\s#>]{1,500})[^()]{0,500}\)/g;
const EXTERNAL = /^[a-z][a-z\d+.-]*:/i;

export type KeyPath = (string | number)[];

export interface Page<Data> {
  /** Missing when the front matter cannot be used. */
  data?: Data;
  /** The front matter as it was written. */
  head: string[];
  problems: string[];
  /** A problem at a key of the front matter. */
  at: (keys: KeyPath, message: string) => string;
}

export function parseHead<Data>(place: string, text: string, schema: v.GenericSchema<unknown, Data>): Page<Data> {
  let head: string[] = [];
  const at = (keys: KeyPath, message: string): string => `${place}:${lineOf(head, keys)}: ${message}`;
  try {
    const { data, bodyOffset } = readFrontMatter(text);
    head = text.split('\n').slice(0, bodyOffset || (Object.keys(data).length > 0 ? undefined : 0));
    const parsed = v.safeParse(schema, data);
    if (parsed.success) return { data: parsed.output, head, problems: [], at };
    return { head, problems: parsed.issues.map((issue) => at(keysOf(issue), describeIssue(issue))), at };
  } catch (error) {
    if (!(error instanceof FrontMatterError)) throw error;
    return { head, problems: [`${place}:${error.line}: ${error.message}`], at };
  }
}

export function readPage<Data>(
  shelf: Shelf,
  path: string,
  { schema, sections }: { schema: v.GenericSchema<unknown, Data>; sections: string[] },
): Page<Data> {
  const { place = path, read } = shelf.files.get(path) ?? {};
  const text = decodeText(read?.() ?? new Uint8Array());
  const page = parseHead(place, text, schema);
  const lines = text.split('\n');
  const flaws = lines.flatMap((line, index) => {
    const links = index < page.head.length ? [] : linksIn(line, path).filter((link) => !isAlive(shelf, link));
    return [
      ...(PLACEHOLDER.exec(line) ?? []).map((found) => `"${found}" is a placeholder`),
      ...links.map((link) => `the link to ${posix.join(VERIFIER_DIR, link)} leads nowhere`),
    ].map((flaw) => `${place}:${index + 1}: ${flaw}`);
  });
  const lacking = sections
    .filter((title) => !new RegExp(`^#{1,4} +${title}\\b.*\\n\\s*(?!#{1,2} )\\S`, 'im').test(text))
    .map((title) => `${place}:${page.head.length + 1}: it needs a section "## ${title}" with some text`);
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

function isAlive({ workdir, files }: Shelf, link: string): boolean {
  if (link.startsWith('../')) return existsSync(join(workdir, VERIFIER_DIR, link));
  // The gate writes the index and each Feature Map when it installs a draft.
  if (files.has(link) || /^([^/]+\/features\/)?README\.md$/.test(link)) return true;
  return [...files.keys()].some((path) => path.startsWith(link.replace(/\/?$/, '/')));
}

function keysOf({ path }: v.BaseIssue<unknown>): KeyPath {
  return (path ?? []).map(({ key }) => (typeof key === 'number' ? key : String(key)));
}

function describeIssue(issue: v.BaseIssue<unknown>): string {
  const key = keysOf(issue).findLast((part) => typeof part === 'string');
  if (issue.type !== 'strict_object') return `${key}: ${issue.message}`;
  if (issue.expected === 'never') return `"${key}" is no field here`;
  return issue.received === 'undefined' ? `"${key}" is missing` : `${key}: this takes lines of "name: value"`;
}

/** The line of the deepest of these keys that is written out. */
function lineOf(head: string[], keys: KeyPath): number {
  let line = 0;
  for (const [depth, key] of keys.entries()) {
    const later = [...head.entries()].slice(line);
    const items = later.slice(1).filter(([, text]) => /^\s*- /.test(text));
    const indent = items[0]?.[1].indexOf('-');
    const found =
      typeof key === 'number'
        ? head[line]?.includes('[') || items.filter(([, text]) => text.indexOf('-') === indent)[key]
        : later.find(([, text]) => (depth === 0 ? text : text.replace(/^[\s-]*/, '')).startsWith(`${key}:`));
    if (!Array.isArray(found)) break;
    line = found[0];
  }
  return line + 1;
}
