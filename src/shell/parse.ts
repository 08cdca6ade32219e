import { forEachChild, type ParsedScript, parse, type SyntaxNode } from 'unbash';

export type * from 'unbash';

/** Tolerant: a script with `errors` still holds what could be read. Nested scripts carry their own `errors`. */
export function parseShell(source: string): ParsedScript {
  return parse(source);
}

export function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  forEachChild(node, (child) => children.push(child));
  return children;
}
