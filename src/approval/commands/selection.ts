import { parseSelector, type Selection } from '../selection.ts';

export const SELECTION_OPTIONS = {
  guard: { type: 'string', multiple: true },
  'guard-writes': { type: 'boolean' },
} as const;

type Token =
  | { kind: 'option'; name: string; value?: string }
  | { kind: 'positional'; value: string }
  | { kind: 'option-terminator' };

/** `--guard` takes every word up to the next flag. `words` are the others. */
export function readSelection(tokens: Token[]): { selection?: Selection; words: string[] } {
  const guards: string[] = [];
  const words: string[] = [];
  let list = words;
  for (const token of tokens) {
    if (token.kind !== 'positional') list = token.kind === 'option' && token.name === 'guard' ? guards : words;
    if (token.kind === 'positional' || (token.kind === 'option' && list === guards)) list.push(token.value ?? '');
  }
  guards.forEach(parseSelector);
  const guardsWrites = tokens.some((token) => token.kind === 'option' && token.name === 'guard-writes');
  return { selection: guards.length > 0 || guardsWrites ? { guards, guardsWrites } : undefined, words };
}
