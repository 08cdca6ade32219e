// Settings that only the user may choose: a repository's file cannot name a program to run.
import { join } from 'node:path';
import * as v from 'valibot';
import { DEFAULT_SETTINGS, type RoleSettings, type Settings } from '../core/records.ts';
import { userSettingsDir } from '../system/ledger/places.ts';
import { type Caller, PRESETS } from './caller.ts';
import { COMMON_SETTINGS, parseSettingsFile, readSettingsText } from './settings-file.ts';

const ROLE_NAMES = ['reviewer', 'challenger', 'hunter'] as const;

export interface UserSettings extends Pick<Settings, 'approvedChecks' | 'roles'> {
  /** A shell command to call when a run ends or starts to wait. */
  notify?: string;
  /** The Chromium that verify-behavior drives. */
  chromium?: string;
}

export function readUserSettings({ hosts }: Pick<Caller, 'hosts'>): UserSettings {
  const ids = Object.keys(hosts);
  const choice = v.strictObject({ model: v.optional(v.string()), effort: v.optional(v.string()) });
  const role = v.strictObject({
    cli: v.optional(v.picklist(ids)),
    on: v.optional(v.record(v.picklist(ids), choice), {}),
  });
  const schema = v.strictObject({
    ...COMMON_SETTINGS,
    approvedChecks: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1)), DEFAULT_SETTINGS.approvedChecks),
    preset: v.optional(v.picklist(PRESETS)),
    roles: v.optional(v.record(v.picklist(ROLE_NAMES), role), {}),
    notify: v.optional(v.string()),
    chromium: v.optional(v.string()),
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
