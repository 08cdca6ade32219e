// Whether a file only gained lines or a new layout, in any language. This reads no meaning into what was added: the
// confirmation leaves it out, and so shows whether it mattered.

import { CLOSERS, readTokens, type Token } from '../../../toolchains/code/tokens.ts';
import { dialectOf } from '../../../toolchains/lookup.ts';
import { isCode } from '../conventions.ts';

type Line = string[];

const PLAIN_TOKEN = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[\p{L}\p{N}_$]+|\S/gu;
/** Without a lexicon, only a comment that starts its line is sure to be one. */
const PLAIN_COMMENT =
  /^[ \t]*(?:\/\*[\s\S]*?\*\/|(?:\/\/|--(?= )|#(?![![]| *(?:include|define|undef|if|el|endif|pragma|error))).*)/gm;
const HEADER = /^(?:\s*(?:\/\*[\s\S]*?\*\/|\/\/.*|# .*))*/;
const IMPORT = /^(?:import|from|use|using|require) (?![.=])|^# include /;
const ASSERTS = /assert|expect|should/i;
const DISARMS =
  /\b(?:return(?! *[1-9(]| [a-z_])|continue|exit(?!\W*[1-9])|trap|x?skip\w*|xfail|only|ignore|disabled|before\w*|after(?:each|all)|set_?up\w*|autouse|mock|patch|stub|if\W*(?:false|0))\b|^\s*(?!this|self)\w+(?:\.\w+)+ *=(?![=>])|^\s*set \+e/i;
const DEFINES = /\b(?:def|function|func|fn|class|define) +\w+/;

/** Whether all of `before` is still there and in order, apart from layout, comments and imports that it did not use. */
export function onlyGrows(path: string, before: string, after: string): boolean {
  if (!isCode(path) && /[\0\uFFFD]/.test(before)) return false;
  const [old = [], now = []] = linesOf(path, [before, after]);
  const [was, is] = [splitImports(path, old), splitImports(path, now)];
  const used = new Set(was.code.flat());
  return was.imports.every((each) => isImportKept(each, is.imports, used)) && contains(is.code, was.code.flat());
}

/** Whether two versions of a source file differ only in the comments that open them, as after a change of licence. */
export function differInHeader(path: string, before: string, after: string): boolean {
  return isCode(path) && before.replace(HEADER, '') === after.replace(HEADER, '');
}

/** The added lines that could keep an old test from doing its work, such as a return, a hook or a redefinition. */
export function findDisarming(before: string, after: string): string[] {
  const old = new Map<string, number>();
  for (const line of before.split('\n')) old.set(line.trim(), (old.get(line.trim()) ?? 0) + 1);
  const defined = new Set<string>(before.match(new RegExp(DEFINES, 'g')));
  return after.split('\n').flatMap((text) => {
    const line = text.trim();
    const count = old.get(line) ?? 0;
    old.set(line, count - 1);
    const code = line.replace(/"[^"]*"|'[^']*'|(?:^| )(?:\/\/|# ).*/g, '');
    return count <= 0 && (DISARMS.test(code) || defined.has(DEFINES.exec(code)?.[0] ?? '')) ? line : [];
  });
}

function linesOf(path: string, texts: string[]): Line[][] {
  const dialect = dialectOf(path);
  const parsed = texts.map((text) => dialect && readTokens(text, dialect));
  if (parsed.every((tokens) => tokens !== undefined)) return parsed.map(flatten);
  return texts.map((text) =>
    (isCode(path) ? text.replace(PLAIN_COMMENT, '') : text)
      .split('\n')
      .map((line) => (line.match(PLAIN_TOKEN) ?? []).map(requote)),
  );
}

function flatten(tokens: Token[]): Line[] {
  const lines: Line[] = [];
  const put = (line: number, text = ''): void => {
    lines[line] ??= [];
    lines[line].push(requote(text));
  };
  const visit = ({ text, children, line, endLine }: Token, at: number, siblings: Token[]): void => {
    const isLayout = children && (!'([{'.includes(text) || isFormattersPair(siblings, at));
    if (!isLayout) put(line, text);
    children?.forEach(visit);
    if (children && !isLayout) put(endLine, CLOSERS[text]);
  };
  tokens.forEach(visit);
  return lines.filter(Boolean);
}

/** Parentheses around the one parameter of an arrow function, or around all that is asserted, returned or assigned. */
function isFormattersPair(tokens: Token[], at: number): boolean {
  const [before, group, after] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (group?.text !== '(' || !group.children || group.children.some(({ text }) => text === ',')) return false;
  if (after?.text === '=>') return group.children.length === 1;
  const isWhole = !after || isSeparator(after.text) || (after.line > group.endLine && /^\w/.test(after.text));
  return isWhole && /^(?:assert|return|=)$/.test(before?.text ?? '');
}

function requote(text: string): string {
  return /^(["']).*\1$/s.test(text) ? `"${text.slice(1, -1).replace(/\\(["'])|(\\.)/gs, '$1$2')}"` : text;
}

const depthOf = (token: string): number => Number(/^[([{]$/.test(token)) - Number(/^[)\]}]$/.test(token));
const isSeparator = (token: string): boolean => token === ',' || token === ';';

/** Tools sort and merge imports, so those are compared as a set. */
function splitImports(path: string, lines: Line[]): { imports: Line[]; code: Line[] } {
  const [imports, code]: [Line[], Line[]] = [[], []];
  let depth = 0;
  for (const line of lines) {
    const isStart = depth === 0 && IMPORT.test(line.slice(0, 3).join(' ')) && isCode(path);
    if (isStart) imports.push([]);
    if (isStart || depth > 0) {
      imports.at(-1)?.push(...line);
      depth = line.reduce((sum, token) => sum + depthOf(token), depth);
    } else code.push(line);
  }
  return { imports, code };
}

function isImportKept(statement: Line, current: Line[], used: Set<string>): boolean {
  const isSource = (word: string, at: number): boolean =>
    word.startsWith('"') ||
    /^[.:\\/]$/.test(statement[at + 1] ?? '') ||
    (statement[0] === 'from' && at < statement.indexOf('import'));
  const names = statement.filter(
    (word, at) => at > 0 && /^(?!(?:from|import|as)$)[\w$*]/.test(word) && !isSource(word, at),
  );
  const needed = names.filter((name) => used.has(name) || name === '*');
  if (names.length > 0 && needed.length === 0 && statement[0] !== '#') return true;
  const kept = [...statement.filter(isSource), ...(statement[0] === '#' ? names : needed)];
  return current.some((other) => kept.every((word) => other.includes(word)));
}

/** Whether the old tokens are what is left of `lines` once some whole lines and items of lists are taken out. */
function contains(lines: Line[], oldTokens: string[]): boolean {
  const old = oldTokens.filter((token) => !isSeparator(token));
  let left = lines.flat().filter((token) => !isSeparator(token)).length;
  // How much of the old text the lines so far can account for. An added line may look like an old one, so there are several answers.
  let reached = [0];
  for (const line of lines) {
    left -= line.filter((token) => !isSeparator(token)).length;
    const next = new Set([...reached, ...advance(line, old, reached)]);
    reached = [...next].filter((count) => old.length - count <= left);
  }
  return reached.includes(old.length);
}

function advance(line: Line, old: string[], from: number[]): number[] {
  const reached: number[][] = [from, ...line.map(() => [])];
  const open: string[] = [];
  let isAssertion = false;
  for (const [at, token] of line.entries()) {
    const counts = [...new Set(reached[at])];
    reached[at + 1]?.push(...(isSeparator(token) ? counts : counts.flatMap((n) => (old[n] === token ? n + 1 : []))));
    // What an assertion expects is no table, so it gains no items.
    isAssertion ||= ASSERTS.test(token) && !token.startsWith('"');
    const startsItem = /^[[{]$/.test(open.at(-1) ?? '') && /^[[{,]$/.test(line[at - 1] ?? '');
    if (startsItem && !isAssertion && counts.length > 0) reached[endOfItem(line, at)]?.push(...counts);
    if (depthOf(token) > 0) open.push(token);
    if (depthOf(token) < 0) open.pop();
  }
  return reached[line.length] ?? [];
}

function endOfItem(line: Line, start: number): number {
  let depth = 0;
  for (let at = start; at < line.length; at++) {
    depth += depthOf(line[at] ?? '');
    if (depth < 0 || (depth === 0 && line[at] === ',')) return at;
  }
  return start;
}
