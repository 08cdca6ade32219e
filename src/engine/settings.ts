import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import * as v from 'valibot';
import type { Store } from '../git/store.ts';
import { readTreeFile } from '../git/trees.ts';
import { InputError } from '../run/errors.ts';
import { DEFAULT_SETTINGS } from '../run/records.ts';
import { decodeText } from '../text/decode.ts';
import { parseDuration } from './typed/values.ts';

export const SETTINGS_VERSION = 1;

const list = v.optional(v.array(v.pipe(v.string(), v.nonEmpty('it is empty'))), []);

const SettingsSchema = v.strictObject({
  $schema: v.optional(v.string()),
  version: v.optional(v.literal(SETTINGS_VERSION, `this donegate knows only version ${SETTINGS_VERSION}; upgrade it`)),
  checkTimeout: v.optional(v.string('write a duration in quotes, such as "20m"')),
  toolBudget: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1)), DEFAULT_SETTINGS.toolBudget),
  oracle: list,
  deny: list,
  reports: list,
  strictShell: v.optional(v.boolean(), false),
  allowCommands: list,
});

export type ProjectSettings = Omit<v.InferOutput<typeof SettingsSchema>, 'checkTimeout'> & { checkTimeoutMs: number };

/** Settings come from a snapshot, so the agent's edits to the file change nothing. */
export function readProjectSettings(store: Store, tree: string): ProjectSettings {
  const bytes = readTreeFile(store, tree, 'donegate.json');
  return parseProjectSettings(bytes ? decodeText(bytes) : '');
}

export function parseProjectSettings(text: string): ProjectSettings {
  const { checkTimeout, ...settings } = parseSettingsFile('donegate.json', text, SettingsSchema);
  const checkTimeoutMs = checkTimeout
    ? parseDuration('"checkTimeout" in donegate.json', checkTimeout)
    : DEFAULT_SETTINGS.checkTimeoutMs;
  return { ...settings, checkTimeoutMs };
}

function parseSettingsFile<Schema extends v.StrictObjectSchema<v.ObjectEntries, undefined>>(
  file: string,
  text: string,
  schema: Schema,
): v.InferOutput<Schema> {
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
