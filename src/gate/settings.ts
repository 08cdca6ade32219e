import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { ASSURANCES, DEFAULT_SETTINGS } from '../core/records.ts';
import { InputError } from '../system/errors.ts';
import type { Repository } from '../system/git/repository.ts';
import type { Store } from '../system/git/store.ts';
import { listTree, readTreeFile } from '../system/git/trees.ts';
import { decodeText } from '../system/text/decode.ts';
import { COMMON_SETTINGS, parseSettingsFile, readSettingsText } from './settings-file.ts';
import { type Project, readPaths } from './settings-paths.ts';
import { parseDuration, plainSpaces } from './typed/values.ts';

export const SETTINGS_FILE = 'donegate.json';
const NEAR_MISS = /^\.?donegate\.json(c|5|\.txt)?$/i;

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
  parallelChecks: v.optional(
    v.pipe(v.boolean(), v.description('Let the checks of several runs go at once. Otherwise they take turns.')),
  ),
  toolBudget: v.optional(
    v.pipe(
      v.number(),
      v.integer(),
      v.minValue(1),
      v.description('How many tool calls one pass may make. The default is 500.'),
    ),
    DEFAULT_SETTINGS.toolBudget,
  ),
  minAssurance: v.optional(
    v.pipe(
      v.picklist(ASSURANCES, `this is one of ${ASSURANCES.join(', ')}`),
      v.description('The least assurance of a run that changes files.'),
    ),
  ),
  drySweeps: v.optional(
    v.pipe(
      v.number(),
      v.integer(),
      v.minValue(1),
      v.description('How many sweeps in a row must find nothing. The default is 2.'),
    ),
  ),
  oracle: list('Globs of further files that judge the work, and so count as tests.'),
  deny: list('Further paths that the agent may neither read nor write, as in a .gitignore.'),
  reports: list('Globs of the test reports that the checks write.'),
  strictShell: v.optional(
    v.pipe(v.boolean(), v.description('Deny every shell command that is not read-only, a check, or in allowCommands.')),
    false,
  ),
  allowCommands: list('The starts of commands that strict mode allows, such as "make build".'),
});

export type ProjectSettings = Omit<v.InferOutput<typeof SettingsSchema>, 'checkTimeout'> & { checkTimeoutMs: number };

/** A run takes the file as it lies in the user's checkout: a snapshot or a worktree lacks it if git does not track it. */
export function readCheckoutSettings(
  { workdir, prefix }: Pick<Repository, 'workdir' | 'prefix'>,
  store: Store,
  base: string,
): ProjectSettings {
  const file = join(workdir, SETTINGS_FILE);
  const misnamed = existsSync(file) ? undefined : readdirSync(workdir).find((name) => NEAR_MISS.test(name));
  const stray = misnamed ?? (prefix && existsSync(join(workdir, prefix, SETTINGS_FILE)) && join(prefix, SETTINGS_FILE));
  if (stray) throw new InputError(`${stray} would not be read. Put its settings in ${file}, and remove it.`);
  return parseProjectSettings(readSettingsText(file), projectAt(workdir, store, base));
}

/** CI takes the file from the base, so that a branch cannot change how it is judged. */
export function readProjectSettings(store: Store, base: string, workdir: string): ProjectSettings {
  const bytes = readTreeFile(store, base, SETTINGS_FILE);
  return parseProjectSettings(bytes ? decodeText(bytes) : '{}', projectAt(workdir, store, base));
}

function projectAt(workdir: string, store: Store, base: string): Project {
  return { workdir, listFiles: () => [...listTree(store, base).keys()] };
}

function parseProjectSettings(text: string, project: Project): ProjectSettings {
  const { checkTimeout, deny, oracle, reports, ...settings } = parseSettingsFile(SETTINGS_FILE, text, SettingsSchema);
  return {
    ...settings,
    allowCommands: settings.allowCommands.map(plainSpaces),
    checkTimeoutMs:
      checkTimeout === undefined
        ? DEFAULT_SETTINGS.checkTimeoutMs
        : parseDuration(`"checkTimeout" in ${SETTINGS_FILE}`, checkTimeout),
    deny: readPaths('deny', deny, project),
    oracle: readPaths('oracle', oracle, project),
    reports: readPaths('reports', reports, project),
  };
}
