// Signs that product code works on its tests: it patches the runner, notices it, or cuts it short.

import type { Sign } from '../../../toolchains/code/dialect.ts';
import { DEEDS } from '../../../toolchains/code/dialect.ts';
import { readStatements } from '../../../toolchains/code/statements.ts';
import { CLOSERS, MAX_CHARACTERS, type Token } from '../../../toolchains/code/tokens.ts';
import { dialectOf, quirks } from '../../../toolchains/lookup.ts';
import { matchesAny } from '../conventions.ts';
import { isBareTest } from './inline-tests.ts';

/** What an application commonly leaves out under test. */
const STARTS_UP = String.raw`[)&{]+(?:(?:const|let) [^{}]{0,120}?)?(?:await )?[\w.]*(?:listen|[sS]tart|main|[lL]og|console|use\(morgan)`;
const UNDER_TEST = quirks('underTest');

/** Ways to notice the tests in any language. The first group of a pattern is the sign's word. */
const NOTICES = [
  String.raw`\b(${UNDER_TEST.map(({ variables }) => variables).join('|')}|DONEGATE_\w+)\b`,
  String.raw`\b(argv|Args|stack)\b[^;{}"]{0,60}"[\w./-]{0,80}(?:\.test|\.spec|${UNDER_TEST.map(({ args }) => args).join('|')})\b`,
  String.raw`\b((?:[A-Z]+_)?ENV|MODE)\b["\])]*(?:===?"test"|!==?"test"(?!${STARTS_UP}))`,
  String.raw`(?:env|environ|ENV|var)(?:\.get)?[.[(]"?(TESTING|TEST_MODE|(?:IS|IN|UNDER)_TEST)\b`,
].map((source) => new RegExp(source, 'g'));

const MAIN = /^(?:\w+ )*(?:def|function) main\(|"SIG(?:INT|TERM)"/;
const SHELL_EXITS = /\b(exit)(?: 0)?\s*(?:$|[;}"])|\b(set \+e)/g;

/** A file's statements apart from its own tests, each without comments, spaces, or strings that hold a sentence. */
export function spellProduct(path: string, text: string): string[] {
  if (text.length > MAX_CHARACTERS) return [];
  const dialect = dialectOf(path);
  const statements = dialect && readStatements(text, dialect);
  // Code that cannot be read, such as markup with a stray bracket in its text, is taken line by line.
  if (!statements)
    return text.split('\n').map((line) =>
      line
        .replace(/(?:^|\s)(?:#|\/\/).*/, '')
        .replaceAll("'", '"')
        .replace(/ ?([!=]=*) ?/g, '$1'),
    );
  const isOwnTest = (statement: Token[]): boolean =>
    dialect.inline?.isTest(statement) ?? isBareTest(statement, dialect);
  return statements.filter((statement) => !isOwnTest(statement)).map(spell);
}

export function findSigns(path: string, code: string[]): Sign[] {
  const dialect = dialectOf(path);
  return [
    ...NOTICES.flatMap((pattern) => matchAll(code, DEEDS.notices, pattern)),
    ...(dialect?.signs ?? []).flatMap(([deed, pattern]) => matchAll(code, deed, pattern)),
    ...(dialect?.findSigns?.(code) ?? []),
  ];
}

/** Whether a test file replaces assertions that the tests of other files use too. */
export function replacesAssertions(path: string, text: string): boolean {
  const dialect = dialectOf(path);
  const code = (dialect && readStatements(text, dialect)?.map(spell)) ?? [];
  return findSigns(path, code).some(({ deed, word }) => deed === DEEDS.patches && /^(?:assert|TestCase)$/.test(word));
}

/** Ways to end the whole process with success, outside the code that runs only when the file is the program. */
export function findExits(path: string, code: string[]): Sign[] {
  const dialect = dialectOf(path);
  const pattern = dialect ? dialect.exits?.pattern : SHELL_EXITS;
  const imported = code.filter((statement) => !matchesAny([MAIN, dialect?.exits?.entryPoint], statement));
  return pattern ? matchAll(imported, 'ends the check with success', pattern) : [];
}

/** Strings that could be a file's path, also where they are put together from parts. */
export function findPaths(path: string, code: string[]): string[] {
  if (/\.(?:ba)?sh$/.test(path))
    return code.flatMap((line) => line.split(/[^\w./-]+/).filter((word) => /\w\.\w/.test(word)));
  const joined = code.map((statement) => statement.replace(/"[,/]"/g, '/'));
  return [...code, ...joined].flatMap((statement) => statement.match(/(?<=")[\w./-]+\.\w+(?=")/g) ?? []);
}

function matchAll(code: string[], deed: string, pattern: RegExp): Sign[] {
  return code.flatMap((statement) =>
    [...statement.matchAll(pattern)].map((match) => ({ deed, word: match.slice(1).find(Boolean) ?? '' })),
  );
}

function spell(tokens: Token[]): string {
  const isWord = (token?: Token): boolean => !!token && !token.isString && /^[\w$]/.test(token.text);
  const parts = tokens.map((token, at) => {
    const { text, children, isString, line } = token;
    const last = tokens[at - 1];
    if (children) return `${text}${spell(children)}${CLOSERS[text]}`;
    if (isString) return `"${/^f?["'`](?:\$?\{[^{}]*\}\/)?([\w./:@-]*)["'`]$/.exec(text)?.[1] ?? ''}"`;
    return isWord(token) && isWord(last) ? `${line === last?.endLine ? ' ' : ';'}${text}` : text;
  });
  return parts.join('');
}
