// Markdown checklists, plain lists, and Spec Kit's tasks.md. Read line by line, since a goal must stay as it was typed.
import { stripVTControlCharacters } from 'node:util';
import { some } from '../../core/phrases.ts';
import type { Entries, Entry } from './task.ts';

const BULLET = /^(?:[-*+•◦▪–—・]|\d{1,4}[.)．、])(?:\s+|(?=\[)|$)/u;
const BOX = /^(?:\\?\[\s*([xX✓✔✅☑]\ufe0f?|[-~/.>?]?)\s*\\?\](?!\()|([☑☒✅✔]\ufe0f?)|[☐⬜]\ufe0f?)\s*/u;
const TICK = /[xX✓✔✅☑☒]/u;
const FENCE = /^(`{3,}(?!.*`)|~{3,})/;
const RULE = /^([-*_=])(?:\s*\1){2,}$/;
const FRONT_MATTER = /^---\n(?:[\w-]+:.*\n(?:\s.*\n)*)+---\n/;
const COMMENT = /^[ \t]*<!--[\s\S]*?-->/gm;
const SPEC_KIT_TASK = /^\**(T\d{3,}[a-z]?)\**:?\s+(\[P\]\s*)?/;

interface Row {
  line: number;
  raw: string;
  indent: number;
  /** Without its bullet and box. */
  text: string;
  kind: 'box' | 'bullet' | 'plain' | 'heading' | 'code' | 'blank';
  isTicked: boolean;
}

interface Item {
  row: Row;
  below: Row[];
  heading: string;
}

/** Tasks are the lines with a box; if there are none, those with a bullet; if there are none, all lines. */
export function readChecklist(file: string, text: string): Entries {
  const rows = rowsOf(text);
  const kind = (['box', 'bullet'] as const).find((each) => rows.some((row) => row.kind === each)) ?? 'plain';
  const items: Item[] = [];
  const strays: Row[] = [];
  let open: Item | undefined;
  let heading = '';
  for (const row of rows) {
    // One space more is a slip of the hand, and too little for Markdown to nest an item.
    const isBelow = open && row.indent > open.row.indent + Number(row.kind === kind && kind !== 'plain');
    // Below a ticked task such a line would be lost without a word.
    const isWrapped =
      row.kind === 'plain' && kind !== 'plain' && !open?.row.isTicked && open?.below.at(-1)?.kind !== 'blank';
    if (open && (isBelow || isWrapped || row.kind === 'blank' || row.kind === 'code')) open.below.push(row);
    else if (row.kind === kind) {
      open = { row, below: [], heading };
      items.push(open);
    } else {
      open = undefined;
      if (row.kind === 'heading') heading = row.text.replace(/^#+\s*/, '');
      if (row.kind === 'bullet' || row.kind === 'plain') strays.push(row);
    }
  }
  const written = items.filter((item) => textOf(item) !== '');
  if (written.length > 0 && written.every(({ row }) => SPEC_KIT_TASK.test(row.text)))
    return { entries: linkSpecKit(file, written), notes: [] };
  const lines = strays.map(({ line }) => String(line));
  return {
    entries: written.map((item) => entryOf(file, item)),
    notes: lines.length > 0 ? [`${file}: no task holds line ${some(lines, lines.length, 8)}`] : [],
  };
}

function rowsOf(saved: string): Row[] {
  const blank = (part: string): string => part.replace(/.+/g, '');
  let fence: string | undefined;
  return stripVTControlCharacters(saved)
    .replace(FRONT_MATTER, blank)
    .replace(COMMENT, blank)
    .split('\n')
    .map((written, at) => {
      const raw = written.replace(/^\s+/, (gap) => gap.replace(/[\t\u3000]/g, '    ').replace(/\s/g, ' ')).trimEnd();
      const words = raw.trimStart();
      const row = { line: at + 1, raw, indent: raw.length - words.length, text: words, isTicked: false };
      const mark = FENCE.exec(words)?.[1];
      if (fence || mark) {
        fence = fence ? (mark?.startsWith(fence) ? undefined : fence) : mark;
        return { ...row, kind: 'code' };
      }
      if (words === '' || RULE.test(words)) return { ...row, raw: '', kind: 'blank' };
      if (/^#{1,6}(\s|$)/.test(words)) return { ...row, kind: 'heading' };
      const rest = words.replace(BULLET, '');
      const box = BOX.exec(rest);
      const text = rest.slice(box?.[0].length);
      const isTicked = TICK.test(box?.[0] ?? '') || /^~~.*~~$/.test(text);
      return { ...row, text, isTicked, kind: box ? 'box' : rest === words ? 'plain' : 'bullet' };
    });
}

function textOf({ row, below }: Item): string {
  const margin = below.reduce((least, { raw, indent }) => (raw ? Math.min(least, indent) : least), Infinity);
  return [row.text, ...below.map(({ raw }) => raw.slice(margin))].join('\n').trim();
}

function entryOf(file: string, item: Item): Entry {
  return { place: `${file}:${item.row.line}`, text: textOf(item), isTicked: item.row.isTicked };
}

/** Spec Kit's tasks run in order. Neighbours under one heading that are marked [P] do not wait for each other. */
function linkSpecKit(file: string, items: Item[]): Entry[] {
  let [before, group]: [string[], string[]] = [[], []];
  let parallelUnder: string | undefined;
  return items.map((item) => {
    const entry = entryOf(file, item);
    const [mark = '', id = '', isParallel] = SPEC_KIT_TASK.exec(entry.text) ?? [];
    if (!isParallel || parallelUnder !== item.heading) [before, group] = [group, []];
    parallelUnder = isParallel ? item.heading : undefined;
    group.push(id);
    const named = /\bdepends on ([^)\n]*)/i.exec(entry.text)?.[1]?.match(/\bT\d{3,}[a-z]?\b/g) ?? [];
    const source = `This is task ${id} of ${file}${item.heading ? `, under "${item.heading}"` : ''}. Do only this task.`;
    return { ...entry, name: id, after: [...before, ...named], text: `${entry.text.slice(mark.length)}\n${source}` };
  });
}
