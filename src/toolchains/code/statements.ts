import type { Lexicon } from './tokens.ts';
import { BLOCK, CLOSERS, readTokens, type Token } from './tokens.ts';
export type Statement = Token[];

const ENDS_OPEN = /^(?:[,.=+*/&|?:<-]|=>)$/;
const STARTS_LATE = /^(?:[.?:&|={]|else|catch|finally)$/;
const CONTINUES_BLOCK = /^(?:⇥|else|elif|elsif|except|finally|rescue|ensure|when|end)$/;
const WORD = /^[\p{L}\p{N}_$]/u;

export function readStatements(source: string, dialect: Lexicon): Statement[] | undefined {
  const tokens = readTokens(source, dialect);
  return tokens && splitStatements(tokens, dialect);
}

/** A decorator or attribute belongs to the statement after it. */
export function splitStatements(tokens: Token[], dialect: Lexicon): Statement[] {
  const statements: Statement[] = [];
  let isDecorator = false;
  for (const [at, token] of tokens.entries()) {
    const last = tokens[at - 1];
    const isNewLine = !last || token.line > last.endLine;
    const isOpen = isDecorator && last?.text !== '{' && last?.text !== BLOCK;
    if (!last || last.text === ';' || (isNewLine && !isOpen && endsAtLine(last, token, dialect))) statements.push([]);
    if (isNewLine) isDecorator = token.text === '@' && !dialect.hasAtVariables;
    if (token.text !== ';') statements.at(-1)?.push(token);
  }
  return statements.filter((statement) => statement.length > 0);
}

function endsAtLine(last: Token, next: Token, { layout }: Lexicon): boolean {
  if (layout === 'indent') return !CONTINUES_BLOCK.test(next.text);
  if (layout === 'terminator' && last.text !== '{') return false;
  return !ENDS_OPEN.test(last.text) && !STARTS_LATE.test(next.text);
}

/** For a file that must parse. */
export function statementsOf(source: string, dialect: Lexicon): Statement[] {
  const statements = readStatements(source, dialect);
  if (!statements) throw new SyntaxError('The brackets do not pair up');
  return statements;
}

export function splitAtCommas(tokens: Token[]): Token[][] {
  const rows: Token[][] = [[]];
  for (const token of tokens) token.text === ',' ? rows.push([]) : rows.at(-1)?.push(token);
  return rows.filter((row) => row.length > 0);
}

/** Without the semicolons and trailing commas that a formatter adds or removes. */
function withoutOptional(tokens: Token[]): Token[] {
  return tokens.filter(({ text, endLine }, at) => {
    const next = tokens[at + 1];
    if (text === ';') return next?.line === endLine;
    // A lone comma makes a tuple.
    return text !== ',' || !!next || (tokens[0]?.line === endLine && splitAtCommas(tokens).length === 1);
  });
}

/** Equal for code that differs only in layout, comments and the kind of quote. */
export function keyOf(tokens: Token[]): string {
  const parts = withoutOptional(tokens).map(({ text, children, line }, at, kept) => {
    if (children) return `${text}${keyOf(children)}${CLOSERS[text]}`;
    // A line break after `return` drops the value.
    if (text === 'return' && kept[at + 1]?.line !== line) return 'return;';
    const [, quoted] = /^(?:'(.*)'|"(.*)")$/s.exec(text)?.filter((part) => part !== undefined) ?? [];
    return quoted === undefined ? text : `"${quoted.replace(/\\(["'])|(\\.)/gs, '$1$2')}"`;
  });
  return parts.join(' ');
}

/** The code with every string emptied, and spaces only between words. */
export function outlineOf(tokens: Token[]): string {
  return render(tokens, outlineOf);
}

/** The outline with every bracket emptied too. */
export function headOf(tokens: Token[]): string {
  return render(tokens, () => '');
}

function render(tokens: Token[], inside: (children: Token[]) => string): string {
  const parts = tokens.map(({ text, children, isString }, at) => {
    const last = tokens[at - 1];
    if (children) return `${text}${inside(children)}${CLOSERS[text]}`;
    if (isString) return '""';
    const isApart = last && !last.isString && WORD.test(text) && WORD.test(last.text);
    return isApart ? ` ${text}` : text;
  });
  return parts.join('');
}
