// markdown-it, set up to read a document as its writer meant it where CommonMark would lose a line.
import MarkdownIt from 'markdown-it';
import { InputError } from '../../system/errors.ts';
import { hasCriterionId, namesAcceptance, WORDS } from './words.ts';

export type Token = ReturnType<typeof parser.parse>[number];

const MAX_NESTING = 100;
const MAX_LABEL_LENGTH = 60;
const BOLD_LABEL = /^(\*\*|__)([^*]{1,200}?)(?:[:：]\1|\1 ?[:：]|\1$|\1 \*?\([^()]*\)\*?[:：]?$)/;
export const NUMBERED_LINE = /^\d+(?:\.\d+)*[.)]? /;

// Indented code is off, since a list that was indented by a tab would vanish into it.
const parser = new MarkdownIt({ html: true, maxNesting: MAX_NESTING }).disable('code');

// Without a blank line above them, these lines would be taken for the end of the paragraph or item before.
parser.block.ruler.before(
  'paragraph',
  'fresh_line',
  (state, line, _end, isLookingAhead) => {
    if (!isLookingAhead || (state.sCount[line] !== 0 && state.blkIndent > 0)) return false;
    const text = state.src.slice(state.bMarks[line], state.eMarks[line]).trim();
    return (
      labelOf(text) !== undefined ||
      hasCriterionId(text) ||
      /^(?:\d+[.)][\d.]*\s|\[[ xX]\] |\**given\b\*\*)/i.test(text)
    );
  },
  { alt: ['paragraph'] },
);

/** The title of a line that acts as a heading, such as `**Acceptance Criteria:**`. */
export function labelOf(line: string): string | undefined {
  if (WORDS.step.test(line)) return undefined;
  const bold = BOLD_LABEL.exec(line)?.[2];
  if (bold) return bold.trim();
  const plain = /^[*_]?([^:：]+)[:：][*_]?$/.exec(line)?.[1] ?? /^([^:：.。]+)(?:[:：]|$)/.exec(line)?.[1];
  const isShort = plain !== undefined && plain.length <= MAX_LABEL_LENGTH && plain.split(' ').length <= 4;
  return isShort && (namesAcceptance(plain) || WORDS.success.test(plain)) && /[:：]/.test(line) ? plain : undefined;
}

export function parseMarkdown(text: string): Token[] {
  const tokens = parser.parse(text, {});
  // At its limit markdown-it skips the rest of the document without a word.
  if (tokens.some(({ level }) => level >= MAX_NESTING - 1)) {
    throw new InputError(`lists and quotes are nested ${MAX_NESTING / 2} deep or more. Flatten them.`);
  }
  const lines = text.split('\n');
  const pasted = findPasted(tokens);
  for (const [start, end] of pasted) {
    const marker = /^\s*(?:[-*+]|\d+[.)])[ \t]?/.exec(lines[start] ?? '')?.[0] ?? '';
    const indent = new RegExp(`^(?: {1,${marker.length}}|\\t)`);
    for (let at = start; at < end; at++) lines[at] = lines[at]?.replace(at === start ? marker : indent, '') ?? '';
  }
  return pasted.length > 0 ? parser.parse(lines.join('\n'), {}) : tokens;
}

/** The lines of each list item that holds several headings: it is a document that was pasted there. */
function findPasted(tokens: Token[]): [number, number][] {
  const pasted: [number, number][] = [];
  let item: { lines: [number, number] | null; headings: number } | undefined;
  for (const { type, level, map, markup } of tokens) {
    if (level === 1 && type.startsWith('list_item')) item = { lines: map, headings: 0 };
    else if (type === 'heading_open' && markup.startsWith('#') && item?.lines && ++item.headings === 2)
      pasted.push(item.lines);
  }
  return pasted;
}

/** The words of an inline token on one line, without bold marks and comments. */
export function textOf(inline: Token): string {
  const parts = (inline.children ?? []).map(({ type, content, markup }) => {
    if (type === 'code_inline') return `${markup}${content}${markup}`;
    if (type.endsWith('break')) return ' ';
    if (type === 'html_inline') return content.startsWith('<!--') ? '' : content;
    return /^(?:em|s)_/.test(type) || markup === '__' ? markup : content;
  });
  return parts.join('').replace(/\s+/g, ' ').trim();
}

export function linksOf(tokens: Token[]): { href: string; line: number }[] {
  let line = 1;
  return tokens.flatMap(({ map, children }) => {
    if (map) line = map[0] + 1;
    return (children ?? [])
      .filter(({ type }) => type === 'link_open')
      .map((link) => ({ href: parser.normalizeLinkText(String(link.attrGet('href'))), line }));
  });
}
