import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import * as v from 'valibot';
import { InputError } from '../run/errors.ts';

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

/** JSON, with comments and trailing commas allowed. A key that means nothing is an error, since it may be a typo. */
export function parseSettingsFile<Schema extends v.StrictObjectSchema<v.ObjectEntries, undefined>>(
  file: string,
  text: string,
  schema: Schema,
): v.InferOutput<Schema> {
  if (text.trim() === '') throw new InputError(`${file} is empty. Write {} in it, or remove it.`);
  const errors: ParseError[] = [];
  const json: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors[0]) {
    const line = text.slice(0, errors[0].offset).split('\n').length;
    const hint = /[“”]/.test(text) ? 'Replace the curly quotes with straight ones' : 'Mend it, saved as UTF-8';
    throw new InputError(`${file}:${line} is not valid JSON (${printParseErrorCode(errors[0].error)}). ${hint}.`);
  }
  const parsed = v.safeParse(schema, json ?? {});
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const known = Object.keys(schema.entries).filter((key) => key !== '$schema');
  const problem =
    issue.expected === 'never' ? `there is no such setting. The settings are: ${known.join(', ')}` : issue.message;
  throw new InputError(`${file}, at "${v.getDotPath(issue) ?? 'the top'}": ${problem}.`);
}
