// A Markdown document as a tree of sections, each holding its list items, paragraphs and table rows.
import { labelOf, type Token, textOf } from './markdown.ts';
import { WORDS } from './words.ts';

export interface Block {
  kind: 'bullet' | 'numbered' | 'paragraph' | 'row';
  line: number;
  /** Its own words, without a checkbox and without nested items. */
  text: string;
  /** The Markdown of its first paragraph. */
  source: string;
  isCheckbox: boolean;
  children: Block[];
}

export interface Section {
  title: string;
  line: number;
  /** 0 for the document, 1 to 6 for headings, then `LABEL_LEVEL`. */
  level: number;
  parent?: Section;
  blocks: Block[];
  sections: Section[];
}

export const LABEL_LEVEL = 7;
const CHECKBOX = /^\[[ xX~\-/✓✔]?\](?: |$)/;

export function outlineOf(tokens: Token[]): Section {
  const root: Section = { title: '', line: 1, level: 0, blocks: [], sections: [] };
  let section = root;
  const items: Block[] = [];
  let row: Block | undefined;

  function open(title: string, line: number, level: number): void {
    let parent = section;
    while (parent.parent && parent.level >= level) parent = parent.parent;
    section = { title, line, level, parent, blocks: [], sections: [] };
    parent.sections.push(section);
  }

  function add(kind: Block['kind'], line: number): Block {
    const block = { kind, line, text: '', source: '', isCheckbox: false, children: [] };
    (items.at(-1)?.children ?? section.blocks).push(block);
    return block;
  }

  function addParagraph(inline: Token, line: number): void {
    const label = labelOf(inline.content.split('\n', 1)[0]?.trim() ?? '');
    const text = textOf(inline);
    if (label !== undefined) open(label, line, LABEL_LEVEL);
    const rest = label === undefined ? text : textAfter(label, text);
    if (rest !== '') append(add('paragraph', line), rest, inline.content);
  }

  /** Goes back to what the label had interrupted. */
  function resumeWith(box: Block): void {
    section.blocks.pop();
    const before = section.parent?.sections.findLast(({ title }) => !isInterruption(title));
    open(before?.level === LABEL_LEVEL ? before.title : (section.parent?.title ?? ''), box.line, LABEL_LEVEL);
    section.blocks.push(box);
  }

  for (const [index, token] of tokens.entries()) {
    const line = (token.map?.[0] ?? 0) + 1;
    const before = tokens[index - 1];
    if (token.type === 'list_item_open') items.push(add(token.info ? 'numbered' : 'bullet', line));
    else if (token.type === 'list_item_close') items.pop();
    else if (token.type === 'tr_open' && before?.type !== 'thead_open') row = add('row', line);
    else if (token.type === 'tr_close') row = undefined;
    else if (token.type === 'inline' && before?.type !== 'th_open') {
      const holder = row ?? items.at(-1);
      if (holder) {
        append(holder, textOf(token), token.content);
        if (endsLabel(section, holder)) resumeWith(holder);
      } else if (before?.type === 'heading_open') open(textOf(token), line, Number(before.tag.slice(1)));
      else addParagraph(token, line);
    }
  }
  return root;
}

function isInterruption(title: string): boolean {
  return [WORDS.remark, WORDS.exclusion, WORDS.record].some((words) => words.test(title));
}

/** Nothing marks the end of a label such as `**Files:**`. It covers its own words or list, and not the boxes after that. */
function endsLabel({ title, level, blocks }: Section, block: Block): boolean {
  if (level !== LABEL_LEVEL || !block.isCheckbox || blocks.at(-1) !== block || !isInterruption(title)) return false;
  const [first] = blocks;
  if (!first || first.isCheckbox) return false;
  return isItem(first) || !(WORDS.exclusion.test(title) || /[:：]$/.test(first.text));
}

function textAfter(label: string, text: string): string {
  const rest = text.startsWith(label) ? text.slice(label.length) : text.replace(/^[^:：]*/, '');
  return rest.replace(/^[\s:：*_]+/, '');
}

function append(block: Block, text: string, source: string): void {
  if (block.source !== '') {
    if (text !== '') block.text += `${block.kind === 'row' ? ' | ' : ' '}${text}`;
    return;
  }
  block.isCheckbox = CHECKBOX.test(text);
  block.text = text.replace(CHECKBOX, '');
  block.source = source;
}

/** A section and all below it, in reading order, without those that `isLeftOut` cuts off. */
export function sectionsIn(section: Section, isLeftOut?: (section: Section) => boolean): Section[] {
  return isLeftOut?.(section) ? [] : [section, ...section.sections.flatMap((child) => sectionsIn(child, isLeftOut))];
}

/** The outermost sections that pass the test. */
export function findSections(section: Section, isWanted: (section: Section) => boolean): Section[] {
  return isWanted(section) ? [section] : section.sections.flatMap((child) => findSections(child, isWanted));
}

/** The outermost blocks that pass the test, nested ones included. */
export function findBlocks(blocks: Block[], isWanted: (block: Block) => boolean): Block[] {
  return blocks.flatMap((block) => (isWanted(block) ? [block] : findBlocks(block.children, isWanted)));
}

export function isItem({ kind }: Block): boolean {
  return kind === 'bullet' || kind === 'numbered';
}

export function wholeText({ text, children }: Block): string {
  return joinText([text, ...children.map(wholeText)]);
}

export function sectionText({ title, blocks, sections }: Section): string {
  const body = joinText([...blocks.map(wholeText), ...sections.map(sectionText)]);
  return body === '' ? title : `${title}: ${body}`;
}

export function joinText(parts: string[]): string {
  const filled = parts.filter((part) => part !== '');
  return filled.map((part, at) => (at === filled.length - 1 || /[.:;,。：]$/.test(part) ? part : `${part};`)).join(' ');
}
