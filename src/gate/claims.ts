// Reads what the agent claims: its backlog, the front matter of its notes, and the last line of its message.

import * as v from 'valibot';
import { levelOf } from '../core/levels.ts';
import { BLOCK_CAUSES, type Block, type Claims, type Item } from '../core/records.ts';
import { messageOf } from '../system/errors.ts';
import { notesFolder } from '../system/ledger/places.ts';
import { type Document, FrontMatterError, readFrontMatter } from '../system/text/front-matter.ts';
import { patternOf } from '../system/text/globs.ts';
import { oneLine } from '../system/text/plain.ts';
import { readNote, writeNote } from './notes.ts';
import type { Run } from './run.ts';

/** A mark that is no tick, such as `[~]` or `[-]` for work in progress, leaves the item open. */
const CHECKBOX = /^[\s>]*(?:[-*+•]|\d+[.)])\s*\[\s?(x|[^\w\]]{0,2})\s?\](?!\()\s*(\S.*)$/iu;
const TICK = /[x✓✔✅☑]/iu;
const CODE_OR_COMMENT = /^ *(```|~~~)[\s\S]*?^ *\1|<!--(?:(?!<!--)[\s\S])*?-->/gm;
const TASK_ID = /^\**([TF]\d+)\b/i;
const BLOCKED_LINE = /^DONEGATE BLOCKED(?: \(?(\w+)\)?)?: (?!<[^>]*>\.?$)(.+)$/;
const CLOSED_LINE = /^DONEGATE CLOSED ((?:[TF]\d+,? ?)+)$/;

const byId = (key: string): v.GenericSchema<unknown, Record<string, string>> =>
  v.record(v.string(), v.string(`each entry of "${key}" is one line of text`), `"${key}" takes lines of "ID: words"`);

const NotesSchema = v.object({
  rejected: v.nullish(byId('rejected')),
  duplicates: v.nullish(byId('duplicates')),
  dropped: v.nullish(byId('dropped')),
  blocked: v.nullish(v.string('"blocked" takes one word, the cause')),
  needs: v.nullish(v.string('"needs" takes one sentence')),
  reasons: v.nullish(byId('reasons')),
});

const CLAIM_BLOCK = new RegExp(`^--- *\n(?:${Object.keys(NotesSchema.entries).join('|')}):`, 'im');
const MAX_SUMMARY = 4000;
const TITLE = /^\s*#.*\n\s*/;

export function readClaims(run: Run, lastMessage: string): Claims {
  const lastLine =
    lastMessage
      .slice(-4000)
      .split('\n')
      .map((line) => line.replace(/^[`*\s]+|[`*\s]+$/g, ''))
      .findLast(Boolean) ?? '';
  const [isBlocked, cause = 'other', needs] = BLOCKED_LINE.exec(lastLine) ?? [];
  const claims: Claims = {
    blocked: toBlock(isBlocked && cause, needs),
    closedTasks: CLOSED_LINE.exec(lastLine)?.[1]?.match(/[TF]\d+/g) ?? [],
  };
  try {
    const backlog = readNote(run, 'backlog.md');
    const items = parseBacklog(backlog ?? '');
    const taskOf = ({ text }: Item): string | undefined =>
      run.state.tasks.find(({ id }) => id === TASK_ID.exec(text)?.[1]?.toUpperCase())?.id;
    claims.closedTasks?.push(...items.flatMap((item) => (item.isClosed && taskOf(item)) || []));
    if (backlog !== undefined) claims.backlog = items.filter((item) => !taskOf(item));

    if (!levelOf(run.state.settings).mayEdit) claims.findingsReport = readNote(run, 'report.md')?.trim() || undefined;
    const summary = readNote(run, 'summary.md')?.trim();
    if (summary) claims.summary = summary.length > MAX_SUMMARY ? `${summary.slice(0, MAX_SUMMARY)}…` : summary;
    const notes = parseNotes(readNote(run, 'notes.md') ?? '');
    const globs = Object.keys(notes.explanations ?? {}).map((id) => [id, patternOf(id)]);
    if (globs.some(([, pattern]) => pattern)) claims.patterns = Object.fromEntries(globs);
    return { ...claims, ...notes, blocked: claims.blocked ?? notes.blocked };
  } catch (error) {
    const place = error instanceof FrontMatterError ? `${notesFolder(run)}/notes.md:${error.line}: ` : '';
    return { ...claims, problem: place + messageOf(error) };
  }
}

/** Front matter that has been recorded is removed, so that it counts once. */
export function consumeClaims(run: Run, { problem }: Claims): void {
  if (problem) return;
  const { body, bodyOffset } = splitNotes(readNote(run, 'notes.md') ?? '');
  if (bodyOffset > 0 || body === '') writeNote(run, 'notes.md', body);
}

export function parseBacklog(text: string): Item[] {
  return text
    .replace(CODE_OR_COMMENT, '')
    .split('\n')
    .flatMap((line) => {
      const [, mark = '', item] = CHECKBOX.exec(line) ?? [];
      return item ? { text: oneLine(item.trim()), isClosed: TICK.test(mark) } : [];
    });
}

export function parseNotes(text: string): Pick<Claims, 'blocked' | 'explanations' | 'answers' | 'droppedTasks'> {
  const fields = Object.entries(splitNotes(text).data).map(([key, value]) => [key.toLowerCase(), value]);
  const parsed = v.safeParse(NotesSchema, Object.fromEntries(fields));
  if (!parsed.success) throw new FrontMatterError(parsed.issues[0].message, 1);
  const { blocked, needs, reasons, rejected, duplicates, dropped } = parsed.output;
  const answers = [
    ...Object.entries(rejected ?? {}).map(([id, evidence]) => [
      id.toUpperCase(),
      { rejected: oneLine(evidence, 1000) },
    ]),
    ...Object.entries(duplicates ?? {}).map(([id, other]) => [id.toUpperCase(), { duplicateOf: oneLine(other, 20) }]),
  ];
  const explanations = Object.entries(reasons ?? {}).map(([id, why]) => [id.replace(/^\.\//, ''), oneLine(why, 1000)]);
  return {
    blocked: toBlock(blocked, needs),
    explanations: Object.fromEntries(explanations),
    answers: Object.fromEntries(answers),
    droppedTasks: dropped
      ? Object.fromEntries(Object.entries(dropped).map(([id, why]) => [id.toUpperCase(), oneLine(why, 1000)]))
      : undefined,
  };
}

/** The file starts out with a title, so an agent may well write its front matter below that. */
function splitNotes(text: string): Document {
  const untitled = text.replace(TITLE, (title) => title.replace(/.+/g, ''));
  const notes = readFrontMatter(untitled.trimStart().search(CLAIM_BLOCK) === 0 ? untitled : text);
  if (CLAIM_BLOCK.test(notes.body.replace(CODE_OR_COMMENT, '')))
    throw new FrontMatterError('the lines between --- and --- must open the file, as one block', 1);
  return notes;
}

function toBlock(blocked?: string | null, needs?: string | null): Block | undefined {
  if (!blocked || /^(false|no|none|null|~)$/i.test(blocked)) return undefined;
  const cause = BLOCK_CAUSES.find((known) => known === blocked.toLowerCase());
  const words = [cause || /^(true|yes)$/i.test(blocked) ? '' : blocked, needs].filter(Boolean).join(': ');
  return { cause: cause ?? 'other', needs: oneLine(words || 'it did not say', 1000) };
}
