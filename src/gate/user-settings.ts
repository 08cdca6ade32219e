// Settings that only the user may choose: a repository's file cannot name a program to run.
import { join } from 'node:path';
import * as v from 'valibot';
import { DEFAULT_SETTINGS, type RoleSettings, type Settings } from '../core/records.ts';
import { userSettingsDir } from '../system/ledger/places.ts';
import { type Caller, PRESETS } from './caller.ts';
import { COMMON_SETTINGS, parseSettingsFile, readSettingsText } from './settings-file.ts';
import { plainSpaces } from './typed/values.ts';

const ROLE_NAMES = ['reviewer', 'challenger', 'hunter'] as const;

const Text = v.pipe(v.string('this takes text, in quotes'), v.transform(plainSpaces));

const Command = v.pipe(
  Text,
  v.check(
    (command) => !/[“”‘’]/.test(command.replace(/"[^"]*"|'[^']*'/g, '')),
    'a shell does not take curly quotes. Use straight ones',
  ),
);

const oneOf = <const Word extends string>(words: readonly Word[]): v.GenericSchema<string, Word> =>
  v.pipe(Text, v.normalize('NFKC'), v.toLowerCase(), v.picklist(words, `this is one of ${words.join(', ')}`));

export interface UserSettings extends Pick<Settings, 'approvedChecks' | 'roles'> {
  /** A shell command to call when a run ends or starts to wait. */
  notify?: string;
  /** The Chromium that verify-behavior drives. */
  chromium?: string;
}

export function readUserSettings({ hosts }: Pick<Caller, 'hosts'>): UserSettings {
  const ids = Object.keys(hosts);
  const choice = v.strictObject({ model: v.optional(Text), effort: v.optional(v.pipe(Text, v.toLowerCase())) });
  const role = v.strictObject({
    cli: v.optional(oneOf(ids)),
    on: v.optional(v.record(v.picklist(ids), choice), {}),
  });
  const schema = v.strictObject({
    ...COMMON_SETTINGS,
    approvedChecks: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1)), DEFAULT_SETTINGS.approvedChecks),
    preset: v.optional(oneOf(PRESETS)),
    roles: v.optional(v.record(v.picklist(ROLE_NAMES), role), {}),
    notify: v.optional(Command),
    chromium: v.optional(Text),
  });
  const file = join(userSettingsDir(), 'settings.json');
  const { preset, roles, ...rest } = parseSettingsFile(file, readSettingsText(file), schema);
  const cast = (name: (typeof ROLE_NAMES)[number]): RoleSettings => ({
    cli: roles[name]?.cli,
    hosts: Object.fromEntries(
      Object.entries(hosts).map(([id, host]) => [
        id,
        { ...(preset && host.presets[preset][name]), ...roles[name]?.on[id] },
      ]),
    ),
  });
  return { ...rest, roles: Object.fromEntries(ROLE_NAMES.map((name) => [name, cast(name)])) };
}
