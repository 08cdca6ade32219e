// JSON as people write it: with comments and trailing commas.
import { getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { attempt, InputError } from '../errors.ts';
import { oneLine } from './plain.ts';

const HINTS: [RegExp, string][] = [
  [/\0/, 'Save it as UTF-8'],
  [/^\s*```/, 'Take away the lines of backticks around it'],
  [/[“”]/, 'Replace the curly quotes with straight ones'],
  [/\u00a0/, 'Replace the non-breaking spaces with plain ones'],
  [/\\[^"\\/bfnrtu]/, 'Write paths with / in place of \\'],
];

/** Reads a file that holds one object. Whatever would be passed over is an error, named by its line. */
export function readJsonObject(file: string, text: string): unknown {
  if (text.trim() === '') throw new InputError(`${file} is empty. Write {} in it, or remove it.`);
  const errors: ParseError[] = [];
  // The parser reports what is wrong. It and the walks throw only when the stack runs out.
  const read = attempt(() => {
    const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    return root ? { root, value: getNodeValue(root), repeated: repeatedKeys(root)[0] } : { value: {} };
  });
  if (!read) throw new InputError(`${file} is nested far deeper than any setting is. Mend it.`);
  const placeOf = ({ offset }: { offset: number }): string => `${file}:${text.slice(0, offset).split('\n').length}`;
  const [first] = errors;
  if (first) {
    const found = oneLine(text.slice(first.offset, first.offset + first.length), 40);
    const hint = HINTS.find(([sign]) => sign.test(text))?.[1] ?? 'Mend it';
    const problem = [printParseErrorCode(first.error), found].filter(Boolean).join(' at ');
    throw new InputError(`${placeOf(first)} is not valid JSON (${problem}). ${hint}.`);
  }
  const { root, value, repeated } = read;
  if (root && root.type !== 'object') throw new InputError(`${file} must hold one object: { "key": value }.`);
  if (repeated)
    throw new InputError(`${placeOf(repeated)} gives "${oneLine(repeated.value, 40)}" a second time. Join the two.`);
  return value;
}

/** The keys that their object has had before. A plain parser keeps only the last of each. */
export function repeatedKeys({ type, children = [] }: Node): Node[] {
  const seen = new Set<string>();
  const keys = type === 'object' ? children.flatMap((property) => property.children?.[0] ?? []) : [];
  const repeated = keys.filter(({ value }) => seen.has(value) || !seen.add(value));
  return [...repeated, ...children.flatMap(repeatedKeys)];
}
