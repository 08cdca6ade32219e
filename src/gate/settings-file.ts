import * as v from 'valibot';
import { InputError, messageOf } from '../system/errors.ts';
import { readIfPresent } from '../system/ledger/files.ts';
import { decodeText } from '../system/text/decode.ts';
import { readJsonObject } from '../system/text/jsonc.ts';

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
  const parsed = v.safeParse(schema, readJsonObject(file, text));
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const known = Object.keys(schema.entries).filter((key) => key !== '$schema');
  const problem =
    issue.expected === 'never' ? `there is no such setting. The settings are: ${known.join(', ')}` : issue.message;
  throw new InputError(`${file}, at "${v.getDotPath(issue) ?? 'the top'}": ${problem}.`);
}

export function readSettingsText(file: string): string {
  try {
    const bytes = readIfPresent(file);
    return bytes ? decodeText(bytes) : '{}';
  } catch (error) {
    throw new InputError(`${file} cannot be read (${messageOf(error)}). Mend or remove it.`);
  }
}
