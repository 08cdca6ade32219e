import * as v from 'valibot';
import type { Store } from '../git/store.ts';
import { readTreeFile } from '../git/trees.ts';
import { DEFAULT_SETTINGS } from '../run/records.ts';
import { decodeText } from '../text/decode.ts';
import { COMMON_SETTINGS, parseSettingsFile } from './settings-file.ts';
import { parseDuration } from './typed/values.ts';

const list = v.optional(v.array(v.pipe(v.string(), v.nonEmpty('it is empty'))), []);

export const SettingsSchema = v.strictObject({
  ...COMMON_SETTINGS,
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
