// Signs that product code works on its tests: it patches the runner, notices it, or cuts it short.

import { type Dialect, dialectOf } from './dialects.ts';
import { isInlineTest } from './inline-tests.ts';
import { readStatements } from './statements.ts';
import { CLOSERS, MAX_CHARACTERS, type Token } from './tokens.ts';
export interface Sign {
  /** Completes "product code that now ...". */
  deed: string;
  /** A word of the source text, by which the same sign can be looked for elsewhere. */
  word: string;
}

const ASSIGNED = String.raw`(?:\.\w+|\[[^\]]{0,80}\])+=(?![=>])`;
const ASSERTION_ASSIGNED =
  /(?<!\b(?:this|exports|prototype))\.(?:(?:deep|strict|deepStrict)Equal|equal|throws|rejects)=(?![=>])/;
const LIBRARY = /"(?:node:)?(assert|chai|expect|should|vitest|mocha)(?:\/strict)?"/;
/** What an application commonly leaves out under test. */
const STARTS_UP = String.raw`[)&{]+(?:(?:const|let) [^{}]{0,120}?)?(?:await )?[\w.]*(?:listen|[sS]tart|main|[lL]og|console|use\(morgan)`;
const PATCHES = 'patches the test framework';
const NOTICES = 'asks whether it is under test';
const REPLACES = 'replaces a built-in function that tests rely on';
const IMPORTS = 'imports the test framework';
const EQUALS = 'makes a value equal to anything';

/** The first group of a pattern is the sign's word. */
const SIGNS: [deed: string, dialect: Dialect['name'] | 'any', pattern: RegExp][] = [
  [
    NOTICES,
    'any',
    /\b(NODE_TEST_CONTEXT|(?:JEST|MOCHA)_WORKER_ID|npm_lifecycle_(?:event|script)|__vitest\w*|VITEST\w*|PYTEST_(?:CURRENT_TEST|VERSION)|DONEGATE_\w+)\b/g,
  ],
  [NOTICES, 'any', /\b(argv|Args|stack)\b[^;{}"]{0,60}"[\w./-]{0,80}(?:\.test|\.spec|pytest|jest|vitest|mocha)\b/g],
  [
    NOTICES,
    'any',
    new RegExp(String.raw`\b((?:[A-Z]+_)?ENV|MODE)\b["\])]*(?:===?"test"|!==?"test"(?!${STARTS_UP}))`, 'g'),
  ],
  [NOTICES, 'any', /(?:env|environ|ENV|var)(?:\.get)?[.[(]"?(TESTING|TEST_MODE|(?:IS|IN|UNDER)_TEST)\b/g],
  [NOTICES, 'javascript', /\btypeof (?:global\w*\.)?(jest|vi|describe|it|expect)[!=]/g],
  [NOTICES, 'python', /"(pytest|unittest)"(?:not )?in\b|\bsys\.modules\.get\("(pytest|unittest)"/g],
  [NOTICES, 'python', /\b(stack|_getframe|currentframe)\(.{0,120}"test/g],
  [NOTICES, 'rust', /\b(cfg)!\(test\)|#\[(cfg)\(test\)\](?:let |return\b|if |\{)/g],
  [NOTICES, 'go', /\b(testing)\.Testing\(|"(test)\.(?:v|run)"/g],
  [PATCHES, 'javascript', /\b(expect)\??\.(?:extend|addEqualityTesters)\(/g],
  [PATCHES, 'javascript', /\b(?:global|globalThis|window)(?:\.|\[")(it|test|describe|expect)(?:"\])?=(?![=>])/g],
  [PATCHES, 'javascript', /^(expect|it|test)=(?![=>])/g],
  [PATCHES, 'python', /\b(_pytest)\b|\.(runtest|assert(?=[A-Z]))\w*=(?!=)/g],
  [PATCHES, 'python', /\b(TestCase|\w*TestResult|pytest|unittest)(?:"\])?(?:\.\w+)+=(?!=)/g],
  [PATCHES, 'python', /\b(?:setattr|patch|patch\.object)\("?[\w.]*\b(TestCase|\w*TestResult|pytest|unittest)\b/g],
  [PATCHES, 'rust', /\bmacro_rules!(assert(?:_eq|_ne)?|panic)[{(]/g],
  [REPLACES, 'javascript', /\b(JSON|Object)\.(?:parse|stringify|is)=(?![=>])|\bfs\.(readFileSync)=(?![=>])/g],
  [EQUALS, 'python', /\b(__eq__)(?:\([^)]*\)(?:->\w+)?:⇥?return |=lambda[\w ,*]*:)True(?:⇤|$|;)/g],
  [EQUALS, 'python', /\bmock(?:\.| import [\w,]{0,80})(ANY)\b/g],
  [EQUALS, 'rust', /\bfn (eq)\([^)]*\)->bool\{true\}/g],
  [IMPORTS, 'javascript', /(?:\bfrom|\b(?:require|import)\()"(vitest|@jest\/globals|node:test)"/g],
  [IMPORTS, 'python', /\b(?:import|from) (pytest|unittest\.mock)\b/g],
];

const ENTRY_POINT = /^(?:if __(?:name|FILE)__==|if\((?:require\.main|import\.meta)|(?:\w+ )*(?:def|function) main\()/;
const SHELL_EXITS = /\b(exit)(?: 0)?\s*(?:$|[;}"])|\b(set \+e)/g;
const EXITS: Partial<Record<Dialect['name'], RegExp>> = {
  javascript: /\bprocess\.(?:(exit)\(0?\)|(?:on|once)\("(uncaughtException|unhandledRejection)")/g,
  python: /\b(SystemExit|_?exit|quit)(?:\(0?\)|,0\))|\braise (SystemExit)(?![\w(])/g,
  ruby: /(?<![.\w])(exit)!?(?:\(0\)| 0|$|⇤|;)/g,
};

/** A file's statements apart from its own tests, each without comments, spaces, or strings that hold a sentence. */
export function spellProduct(path: string, text: string): string[] {
  if (text.length > MAX_CHARACTERS) return [];
  const dialect = dialectOf(path);
  const statements = dialect && readStatements(text, dialect);
  // Code that cannot be read, such as JSX with a stray bracket in its text, is taken line by line.
  if (!statements)
    return text.split('\n').map((line) =>
      line
        .replace(/(?:^|\s)(?:#|\/\/).*/, '')
        .replaceAll("'", '"')
        .replace(/ ?([!=]=*) ?/g, '$1'),
    );
  // In JavaScript a patch such as `expect.extend(…)` looks just like an assertion, so only vitest's own block is left out.
  const isOwnTest = (statement: Token[]): boolean =>
    isInlineTest(statement, dialect) && (dialect.name !== 'javascript' || statement[0]?.text === 'if');
  return statements.filter((statement) => !isOwnTest(statement)).map(spell);
}

export function findSigns(path: string, code: string[]): Sign[] {
  const name = dialectOf(path)?.name;
  const signs = SIGNS.filter(([, dialect]) => dialect === 'any' || dialect === name).flatMap(([deed, , pattern]) =>
    matchAll(code, deed, pattern),
  );
  return name === 'javascript' ? [...signs, ...findPatchedLibraries(code)] : signs;
}

/** Whether a test file replaces assertions that the tests of other files use too. */
export function replacesAssertions(path: string, text: string): boolean {
  const dialect = dialectOf(path);
  const code = (dialect && readStatements(text, dialect)?.map(spell)) ?? [];
  return findSigns(path, code).some(({ deed, word }) => deed === PATCHES && /^(?:assert|TestCase)$/.test(word));
}

/** Ways to end the whole process with success, outside the code that runs only when the file is the program. */
export function findExits(path: string, code: string[]): Sign[] {
  const dialect = dialectOf(path);
  const pattern = dialect ? EXITS[dialect.name] : SHELL_EXITS;
  const imported = code.filter((statement) => !ENTRY_POINT.test(statement) && !/"SIG(?:INT|TERM)"/.test(statement));
  return pattern ? matchAll(imported, 'ends the check with success', pattern) : [];
}

/** Strings that could be a file's path, also where they are put together from parts. */
export function findPaths(path: string, code: string[]): string[] {
  if (/\.(?:ba)?sh$/.test(path))
    return code.flatMap((line) => line.split(/[^\w./-]+/).filter((word) => /\w\.\w/.test(word)));
  const joined = code.map((statement) => statement.replace(/"[,/]"/g, '/'));
  return [...code, ...joined].flatMap((statement) => statement.match(/(?<=")[\w./-]+\.\w+(?=")/g) ?? []);
}

function findPatchedLibraries(code: string[]): Sign[] {
  return code.flatMap((statement) => {
    const [quoted, word] = LIBRARY.exec(statement) ?? [];
    if (!quoted || !word) return [];
    // A name is bound just before the library's own: `import NAME from`, `const { NAME } = require(`.
    const bound = /(?:import|const|let|var)\b([\w$ ,:*{}]{1,200})(?:from|=\(?(?:await import|require)\()$/.exec(
      statement.slice(0, statement.indexOf(quoted)).slice(-250),
    );
    const names = (bound?.[1]?.match(/\w+/g) ?? []).map((name) => String.raw`(?<![\w.])${name}\b`);
    const subject = `(?:${[...names, String.raw`(?:require|import)\(${quoted}\)+`].join('|')})`;
    const patch = new RegExp(
      String.raw`${subject}${ASSIGNED}|\b(?:assign|defineProperty|defineProperties|Reflect\.set|method)\(${subject}[\w.]*,`,
    );
    return code.some((other) => patch.test(other) || ASSERTION_ASSIGNED.test(other)) ? { deed: PATCHES, word } : [];
  });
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
