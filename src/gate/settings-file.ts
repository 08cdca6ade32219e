import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import * as v from 'valibot';
import { attempt, InputError } from '../system/errors.ts';
import { oneLine } from '../system/text/plain.ts';

export const SETTINGS_VERSION = 1;

export const COMMON_SETTINGS = {
  $schema: v.optional(v.string()),
  version: v.optional(
    v.literal(
      SETTINGS_VERSION,
      `this donegate knows only version ${SETTINGS_VERSION}, written as a number; a later one needs an upgrade`,
    ),
  ),
};

const HINTS: [RegExp, string][] = [
  [/\0/, 'Save it as UTF-8'],
  [/[“”]/, 'Replace the curly quotes with straight ones'],
  [/\u00a0/, 'Replace the non-breaking spaces with plain ones'],
];

/** JSON, with comments and trailing commas allowed. A key that means nothing is an error, since it may be a typo. */
export function parseSettingsFile<Schema extends v.StrictObjectSchema<v.ObjectEntries, undefined>>(
  file: string,
  text: string,
  schema: Schema,
): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, readJsonc(file, text));
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const known = Object.keys(schema.entries).filter((key) => key !== '$schema');
  const problem =
    issue.expected === 'never' ? `there is no such setting. The settings are: ${known.join(', ')}` : issue.message;
  throw new InputError(`${file}, at "${v.getDotPath(issue) ?? 'the top'}": ${problem}.`);
}

function readJsonc(file: string, text: string): unknown {
  if (text.trim() === '') throw new InputError(`${file} is empty. Write {} in it, or remove it.`);
  const errors: ParseError[] = [];
  // The parser reports what is wrong, and throws only when its stack runs out.
  const json = attempt(() => parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true }) ?? {});
  if (json === undefined) throw new InputError(`${file} is nested far deeper than any setting is. Mend it.`);
  const [first] = errors;
  if (!first) return json;
  const line = text.slice(0, first.offset).split('\n').length;
  const found = oneLine(text.slice(first.offset, first.offset + first.length), 40);
  const hint = HINTS.find(([sign]) => sign.test(text))?.[1] ?? 'Mend it';
  const problem = [printParseErrorCode(first.error), found].filter(Boolean).join(' at ');
  throw new InputError(`${file}:${line} is not valid JSON (${problem}). ${hint}.`);
}
