// Reads source code as tokens nested by brackets and indentation: enough to compare two versions of a test file
// in any of the dialects, and blind to layout and to ordinary comments.

export interface Lexicon {
  /** What ends a statement. */
  layout: 'newline' | 'terminator' | 'indent';
  comment: RegExp;
  string: RegExp;
  /** Comments that a compiler or runner obeys. */
  directive?: RegExp;
  /** A directive runs on over the following comment lines. */
  hasLongDirectives?: boolean;
  hasRegexes?: boolean;
  /** Backticks hold text with `${code}` in it. */
  hasTemplates?: boolean;
  /** `@` starts a variable, not a decorator. */
  hasAtVariables?: boolean;
}

export interface Token {
  /** A group's text is its opening bracket, or BLOCK. */
  text: string;
  isString: boolean;
  children?: Token[];
  start: number;
  end: number;
  line: number;
  endLine: number;
  column: number;
}

export const BLOCK = '⇥';
export const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}', [BLOCK]: '⇤' };

const MAX_DEPTH = 200;
/** Tokens take some hundred times the memory of their text. */
export const MAX_CHARACTERS = 500_000;
const SPACE = /(?:\s|\\\n)+/y;
const PLAIN = /[\p{L}\p{N}_$]+|=>|[\s\S]/uy;
const REGEX_LITERAL = /\/(?:[^/\\[\n]|\\.|\[(?:[^\]\\\n]|\\.)*\])+\//y;
const BEFORE_REGEX = /^(?:[=,:;!&|?~+]|=>|return|match|assert_match|)$/;

/** Undefined when the brackets do not pair up, or the file is past the limits of size and nesting. */
export function readTokens(source: string, dialect: Lexicon): Token[] | undefined {
  if (source.length > MAX_CHARACTERS) return undefined;
  const top: Token[] = [];
  const open: Token[] = [];
  let [at, line, lineStart, directiveLine] = [0, 0, 0, -2];
  const match = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = at;
    return pattern.exec(source)?.[0];
  };
  const advance = (text: string): void => {
    for (let found = text.indexOf('\n'); found >= 0; found = text.indexOf('\n', found + 1))
      [line, lineStart] = [line + (text[found - 1] === '\\' && !text.trim().slice(1) ? 0 : 1), at + found + 1];
    at += text.length;
  };
  while (at < source.length) {
    const siblings = open.at(-1)?.children ?? top;
    const comment = match(dialect.comment);
    const isDirective =
      comment && (dialect.directive?.test(comment) || (dialect.hasLongDirectives && line === directiveLine + 1));
    if (isDirective) directiveLine = line;
    const skipped = match(SPACE) ?? (isDirective ? undefined : comment);
    if (skipped) {
      advance(skipped);
      continue;
    }
    const string =
      comment ??
      match(dialect.string) ??
      (dialect.hasTemplates && source[at] === '`' ? source.slice(at, endOfTemplate(source, at)) : undefined) ??
      (dialect.hasRegexes && source[at] === '/' && BEFORE_REGEX.test(siblings.at(-1)?.text ?? '')
        ? match(REGEX_LITERAL)
        : undefined);
    const text = string ?? match(PLAIN) ?? '';
    const token: Token = { text, isString: !!string, start: at, end: 0, line, endLine: 0, column: at - lineStart };
    advance(text);
    const isCloser = !string && ')]}'.includes(text);
    const finished = isCloser ? open.pop() : token;
    if (!finished || (isCloser && CLOSERS[finished.text] !== text)) return undefined;
    [finished.end, finished.endLine] = [at, line];
    if (!isCloser) siblings.push(token);
    if (!string && '([{'.includes(text)) {
      token.children = [];
      if (open.push(token) > MAX_DEPTH) return undefined;
    }
  }
  if (open.length > 0) return undefined;
  return dialect.layout === 'indent' ? nestByIndent(top) : top;
}

function endOfTemplate(source: string, start: number): number {
  const open = ['`'];
  let at = start + 1;
  for (; at < source.length && open.length > 0; at++) {
    const [character, isInText] = [source[at], open.at(-1) === '`'];
    if (character === '\\') at++;
    else if (character === (isInText ? '`' : '}')) open.pop();
    else if (isInText && source.startsWith('${', at)) open.push(source.charAt(++at));
    else if (!isInText && (character === '`' || character === '{')) open.push(character);
  }
  return at;
}

function nestByIndent(tokens: Token[]): Token[] | undefined {
  const top: Token[] = [];
  const open: Token[] = [];
  for (const [at, token] of tokens.entries()) {
    if (token.line > (tokens[at - 1]?.endLine ?? token.line)) {
      while (token.column < (open.at(-1)?.column ?? 0)) open.pop();
      if (token.column > (open.at(-1)?.column ?? 0)) {
        const block = { ...token, text: BLOCK, isString: false, children: [] };
        (open.at(-1)?.children ?? top).push(block);
        if (open.push(block) > MAX_DEPTH) return undefined;
      }
    }
    (open.at(-1)?.children ?? top).push(token);
    for (const block of open) [block.end, block.endLine] = [token.end, token.endLine];
  }
  return top;
}
