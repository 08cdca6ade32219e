import type { Dialect } from './dialects.ts';
import { keyOf, type Statement, splitAtCommas, splitStatements } from './statements.ts';
import type { Token } from './tokens.ts';
/** One name that an import brings in. */
export interface Binding {
  /** The name together with where it comes from. */
  id: string;
  /** Undefined for an import that is there for its effect, or that brings in every name. */
  name: string | undefined;
}

const KEYWORDS = new Set(['import', 'from', 'const', 'let', 'var', 'type', 'use', 'pub', 'static', '=']);

export function bindingsOf(statement: Statement, dialect: Dialect): Binding[] {
  const split = (text: string): number => statement.findIndex((token) => token.text === text);
  if (dialect.name === 'go') {
    const lines = statement[1]?.children ? splitStatements(statement[1].children, dialect) : [statement.slice(1)];
    return lines.map((line) => ({ id: keyOf(line), name: /^[_.] (?!"embed")/.test(keyOf(line)) ? undefined : '' }));
  }
  if (dialect.name === 'ruby') return [{ id: keyOf(statement), name: '' }];
  if (dialect.name === 'python') {
    const at = split('import');
    return flatten(statement.slice(at + 1), keyOf(statement.slice(0, at)));
  }
  if (dialect.name === 'javascript') {
    const at = Math.max(split('from'), split('='));
    return at < 0 ? flatten(statement, '') : flatten(statement.slice(0, at), keyOf(statement.slice(at + 1)));
  }
  // In the compiled languages a name that is spelled out wins over a wildcard.
  return flatten(statement, '').map(({ id, name }) => ({ id, name: name ?? '' }));
}

function flatten(tokens: Token[], source: string): Binding[] {
  return splitAtCommas(tokens.filter(({ text }) => !KEYWORDS.has(text))).flatMap((item) => {
    const last = item.at(-1);
    const isGroup = last?.children;
    if (isGroup) return flatten(isGroup, `${source} ${keyOf(item.slice(0, -1))}`.trim());
    const name = last?.isString || last?.text === '*' ? undefined : last?.text;
    return [{ id: `${source} ${keyOf(item)}`.trim(), name }];
  });
}
