// Decides whether a test file only grew: every old statement is still there, in order and in the same place, and
// each new one is a test, an assertion, a table row, or an import or helper under a name that nothing old uses.

import type { Binding, Dialect } from '../../../toolchains/code/dialect.ts';
import { bindingsIn } from '../../../toolchains/code/dialect.ts';
import {
  headOf,
  isSubsequence,
  keyOf,
  namesIn,
  outlineOf,
  type Statement,
  splitAtCommas,
  splitStatements,
  withoutOptional,
} from '../../../toolchains/code/statements.ts';
import { BLOCK, type Token } from '../../../toolchains/code/tokens.ts';

/** `test` is a test's own body and `step` a block inside it. Nothing may be added to a `helper`. */
type Scope = 'file' | 'suite' | 'test' | 'step' | 'helper';

const SKIPS = /(?:\b|_)(?:skip\w*|xfail|todo|pending|only|assume\w*|recover)\b/i;
const PATCHES =
  /\b(?:spyOn|stub\w*|doMock|mock\.method|useFakeTimers|setattr|patch|importorskip|skip|exec|eval)\(|\.\w+=(?![=>])/;
const SETS_UP = /before|after|set_?up|tear_?down|mock|stub|patch|use|register|config|require|import|exit/i;
const TABLE =
  /\.each\b|\.for\(|^@.*parametrize|^for\b|^module\.exports=|^export\{|^\[\]\.forEach|\[\]struct|\]struct\{\}\{|^(?:(?:export )?(?:const|let|var) )?\w*(?:tests|cases|table|examples|samples|vectors|scenarios|tcs|tts)\b[^=]*=/i;

export function hasOnlyGrown(before: Statement[], after: Statement[], dialect: Dialect): boolean {
  return blockGrows(before, after, 'file', dialect);
}

function blockGrows(before: Statement[], after: Statement[], scope: Scope, dialect: Dialect): boolean {
  const isImport = (statement: Statement): boolean => dialect.import.test(headOf(statement));
  const isCode = (statement: Statement): boolean => !isImport(statement) && !isDocstring(statement, dialect);
  const old = before.filter(isCode);
  const taken = new Set(namesIn(old.flat(), scope === 'suite' && !dialect.hasLexicalSuites));
  const current = after.filter(isCode);
  if (!importsGrow(before.filter(isImport), after.filter(isImport), taken, dialect)) return false;
  // A script without a runner asserts through helpers of any name. One more such call at its end is one more test.
  const calls = new Set(old.map(headOf).filter((head) => /^(?:await )?\w+\(\)$/.test(head) && !SETS_UP.test(head)));
  const isOneMoreCall = (statement: Statement): boolean =>
    scope === 'file' && calls.has(headOf(statement)) && !dialect.sabotage.test(outlineOf(statement));
  let found = 0;
  for (const statement of current) {
    const next = old[found];
    if (next && statementGrows(next, statement, scope, dialect)) found++;
    else if (!isHarmless(statement, { scope, taken, isLast: !next }, dialect) && (next || !isOneMoreCall(statement)))
      return false;
  }
  return found === old.length;
}

function isDocstring([first, second]: Statement, { docstring }: Dialect): boolean {
  return !second && !!docstring?.test(first?.text ?? '');
}

function bindingsOf(statement: Statement, dialect: Dialect): Binding[] {
  return dialect.bindingsOf?.(statement) ?? bindingsIn(statement, '').map(({ id, name = '' }) => ({ id, name }));
}

function importsGrow(before: Statement[], after: Statement[], taken: Set<string>, dialect: Dialect): boolean {
  const areSafe = (from: Statement[], to: Statement[], isSafe: (name: string) => boolean): boolean => {
    const ids = new Set(to.flatMap((statement) => bindingsOf(statement, dialect)).map(({ id }) => id));
    return from
      .flatMap((statement) => bindingsOf(statement, dialect))
      .every(({ id, name }) => ids.has(id) || (name !== undefined && isSafe(name)));
  };
  return (
    areSafe(after, before, (name) => !taken.has(name)) &&
    areSafe(before, after, (name) => name !== '' && !taken.has(name))
  );
}

function statementGrows(before: Statement, after: Statement, outer: Scope, dialect: Dialect): boolean {
  const head = headOf(before);
  const scope = scopeInside(head, outer, dialect);
  const isTable = TABLE.test(head);
  const grows = (oldTokens: Token[], newTokens: Token[], isTop: boolean): boolean => {
    const [old, current] = [withoutOptional(oldTokens), withoutOptional(newTokens)];
    if (old.length !== current.length) return false;
    return old.every((token, at) => {
      const other = current[at];
      if (!other || keyOf([token]) === keyOf([other])) return !!other;
      const [inside, otherInside] = [token.children, other.children];
      if (!inside || !otherInside || token.text !== other.text) return false;
      const isBlock =
        token.text === BLOCK || (token.text === '{' && (isTop || /^(?:\(|=>)$/.test(old[at - 1]?.text ?? '')));
      const split = (tokens: Token[]): Statement[] => splitStatements(tokens, dialect);
      if (isBlock && blockGrows(split(inside), split(otherInside), scope, dialect)) return true;
      const isLiteral =
        token.text === '{' && (dialect.hasBracedTables || /^(?:=|export)$/.test(old[at - 1]?.text ?? ''));
      if (isTable && (isLiteral || token.text === '[')) return rowsGrow(inside, otherInside);
      return !isBlock && grows(inside, otherInside, false);
    });
  };
  return grows(before, after, true);
}

function scopeInside(head: string, outer: Scope, dialect: Dialect): Scope {
  if (outer === 'helper' || dialect.assertion.test(head)) return 'helper';
  if (dialect.test.test(head)) return 'test';
  if (outer === 'test' || outer === 'step') return 'step';
  return dialect.suite.test(head) ? 'suite' : 'helper';
}

function rowsGrow(before: Token[], after: Token[]): boolean {
  const [old, current] = [splitAtCommas(before).map(keyOf), splitAtCommas(after)];
  const known = new Set(old);
  const isRow = (row: Token[]): boolean => known.has(keyOf(row)) || !/\b(?:only|return|focus)\b/i.test(outlineOf(row));
  // In a table of keys, a repeated key or a spread would replace an old row.
  const keys = current.flatMap((row) => (row[1]?.text === ':' ? keyOf(row.slice(0, 1)).replaceAll('"', '') : []));
  const isKeyed = keys.length > 0;
  const replaces =
    isKeyed &&
    (new Set(keys).size < keys.length || current.some((row) => row[1]?.text !== ':' && !known.has(keyOf(row))));
  return !replaces && isSubsequence(old, current.map(keyOf)) && current.every(isRow);
}

interface Place {
  scope: Scope;
  /** Names that the old code of this block uses. */
  taken: Set<string>;
  /** No old statement of this block comes after it. */
  isLast: boolean;
}

function isHarmless(statement: Statement, { scope, taken, isLast }: Place, dialect: Dialect): boolean {
  const [head, outline] = [headOf(statement), outlineOf(statement)];
  if (scope === 'helper' || dialect.sabotage.test(outline)) return false;
  const isInTest = scope === 'test' || scope === 'step';
  if (isInTest && SKIPS.test(outline) && !dialect.test.test(head)) return false;
  if (scope === 'test' && isLast) return true;
  if (!isInTest && dialect.hook?.test(outline.split(BLOCK, 1)[0] ?? '')) return false;
  if (dialect.assertion.test(head) || (dialect.assertsWithIf && dialect.assertion.test(outline))) return true;
  const names = declaredNames(statement, head, dialect);
  if (names?.some((name) => taken.has(name) && name !== '_')) return false;
  if (dialect.test.test(head)) return true;
  if (dialect.suite.test(head)) return !/^(?:for|if)\b|forEach/.test(head) || holdsOnlyTests(statement, taken, dialect);
  // A value is worked out at once, so it can patch what the old tests use. A function's body waits to be called.
  return !!names && (/\b(?:function|def|func|fn|class)\b|=>|\)\{\}$/.test(head) || !PATCHES.test(outline));
}

function declaredNames(statement: Statement, head: string, dialect: Dialect): string[] | undefined {
  const declared = dialect.declaration
    .exec(head)
    ?.slice(1)
    .find((group) => group !== undefined);
  if (declared === undefined) return undefined;
  // A pattern, a list of declarations and `let(:name)` all keep their names in brackets.
  const isBracketed = /^[[{]/.test(declared) || head.startsWith('let(');
  return isBracketed ? namesIn(statement.slice(1, 2), false) : (declared.match(/[\w$]+/g) ?? []);
}

/** A loop or condition is as harmless as its body. */
function holdsOnlyTests(statement: Statement, taken: Set<string>, dialect: Dialect): boolean {
  const last = statement.at(-1);
  const body = last?.text === '(' ? last.children?.at(-1) : last;
  const place: Place = {
    scope: 'suite',
    taken: new Set(headOf(statement).startsWith('if') ? taken : []),
    isLast: false,
  };
  if (statement[0]?.text === 'for' && dialect.test.test(headOf(statement.slice(2)))) return true;
  if (body?.text !== '{' || statement.some(({ text }) => text === 'else')) return false;
  return splitStatements(body.children ?? [], dialect).every((inner) => isHarmless(inner, place, dialect));
}
