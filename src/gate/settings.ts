import * as v from 'valibot';
import { DEFAULT_SETTINGS } from '../core/records.ts';
import type { Store } from '../system/git/store.ts';
import { readTreeFile } from '../system/git/trees.ts';
import { decodeText } from '../system/text/decode.ts';
import { COMMON_SETTINGS, parseSettingsFile } from './settings-file.ts';
import { parseDuration } from './typed/values.ts';

const list = (description: string): v.GenericSchema<string[] | undefined, string[]> =>
  v.optional(v.pipe(v.array(v.pipe(v.string(), v.nonEmpty('it is empty'))), v.description(description)), []);

/** donegate.schema.json is built from this. */
export const SettingsSchema = v.strictObject({
  ...COMMON_SETTINGS,
  checkTimeout: v.optional(
    v.pipe(
      v.string('write a duration in quotes, such as "20m"'),
      v.description('How long one check may run, such as "20m". The default is 15m.'),
    ),
  ),
  toolBudget: v.optional(
    v.pipe(v.number(), v.integer(), v.minValue(1), v.description('How many tool calls one pass may make.')),
    DEFAULT_SETTINGS.toolBudget,
  ),
  oracle: list('Globs of further files that judge the work, and so need consent to change.'),
  deny: list('Further paths that the agent may neither read nor write, as in a .gitignore.'),
  reports: list('Globs of the JUnit, TAP or go test -json reports that the checks write.'),
  strictShell: v.optional(
    v.pipe(v.boolean(), v.description('Deny every shell command that is not read-only, a check, or in allowCommands.')),
    false,
  ),
  allowCommands: list('The starts of commands that strict mode allows, such as "make build".'),
});

export type ProjectSettings = Omit<v.InferOutput<typeof SettingsSchema>, 'checkTimeout'> & { checkTimeoutMs: number };

/** Settings come from a snapshot, so the agent's edits to the file change nothing. */
export function readProjectSettings(store: Store, tree: string): ProjectSettings {
  const bytes = readTreeFile(store, tree, 'donegate.json');
  return parseProjectSettings(bytes ? decodeText(bytes) : '{}');
}

function parseProjectSettings(text: string): ProjectSettings {
  const { checkTimeout, ...settings } = parseSettingsFile('donegate.json', text, SettingsSchema);
  const checkTimeoutMs = checkTimeout
    ? parseDuration('"checkTimeout" in donegate.json', checkTimeout)
    : DEFAULT_SETTINGS.checkTimeoutMs;
  return { ...settings, checkTimeoutMs };
}
